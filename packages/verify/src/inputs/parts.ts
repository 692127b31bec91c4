import type { Place } from '@lanewise/interpreter';
import type { IrFunction } from '@lanewise/ir';
import { ANY, type Path } from './names.js';

/** A part of a value. */
export interface Part extends Place {
  readonly path: Path;
}

export const WHOLE: Path = [];

export const operandsOf = (places: readonly Place[]): Place[] =>
  places.flatMap(({ fn, inst }) => fn.args(inst).map((arg) => ({ fn, inst: arg })));

export const overlaps = (a: Path, b: Path): boolean =>
  a.every((part, i) => i >= b.length || part === b[i] || part === ANY || b[i] === ANY);

/** A worklist that takes each part once. */
export class PartSet {
  readonly list: Part[] = [];
  readonly #keys = new Map<IrFunction, Set<string>>();

  add(part: Part): void {
    const keys = this.#keys.get(part.fn) ?? new Set();
    this.#keys.set(part.fn, keys);
    if (keys.size < keys.add(`${part.inst} ${part.path}`).size) this.list.push(part);
  }
}
