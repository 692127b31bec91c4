import {
  type AnalysisCache,
  builtinOf,
  divergence,
  isComponentWise,
  WgslScope,
  wgslUniformity,
} from '@lanewise/analysis';
import {
  Builder,
  type IoAttributes,
  type IrFunction,
  NONE,
  Op,
  partType,
  type StructType,
  swizzleLane,
  U32,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { simplifyExtract } from '../scalar/composite-rules.js';
import { Rewriter } from '../scalar/rewriter.js';
import { findSuspects } from './suspects.js';

/** The longest array of values that is taken apart. */
const MAX_ELEMENTS = 32;

export const unpackUniform: ModulePass<undefined> = definePass({
  name: 'unpack-uniform',
  summary:
    "Compute the uniform parts of a varying composite by themselves, so that WGSL's rules see them as uniform.",
  runModule(module, { analyses }) {
    // All is decided first: the analyses describe the module as it was.
    const suspects = findSuspects(module, analyses);
    const work = module.functions.map((fn) => ({
      fn,
      inputs:
        fn.entryPoint?.stage === 'compute'
          ? fn.params.filter((param) => isMixedInput(fn, param, analyses))
          : [],
      parts: fn
        .insts()
        .filter(
          (inst) =>
            isTaintedPart(fn, inst, analyses) || (suspects.get(fn)?.has(inst) && isPartOfChoice(fn, inst)),
        ),
    }));
    const changed = work.filter(({ fn, inputs, parts }) => {
      for (const param of inputs) splitInput(fn, param);
      return new Unpacker(fn, analyses).run(parts) || inputs.length > 0;
    });
    return changed.map(({ fn }) => fn);
  },
});

/** Whether WGSL's rules take `value` to vary though it, or its member at `path`, does not. */
function isTainted(fn: IrFunction, value: Value, path: readonly number[], analyses: AnalysisCache): boolean {
  const rules = analyses.getModule(wgslUniformity);
  const truth = analyses.getModule(divergence);
  return (
    (rules.valueMayVary(fn, value, WgslScope.Workgroup) &&
      !truth.of(fn, 'workgroup').isDivergent(value, path)) ||
    (rules.valueMayVary(fn, value, WgslScope.Subgroup) && !truth.of(fn, 'subgroup').isDivergent(value, path))
  );
}

function isMixedInput(fn: IrFunction, param: Value, analyses: AnalysisCache): boolean {
  const type = fn.type(param);
  return type.kind === 'struct' && type.members.some((_, index) => isTainted(fn, param, [index], analyses));
}

function isTaintedPart(fn: IrFunction, inst: Value, analyses: AnalysisCache): boolean {
  return (fn.op(inst) === Op.Extract || fn.op(inst) === Op.Swizzle) && isTainted(fn, inst, [], analyses);
}

/** A part of what a branch or an index chose. It may be the same in all of the alternatives, though the whole is not. */
function isPartOfChoice(fn: IrFunction, inst: Value): boolean {
  let whole = inst;
  while (fn.op(whole) === Op.Extract) whole = fn.arg(whole, 0);
  return (
    whole !== inst && (fn.op(whole) === Op.Phi || fn.op(whole) === Op.ExtractAt || fn.op(whole) === Op.Select)
  );
}

/** A parameter that holds only the workgroup's id, which is added if there is none. */
function workgroupId(fn: IrFunction): Value {
  const isId = (io: IoAttributes | undefined): boolean => io?.builtin === 'workgroup_id';
  for (const param of [...fn.params]) {
    const type = fn.type(param);
    if (type.kind === 'struct' && type.members.some(({ io }) => isId(io))) splitInput(fn, param);
  }
  return (
    fn.params[fn.paramIo.findIndex(isId)] ??
    fn.addParam('group_id', vectorType(U32, 3), { builtin: 'workgroup_id' })
  );
}

/** Gives each member of a struct of stage inputs a parameter of its own. */
function splitInput(fn: IrFunction, param: Value): void {
  const type = fn.type(param) as StructType;
  const position = fn.params.indexOf(param);
  fn.params.splice(position, 1);
  fn.paramIo.splice(position, 1);
  const members = type.members.map((member) => fn.addParam(member.name, member.type, member.io));
  fn.replace(param, new Builder(fn).before(fn.first(fn.entry)).emit(Op.Construct, type, members));
}

/** Pushes extracts back through the instructions that made their composites, until they meet the parts. */
class Unpacker {
  readonly #rewriter: Rewriter;
  readonly #builder: Builder;
  readonly #pending: Value[] = [];
  readonly #seen = new Set<Value>();
  /** The parts of phis and component-wise operations, which are computed once each. */
  readonly #parts = new Map<string, Value>();
  #changed = false;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
  ) {
    this.#rewriter = new Rewriter(fn, analyses, false, (_, inst) => inst);
    this.#builder = new Builder(fn);
  }

  run(parts: readonly Value[]): boolean {
    const { fn } = this;
    for (const part of parts) {
      if (fn.op(part) === Op.Swizzle) this.#splitSwizzle(part);
      else this.#pending.push(part);
    }
    for (let inst = this.#pending.pop(); inst !== undefined; inst = this.#pending.pop()) {
      if (fn.op(inst) === Op.Extract) this.#pushBack(inst);
    }
    return this.#changed;
  }

  #splitSwizzle(swizzle: Value): void {
    const { fn } = this;
    const lanes = Array.from({ length: fn.type(swizzle).count }, (_, position) =>
      this.#extractBefore(swizzle, fn.arg(swizzle, 0), swizzleLane(fn.immediate(swizzle), position)),
    );
    fn.rewrite(swizzle, Op.Construct, lanes);
    this.#changed = true;
  }

  #extractBefore(inst: Value, whole: Value, index: number): Value {
    const extract = this.#builder.before(inst).extract(whole, index);
    this.#pending.push(extract);
    return extract;
  }

  #pushBack(extract: Value): void {
    const { fn } = this;
    const whole = fn.arg(extract, 0);
    const op = fn.op(whole);
    this.#seen.add(extract);
    const shared = this.#sharedCoordinate(extract) ?? this.#memberOfElement(extract);
    if (shared !== undefined) {
      this.#changed = true;
      fn.replace(extract, shared);
      return;
    }
    if (op === Op.Extract) {
      if (!this.#seen.has(whole)) this.#pending.push(extract, whole);
      return;
    }
    const isComputed = op === Op.Phi || isComponentWise(fn, whole);
    const part = isComputed
      ? this.#partOf(whole, fn.immediate(extract))
      : simplifyExtract(this.#rewriter, extract);
    if (part === NONE) return;
    this.#changed = true;
    this.#pending.push(part);
    fn.replace(extract, part);
  }

  /** Along an axis on which the workgroup has size 1, the local id is 0 and the global id is the workgroup's. */
  #sharedCoordinate(extract: Value): Value | undefined {
    const { fn } = this;
    const axis = fn.immediate(extract);
    const builtin = builtinOf(fn, fn.arg(extract, 0));
    const size = fn.entryPoint?.workgroupSize[axis];
    if (size && (size.kind !== 'constant' || size.value !== 1)) return undefined;
    if (builtin === 'local_invocation_id') return this.#builder.zero(U32);
    if (builtin !== 'global_invocation_id') return undefined;
    const id = workgroupId(fn);
    return this.#builder.before(extract).extract(id, axis);
  }

  /** `all[i].member` becomes an index into an array of that member alone. */
  #memberOfElement(extract: Value): Value | undefined {
    const { fn } = this;
    const element = fn.arg(extract, 0);
    if (fn.op(element) !== Op.ExtractAt || fn.type(fn.arg(element, 0)).count > MAX_ELEMENTS) return undefined;
    const [all, index] = fn.args(element);
    const members = Array.from({ length: fn.type(all).count }, (_, i) =>
      this.#extractBefore(extract, this.#builder.before(extract).extract(all, i), fn.immediate(extract)),
    );
    const array = this.#builder.emit(
      Op.Construct,
      this.analyses.module.types.array(fn.type(extract), members.length),
      members,
    );
    const member = this.#builder.binary(Op.ExtractAt, fn.type(extract), array, index);
    fn.setFlags(member, fn.flags(element));
    return member;
  }

  #partOf(whole: Value, index: number): Value {
    const { fn } = this;
    const key = `${whole}.${index}`;
    const known = this.#parts.get(key);
    if (known !== undefined) return known;
    const type = partType(fn.type(whole), index);
    const block = fn.blockOf(whole);
    let part: Value;
    if (fn.op(whole) === Op.Phi) {
      const incoming = fn
        .predecessors(block)
        .map((from, i) => this.#extractBefore(fn.last(from), fn.arg(whole, i), index));
      part = this.#builder.before(whole).phi(block, type, incoming);
    } else {
      const operands = fn
        .args(whole)
        .map((arg) => (fn.type(arg).kind === 'vector' ? this.#extractBefore(whole, arg, index) : arg));
      part = this.#builder.before(whole).emit(fn.op(whole), type, operands);
      fn.setFlags(part, fn.flags(whole));
    }
    this.#parts.set(key, part);
    return part;
  }
}
