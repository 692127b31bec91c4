import type { Decoration } from '../enums.js';
import type { Decorations } from '../origin.js';

/** A link in a short list of decorations. */
interface Applied {
  readonly decoration: Decoration;
  operand: number | undefined;
  readonly earlier: Applied | undefined;
}

/** The name and decorations of an id, or of a member of a struct. */
export class Notes {
  /** Where the instruction that names it starts. */
  namedAt = 0;
  /** Where the execution modes of a function start. */
  modes: number[] | undefined = undefined;
  #last: Applied | undefined = undefined;
  readonly members: (Notes | undefined)[] = [];

  /** The first operand of a decoration, or 0 if it has none. */
  get(decoration: Decoration): number | undefined {
    const applied = this.#find(decoration);
    return applied && (applied.operand ?? 0);
  }

  set(decoration: Decoration, operand?: number): void {
    const known = this.#find(decoration);
    if (known) known.operand = operand;
    else this.#last = { decoration, operand, earlier: this.#last };
  }

  /** Takes on the decorations of a group. */
  join(group: Notes): void {
    for (let each = group.#last; each; each = each.earlier) this.set(each.decoration, each.operand);
  }

  #find(decoration: Decoration): Applied | undefined {
    let applied = this.#last;
    while (applied && applied.decoration !== decoration) applied = applied.earlier;
    return applied;
  }

  has(decoration: Decoration): boolean {
    return this.#find(decoration) !== undefined;
  }

  list(): Decorations {
    const list: Decorations[number][] = [];
    for (let each = this.#last; each; each = each.earlier)
      list.unshift(each.operand === undefined ? [each.decoration] : [each.decoration, each.operand]);
    return list;
  }

  member(index: number): Notes {
    return this.members[index] ?? NO_NOTES;
  }
}

export const NO_NOTES: Notes = new Notes();
