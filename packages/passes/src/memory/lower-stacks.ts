import { rootOf, type StackDepth, stackDepths } from '@lanewise/analysis';
import {
  Builder,
  hasTrait,
  type IrFunction,
  NONE,
  Op,
  type StackType,
  Trait,
  type Type,
  U32,
  type Value,
} from '@lanewise/ir';
import { definePass, type FunctionPass, type PassContext } from '@lanewise/pass-manager';

export interface LowerStacksOptions {
  /** The capacity of a stack whose greatest depth is not known. With 0, such a stack is an error. */
  readonly size: number;
}

/** The most elements that Chrome allows an array in function memory. */
const MAX_CAPACITY = 65535;

export const lowerStacks: FunctionPass<LowerStacksOptions> = definePass({
  name: 'lower-stacks',
  summary: 'Replace each stack by arrays that are as long as it can grow, and a count.',
  options: { size: 0 },
  run(fn, context) {
    const insts = fn.insts();
    const created = insts.filter((inst) => fn.op(inst) === Op.StackCreate);
    if (created.length === 0) return false;
    const passesStack = (inst: Value): boolean =>
      fn.op(inst) === Op.Call && fn.args(inst).some((arg) => fn.type(arg).kind === 'stack');
    const call = insts.find(passesStack);
    if (call !== undefined) {
      const message = `a stack is passed to '${fn.callee(call).name}': inline that function before lowering stacks`;
      context.report({ severity: 'error', message, at: { fn, inst: call } });
      return false;
    }
    // Finding a depth takes a walk over the function, which a stack with a capacity does not need.
    const depths = created.every((stack) => fn.immediate(stack) > 0)
      ? created.map((stack) => ({ stack, depth: fn.immediate(stack) }))
      : context.analyses.get(stackDepths, fn);
    const capacities = depths.map((depth) => capacityOf(fn, depth, context));
    if (capacities.includes(NONE)) return false;

    const operations = insts.filter(
      (inst) => hasTrait(fn.op(inst), Trait.Stack) && fn.op(inst) !== Op.StackCreate,
    );
    const withAdjoints = new Set(
      operations
        .filter((inst) => fn.op(inst) === Op.StackTopAdjoint)
        .map((inst) => rootOf(fn, fn.arg(inst, 0))),
    );
    const arrays = new Map<Value, ArrayStack>();
    for (const [i, { stack }] of depths.entries()) {
      const type = context.module.types.array((fn.type(stack) as StackType).element, capacities[i]);
      arrays.set(stack, new ArrayStack(fn, stack, type, withAdjoints.has(stack)));
    }
    for (const inst of operations) arrays.get(rootOf(fn, fn.arg(inst, 0)))?.lower(inst);
    const stacks = insts.filter((inst) => fn.type(inst).kind === 'stack' && arrays.has(rootOf(fn, inst)));
    for (const stack of stacks) fn.remove(stack);
    return true;
  },
});

/** `NONE` after an error. */
function capacityOf(
  fn: IrFunction,
  { stack, depth }: StackDepth,
  context: PassContext<LowerStacksOptions>,
): number {
  const at = { fn, inst: stack };
  const name = fn.nameOf(stack) ? `stack '${fn.nameOf(stack)}'` : 'a stack';
  let capacity = fn.immediate(stack) || Math.max(depth, 1);
  if (capacity === Infinity) {
    const { size } = context.options;
    const problem = `${name} grows in a loop whose trip count is not known`;
    if (size === 0) {
      context.report({
        severity: 'error',
        message: `${problem}: give it a capacity, as in 'stackCreate.32'`,
        at,
      });
      return NONE;
    }
    capacity = size;
    context.report({ severity: 'warning', message: `${problem}, so it gets ${size} entries`, at });
  }
  if (Number.isInteger(capacity) && capacity >= 1 && capacity <= MAX_CAPACITY) return capacity;
  const message = `${name} would have ${capacity} entries, and an array holds 1 to ${MAX_CAPACITY}`;
  context.report({ severity: 'error', message, at });
  return NONE;
}

/** The variables that stand for one stack. Past its capacity, it behaves as any array indexed out of range. */
class ArrayStack {
  readonly #builder: Builder;
  readonly #values: Value;
  readonly #adjoints: Value;
  readonly #count: Value;

  constructor(
    readonly fn: IrFunction,
    stack: Value,
    type: Type,
    hasAdjoints: boolean,
  ) {
    const builder = new Builder(fn).before(stack);
    const name = fn.nameOf(stack) || 'stack';
    this.#builder = builder;
    this.#values = builder.variable(name, type);
    this.#adjoints = hasAdjoints ? builder.variable(`${name}_adjoints`, type) : NONE;
    this.#count = builder.variable(`${name}_count`, U32);
  }

  lower(inst: Value): void {
    const { fn } = this;
    const builder = this.#builder.before(inst);
    const op = fn.op(inst);
    const count = builder.load(this.#count);
    const moved = (by: Op): Value => builder.binary(by, U32, count, builder.constant(U32, 1));
    if (op === Op.StackTop || op === Op.StackTopAdjoint) {
      fn.replace(
        inst,
        builder.load(builder.index(op === Op.StackTop ? this.#values : this.#adjoints, moved(Op.Subtract))),
      );
      return;
    }
    if (op === Op.StackPush) {
      const value = fn.arg(inst, 1);
      builder.store(builder.index(this.#values, count), value);
      if (this.#adjoints !== NONE)
        builder.store(builder.index(this.#adjoints, count), builder.zero(fn.type(value)));
    }
    if (op !== Op.StackAccumulate)
      builder.store(this.#count, moved(op === Op.StackPush ? Op.Add : Op.Subtract));
    else if (this.#adjoints !== NONE)
      accumulate(builder, builder.index(this.#adjoints, moved(Op.Subtract)), fn.arg(inst, 1));
    fn.remove(inst);
  }
}

/** WGSL adds scalars, vectors and matrices, so arrays and structs are added part by part. */
function accumulate(builder: Builder, pointer: Value, addend: Value): void {
  const pending = [[pointer, addend]];
  for (const [target, value] of pending) {
    const type = builder.fn.type(value);
    if (!type.scalar) {
      for (let i = 0; i < type.count; i++)
        pending.push([builder.field(target, i), builder.extract(value, i)]);
    } else if (type.scalar.name !== 'bool')
      builder.store(target, builder.binary(Op.Add, type, builder.load(target), value));
  }
}
