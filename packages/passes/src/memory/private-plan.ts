import { type AnalysisCache, initialReads, outline } from '@lanewise/analysis';
import { type Global, type IrFunction, Op, partType, type Type } from '@lanewise/ir';
import { MAX_PARAMETERS } from '../calls/call-sites.js';
import { VariableRoom } from '../edit/variable-room.js';
import { MAX_LOCALIZED_BYTES } from '../scalar/localize.js';
import { MAX_CALLS, type PrivateUse, type PrivateUses, WHOLE } from './private-uses.js';

/** A private variable, or one member of it, as the functions other than entry points will have it. */
export interface Slot {
  readonly member: number;
  readonly type: Type;
  /** Its uses outside entry points. */
  readonly uses: readonly PrivateUse[];
  /** Whether it holds its initial value whenever one of those functions starts. */
  readonly isInitial: boolean;
  /** The functions that take it as a new parameter. In any other it is a plain local. */
  readonly receivers: ReadonlySet<IrFunction>;
}

/** How a private variable becomes a local of each function that uses it. */
export interface Plan {
  readonly global: Global;
  readonly slots: readonly Slot[];
}

/** A local is set on every call, and a parameter is copied, so large ones would cost time. */
export const MAX_COPIED_BYTES = 64;

// Tokens, with one for each type: `var<private> g: T;`, `g = …;`, `, g: T` and `, g`.
const DECLARATION = 8;
const ASSIGNMENT = 4;
const PARAMETER = 4;
const ARGUMENT = 2;

const isHelper = (fn: IrFunction): boolean => fn.entryPoint === undefined;
const withOp = (uses: readonly PrivateUse[], op: Op): PrivateUse[] =>
  uses.filter(({ fn, inst }) => fn.op(inst) === op);
const functionsOf = (uses: readonly PrivateUse[]): Set<IrFunction> => new Set(uses.map(({ fn }) => fn));

/** Decides which private variables can do without being global. It changes nothing. */
export class Planner {
  readonly #addedParameters = new Map<IrFunction, number>();
  readonly #room = new VariableRoom();

  constructor(
    readonly privates: PrivateUses,
    readonly analyses: AnalysisCache,
    /** How many tokens one variable may add. */
    readonly slack: number,
  ) {}

  plan(global: Global): Plan | undefined {
    const all = this.privates.of(global);
    const inHelpers = all.filter(({ fn }) => isHelper(fn));
    if (inHelpers.length === 0 || global.type.size > MAX_LOCALIZED_BYTES || withOp(all, Op.Call).length > 0)
      return undefined;
    const members = new Set(inHelpers.map(({ member }) => member));
    const slots: Slot[] = [];
    for (const member of members.has(WHOLE) ? [WHOLE] : members) {
      const uses = all.filter((use) => member === WHOLE || use.member === WHOLE || use.member === member);
      const slot = this.#planSlot(
        member,
        member === WHOLE ? global.type : partType(global.type, member),
        uses,
      );
      if (!slot) return undefined;
      slots.push(slot);
    }
    if (this.#tokensAdded(slots, all) > this.slack || !this.#reserveParameters(slots)) return undefined;
    // An entry point that only passes the variable on declares it too.
    const callers = slots.flatMap(({ receivers }) =>
      [...receivers].flatMap((fn) => this.privates.callsTo(fn)),
    );
    const holders = new Set([...functionsOf(all), ...callers.map(({ caller }) => caller)]);
    return this.#room.take([...holders], global.type.size) ? { global, slots } : undefined;
  }

  #planSlot(member: number, type: Type, all: readonly PrivateUse[]): Slot | undefined {
    const uses = all.filter(({ fn }) => isHelper(fn));
    const loads = withOp(all, Op.Load);
    const writers = functionsOf(withOp(all, Op.Store));
    const slot = { member, type, uses, isInitial: false, receivers: new Set<IrFunction>() };
    if (functionsOf(all).size === 1 && this.#runsOnce(all[0].fn)) return { ...slot, isInitial: true };
    if (type.size > MAX_COPIED_BYTES) return undefined;
    if (writers.size === 0) return { ...slot, isInitial: true };

    if (![...writers].some(isHelper)) {
      const readers = functionsOf(withOp(uses, Op.Load));
      const callers = this.privates.callersOf(readers);
      return callers && { ...slot, receivers: new Set([...readers, ...callers].filter(isHelper)) };
    }
    // No value may pass between functions: each must read only what it has written itself.
    const clobbered = this.privates.callersOf(writers);
    return !clobbered || loads.some((load) => clobbered.has(load.fn) || this.#seesCaller(load))
      ? undefined
      : slot;
  }

  /** Whether an invocation calls `fn` at most once. */
  #runsOnce(fn: IrFunction): boolean {
    for (let callee = fn, depth = 0; isHelper(callee); depth++) {
      const sites = this.privates.callsTo(callee);
      if (sites.length !== 1 || depth > MAX_CALLS) return false;
      const [{ caller, call }] = sites;
      if (this.analyses.get(outline, caller).loopOf(caller.blockOf(call))) return false;
      callee = caller;
    }
    return true;
  }

  #seesCaller({ fn, inst }: PrivateUse): boolean {
    return isHelper(fn) && this.analyses.getModule(initialReads).of(fn)?.reads.has(inst) !== false;
  }

  #tokensAdded(slots: readonly Slot[], all: readonly PrivateUse[]): number {
    const stores = withOp(all, Op.Store);
    const isCopy = stores.length === 1 && !stores[0].fn.isInstruction(stores[0].fn.arg(stores[0].inst, 1));
    let tokens = -DECLARATION - (isCopy ? ASSIGNMENT : 0);
    for (const { member, uses, receivers } of slots) {
      // Each `g.member` in a function becomes one name, and each argument gains a `.member`.
      if (member !== WHOLE) tokens -= 2 * withOp(uses, Op.Load).length;
      for (const fn of receivers)
        tokens += PARAMETER + this.privates.callsTo(fn).length * (ARGUMENT + (member === WHOLE ? 0 : 2));
    }
    return tokens;
  }

  #reserveParameters(slots: readonly Slot[]): boolean {
    const added = this.#addedParameters;
    const receivers = slots.flatMap((slot) => [...slot.receivers]);
    if (receivers.some((fn) => fn.params.length + (added.get(fn) ?? 0) + slots.length > MAX_PARAMETERS))
      return false;
    for (const fn of receivers) added.set(fn, (added.get(fn) ?? 0) + 1);
    return true;
  }
}
