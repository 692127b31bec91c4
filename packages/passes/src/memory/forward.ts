import {
  AccessMode,
  type AnalysisCache,
  type AvailableValues,
  availableValues,
  fragmentFunctions,
  isWritableView,
  type KnownContent,
  type Location,
  type MemoryAccess,
  memoryAccesses,
  memoryTraffic,
  type Outline,
  outline,
  registersOf,
  rootOf,
  uniformityRequired,
  ZERO_VALUE,
} from '@lanewise/analysis';
import { Builder, type IrFunction, isZeroDatum, NONE, Op, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { Headroom } from '../pressure/headroom.js';
import { hasNestedPair } from './nested-pair.js';
import { extractPath } from './parts.js';

export interface ForwardOptions {
  /** Whether to leave a load of shared memory where holding the value until then would cost waves. */
  readonly mindsPressure: boolean;
}

export const forward: FunctionPass<ForwardOptions> = definePass<ForwardOptions>({
  name: 'forward',
  summary:
    'Replace loads by the value that memory is known to hold, and remove stores that would not change it.',
  options: { mindsPressure: false },
  preserves: [fragmentFunctions, uniformityRequired],
  run(fn, { analyses, options }) {
    const traffic = analyses.get(memoryTraffic, fn);
    if ((traffic.loads === 0 && traffic.stores < 2) || !traffic.isTractable(analyses)) return false;
    const memory = analyses.get(memoryAccesses, fn);
    const knowsInitial = fn.entryPoint && memory.locations.roots.some(({ space }) => space === 'private');
    if (!knowsInitial && !hasNestedPair(memory, ({ value }) => value !== NONE)) return false;
    return new Forwarder(fn, analyses, options).run();
  },
});

class Forwarder {
  readonly #available: AvailableValues;
  readonly #outline: Outline;
  readonly #builder: Builder;
  #headroom: Headroom | undefined = undefined;
  #changed = false;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
    readonly options: ForwardOptions,
  ) {
    this.#available = analyses.get(availableValues, fn);
    this.#outline = analyses.get(outline, fn);
    this.#builder = new Builder(fn);
  }

  run(): boolean {
    const visit = (access: MemoryAccess): void => {
      if (access.value === NONE) return;
      if (access.mode === AccessMode.Read) this.#forwardLoad(access);
      else if (this.fn.op(access.inst) === Op.Store) this.#dropIdenticalStore(access);
    };
    for (const block of this.#outline.order) this.#available.scan(block, visit);
    return this.#changed;
  }

  #forwardLoad({ inst, location }: MemoryAccess): void {
    const { fn } = this;
    let best: KnownContent | undefined;
    for (const content of this.#available.contents(location)) {
      if (this.#canUse(content, location, inst) && (!best || this.#rank(content) > this.#rank(best)))
        best = content;
    }
    if (!best) return;
    // What was stored may vary by WGSL's rules, where this load does not.
    if (isWritableView(fn, fn.arg(inst, 0)) && this.analyses.getModule(uniformityRequired)) return;
    if (this.options.mindsPressure && !this.#canHold(best, location, inst)) return;
    fn.replace(inst, this.#valueAt(best, location, inst));
    this.#changed = true;
  }

  /** A variable of the invocation's own is in registers either way. */
  #canHold({ value }: KnownContent, { root, type }: Location, load: Value): boolean {
    const { fn } = this;
    if (root.space === 'function' || root.space === 'private') return true;
    if (value === ZERO_VALUE || !fn.isInstruction(fn.resolve(value))) return true;
    this.#headroom ??= new Headroom(fn, this.analyses);
    return this.#headroom.extend(fn.resolve(value), load, registersOf(type));
  }

  /** Constants are best, then the values that need the fewest extracts. */
  #rank({ value, whole }: KnownContent): number {
    return value === ZERO_VALUE || this.fn.constantOf(this.fn.resolve(value)) ? Infinity : whole.depth;
  }

  #canUse({ value, whole }: KnownContent, location: Location, load: Value): boolean {
    if (value === ZERO_VALUE) return true;
    if (whole.dynamicDepth !== location.dynamicDepth) return false;
    const { fn } = this;
    const definition = fn.blockOf(fn.resolve(value));
    if (definition === NONE) return true;
    return this.#outline.inScope(definition, fn.blockOf(load)) && !this.#outline.isCondition(definition);
  }

  #valueAt({ value, whole }: KnownContent, location: Location, before: Value): Value {
    const builder = this.#builder.before(before);
    if (value === ZERO_VALUE) return builder.zero(location.type);
    const path = location.pathFrom(whole).map(({ offset }) => offset);
    return extractPath(builder, this.fn.resolve(value), path);
  }

  #dropIdenticalStore({ inst, location }: MemoryAccess): void {
    const contents = this.#available.contents(location);
    if (!contents.some((content) => this.#isSame(content, location, inst))) return;
    // By WGSL's rules, assigning all of a variable makes it uniform again, even with the value that it has.
    const resets = location.parent === undefined && location.root.space === 'function';
    if (resets && !isFirstAssignment(this.fn, inst) && this.analyses.getModule(uniformityRequired)) return;
    this.fn.remove(inst);
    this.#changed = true;
  }

  #isSame(content: KnownContent, location: Location, store: Value): boolean {
    const { fn } = this;
    const stored = fn.arg(store, 1);
    const constant = fn.constantOf(stored);
    if (content.value === ZERO_VALUE) return constant !== undefined && isZeroDatum(constant.value);
    const known = fn.resolve(content.value);
    if (content.whole === location) return known === stored;
    if (!constant || !fn.constantOf(known) || content.whole.dynamicDepth !== location.dynamicDepth)
      return false;
    return this.#valueAt(content, location, store) === stored;
  }
}

/** How far back a declaration is looked for. */
const MAX_DISTANCE = 128;

/** Whether `store` follows the declaration of its variable, with nothing between that could have assigned it. */
function isFirstAssignment(fn: IrFunction, store: Value): boolean {
  const variable = rootOf(fn, fn.arg(store, 0));
  let inst = fn.previous(store);
  for (let distance = 0; inst !== NONE && distance < MAX_DISTANCE; distance++, inst = fn.previous(inst)) {
    if (inst === variable) return true;
    const mayAssign = fn.op(inst) === Op.Call || fn.op(inst) === Op.Store;
    if (mayAssign && fn.args(inst).some((arg) => rootOf(fn, arg) === variable)) return false;
  }
  return false;
}
