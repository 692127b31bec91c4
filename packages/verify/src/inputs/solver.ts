/**
 * Finds values for a run's inputs that take it along a given edge. It measures how far each guard is from holding,
 * and closes that gap through one input at a time (Korel, "Automated software test data generation", 1990).
 */

import { Interpreter, type Probe, RunError } from '@lanewise/interpreter';
import { hasTrait, type IrFunction, isFloat, Op, type ScalarType, Trait, type Value } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import { Coverage } from '../coverage.js';
import { execute } from '../observe.js';
import { type Edge, edgesTo, type Guard, gapOf, guardsOf, sidesOf } from './guards.js';
import type { InputMaker, Inputs, Recipe } from './maker.js';
import { fitted, type InputValues } from './names.js';
import type { Input } from './slice.js';

/** What one trial run showed. */
interface Reading {
  readonly values: InputValues;
  readonly inputs: Pick<Inputs, 'inputNamed'>;
  readonly reached: Coverage;
  /** For each guard that was evaluated, the smallest gap that any lane had. */
  readonly gaps: ReadonlyMap<Guard, number>;
}

/** An input that a guard depends on, with the way that it is likely to move the left side. */
interface Lever extends Input {
  readonly scalar: ScalarType;
  readonly sign: number;
}

interface Levers {
  readonly levers: readonly Lever[];
  /** Those that the guard is computed from, which are good guesses. */
  readonly constants: readonly number[];
}

/** What the search for one edge has to hand. */
interface Search {
  readonly goal: Edge;
  readonly seed: number;
  readonly watched: Map<Value, Guard[]>;
  readonly readings: Map<string, Reading | undefined>;
  readonly left: Set<Reading>;
}

const RUN_STEPS = 2_000_000;
/** A run that is cut short does not say how many steps it took, so they are counted by blocks. */
const STEPS_IN_BLOCK = 8;
/** Slicing counts against the budget too, since each of many branches may depend on all the code before it. */
const STEPS_IN_PART = 2;
const MAX_RUNS_FOR_EDGE = 250;
const MAX_LEVERS = 8;
const MAX_SECANT_STEPS = 10;
const MAX_GUESSES = 6;
/** The order in which to try inputs, the least disturbing first. */
const PREFERENCE: readonly Input['kind'][] = ['setting', 'override', 'length', 'workgroup', 'grid', 'data'];

/** Ends a trial run as soon as it has got where it should. */
class Arrival extends Error {}

export class Solver {
  /** What all its runs and slices have cost, in steps. */
  cost = 0;
  readonly #interpreter: Interpreter;
  readonly #levers = new Map<IrFunction, Map<string, Levers>>();
  #watched = new Map<Value, Guard[]>();
  #gaps = new Map<Guard, number>();

  constructor(readonly maker: InputMaker) {
    this.#interpreter = new Interpreter(maker.module, this.#probe);
  }

