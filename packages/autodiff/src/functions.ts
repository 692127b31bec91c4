/** The derivatives of ordinary functions. */
import { IrFunction, type MemberDeclaration, Op, structType, type Value, VOID } from '@lanewise/ir';
import { Activity } from './activity.js';
import { canonicalCopy } from './canonical/prepare.js';
import { isWriter, type StatementTree } from './canonical/statements.js';
import { Code, hasFloats } from './code.js';
import type { Context } from './context.js';
import type { Mode } from './formulas.js';
import { Tangents } from './forward.js';
import { RequestError } from './refusal.js';
import { emitReverse } from './reverse/reverse.js';
import { membersFor } from './signatures.js';
import { Slice } from './slice.js';

export interface FunctionJob {
  readonly source: IrFunction;
  readonly name: string;
  /** Parameters of `source`. The outputs are pointers, and its result is one more if it has floats. */
  readonly inputs: readonly Value[];
  readonly outputs: readonly Value[];
  /** Whether other derivatives call it. They may drop its result, and then pass a seed of zero. */
  readonly isHelper: boolean;
}

/** A function in canonical form that returns all its outputs: one as it is, or several as a struct. */
interface Prepared {
  readonly activity: Activity;
  readonly inputs: readonly Value[];
  readonly outputs: readonly MemberDeclaration[];
  readonly exit: Value;
}

/** The name of the output that is the function's result. No parameter can have it. */
const RESULT = '';

export function deriveFunction(context: Context, job: FunctionJob, mode: Mode): IrFunction {
  const prepared = prepare(context, job, mode);
  const fn = mode === 'reverse' ? backward(context, job, prepared) : forward(context, job, prepared);
  return context.addFunction(fn);
}

function prepare(context: Context, job: FunctionJob, mode: Mode): Prepared {
  const { source } = job;
  const positionOf = (param: Value): number => source.params.indexOf(param);
  const returns = hasFloats(source.returnType) ? [{ name: RESULT, type: source.returnType }] : [];
  const outputs = [...returns, ...membersFor(source, job.outputs)];
  const tree = canonicalCopy(context.module, context.callPolicy(source, mode, []), (code, result, args) => {
    const values = [
      ...returns.map(() => result),
      ...job.outputs.map((param) => code.load(args[positionOf(param)])),
    ];
    return values.length === 1 ? values[0] : code.emit(Op.Construct, structType('Outputs', outputs), values);
  });
  const { fn } = tree;
  const exit = fn.insts().find((inst) => fn.op(inst) === Op.Return) as Value;
  const inputs = job.inputs.map((param) => fn.params[positionOf(param)]);
  const activity = new Activity(tree, { inputs, outputs: [fn.arg(exit, 0)] });
  activity.checkMemory((root) => inputs.includes(root) && tree.writersOf(root).length === 0);
  return { activity, inputs, outputs, exit };
}

function backward(
  context: Context,
  job: FunctionJob,
  { activity, inputs, outputs, exit }: Prepared,
): IrFunction {
  const original = activity.tree.fn;
  const fn = new IrFunction(job.name, context.resultType(job.name, membersFor(original, inputs)));
  fn.span = original.span;
  for (const param of original.params) fn.addParam(original.nameOf(param), original.type(param));
  const seeds = outputs.map(({ name, type }) => fn.addParam(name === RESULT ? 'seed' : `${name}_seed`, type));
  const code = new Code(fn);
  const result = original.arg(exit, 0);
  const adjoints = emitReverse(context, {
    code,
    activity,
    shadows: new Map(),
    // One component of a seed may well be zero, to leave that component out.
    results: job.isHelper || original.type(result).kind !== 'scalar' ? [] : [[result, exit]],
    seed(adjoints) {
      const seed = seeds.length === 1 ? seeds[0] : code.emit(Op.Construct, original.type(result), seeds);
      adjoints.add(result, code.variable('', original.type(result), seed));
    },
  });
  code.return(
    code.emit(
      Op.Construct,
      fn.returnType,
      inputs.map((input) => code.load(adjoints.of(input))),
    ),
  );
  return fn;
}

/** The copy itself becomes the derivative. */
function forward(
  context: Context,
  job: FunctionJob,
  { activity, inputs, outputs, exit }: Prepared,
): IrFunction {
  const { tree } = activity;
  const { fn } = tree;
  const result = fn.arg(exit, 0);
  // This refuses a result that depends on the function's own effects, which the derivative leaves out.
  new Slice(tree, tree.body).need([result]);
  const code = new Code(fn).before(fn.first(fn.entry));
  const given = membersFor(fn, inputs).map(({ name, type }, index): [Value, Value] => {
    const tangent = fn.addParam(`d_${name}`, type);
    return [inputs[index], fn.type(inputs[index]) === type ? tangent : code.variable('', type, tangent)];
  });
  const tangents = new Tangents(context, activity, new Map(given)).add();
  dropEffects(tree);

  const members = outputs.flatMap(({ name, type }) => [
    { name: name === RESULT ? 'value' : name, type },
    { name: name === RESULT ? 'derivative' : `d_${name}`, type },
  ]);
  if (new Set(members.map(({ name }) => name)).size < members.length)
    throw new RequestError(
      `the result of '${job.name}' would have two members of one name: rename a parameter`,
    );
  fn.name = job.name;
  fn.returnType = context.resultType(job.name, members);
  code.before(exit);
  const parts = outputs.flatMap((_, index) =>
    [result, tangents.of(result)].map((whole) => (outputs.length === 1 ? whole : code.extract(whole, index))),
  );
  fn.setArg(exit, 0, code.emit(Op.Construct, fn.returnType, parts));
  return fn;
}

function dropEffects(tree: StatementTree): void {
  const { fn } = tree;
  for (const inst of tree.instructions) {
    if (!isWriter(fn.op(inst)) || fn.op(inst) === Op.Call || fn.op(tree.memoryOf(inst)) === Op.Variable)
      continue;
    if (fn.type(inst) === VOID) fn.remove(inst);
    else fn.replace(inst, new Code(fn).zero(fn.type(inst)));
  }
}
