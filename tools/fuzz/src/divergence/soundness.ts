import { isDeepStrictEqual } from 'node:util';
import { type DivergenceScope, type FunctionDivergence, ModuleDivergence } from '@lanewise/analysis';
import { type ComputeOptions, type Lanes, runCompute } from '@lanewise/interpreter';
import {
  type Block,
  type Datum,
  type IrFunction,
  type IrModule,
  Op,
  printInstruction,
  type Value,
} from '@lanewise/ir';

const SUBGROUP_SIZE = 4;

/** What a run showed of the claims that something is uniform. */
export interface Soundness {
  /** How many times such a claim was put to two or more lanes. */
  checks: number;
  readonly faults: Set<string>;
}

/** Runs a compute shader in the interpreter, and holds each scope's claims about values, uses and control flow against it. */
export function checkSoundness(module: IrModule, options: ComputeOptions): Soundness {
  const observer = new Observer(module);
  const { finished } = runCompute(module, {
    ...options,
    subgroupSize: SUBGROUP_SIZE,
    detectRaces: false,
    onBlock: (fn, block, lanes) => observer.enter(fn, block, lanes),
    onValue: (fn, value, lanes, values) => observer.compute(fn, value, lanes, values),
  });
  if (!finished) throw new Error('the run did not finish');
  return observer;
}

class Observer implements Soundness {
  checks = 0;
  readonly faults = new Set<string>();
  readonly #analysis: ModuleDivergence;
  readonly #latest = new Map<IrFunction, Datum[][]>();
  #workgroup: Lanes = [];
  /** What the first workgroup computed in dispatch-uniform control flow, and how far this one has come. */
  readonly #trace: Datum[] = [];
  #traced = 0;

  constructor(module: IrModule) {
    this.#analysis = new ModuleDivergence(module);
  }

  enter(fn: IrFunction, block: Block, lanes: Lanes): void {
    if (fn.entryPoint !== undefined && block === fn.entry) {
      this.#workgroup = [...lanes];
      this.#traced = 0;
    }
    const present = this.#workgroup.map((lane) => lanes.includes(lane));
    this.#inEachScope(fn, this.#workgroup, (claims, group, scope) => {
      if (!claims.isDivergentControl(block))
        this.#expectEqual(present, group, () => `${scope}: control at block ${block} of ${fn.name}`);
    });
  }

  compute(fn: IrFunction, value: Value, lanes: Lanes, values: readonly Datum[]): void {
    if (!this.#latest.has(fn)) this.#latest.set(fn, []);
    const latest = this.#latest.get(fn) as Datum[][];
    const block = Math.max(fn.blockOf(value), fn.entry);
    const describe = (): string =>
      `${fn.op(value) === Op.Param ? fn.nameOf(value) : printInstruction(fn, value)} in ${fn.name}`;
    // A pointer's datum is an offset into the lane's own memory.
    const isData = (subject: Value): boolean => fn.type(subject).constructible;
    const operands =
      fn.op(value) === Op.Phi
        ? []
        : fn.args(value).filter((operand) => isData(operand) && latest[operand] !== undefined);

    this.#inEachScope(fn, lanes, (claims, group, scope) => {
      for (const operand of operands) {
        if (!claims.isDivergentUse(operand, block))
          this.#expectEqual(latest[operand], group, () => `${scope}: an operand of ${describe()}`);
      }
      if (!isData(value)) return;
      if (!claims.isDivergent(value)) this.#expectEqual(values, group, () => `${scope}: ${describe()}`);
      else if (Array.isArray(values[group[0]])) {
        for (let part = 0; part < Math.min(fn.type(value).count, 8); part++) {
          if (claims.isDivergent(value, [part])) continue;
          const parts = values.map((whole) => (whole as readonly Datum[] | undefined)?.[part]);
          this.#expectEqual(parts, group, () => `${scope}: part ${part} of ${describe()}`);
        }
      }
    });
    latest[value] ??= [];
    for (const lane of lanes) latest[value][lane] = values[lane];

    const claims = this.#analysis.of(fn, 'dispatch');
    if (!isData(value) || claims.isDivergentControl(block) || claims.isDivergent(value)) return;
    const own = values[lanes[0]];
    this.#trace[this.#traced] ??= own;
    this.#expectEqual([this.#trace[this.#traced++], own], [0, 1], () => `dispatch: ${describe()}`);
  }

  #inEachScope(
    fn: IrFunction,
    lanes: Lanes,
    check: (claims: FunctionDivergence, group: Lanes, scope: DivergenceScope) => void,
  ): void {
    check(this.#analysis.of(fn, 'workgroup'), lanes, 'workgroup');
    for (const subgroup of new Set(lanes.map((lane) => Math.floor(lane / SUBGROUP_SIZE)))) {
      check(
        this.#analysis.of(fn, 'subgroup'),
        lanes.filter((lane) => Math.floor(lane / SUBGROUP_SIZE) === subgroup),
        'subgroup',
      );
    }
  }

  #expectEqual(byLane: readonly unknown[], group: Lanes, describe: () => string): void {
    if (group.length < 2) return;
    this.checks++;
    const first = byLane[group[0]];
    if (!group.every((lane) => byLane[lane] === first || isDeepStrictEqual(byLane[lane], first)))
      this.faults.add(describe());
  }
}
