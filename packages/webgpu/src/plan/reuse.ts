import { TARGET, type Type } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import type { Declarations } from './declarations.js';
import type { Local, Statement } from './syntax.js';

/**
 * Assigns a variable that is no longer needed instead of declaring a new one: `a=` is shorter than `let b=`.
 * Assigning a whole variable resets what WGSL's uniformity rules know of it, so they see no difference.
 * Returns the bytes of the variables that are then declared.
 */
export function reuseLocals(
  body: Statement[],
  { extents, variableBytes }: Declarations,
  isWanted: (local: Local) => boolean,
): number {
  let bytes = variableBytes;
  /** The variables in scope that are free, by type. The most recently freed is last. */
  const free = new Map<Type, Local[]>();

  const release = (local: Local): void => {
    appendAt(free, local.type, local.owner);
  };

  const takeOver = (local: Local): boolean => {
    const owner = free.get(local.type)?.at(-1);
    if (!owner) return false;
    // A `let` that is assigned again becomes a `var`.
    const added = (Number(!owner.isVariable) - Number(local.isVariable)) * local.type.size;
    if (added > 0 && bytes + added > TARGET.limits.functionBytes) return false;
    bytes += added;
    free.get(local.type)?.pop();
    local.owner = owner;
    owner.isVariable = true;
    return true;
  };

  const visitBlock = (list: Statement[]): void => {
    const held = new EndQueue();
    const declared = new Set<Local>();
    for (const statement of list.splice(0)) {
      const target =
        statement.kind === 'declare' || (statement.kind === 'assign' && statement.declares)
          ? statement.target
          : undefined;
      // An assignment may overwrite what it reads. A construct keeps all that it mentions, since it may loop.
      const now = statement.kind === 'assign' ? target?.first : (extents.get(statement)?.start ?? 0) - 1;
      if (now !== undefined) for (const local of held.takeUpTo(now)) release(local);
      if (!target || target.isMemory || !target.type.constructible || !isWanted(target)) {
        visitStatement(statement);
        list.push(statement);
        continue;
      }
      held.add(target);
      if (!takeOver(target)) declared.add(target);
      else if (statement.kind === 'assign') statement.declares = false;
      else continue;
      list.push(statement);
    }
    for (const local of held.takeUpTo(Infinity)) release(local);
    for (const type of new Set([...declared].map((local) => local.type))) {
      free.set(type, free.get(type)?.filter((local) => !declared.has(local)) ?? []);
    }
  };

  const visitStatement = (statement: Statement): void => {
    if (statement.kind === 'if') [statement.accept, statement.reject].forEach(visitBlock);
    else if (statement.kind === 'switch') statement.cases.forEach(visitBlock);
    // The continuing block could see the body's variables, so the body's borrowings must outlast it.
    else if (statement.kind === 'loop') visitBlock(statement.body);
  };

  visitBlock(body);
  return bytes;
}

/** Locals by when they are last mentioned. */
class EndQueue {
  readonly #byEnd = new Map<number, Local[]>();
  #taken = Infinity;

  add(local: Local): void {
    appendAt(this.#byEnd, local.last, local);
    this.#taken = Math.min(this.#taken, local.last - 1);
  }

  takeUpTo(time: number): Local[] {
    const taken: Local[] = [];
    for (; this.#taken < time && this.#byEnd.size > 0; this.#taken++) {
      taken.push(...(this.#byEnd.get(this.#taken + 1) ?? []));
      this.#byEnd.delete(this.#taken + 1);
    }
    return taken;
  }
}
