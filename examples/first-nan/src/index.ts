import {
  atomicType,
  BOOL,
  Builder,
  Constant,
  F32,
  filledDatum,
  type Global,
  type IrFunction,
  type IrModule,
  isFloat,
  LineMap,
  Op,
  type SourceLocation,
  structType,
  U32,
  type Value,
  withScalar,
} from '@lanewise/ir';
import { configure, definePass, type Pass, type Plugin } from '@lanewise/pass-manager';

/** Where the host binds the record: a storage buffer of `RECORD_BYTES` zeros. */
export interface Options {
  readonly group: number;
  readonly binding: number;
}

export const RECORD_BYTES = 12;

/** The place in `source` that a record names, or `undefined` if no NaN appeared. */
export function readRecord([found, start, end]: Uint32Array, source: string): SourceLocation | undefined {
  return found === 0 ? undefined : new LineMap(source).locate(start, end);
}

/** These only move values that were tested when they were made. */
const MOVES = new Set([Op.Phi, Op.Copy, Op.Construct, Op.Insert, Op.Swizzle]);

export const firstNan: Pass<Options> = definePass<Options>({
  name: 'first-nan',
  summary: 'Record the source span of the first NaN in a storage buffer.',
  options: { group: 0, binding: 999 },
  runModule(module, { options: { group, binding }, report }) {
    const rival = module.globals.find((global) => global.group === group && global.binding === binding);
    if (rival) {
      report({
        severity: 'error',
        message: `first-nan needs the group and binding of '${rival.name}'; give it others`,
      });
      return false;
    }
    // A vertex shader may not write to a buffer, and so neither may a function that it calls.
    const entryPoints = module.entryPoints.filter((fn) => fn.entryPoint?.stage !== 'vertex');
    const offLimits = reachedFrom(module.entryPoints.filter((fn) => !entryPoints.includes(fn)));
    if (entryPoints.length === 0) return false;

    const type = structType('NanRecord', [
      { name: 'found', type: atomicType(U32) },
      { name: 'start', type: U32 },
      { name: 'end', type: U32 },
    ]);
    const record: Global = {
      name: 'nan_record',
      space: 'storage',
      access: 'read_write',
      type,
      group,
      binding,
      initializer: undefined,
    };
    module.globals.push(record);
    for (const { entryPoint } of entryPoints) entryPoint?.resources.push(record);

    const recorder = addRecorder(module, record);
    for (const fn of reachedFrom(entryPoints)) if (!offLimits.has(fn)) instrument(fn, recorder);
    return true;
  },
});

function reachedFrom(roots: readonly IrFunction[]): Set<IrFunction> {
  const reached = new Set(roots);
  // A Set visits what is added during the loop.
  for (const fn of reached) {
    for (const inst of fn.insts()) if (fn.op(inst) === Op.Call) reached.add(fn.callee(inst));
  }
  return reached;
}

/** Adds `fn(isNan, start, end)`, which fills in the record unless some invocation already has. */
function addRecorder(module: IrModule, record: Global): IrFunction {
  const fn = module.addFunction('record_nan');
  module.functions = [fn, ...module.functions.slice(0, -1)]; // Callees come first.
  const isNan = fn.addParam('is_nan', BOOL);
  const span = [fn.addParam('start', U32), fn.addParam('end', U32)];
  const [claim, write, done] = [fn.addBlock(), fn.addBlock(), fn.addBlock()];
  const claimed = fn.addBlock();

  const build = new Builder(fn);
  const member = (index: number): Value => build.field(fn.global(record), index);
  build.branch(isNan, claim, done, done);
  build.appendTo(claim);
  const found = build.binary(Op.AtomicExchange, U32, member(0), build.constant(U32, 1));
  build.branch(build.binary(Op.Equal, BOOL, found, build.zero(U32)), write, claimed, claimed);
  build.appendTo(write).store(member(1), span[0]);
  build.store(member(2), span[1]);
  build.jump(claimed);
  build.appendTo(claimed).jump(done);
  build.appendTo(done).return();
  return fn;
}

function instrument(fn: IrFunction, recorder: IrFunction): void {
  const build = new Builder(fn);
  for (const inst of fn.insts()) {
    const type = fn.type(inst);
    if (!isFloat(type.scalar) || MOVES.has(fn.op(inst))) continue;
    build.before(fn.next(inst));
    const span = [fn.spanStart(inst), fn.spanEnd(inst)].map((offset) => build.constant(U32, offset));
    const parts =
      type.kind === 'matrix'
        ? Array.from({ length: type.count }, (_, column) => build.extract(inst, column))
        : [inst];
    for (const part of parts) build.call(recorder, [holdsNan(build, part), ...span]);
  }
}

/** Tests the bits of a scalar or a vector, since a driver may take `x != x` to be false. */
function holdsNan(build: Builder, value: Value): Value {
  const type = build.fn.type(value);
  const words = withScalar(type, U32);
  const splat = (word: number): Value => build.fn.constant(new Constant(words, filledDatum(words, word)));
  const single = type.scalar === F32 ? value : build.unary(Op.Convert, withScalar(type, F32), value);
  const magnitude = build.binary(Op.And, words, build.unary(Op.Bitcast, words, single), splat(0x7fff_ffff));
  const isNan = build.binary(Op.Greater, withScalar(type, BOOL), magnitude, splat(0x7f80_0000));
  return type.kind === 'vector' ? build.unary(Op.Any, BOOL, isNan) : isNan;
}

/** The pass goes first, so that it tests each operation that the author wrote. */
export default function plugin(options: Partial<Options> = {}): Plugin {
  return { name: 'first-nan', passes: [{ pass: configure(firstNan, options), before: 'all' }] };
}
