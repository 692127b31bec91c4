import {
  BOOL,
  Builder,
  Constant,
  F32,
  type Global,
  IrModule,
  NONE,
  Op,
  stackType,
  U32,
  type Value,
  VOID,
  vectorType,
} from '@lanewise/ir';

export const STEPS = 8;
export const WORKGROUP_SIZE = 4;

/**
 * A kernel that iterates `x = rate * sin(x)` and differentiates the result in reverse mode. Each invocation finds
 * `x` and `rate` in the first two lanes of its `vec4f`, and leaves the result and both derivatives in the first three.
 */
export function buildGradient(): IrModule {
  const module = new IrModule();
  const row = vectorType(F32, 4);
  const rows: Global = {
    name: 'rows',
    space: 'storage',
    access: 'read_write',
    type: module.types.array(row, 0),
    group: 0,
    binding: 0,
    initializer: undefined,
  };
  module.globals.push(rows);
  const fn = module.addFunction('main');
  const workgroupSize = [new Constant(U32, WORKGROUP_SIZE)];
  fn.entryPoint = { stage: 'compute', workgroupSize, subgroupSize: undefined, resources: [rows] };
  const id = fn.addParam('id', vectorType(U32, 3), { builtin: 'global_invocation_id' });

  const b = new Builder(fn);
  const times = (left: Value, right: Value): Value => b.binary(Op.Multiply, F32, left, right);
  const mine = b.index(fn.global(rows), b.extract(id, 0));
  const rate = b.load(b.field(mine, 1));
  fn.setName(rate, 'rate');

  // Forward: the tape records every value of x.
  const tape = b.emit(Op.StackCreate, stackType(F32), []);
  fn.setName(tape, 'tape');
  const top = (): Value => b.unary(Op.StackTop, F32, tape);
  b.binary(Op.StackPush, VOID, tape, b.load(b.field(mine, 0)));
  repeat(b, STEPS, () => b.binary(Op.StackPush, VOID, tape, times(rate, b.unary(Op.Sin, F32, top()))));
  const result = top();

  // Backward: each entry passes its adjoint to the one that it was computed from.
  const byRate = b.variable('by_rate', F32);
  b.binary(Op.StackAccumulate, VOID, tape, b.constant(F32, 1));
  repeat(b, STEPS, () => {
    const adjoint = b.unary(Op.StackTopAdjoint, F32, tape);
    b.unary(Op.StackPop, VOID, tape);
    const x = top();
    b.store(byRate, b.binary(Op.Add, F32, b.load(byRate), times(adjoint, b.unary(Op.Sin, F32, x))));
    b.binary(Op.StackAccumulate, VOID, tape, times(adjoint, times(rate, b.unary(Op.Cos, F32, x))));
  });
  const byStart = b.unary(Op.StackTopAdjoint, F32, tape);
  b.store(mine, b.emit(Op.Construct, row, [result, byStart, b.load(byRate), b.zero(F32)]));
  b.return();
  return module;
}

/** Builds `for (var i = 0u; i < count; i++) { body }`. */
function repeat(b: Builder, count: number, body: () => void): void {
  const { fn } = b;
  const [header, first, continuing, merge] = Array.from({ length: 4 }, () => fn.addBlock());
  b.jump(header);
  fn.setLoop(header, { merge, continuing, unroll: 0 });
  const i = b.appendTo(header).phi(header, U32);
  fn.setName(i, 'i');
  b.branch(b.binary(Op.Less, BOOL, i, b.constant(U32, count)), first, merge, NONE);
  b.appendTo(first);
  body();
  b.jump(continuing);
  const next = b.appendTo(continuing).binary(Op.Add, U32, i, b.constant(U32, 1));
  b.jump(header);
  fn.setArgs(i, [b.zero(U32), next]);
  b.appendTo(merge);
}
