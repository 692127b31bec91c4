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
  readonly #known = new Map<IrFunction, Map<string, Part>>();

  /** Gives the one in the list, which may be an equal part from earlier. */
  add(part: Part): Part {
    const known = this.#known.get(part.fn) ?? new Map<string, Part>();
    this.#known.set(part.fn, known);
    const key = `${part.inst} ${part.path}`;
    const earlier = known.get(key);
    if (earlier) return earlier;
    known.set(key, part);
    this.list.push(part);
    return part;
  }
}
