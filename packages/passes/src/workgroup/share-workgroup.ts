import { type AnalysisCache, defineModuleAnalysis, globalsUsedFrom } from '@lanewise/analysis';
import {
  Builder,
  type Global,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  TARGET,
  type Value,
  VOID,
} from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { canCall } from '../edit/hidden-builtins.js';
import { isAccess, type SharedAccess, type SharedEvents, sharedEvents } from './accesses.js';
import { Lanes } from './lanes.js';
import { canZero, flattenArrays, zeroTogether } from './zeroing.js';

export interface ShareWorkgroupOptions {
  /** The fewest bytes saved that are worth a new barrier, when a variable has to be zeroed again. */
  readonly bytesPerBarrier: number;
}

export const shareWorkgroup: FunctionPass<ShareWorkgroupOptions> = definePass<ShareWorkgroupOptions>({
  name: 'share-workgroup',
  summary: 'Let workgroup variables of one type share storage when a barrier keeps their lifetimes apart.',
  options: { bytesPerBarrier: TARGET.budgets.barrierBytes },
  run: (fn, { analyses, options }) =>
    fn.entryPoint?.stage === 'compute' &&
    analyses.getModule(hasWorkgroupTwins) &&
    canCall(analyses, 'workgroupBarrier') &&
    canCall(analyses, 'atomicStore') &&
    new Sharing(fn, analyses, options).run(),
});

/** Whether two workgroup variables have one type. */
const hasWorkgroupTwins = defineModuleAnalysis({
  name: 'has-workgroup-twins',
  computeModule({ globals }) {
    const types = globals.filter(({ space }) => space === 'workgroup').map(({ type }) => type);
    return new Set(types).size < types.length;
  },
});

/** Variables are compared in pairs, so only the first so many are. */
const MAX_VARIABLES = 128;

/** When a variable is in use, in indices of events. */
interface Lifetime {
  readonly global: Global;
  readonly accesses: number[];
  readonly first: number;
  last: number;
}

/** One variable takes over the storage of another. */
interface Handover {
  readonly host: Global;
  readonly guest: Global;
  /** The barrier after which the storage must be zeroed, or `NONE`, and whether another is needed after that. */
  readonly zeroAfter: Value;
  readonly addsBarrier: boolean;
}

