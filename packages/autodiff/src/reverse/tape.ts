import { NONE, Op, type StackType, stackType, type Type, U32, type Value, VOID } from '@lanewise/ir';
import type { Loop, StatementTree } from '../canonical/statements.js';
import type { Code } from '../code.js';
import { isShared, type Slice } from '../slice.js';
import { MemoryUse } from './memory-use.js';
import type { LoopPlan } from './plan.js';
import { Replay } from './replay.js';
import type { Snapshots } from './snapshots.js';

/**
 * Records one run of a loop, and plays its iterations back, last first.
 *
 * A loop whose bound is known saves each iteration's state on stacks. Any other saves *checkpoints*, which are the
 * states of only some iterations, and reaches the rest by running on from the nearest. As it goes it leaves new
 * checkpoints, far apart at first and then closer (Griewank, 1992), so the stacks can never overflow.
 */
export class Tape {
  readonly #tree: StatementTree;
  /** One for each saved phi, load and variable. */
  readonly #stacks = new Map<Value, Value>();
  readonly #count: Value;
  /** The iteration of each checkpoint. */
  readonly #marks: Value;
  /** For an extremum: one more than the last iteration that changed it, or 0. */
  readonly #winner: Value;

  /** `owner` replays the frame that holds the loop. */
  constructor(
    readonly loop: Loop,
    readonly plan: LoopPlan,
    readonly owner: Replay,
    readonly snapshots: Snapshots,
  ) {
    this.#tree = plan.slice.tree;
    const { fn } = this.#tree;
    const { top } = owner;
    const stack = (name: string, type: Type): Value =>
      top.named(name, top.emit(Op.StackCreate, stackType(type), [], plan.capacity));
    const nameOf = (value: Value): string =>
      `${fn.globalOf(value)?.name ?? (fn.nameOf(value) || 'value')}_tape`;
    for (const value of [...plan.phis, ...plan.loads])
      this.#stacks.set(value, stack(nameOf(value), fn.type(value)));
    for (const root of plan.variables) this.#stacks.set(root, stack(nameOf(root), snapshots.typeOf(root)));
    this.#count = top.variable('trips', U32);
    this.#winner = plan.extremum ? top.variable('winner', U32) : NONE;
    this.#marks = plan.advance ? stack('checkpoints', U32) : NONE;
  }

