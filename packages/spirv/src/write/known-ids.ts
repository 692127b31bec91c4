import type { Spv } from '../opcodes.js';

interface Entry {
  readonly opcode: Spv;
  readonly scope: number;
  readonly operands: readonly number[];
  readonly id: number;
  readonly next: Entry | undefined;
}

function hashOf(opcode: Spv, scope: number, operands: readonly number[]): number {
  let hash = Math.imul(opcode + (scope << 10), 0x9e3779b1);
  for (let i = 0; i < operands.length; i++)
    hash = Math.imul((hash ^ (hash >>> 15)) + operands[i], 0x85ebca6b);
  return hash >> 2;
}

/** The results of instructions that are written only once. `scope` is any id that they must share as well. */
export class KnownIds {
  readonly #entries = new Map<number, Entry>();

  get(opcode: Spv, scope: number, operands: readonly number[]): number | undefined {
    for (let entry = this.#entries.get(hashOf(opcode, scope, operands)); entry; entry = entry.next) {
      const known = entry.operands;
      if (entry.opcode !== opcode || entry.scope !== scope || known.length !== operands.length) continue;
      let i = 0;
      while (i < known.length && known[i] === operands[i]) i++;
      if (i === known.length) return entry.id;
    }
    return undefined;
  }

  /** Keeps `operands`, and returns `id`. */
  add(opcode: Spv, scope: number, operands: readonly number[], id: number): number {
    const hash = hashOf(opcode, scope, operands);
    this.#entries.set(hash, { opcode, scope, operands, id, next: this.#entries.get(hash) });
    return id;
  }
}