class Sharing {
  readonly #events: SharedEvents;
  readonly #lanes: Lanes;
  readonly #dividers: number[];

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
    readonly options: ShareWorkgroupOptions,
  ) {
    this.#events = analyses.get(sharedEvents, fn);
    this.#lanes = new Lanes(fn, analyses);
    this.#dividers = this.#events.dividers();
  }

  run(): boolean {
    if (this.#dividers.length === 0) return false;
    const inCallees = globalsUsedFrom(this.fn.valuesOf(Op.Call).map((call) => this.fn.callee(call)));
    const hosts: Lifetime[] = [];
    const handovers: Handover[] = [];
    for (const guest of this.#lifetimes().slice(0, MAX_VARIABLES)) {
      // The host that has been free for longest has the most barriers to spare.
      const [host] = hosts
        .filter(({ global }) => global.type === guest.global.type)
        .sort((a, b) => a.last - b.last);
      const handover = host && !inCallees.has(guest.global) ? this.#plan(host, guest) : undefined;
      if (handover) {
        handovers.push(handover);
        host.last = guest.last;
      } else hosts.push(guest);
    }
    this.#apply(handovers);
    return handovers.length > 0;
  }

  /** In order of their starts. */
  #lifetimes(): Lifetime[] {
    const lifetimes = new Map<Global, Lifetime>();
    for (const [index, event] of this.#events.all.entries()) {
      if (!isAccess(event) || event.space !== 'workgroup') continue;
      const global = event.global as Global;
      const [first, last] = this.#events.spanOf(index);
      const lifetime = lifetimes.get(global) ?? { global, accesses: [], first, last };
      lifetime.accesses.push(index);
      lifetime.last = last;
      lifetimes.set(global, lifetime);
    }
    return [...lifetimes.values()];
  }

  #plan(host: Lifetime, guest: Lifetime): Handover | undefined {
    const between = this.#dividers.filter((divider) => host.last < divider && divider < guest.first);
    if (between.length === 0) return undefined;
    const { type, uninitialized } = guest.global;
    const pair = { host: host.global, guest: guest.global };
    if (uninitialized || this.#neverReadsZeros(guest))
      return { ...pair, zeroAfter: NONE, addsBarrier: false };
    const addsBarrier = between.length === 1;
    if (
      !canZero(this.fn, type, this.#lanes.count) ||
      (addsBarrier && type.size < this.options.bytesPerBarrier)
    )
      return undefined;
    return { ...pair, zeroAfter: this.#events.all[between[0]].inst, addsBarrier };
  }

  /**
   * Whether every element is stored before the first is read. A barrier must come between, since it shows that no
   * invocation has returned early, unless all that is read before one was stored by the invocation that reads it.
   */
  #neverReadsZeros({ global, accesses }: Lifetime): boolean {
    const { fn } = this;
    const { total } = flattenArrays(global.type);
    /** The invocation that stored each element since the last barrier, or `NONE` if that was earlier. */
    const writers = new Map<number, number>();
    let divider = 0;
    for (const index of accesses) {
      if (this.#dividers[divider] < index) {
        while (this.#dividers[divider] < index) divider++;
        if (total > 0 && writers.size === total) return true;
        for (const element of writers.keys()) writers.set(element, NONE);
      }
      const access = this.#events.all[index] as SharedAccess;
      const block = fn.blockOf(access.inst);
      const elements = this.#elementsOf(access);
      if (fn.op(access.inst) === Op.Store || fn.op(access.inst) === Op.AtomicStore) {
        for (const lane of elements ? this.#lanes.mustRun(block) : []) {
          const element = elements?.[lane] ?? NONE;
          if (element !== NONE && !writers.has(element)) writers.set(element, lane);
        }
      } else {
        const isStored = (lane: number): boolean =>
          [NONE, lane].includes(writers.get(elements?.[lane] ?? NONE) ?? Infinity);
        if (!elements || !this.#lanes.mayRun(block).every(isStored)) return false;
      }
    }
    return true;
  }

  /** The whole element, counting through nested arrays, that each invocation reaches. One out of range is `NONE`. */
  #elementsOf({ global, pointer }: SharedAccess): number[] | undefined {
    const lanes = this.#lanes;
    const { counts, leaf } = flattenArrays((global as Global).type);
    if (pointer === NONE || (this.fn.type(pointer) as PointerType).element !== leaf) return undefined;
    const steps = lanes.stepsOf(pointer);
    if (lanes.count === 0 || steps.length !== counts.length || !lanes.spend(lanes.count)) return undefined;
    let elements = new Array<number>(lanes.count).fill(0);
    for (const { indices, count } of steps) {
      if (!indices) return undefined;
      elements = elements.map((outer, lane) =>
        outer !== NONE && indices[lane] >= 0 && indices[lane] < count ? outer * count + indices[lane] : NONE,
      );
    }
    return elements;
  }

  #apply(handovers: readonly Handover[]): void {
    const { fn } = this;
    const hostOf = new Map(handovers.map(({ host, guest }) => [fn.global(guest), fn.global(host)]));
    for (const inst of fn.insts()) {
      for (const [index, arg] of fn.args(inst).entries()) fn.setArg(inst, index, hostOf.get(arg) ?? arg);
    }
    for (const { zeroAfter } of handovers.filter(({ addsBarrier }) => addsBarrier)) {
      const next = fn.next(zeroAfter);
      if (fn.op(next) !== Op.WorkgroupBarrier)
        new Builder(fn).before(next).emit(Op.WorkgroupBarrier, VOID, []);
    }
    for (const { host, zeroAfter } of handovers)
      if (zeroAfter !== NONE) zeroTogether(fn, host, this.#lanes.count, fn.next(zeroAfter));
  }
}
