/** Makes one run, and gathers each fault in it once. */
import {
  type BadIndex,
  type Incident,
  Interpreter,
  PipelineValues,
  type Place,
  type Probe,
  type Probed,
} from '@lanewise/interpreter';
import {
  type Block,
  type Global,
  type IrFunction,
  type IrModule,
  isFloat,
  Op,
  type PointerType,
} from '@lanewise/ir';
import { Coverage } from '../coverage.js';
import { type Launch, type Observation, observe, watchedResources } from '../observe.js';
import {
  EXACT,
  firstMismatch,
  hasNonFiniteResult,
  type Outputs,
  someChange,
  type Tolerance,
} from '../outputs.js';
import { isRead, JUNK, OpenReads, Spoiler } from '../spoil.js';
import type { FindingKind } from './finding.js';
import { type Axes, Grid } from './grid.js';
import { type Mending, type NonFinite, NonFiniteWatch } from './non-finite.js';

/** One fault at one instruction, or between two, over a whole run. */
export interface Sighting extends Place {
  readonly kind: FindingKind;
  /** The same in any run for the same instructions. */
  readonly key: string;
  /** The first time that it happened; for an index, the time that it was furthest out. */
  incident: Incident | NonFinite;
  calls: readonly Place[];
  /** For a race, how the two invocations differ. */
  readonly axes: Axes;
  /** Whether each racing write left the memory as it was. */
  isHarmless: boolean;
  readonly reads: OpenReads;
}

/** Which elements of a buffer's runtime-sized array a run indexed. */
export interface Extent {
  low: number;
  high: number;
  /** The lowest index of the first invocation, and whether any had the index 2. */
  first: number;
  hasThird: boolean;
}

/** Who ran a block: the first invocation to do so, and the axes along which others differed from it. */
export interface Visitors {
  readonly first: number;
  axes: Axes;
  /** The first invocation of the last lanes that were counted. */
  last: number;
}

/** What is gathered while a run goes on. */
export class Notes {
  readonly sightings: Map<string, Sighting> = new Map();
  readonly reached: Coverage = new Coverage();
  readonly extents: Map<Global, Extent> = new Map();
  readonly #visitors = new Map<IrFunction, Visitors[]>();

  constructor(
    readonly fn: IrFunction,
    readonly launch: Launch,
    readonly grid: Grid,
  ) {}

  visitorsOf({ fn, inst }: Place): Visitors | undefined {
    return this.#visitors.get(fn)?.[fn.blockOf(inst)];
  }

  visit(fn: IrFunction, block: Block, first: number, last: number): void {
    let blocks = this.#visitors.get(fn);
    if (!blocks) {
      blocks = new Array(fn.blockCount).fill(undefined);
      this.#visitors.set(fn, blocks);
    }
    if (!blocks[block]) {
      blocks[block] = { first, axes: 0, last: -1 };
      this.reached.add(fn, block);
    }
    const visitors = blocks[block];
    if (visitors.last !== last)
      visitors.axes |= this.grid.between(visitors.first, last) | this.grid.between(visitors.first, first);
    visitors.last = last;
  }
}

/** A run that has been made. */
export type Watched = Notes & { readonly observation: Observation };

/** What a fault does to the results of its run. */
export type Effect =
  | 'none'
  | 'changes'
  /** The run was cut short, and what it had written by then does not depend on the fault. */
  | 'unseen'
  /** A result is a NaN or an infinity because of it. */
  | 'escapes';

/** How far past the end an index is, or how far below zero. An unsigned one counts as signed, since it has wrapped. */
export const overshootOf = ({ index, length }: BadIndex): number =>
  (index | 0) < 0 ? index | 0 : index - length;

/** An overflow that only moves a result this much has reached its limit, as in `1 / (1 + exp(x))`. */
const NEAR_LIMIT: Tolerance = { share: 1e-2, absolute: 1e-3 };
/** A result below this is not itself near to overflowing. */
const MODERATE = 1000;

export class Watcher {
  readonly #interpreter: Interpreter;
  readonly #spoiler = new Spoiler();
  readonly #nonFinite = new NonFiniteWatch();
  readonly #numbers: Map<IrFunction, number>;
  #current: Notes | undefined;

  constructor(readonly module: IrModule) {
    const probe: Probe = (each) =>
      this.#spoiler.probe(each) ?? this.#nonFinite.probe(each) ?? this.#extentProbe(each);
    this.#interpreter = new Interpreter(module, probe);
    this.#numbers = new Map(module.functions.map((fn, number) => [fn, number]));
  }

