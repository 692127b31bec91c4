import {
  type AnalysisCache,
  divergence,
  isComponentWise,
  WgslScope,
  wgslUniformity,
} from '@lanewise/analysis';
import {
  Builder,
  type IrFunction,
  type IrModule,
  NONE,
  Op,
  partType,
  type StructType,
  swizzleLane,
  type Value,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { simplifyExtract } from '../scalar/composite-rules.js';
import { Rewriter } from '../scalar/rewriter.js';

export const unpackUniform: ModulePass<undefined> = definePass({
  name: 'unpack-uniform',
  summary:
    "Compute the uniform parts of a varying composite by themselves, so that WGSL's rules see them as uniform.",
  runModule(module, { analyses }) {
    // All is decided first: the analyses describe the module as it was.
    const work = module.functions.map((fn) => ({
      fn,
      inputs:
        fn.entryPoint?.stage === 'compute'
          ? fn.params.filter((param) => isMixedInput(fn, param, analyses))
          : [],
      parts: fn.insts().filter((inst) => isTaintedPart(fn, inst, analyses)),
    }));
    const changed = work.filter(({ fn, inputs, parts }) => {
      for (const param of inputs) splitInput(fn, param);
      return new Unpacker(fn, module).run(parts) || inputs.length > 0;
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
    module: IrModule,
  ) {
    this.#rewriter = new Rewriter(fn, module, false, false, (_, inst) => inst);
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
