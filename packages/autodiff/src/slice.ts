import { hasTrait, NONE, Op, type PointerType, Trait, type Value } from '@lanewise/ir';
import {
  type Construct,
  constructsAround,
  type Frame,
  isWriter,
  type Region,
  type Statement,
  type StatementTree,
} from './canonical/statements.js';
import { memoryName, refuse } from './refusal.js';

/**
 * The statements of one frame that must run to give certain values. A derivative runs only such slices of the
 * original, so it has none of the original's effects, and repeats no work that it does not need.
 */
export class Slice {
  /** The values that it takes from outside the frame, with the phis of the frame's own loop. */
  readonly inputs = new Set<Value>();
  /** The variables from outside the frame that it reads and that may change. */
  readonly memory = new Set<Value>();
  readonly #statements = new Set<Statement>();
  /** For each variable, the position up to which its writers are included. */
  readonly #reach = new Map<Value, number>();
  readonly #pending: Value[] = [];

  /** `given` are values of the frame that come from a tape, and so need nothing. */
  constructor(
    readonly tree: StatementTree,
    readonly frame: Frame,
    readonly given: ReadonlySet<Value> = new Set(),
  ) {}

  has(statement: Statement): boolean {
    return this.#statements.has(statement);
  }

  /** Whether it reads or writes workgroup memory. */
  get usesSharedMemory(): boolean {
    return [...this.#reach.keys()].some((root) => isShared(this.tree, root));
  }

  need(values: Iterable<Value>): this {
    for (const value of values) this.#use(value);
    return this.#close();
  }

  /** Includes the construct's tests, and those of all that enclose it. */
  needConstruct(construct: Construct): this {
    this.#enter(construct.regions[0]);
    return this.#close();
  }

  /** Includes what gives `root` its contents at a position in `region`. */
  needMemory(root: Value, region: Region, position: number): this {
    this.#addWriters(root, region, position);
    return this.#close();
  }

  #use(value: Value): void {
    const { fn } = this.tree;
    if (hasTrait(fn.op(value), Trait.Atomic) && isWriter(fn.op(value)))
      refuse(
        fn,
        value,
        'the derivative needs the result of this atomic, which could differ if it ran again',
        'store the result in a buffer in one kernel, and read it in the kernel that is differentiated',
      );
    this.#add(value);
  }

  #add(value: Value): void {
    if (!this.tree.contains(this.frame.owner, value)) {
      if (this.tree.fn.isInstruction(value)) this.inputs.add(value);
    } else if (!this.#statements.has(value)) {
      this.#statements.add(value);
      this.#pending.push(value);
    }
  }

  #enter(region: Region): void {
    for (const construct of constructsAround(region, this.frame)) {
      if (this.#statements.has(construct)) return;
      this.#statements.add(construct);
      this.#use(construct.selector);
    }
  }

  #close(): this {
    const { tree } = this;
    const { fn } = tree;
    for (let inst = this.#pending.pop(); inst !== undefined; inst = this.#pending.pop()) {
      this.#enter(tree.constructOf(inst)?.regions[0] ?? tree.regionOf(inst));
      if (this.given.has(inst)) continue;
      for (const arg of fn.args(inst)) this.#use(arg);
      const root = tree.memoryOf(inst);
      if (root === NONE || isWriter(fn.op(inst)) || tree.writersOf(root).length === 0) continue;
      if (!isReplayable(tree, root)) refuseReadBack(tree, inst, root);
      this.#addWriters(root, tree.regionOf(inst), tree.position(inst));
    }
    return this;
  }

  #addWriters(root: Value, region: Region, position: number): void {
    const { tree, frame } = this;
    // A later store in a loop reaches the next iteration, unless each iteration has a variable of its own.
    const loops = constructsAround(region, frame).filter(
      (loop) => loop.kind === 'loop' && !tree.contains(loop, root),
    );
    const reach = loops.at(-1)?.end ?? position;
    if (reach <= (this.#reach.get(root) ?? 0)) return;
    this.#reach.set(root, reach);
    this.#add(root);
    if (!tree.contains(frame.owner, root)) this.memory.add(root);
    const isEarlier = (inst: Value): boolean =>
      tree.contains(frame.owner, inst) && tree.position(inst) < reach;
    const writers = tree.writersOf(root).filter(isEarlier);
    for (const writer of writers) this.#add(writer);
    if (isShared(tree, root) && writers.length > 0)
      for (const barrier of tree.barriers) if (isEarlier(barrier)) this.#add(barrier);
  }
}

export const isShared = ({ fn }: StatementTree, root: Value): boolean =>
  (fn.type(root) as PointerType).space === 'workgroup';

/** Whether the derivative has `root` to itself, so that it may store to it again. */
function isReplayable(tree: StatementTree, root: Value): boolean {
  return tree.fn.op(root) === Op.Variable || (isShared(tree, root) && tree.fn.entryPoint !== undefined);
}

function refuseReadBack(tree: StatementTree, inst: Value, root: Value): never {
  refuse(
    tree.fn,
    inst,
    `the derivative needs this value of ${memoryName(tree.fn, root)}, which the same code overwrites`,
    'keep the value in a local or workgroup variable, compute it again, or write it in a kernel of its own',
  );
}