  #extentProbe({ fn, inst, machine, args: [base, index], result }: Probed): ReturnType<Probe> {
    if (fn.op(inst) !== Op.Index || (base.type as PointerType).element.count > 0) return undefined;
    return (lanes) => {
      const global = base.memory?.global;
      if (!this.#current || global?.space !== 'storage') return;
      const extent = this.#current.extents.get(global) ?? {
        low: Infinity,
        high: -1,
        first: Infinity,
        hasThird: false,
      };
      this.#current.extents.set(global, extent);
      for (const lane of lanes) {
        const at = index.number(lane);
        // An index that is out of range needs the whole array to be so again.
        if (result.number(lane) < 0) extent.high = (at | 0) < 0 ? extent.high : Infinity;
        else if (at > extent.high) extent.high = at;
        if (at < extent.low) extent.low = at;
        if (at === 2) extent.hasThird = true;
      }
      if (machine.firstInvocation + lanes[0] === 0) extent.first = Math.min(extent.first, index.number(0));
    };
  }

  #observe({ fn, launch }: Notes, options: Launch): Observation {
    return observe(
      { interpreter: this.#interpreter, fn },
      launch,
      options,
      watchedResources(this.module, fn),
    );
  }

  /** Runs `fn`. The buffers of `launch` are not changed. */
  watch(fn: IrFunction, launch: Launch): Watched {
    const isCompute = fn.entryPoint?.stage === 'compute';
    const size = isCompute ? new PipelineValues(this.module, launch.constants).workgroupSize(fn) : undefined;
    const watched = new Notes(fn, launch, new Grid(size, launch.dispatch));
    this.#current = watched;
    this.#nonFinite.listener = (place, describe) => {
      const key = `non-finite ${this.#idOf(place)}`;
      if (!watched.sightings.has(key)) this.#sighting(watched, 'non-finite', key, describe(), 0);
    };
    try {
      const observation = this.#observe(watched, {
        detectRaces: true,
        orderAtomics: true,
        onBlock: (owner, block, lanes) => {
          const { firstInvocation } = this.#interpreter;
          watched.visit(owner, block, firstInvocation + lanes[0], firstInvocation + lanes[lanes.length - 1]);
          launch.onBlock?.(owner, block, lanes);
        },
        onIncident: (incident) => {
          this.#note(watched, incident);
          launch.onIncident?.(incident);
        },
      });
      return Object.assign(watched, { observation });
    } finally {
      this.#current = this.#nonFinite.listener = undefined;
    }
  }

  #idOf({ fn, inst }: Place): string {
    return `${this.#numbers.get(fn)}:${inst}`;
  }

  #sighting(
    watched: Notes,
    kind: FindingKind,
    key: string,
    incident: Incident | NonFinite,
    axes: Axes,
  ): Sighting {
    const slot = axes === 0 ? key : `${key} ${axes}`;
    let sighting = watched.sightings.get(slot);
    if (!sighting) {
      const { fn, inst } = incident;
      const calls = this.#interpreter.calls();
      sighting = {
        kind,
        key,
        fn,
        inst,
        incident,
        calls,
        axes,
        isHarmless: kind === 'data-race',
        reads: new OpenReads(),
      };
      watched.sightings.set(slot, sighting);
    }
    return sighting;
  }

  #note(watched: Notes, incident: Incident): void {
    const { kind, rival, badIndex } = incident;
    if (kind === 'inactive-invocation' || kind === 'undefined-behavior') return;
    const isBelow = badIndex !== undefined && overshootOf(badIndex) < 0;
    const ids = rival ? [this.#idOf(incident), this.#idOf(rival)].sort() : this.#idOf(incident);
    const axes = rival ? watched.grid.between(incident.invocation, rival.invocation) : 0;
    const sighting = this.#sighting(
      watched,
      kind,
      `${kind} ${ids} ${incident.variable?.name} ${isBelow}`,
      incident,
      axes,
    );
    const known = sighting.incident as Incident;
    const isFurther =
      badIndex && known.badIndex && Math.abs(overshootOf(badIndex)) > Math.abs(overshootOf(known.badIndex));
    const isFirstHarm = sighting.isHarmless && !rival?.isUnchanged;
    if (isFurther || isFirstHarm) {
      sighting.incident = incident;
      sighting.calls = this.#interpreter.calls();
      sighting.isHarmless = false;
    }
    if (!rival?.isUnchanged) sighting.reads.add(incident);
  }

  #again(watched: Watched): Observation {
    return this.#observe(watched, {
      detectRaces: false,
      onBlock: undefined,
      onIncident: undefined,
      onValue: undefined,
    });
  }

  #mended(watched: Watched, mending: Mending): Outputs {
    this.#nonFinite.mending = mending;
    try {
      return this.#again(watched).outputs;
    } finally {
      this.#nonFinite.mending = undefined;
    }
  }

  /** Runs again with another value in place of the faulty one, to see whether the results depend on that. */
  effectOf(watched: Watched, sighting: Sighting): Effect {
    const { outputs, finished } = watched.observation;
    const { incident, reads } = sighting;
    if (sighting.isHarmless) return 'none';
    if (sighting.kind === 'non-finite') {
      if (!finished) return 'unseen';
      const alone = this.#mended(watched, { spared: sighting });
      if (!firstMismatch(alone, this.#mended(watched, {}), EXACT)) return 'none';
      if (hasNonFiniteResult(alone)) return 'escapes';
      const actual = hasNonFiniteResult(outputs) ? alone : outputs;
      return firstMismatch(actual, this.#mended(watched, { saturates: true }), NEAR_LIMIT)
        ? 'changes'
        : 'none';
    }
    const { rival } = incident as Incident;
    if (!isRead(incident) && !(rival && isRead(rival))) return 'changes';
    const isUsed = JUNK.some((junk) => {
      const spoilt = this.#spoiler.during(reads, junk, () => this.#again(watched));
      return spoilt.finished !== finished || firstMismatch(outputs, spoilt.outputs, EXACT);
    });
    return isUsed ? 'changes' : finished ? 'none' : 'unseen';
  }

  /** Whether an overflow happened on the way to results that are of a moderate size, so that it could be avoided. */
  isAvoidable(watched: Watched): boolean {
    const outputs = this.#mended(watched, { saturates: true });
    return ![...outputs.values()].some((output) =>
      someChange(output, (value, scalar) => isFloat(scalar) && !(Math.abs(value) < MODERATE)),
    );
  }
}
