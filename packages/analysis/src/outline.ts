import { type Block, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { type Analysis, defineAnalysis } from './cache.js';

/** A loop, as its marks describe it. */
export interface Loop {
  readonly header: Block;
  readonly merge: Block;
  readonly continuing: Block;
  readonly parent: Loop | undefined;
  /** 1 for an outermost loop. */
  readonly depth: number;
  /** Its blocks are `order[start]` to `order[end - 1]`. */
  readonly start: number;
  end: number;
}

/** Where a block would be written. */
class Scope {
  /** One past the position of the last block in this scope or under it. */
  end = 0;

  constructor(
    readonly parent: Scope | undefined,
    readonly loop: Loop | undefined,
    /** The header of the innermost selection or loop. */
    readonly header: Block,
    readonly depth: number,
  ) {}
}

/**
 * A structured function as it would read in source. The order is a reverse post-order in which each
 * construct is contiguous.
 *
 * Passes reuse a value only where it is in scope, which is stricter than dominance. That keeps WGSL's
 * uniformity rules, since control flow within one scope never becomes more uniform, and it never forces the
 * writer to carry a value out of a construct in a `var`.
 */
export class Outline {
  readonly order: Block[] = [];
  /** Outer loops come before the loops that they contain. */
  readonly loops: Loop[] = [];
  /** The greatest nesting of selections and loops. */
  maxDepth = 0;
  readonly #positions: number[];
  readonly #scopes: Scope[];
  /** For the target of a mark, the header that holds the mark. */
  readonly #markedBy: Block[];

  constructor(readonly fn: IrFunction) {
    if (!fn.structured)
      throw new Error(`function '${fn.name}' has no merge marks: run the 'structure' pass first`);
    this.#positions = intTable(fn.blockCount, NONE);
    this.#markedBy = intTable(fn.blockCount, NONE);
    this.#scopes = new Array<Scope>(fn.blockCount);
    this.#walk();
  }

  #walk(): void {
    const { fn, order } = this;
    const opened = [new Scope(undefined, undefined, NONE, 0)];
    const pending: Block[] = [];
    const schedule = (block: Block, scope: Scope): void => {
      this.#scopes[block] = scope;
      pending.push(block);
    };
    const scheduleMarked = (block: Block, header: Block, scope: Scope): void => {
      if (block === NONE) return;
      this.#markedBy[block] = header;
      schedule(block, scope);
    };
    const open = (parent: Scope, loop: Loop | undefined, header: Block): Scope => {
      const scope = new Scope(parent, loop, header, parent.depth + 1);
      this.maxDepth = Math.max(this.maxDepth, scope.depth);
      opened.push(scope);
      return scope;
    };

    schedule(fn.entry, opened[0]);
    while (pending.length > 0) {
      const block = pending.pop() as Block;
      let scope = this.#scopes[block];
      const marks = fn.loop(block);
      if (marks) {
        const { merge, continuing } = marks;
        const parent = scope.loop;
        const depth = (parent?.depth ?? 0) + 1;
        const loop: Loop = { header: block, merge, continuing, parent, depth, start: order.length, end: 0 };
        this.loops.push(loop);
        scheduleMarked(merge, block, scope);
        // A `continue` may skip the body's declarations, so the continuing region is the body's sibling.
        scheduleMarked(continuing, block, open(scope, loop, block));
        scope = open(scope, loop, block);
        this.#scopes[block] = scope;
      }
      this.#positions[block] = order.length;
      scope.end = order.push(block);

      const merge = fn.merge(block);
      scheduleMarked(merge, block, scope);
      const successors = fn.successors(block);
      let onward = 0;
      for (let i = 0; i < successors.length; i++) if (this.#scopes[successors[i]] === undefined) onward++;
      const nests = merge !== NONE || onward > 1 || fn.op(fn.last(block)) === Op.Switch;
      for (let i = successors.length - 1; i >= 0; i--) {
        if (this.#scopes[successors[i]] === undefined)
          schedule(successors[i], nests ? open(scope, scope.loop, block) : scope);
      }
    }

    for (let i = opened.length - 1; i > 0; i--) {
      const { parent, loop, end } = opened[i];
      if (parent && end > parent.end) parent.end = end;
      if (loop && end > loop.end) loop.end = end;
    }
  }

  position(block: Block): number {
    return this.#positions[block];
  }

  /** The innermost loop that holds `block`. A header is in its own loop. */
  loopOf(block: Block): Loop | undefined {
    return this.#scopes[block].loop;
  }

  /** The header of the innermost selection or loop that holds `block`, or `NONE`. */
  headerOf(block: Block): Block {
    return this.#scopes[block].header;
  }

  /** How many selections and loops hold `block`. */
  depth(block: Block): number {
    return this.#scopes[block].depth;
  }

  /** The header whose merge or continuing block this is, or `NONE`. */
  markedBy(block: Block): Block {
    return this.#markedBy[block];
  }

  contains(loop: Loop, block: Block): boolean {
    const position = this.#positions[block];
    return position >= loop.start && position < loop.end;
  }

  blocksOf(loop: Loop): Block[] {
    return this.order.slice(loop.start, loop.end);
  }

  /** Whether `value` is computed before `loop` starts. */
  isOutside(loop: Loop, value: Value): boolean {
    const block = this.fn.blockOf(value);
    return block === NONE || !this.contains(loop, block);
  }

  /** Whether a `let` written in block `definition` could be named in block `use`. That implies dominance. */
  inScope(definition: Block, use: Block): boolean {
    const position = this.#positions[use];
    return position >= this.#positions[definition] && position < this.#scopes[definition].end;
  }

  /**
   * Whether `block` is best written as one expression: a loop's test, the test of an `else if`, or the right
   * side of `&&` or `||`. A value that it computes should gain no second use, which would need a `let`.
   */
  isCondition(block: Block): boolean {
    const { fn } = this;
    const header = this.#scopes[block].header;
    if (header === NONE) return false;
    const isBranch = fn.op(fn.last(block)) === Op.Branch;
    if (header === block) return isBranch && fn.successors(block).includes(fn.loop(block)?.merge ?? NONE);
    if (shortCircuitPhi(fn, header) !== NONE) return true;
    return (
      isBranch &&
      fn.successors(header)[1] === block &&
      fn.op(fn.last(header)) === Op.Branch &&
      this.#isLoneIf(block)
    );
  }

  /** Whether the selection that ends `block` is the only statement of its arm. */
  #isLoneIf(block: Block): boolean {
    const { fn } = this;
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      if (fn.op(inst) === Op.Store || fn.op(inst) === Op.Variable || fn.nameOf(inst) !== '') return false;
    }
    const merge = fn.merge(block);
    return merge === NONE || fn.op(fn.afterPhis(merge)) === Op.Jump || shortCircuitPhi(fn, block) !== NONE;
  }
}

/** The phi that gives the result, if the branch ending `header` has the shape of `&&` or `||`. Else `NONE`. */
export function shortCircuitPhi(fn: IrFunction, header: Block): Value {
  const merge = fn.merge(header);
  if (merge === NONE || fn.op(fn.last(header)) !== Op.Branch) return NONE;
  const phi = fn.first(merge);
  if (fn.op(phi) !== Op.Phi || fn.op(fn.next(phi)) === Op.Phi || fn.argCount(phi) !== 2) return NONE;
  const skipped = fn.predecessors(merge).indexOf(header);
  if (skipped < 0 || fn.loop(merge) || fn.type(phi).name !== 'bool') return NONE;
  const known = fn.arg(phi, skipped);
  const whenSkipped = fn.successors(header)[0] === merge ? 1 : 0;
  return known === fn.arg(fn.last(header), 0) || fn.constantOf(known)?.value === whenSkipped ? phi : NONE;
}

export const outline: Analysis<Outline> = defineAnalysis({
  name: 'outline',
  dependsOn: 'graph',
  compute: (fn) => new Outline(fn),
});
