import { hasTrait, Op, type PointerType, Trait, type Value } from '@lanewise/ir';
import {
  type Construct,
  isConstruct,
  type Loop,
  type Region,
  type Selection,
  type Statement,
  type StatementTree,
} from '../canonical/statements.js';
import type { Code } from '../code.js';
import { counterOf } from '../integers.js';
import type { Slice } from '../slice.js';

/** What a replay notes, for the reverse sweep, about the constructs of its own frame. */
export interface Recorder {
  /** Called ahead of each, whether or not the slice holds it. */
  before(construct: Construct): void;
  /** Called at the top of each iteration of a loop. What it returns is called at the bottom. */
  iteration(loop: Loop): (() => void) | undefined;
}

/** The most operations in a row that are computed again, rather than kept in a variable. */
const MAX_RECOMPUTED = 3;

/** Emits a slice of one frame in its original order, and then gives its values to the code that follows. */
export class Replay {
  readonly #tree: StatementTree;
  readonly #anchor: Value;
  readonly #copies: Map<Value, Value>;
  readonly #kept = new Map<Value, Value>();

  /** `known` has the slice's inputs and its given values. */
  constructor(
    readonly code: Code,
    readonly slice: Slice,
    known: ReadonlyMap<Value, Value>,
    readonly recorder?: Recorder,
  ) {
    this.#tree = slice.tree;
    this.#anchor = code.anchor();
    this.#copies = new Map(known);
  }

  run(): this {
    this.#statements(this.slice.frame.statements, true);
    return this;
  }

  /** Code at the top of the frame, for variables that the reverse sweep will read. */
  get top(): Code {
    return this.code.ahead(this.#anchor);
  }

  /** The copy of a value whose scope is still open. */
  copy(value: Value): Value {
    return this.#copies.get(value) ?? this.code.imported(this.#tree.fn, value);
  }

  /** A value at the bottom of `region`. One from an arm is computed again if that is cheap, and else kept. */
  recall(value: Value, region: Region = this.slice.frame): Value {
    const { code } = this;
    const { fn } = this.#tree;
    if (this.#isInScope(value, region)) return this.copy(value);
    let kept = this.#kept.get(value);
    if (
      kept === undefined &&
      (fn.type(value).kind === 'pointer' || this.#isCheap(value, region, MAX_RECOMPUTED))
    ) {
      const args = fn.args(value).map((arg) => this.recall(arg, region));
      return code.copyOf(fn, value, args);
    }
    if (kept === undefined) {
      kept = this.top.variable(fn.nameOf(value), fn.type(value));
      code.ahead(code.fn.next(this.copy(value))).store(kept, this.copy(value));
      this.#kept.set(value, kept);
    }
    return code.load(kept);
  }

  #isInScope(value: Value, region: Region): boolean {
    const tree = this.#tree;
    return (
      !tree.contains(region.owner, value) ||
      tree.regionOf(value) === region ||
      tree.fn.op(value) === Op.Variable ||
      this.slice.given.has(value)
    );
  }

  #isCheap(value: Value, region: Region, budget: number): boolean {
    const { fn } = this.#tree;
    if (this.#isInScope(value, region) || this.#kept.has(value)) return true;
    return (
      budget > 0 &&
      isCheapOperation(fn.op(value)) &&
      fn.args(value).every((arg) => this.#isCheap(arg, region, budget - 1))
    );
  }

  #statements(statements: readonly Statement[], isOwn: boolean): void {
    for (const statement of statements) {
      if (isOwn && isConstruct(statement)) this.recorder?.before(statement);
      if (!this.slice.has(statement)) continue;
      if (!isConstruct(statement)) this.#instruction(statement, isOwn);
      else if (statement.kind === 'loop') this.#loop(statement, isOwn);
      else this.#selection(statement, isOwn);
    }
  }

  #instruction(inst: Value, isOwn: boolean): void {
    if (this.slice.given.has(inst)) return;
    const { fn } = this.#tree;
    const code = this.code.at(fn, inst);
    const args = fn.args(inst).map((arg) => this.copy(arg));
    if (fn.op(inst) === Op.Variable && isOwn && this.#tree.regionOf(inst) !== this.slice.frame) {
      // The reverse of the arm is another scope, and may need the variable too.
      const variable = this.top.variable(fn.nameOf(inst), (fn.type(inst) as PointerType).element);
      if (args.length > 0) code.store(variable, args[0]);
      this.#copies.set(inst, variable);
    } else this.#copies.set(inst, code.copyOf(fn, inst, args));
  }

  #selection(selection: Selection, isOwn: boolean): void {
    const { regions, selector, cases } = selection;
    const phis = this.#declarePhis(selection);
    this.code.select(this.copy(selector), cases, regions.length, (arm) => {
      this.#statements(regions[arm].statements, isOwn);
      this.#assign(phis, regions[arm].results);
    });
    this.#loadPhis(selection, phis);
  }

  #loop(loop: Loop, isOwn: boolean): void {
    const { code } = this;
    const [{ statements, results }] = loop.regions;
    const phis = this.#declarePhis(loop);
    this.#assign(phis, loop.initial);
    const test = (): Value => {
      this.#loadPhis(loop, phis);
      this.#statements(statements.slice(0, loop.testLength), false);
      return loop.repeatsIf ? this.copy(loop.selector) : code.apply(Op.Not, this.copy(loop.selector));
    };
    // Counters are stepped in the continuing block, so that the loop is written as a `for`.
    const counters = [...phis].flatMap(([index, variable]) => {
      const counter = counterOf(this.#tree, loop.phis[index]);
      return counter ? { index, variable, ...counter } : [];
    });
    const body = (): void => {
      const finish = isOwn ? this.recorder?.iteration(loop) : undefined;
      this.#statements(statements.slice(loop.testLength), false);
      finish?.();
      this.#assign(
        new Map([...phis].filter(([index]) => counters.every((counter) => counter.index !== index))),
        results,
      );
    };
    const step = (): void => {
      for (const { variable, op, step } of counters) code.update(variable, op, this.copy(step));
    };
    code.at(this.#tree.fn, loop.terminator).while(test, body, step);
    this.#loadPhis(loop, phis);
  }

  /** A variable for each phi in the slice, by its index. */
  #declarePhis({ phis }: Construct): Map<number, Value> {
    const { fn } = this.#tree;
    const needed = [...phis.entries()].filter(([, phi]) => this.slice.has(phi));
    return new Map(needed.map(([index, phi]) => [index, this.code.variable(fn.nameOf(phi), fn.type(phi))]));
  }

  #assign(variables: ReadonlyMap<number, Value>, values: readonly Value[]): void {
    for (const [index, variable] of variables) this.code.store(variable, this.copy(values[index]));
  }

  #loadPhis({ phis }: Construct, variables: ReadonlyMap<number, Value>): void {
    for (const [index, variable] of variables) this.#copies.set(phis[index], this.code.load(variable));
  }
}

function isCheapOperation(op: Op): boolean {
  const isDear = op === Op.Divide || op === Op.Remainder || op === Op.ExtractAt;
  return !isDear && (hasTrait(op, Trait.Binary | Trait.Composite) || op === Op.Negate || op === Op.Convert);
}