  /** Emits the top of an iteration of the original, and returns what emits its bottom. */
  record(): () => void {
    const { owner, plan } = this;
    const { code } = owner;
    const iteration = code.load(this.#count);
    const save = (): void => this.#save(iteration, (value) => owner.copy(value));
    if (plan.advance) code.when(code.apply(Op.Less, iteration, code.u32(this.#firstCheckpoints)), save);
    else save();
    return () => {
      for (const load of plan.loads)
        this.#push(this.#stacks.get(load), owner.recall(load, this.loop.regions[0]));
      code.update(this.#count, Op.Add, code.u32(1));
      if (!plan.extremum) return;
      const { wins, candidate, phi } = plan.extremum;
      const won = code.apply(wins, owner.copy(candidate), owner.copy(phi));
      code.when(won, () => code.store(this.#winner, code.load(this.#count)));
    };
  }

  /**
   * Emits the reverse loop. `reverse` is given the values that an iteration takes from outside its frame. With `stagger`,
   * the iterations are taken in an order that is turned round by so many.
   */
  playBack(stagger: Value | undefined, reverse: (known: ReadonlyMap<Value, Value>) => void): void {
    const { owner, plan } = this;
    const code = owner.code.at(this.#tree.fn, this.loop.terminator);
    const outer = this.#outerValues();
    const trips = this.#trips(outer);
    const first = code.apply(Op.Min, trips, code.u32(this.#firstCheckpoints));
    const free = plan.advance
      ? code.variable('free', U32, code.apply(Op.Subtract, code.u32(plan.capacity), first))
      : NONE;
    const turn =
      stagger === undefined ? undefined : code.named('turn', code.apply(Op.Remainder, stagger, trips));
    const left = code.variable('left', U32, trips);
    code.while(
      () => code.apply(Op.Greater, code.load(left), code.u32(0)),
      () => {
        const plain = code.apply(Op.Subtract, code.load(left), code.u32(1));
        const iteration = turn === undefined ? plain : turned(code, plain, turn, trips);
        const known = new Map(outer);
        const state = this.#restore(known);
        if (plan.advance) this.#runOnTo(iteration, state, known, free);
        for (const stack of this.#stacks.values()) code.unary(Op.StackPop, VOID, stack);
        reverse(this.#enter(iteration, state, known));
      },
      () => code.update(left, Op.Subtract, code.u32(1)),
    );
  }

  /** As `playBack`, but for the one iteration that gave an extremum, if any did. */
  playWinner(reverse: (known: ReadonlyMap<Value, Value>) => void): void {
    const code = this.owner.code.at(this.#tree.fn, this.loop.terminator);
    const outer = this.#outerValues();
    const winner = code.load(this.#winner);
    code.when(code.isNonZero(winner), () =>
      reverse(this.#enter(code.apply(Op.Subtract, winner, code.u32(1)), new Map(), outer)),
    );
  }

  #outerValues(): Map<Value, Value> {
    return new Map(
      [...this.#tree.fn.params, ...this.plan.inputs].map((value) => [value, this.owner.recall(value)]),
    );
  }

  /** The first run fills only some of the checkpoints, which leaves room for the rest of a long loop. */
  get #firstCheckpoints(): number {
    return Math.ceil(this.plan.capacity / 2);
  }

  #trips(outer: ReadonlyMap<Value, Value>): Value {
    const { trips } = this.plan;
    const { code } = this.owner;
    if (!trips) return code.load(this.#count);
    if ('constant' in trips) return code.u32(trips.constant);
    const [from, below] = [trips.from, trips.below].map((value) => outer.get(value) as Value);
    return code.convert(code.apply(Op.Subtract, code.apply(Op.Max, below, from), from), U32);
  }

  #push(stack: Value | undefined, value: Value): void {
    this.owner.code.binary(Op.StackPush, VOID, stack as Value, value);
  }

  #top(stack: Value): Value {
    const { code } = this.owner;
    return code.unary(Op.StackTop, (code.fn.type(stack) as StackType).element, stack);
  }

  #save(iteration: Value, current: (value: Value) => Value): void {
    const { phis, variables, advance } = this.plan;
    if (advance) this.#push(this.#marks, iteration);
    for (const phi of phis) this.#push(this.#stacks.get(phi), current(phi));
    for (const root of variables)
      this.#push(this.#stacks.get(root), this.snapshots.take(root, current(root)));
  }

  /** Puts the top of each stack back in its variable. Gives new variables for the phis and the loads. */
  #restore(known: ReadonlyMap<Value, Value>): Map<Value, Value> {
    const { fn } = this.#tree;
    const { code } = this.owner;
    const state = new Map<Value, Value>();
    for (const [value, stack] of this.#stacks) {
      const saved = this.#top(stack);
      if (this.plan.variables.includes(value))
        this.snapshots.restore(value, known.get(value) ?? code.imported(fn, value), saved);
      else state.set(value, code.variable(fn.nameOf(value), fn.type(value), saved));
    }
    return state;
  }

  /** Emits the top of an iteration that runs again, and gives all that it takes from outside its frame. */
  #enter(
    iteration: Value,
    state: ReadonlyMap<Value, Value>,
    outer: ReadonlyMap<Value, Value>,
  ): Map<Value, Value> {
    const tree = this.#tree;
    const { code } = this.owner;
    const known = new Map(outer);
    for (const [value, variable] of state) known.set(value, code.load(variable));
    for (const { phi, initial, op, step } of this.plan.counters) {
      const distance = code.apply(
        Op.Multiply,
        code.convert(iteration, tree.fn.type(phi)),
        outer.get(step) as Value,
      );
      known.set(phi, code.named(tree.fn.nameOf(phi), code.apply(op, outer.get(initial) as Value, distance)));
    }
    // The iteration that ran before this one may still be reading what this one is about to store.
    const storesShared = [...this.plan.entryMemory].some(
      ([root, use]) => isShared(tree, root) && use !== MemoryUse.Unchanged,
    );
    if (storesShared && this.loop.regions[0].hasBarrier) code.emit(Op.WorkgroupBarrier, VOID, []);
    return known;
  }

  /** Runs from the newest checkpoint to the top of iteration `wanted`, and takes that one's mark off. */
  #runOnTo(
    wanted: Value,
    state: ReadonlyMap<Value, Value>,
    outer: ReadonlyMap<Value, Value>,
    free: Value,
  ): void {
    const { code } = this.owner;
    const { loop } = this;
    const at = code.variable('at', U32, this.#top(this.#marks));
    const isShortOf = (end: Value) => (): Value => code.apply(Op.Less, code.load(at), end);
    code.while(isShortOf(wanted), () => {
      const distance = code.apply(Op.Subtract, wanted, code.load(at));
      const stop = code.named(
        'stop',
        code.apply(Op.Add, code.load(at), stride(code, distance, code.load(free))),
      );
      code.while(
        isShortOf(stop),
        () => {
          const replay = new Replay(
            code,
            this.plan.advance as Slice,
            this.#enter(code.load(at), state, outer),
          ).run();
          for (const [phi, variable] of state)
            code.store(variable, replay.copy(loop.regions[0].results[loop.phis.indexOf(phi)]));
        },
        () => code.update(at, Op.Add, code.u32(1)),
      );
      this.#save(stop, (value) => {
        const variable = state.get(value);
        return variable === undefined
          ? (outer.get(value) ?? code.imported(this.#tree.fn, value))
          : code.load(variable);
      });
      code.update(free, Op.Subtract, code.u32(1));
    });
    code.unary(Op.StackPop, VOID, this.#marks);
    code.update(free, Op.Add, code.u32(1));
  }
}

/** How far to run before the next checkpoint: one iteration if all will fit, and all the way if only one more will. */
function stride(code: Code, distance: Value, free: Value): Value {
  const part = code.apply(Op.Divide, distance, code.apply(Op.Add, free, code.u32(1)));
  const leap = code.apply(Op.Multiply, code.apply(Op.Add, part, code.u32(1)), code.u32(2));
  const allFit = code.apply(Op.LessEqual, distance, free);
  return code.apply(Op.Select, code.apply(Op.Min, leap, distance), code.u32(1), allFit);
}

/** `(iteration + turn) % trips`, without the division. */
function turned(code: Code, iteration: Value, turn: Value, trips: Value): Value {
  const sum = code.apply(Op.Add, iteration, turn);
  // The difference wraps round unless the sum has passed the end.
  return code.apply(Op.Min, sum, code.apply(Op.Subtract, sum, trips));
}