  readonly #probe: Probe = ({ fn, inst, args: [left, right] }) => {
    const op = fn.op(inst);
    if (!hasTrait(op, Trait.Comparison) && op !== Op.Branch && op !== Op.Switch) return undefined;
    const isWhole = !isFloat(left.type.scalar);
    return (lanes) => {
      for (const guard of this.#watched.get(inst) ?? []) {
        let least = this.#gaps.get(guard) ?? Infinity;
        if (guard.fn !== fn || least === 0) continue;
        const { relation, component, constant } = guard;
        for (const lane of lanes) {
          const gap = gapOf(
            relation,
            left.number(lane, component),
            constant ?? right.number(lane, component),
            isWhole,
          );
          if (Math.abs(gap) < Math.abs(least)) least = gap;
        }
        if (least !== Infinity) this.#gaps.set(guard, least);
      }
    };
  };

  /** Gives nothing for values that make no pipeline, or that the search has moved on from before. */
  #read(search: Search, values: InputValues): Reading | undefined {
    const { readings, left } = search;
    const key = JSON.stringify(Object.entries(values).sort());
    if (!readings.has(key) && readings.size < MAX_RUNS_FOR_EDGE) readings.set(key, this.#run(search, values));
    const reading = readings.get(key);
    return reading && left.has(reading) ? undefined : reading;
  }

  #run({ goal, seed, watched }: Search, values: InputValues): Reading | undefined {
    const reached = new Coverage();
    const gaps = new Map<Guard, number>();
    [this.#watched, this.#gaps] = [watched, gaps];
    let inputs: Inputs | undefined;
    try {
      inputs = this.maker.make(seed, values);
      this.cost += inputs.cost;
      execute({ interpreter: this.#interpreter, fn: this.maker.fn }, inputs, {
        stepLimit: RUN_STEPS,
        detectRaces: false,
        onBlock: (fn, block, lanes) => {
          reached.add(fn, block);
          this.cost += lanes.length * STEPS_IN_BLOCK;
          if (fn === goal.fn && block === goal.to) throw new Arrival();
        },
      });
    } catch (error) {
      if (error instanceof RunError) return undefined;
      if (!(error instanceof Arrival)) throw error;
    }
    return inputs && { values, inputs, reached, gaps };
  }

  /** All the cases of a switch share theirs. */
  #leversOf(guard: Guard): Levers {
    const known = this.#levers.get(guard.fn) ?? new Map<string, Levers>();
    this.#levers.set(guard.fn, known);
    const key = `${guard.inst} ${guard.component}`;
    const levers = known.get(key) ?? this.#findLevers(guard);
    known.set(key, levers);
    return levers;
  }

  #findLevers(guard: Guard): Levers {
    const slices = sidesOf(guard).map((side) => this.maker.dependence.of([side]));
    for (const { size } of slices) this.cost += size * STEPS_IN_PART;
    const levers = new Map<string, Lever>();
    for (const [side, { inputs }] of slices.entries()) {
      for (const input of inputs)
        if (input.scalar && !this.maker.isFixed(input))
          levers.set(input.name, { ...input, scalar: input.scalar, sign: side === 0 ? 1 : -1 });
    }
    const rank = ({ kind }: Lever): number => PREFERENCE.indexOf(kind);
    return {
      levers: [...levers.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_LEVERS),
      constants: slices.flatMap(({ constants }) => constants),
    };
  }

  /** Values with which the seed of `start` takes `goal`. `start` reaches the branch, through the blocks in `reached`. */
  solve(goal: Edge, start: Recipe, reached: Coverage): InputValues | undefined {
    const { dependence } = this.maker;
    const path = [...edgesTo({ fn: goal.fn, inst: goal.fn.last(goal.from) }, dependence, reached), goal].map(
      (edge) => ({
        edge,
        guards: guardsOf(edge, dependence),
      }),
    );
    if (path[path.length - 1].guards.every((guard) => this.#leversOf(guard).levers.length === 0))
      return undefined;
    const search: Search = {
      goal,
      seed: start.seed,
      watched: new Map(),
      readings: new Map(),
      left: new Set(),
    };
    for (const guard of path.flatMap(({ guards }) => guards)) appendAt(search.watched, guard.inst, guard);

    // Meeting one guard may break an earlier one, which is then met again through another input.
    let reading = this.#read(search, start.values);
    while (reading && !reading.reached.has(goal.fn, goal.to)) {
      const now: Reading = reading;
      search.left.add(now);
      const { guards = [] } = path.find(({ edge }) => !now.reached.has(edge.fn, edge.to)) ?? {};
      reading = undefined;
      for (const guard of guards)
        reading ??= now.gaps.get(guard) ? this.#meet(search, guard, now) : undefined;
    }
    return (
      reading &&
      this.#pinned(
        path.flatMap(({ guards }) => guards),
        reading,
      )
    );
  }

  /** The values of a reading, and those of the settings that its equations tie together, so that they suit any seed. */
  #pinned(guards: readonly Guard[], { values, inputs, gaps }: Reading): InputValues {
    const pinned = { ...values };
    for (const guard of guards) {
      if (guard.relation !== Op.Equal || gaps.get(guard) !== 0) continue;
      for (const { kind, name } of this.#leversOf(guard).levers) {
        const value = kind === 'setting' ? inputs.inputNamed(name) : undefined;
        if (value !== undefined && Number.isFinite(value)) pinned[name] = value;
      }
    }
    return pinned;
  }

  /** A reading in which `guard` holds, or in which a move that should make it hold has broken an earlier one. */
  #meet(search: Search, guard: Guard, from: Reading): Reading | undefined {
    const { levers: ranked, constants } = this.#leversOf(guard);
    const isSet = ({ name }: Lever): number => Number(Object.hasOwn(from.values, name));
    const levers = ranked.toSorted((a, b) => isSet(a) - isSet(b));
    // Zero is a multiple of anything, but it is a size that leaves nothing to do.
    const isMultiple = sidesOf(guard).some(
      ({ fn, inst }) => fn.op(inst) === Op.Remainder || fn.op(inst) === Op.And,
    );
    const current = ({ name }: Lever): number => from.inputs.inputNamed(name) ?? 1;
    const landmarks = [...constants.flatMap((each) => [each, each + 1]), ...levers.map(current), 1];
    const guessed = (lever: Lever): Reading | undefined => {
      const guesses = isMultiple
        ? landmarks
            .filter((each) => each > 0)
            .flatMap((each) => [each * Math.ceil(current(lever) / each), each])
        : landmarks;
      for (const guess of [...new Set(guesses)].slice(0, MAX_GUESSES)) {
        const reading = this.#read(search, { ...from.values, [lever.name]: fitted(lever.scalar, guess) });
        if (reading?.gaps.get(guard) === 0) return reading;
      }
      return undefined;
    };
    for (const lever of levers) {
      const close = (): Reading | undefined => this.#close(search, guard, from, lever, isMultiple);
      const reading =
        isMultiple || guard.constant !== undefined
          ? (guessed(lever) ?? close())
          : (close() ?? guessed(lever));
      if (reading) return reading;
    }
    // A product takes any value once its other factors are 1.
    const [first, ...others] = levers.filter((lever) => !isSet(lever));
    const ones = Object.fromEntries(others.map(({ name }) => [name, 1]));
    const simpler = others.length > 0 ? this.#read(search, { ...from.values, ...ones }) : undefined;
    return simpler?.gaps.get(guard) ? this.#close(search, guard, simpler, first, isMultiple) : simpler;
  }

  /** The secant method, with a first slope of 1. */
  #close(
    search: Search,
    guard: Guard,
    from: Reading,
    lever: Lever,
    avoidsZero: boolean,
  ): Reading | undefined {
    let value = from.inputs.inputNamed(lever.name) ?? 0;
    let gap = from.gaps.get(guard) as number;
    let move = gap * lever.sign;
    if (fitted(lever.scalar, value + move) === value) move = -move;
    for (let step = 0; step < MAX_SECANT_STEPS && Number.isFinite(move); step++) {
      const whole = Math.sign(move) * Math.ceil(Math.abs(move));
      const next = fitted(lever.scalar, value + (isFloat(lever.scalar) ? move : whole));
      if (next === value || !Number.isFinite(next) || (avoidsZero && next === 0)) return undefined;
      const reading = this.#read(search, { ...from.values, [lever.name]: next });
      const left = reading?.gaps.get(guard);
      if (!left) return reading;
      move = left === gap ? 8 * (next - value) : (left * (next - value)) / (gap - left);
      [value, gap] = [next, left];
    }
    return undefined;
  }
}
