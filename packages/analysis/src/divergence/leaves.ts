import { partType, type Type } from '@lanewise/ir';

const MAX_ARRAY_LEAVES = 32;
const MAX_STRUCT_LEAVES = 128;

/**
 * Divergence is tracked for each leaf of a value: each scalar in it, except that a large array or struct
 * is not split and counts as one leaf.
 */
export class Leaves {
  /** For a split type, where each part starts and then the total; empty for any other. */
  readonly #offsets = new Map<Type, number[]>();

  count(type: Type): number {
    if (type.kind === 'scalar') return 1;
    if (type.kind === 'void') return 0;
    return this.#offsetsOf(type).at(-1) ?? 1;
  }

  /** Where the leaves of a part start, or -1 if the type is not split or has no such part. */
  offset(type: Type, index: number): number {
    const offsets = this.#offsetsOf(type);
    return index >= 0 && index < offsets.length - 1 ? offsets[index] : -1;
  }

  #offsetsOf(type: Type): number[] {
    let offsets = this.#offsets.get(type);
    if (offsets === undefined) {
      offsets = this.#layOut(type);
      this.#offsets.set(type, offsets);
    }
    return offsets;
  }

  #layOut(type: Type): number[] {
    if (type.count === 0 || type.kind === 'scalar' || !type.constructible) return [];
    const limit = type.kind === 'array' ? MAX_ARRAY_LEAVES : MAX_STRUCT_LEAVES;
    const offsets = [0];
    for (let index = 0; index < type.count; index++) {
      offsets.push(offsets[index] + this.count(partType(type, index)));
      if (offsets[index + 1] > limit) return [];
    }
    return offsets;
  }
}
