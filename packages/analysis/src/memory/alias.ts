import { type IrFunction, Op, Trait, type Value } from '@lanewise/ir';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { effects } from '../effects.js';
import { type Location, Locations, type Root } from './locations.js';

/** How the memory behind one pointer stands to that behind another. */
export type AliasResult = 'none' | 'may' | 'must' | 'contains' | 'within';

/** Compares two locations of one root. Each index is taken at its latest value, and to be in range. */
export function compareLocations(a: Location, b: Location): AliasResult {
  let left = a;
  let right = b;
  while (left.depth > right.depth) left = left.parent as Location;
  while (right.depth > left.depth) right = right.parent as Location;
  if (left === right) return a === b ? 'must' : left === a ? 'contains' : 'within';
  let disjoint = false;
  while (left !== right) {
    disjoint ||= left.differsFrom(right);
    left = left.parent as Location;
    right = right.parent as Location;
  }
  // Two views of a buffer lay different types over the same bytes.
  return disjoint && left.type.kind !== 'buffer' ? 'none' : 'may';
}

/** Must-alias and may-alias for the pointers of one function. */
export class Aliases {
  readonly #locations: Locations;
  readonly #analyses: AnalysisCache;

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    this.#locations = new Locations(fn);
    this.#analyses = analyses;
  }

  /** 'contains' means that `b` points to a part of what `a` points to, and 'within' the reverse. */
  alias(a: Value, b: Value): AliasResult {
    const left = this.#locations.of(a);
    const right = this.#locations.of(b);
    if (left.root === right.root) return compareLocations(left, right);
    return this.#rootsMayAlias(left.root, right.root) ? 'may' : 'none';
  }

  mayAlias(a: Value, b: Value): boolean {
    return this.alias(a, b) !== 'none';
  }

  mustAlias(a: Value, b: Value): boolean {
    return this.alias(a, b) === 'must';
  }

  /** WGSL lets a parameter alias another, or a global, unless the function uses both and writes one. */
  #rootsMayAlias(a: Root, b: Root): boolean {
    if (a.space !== b.space || (a.global && b.global) || this.#isOwn(a) || this.#isOwn(b)) return false;
    const left = this.#accessTo(a);
    const right = this.#accessTo(b);
    return left === 0 || right === 0 || ((left | right) & Trait.Writes) === 0;
  }

  #isOwn(root: Root): boolean {
    return !root.global && this.fn.op(root.value) !== Op.Param;
  }

  #accessTo(root: Root): number {
    const all = this.#analyses.getModule(effects);
    const { params, reads, writes } = all.of(this.fn);
    if (!root.global) return params[this.fn.params.indexOf(root.value)];
    const index = all.globalIndex(root.global);
    return (reads.has(index) ? Trait.Reads : 0) | (writes.has(index) ? Trait.Writes : 0);
  }
}

export const aliases: Analysis<Aliases> = defineAnalysis({
  name: 'aliases',
  dependsOn: 'module',
  compute: (fn, analyses) => new Aliases(fn, analyses),
});
