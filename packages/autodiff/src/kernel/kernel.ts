/** The backward entry point of a compute kernel. */
import { globalsUsedFrom } from '@lanewise/analysis';
import {
  Constant,
  type EntryPoint,
  type Global,
  IrFunction,
  isResource,
  NONE,
  Op,
  strideOf,
  type Type,
  type TypeTable,
  U32,
  type Value,
  VOID,
} from '@lanewise/ir';
import { Activity } from '../activity.js';
import { canonicalCopy } from '../canonical/prepare.js';
import type { StatementTree } from '../canonical/statements.js';
import { Code } from '../code.js';
import type { Context } from '../context.js';
import { memoryName, refuse } from '../refusal.js';
import { emitReverse } from '../reverse/reverse.js';
import { PlainShadow, type Shadow } from '../reverse/shadow.js';
import { isShared } from '../slice.js';
import { Ownership } from './ownership.js';
import { loopsToStagger } from './stagger.js';
import { WORD, WordShadow } from './word-shadow.js';

export interface KernelJob {
  readonly source: IrFunction;
  readonly name: string;
  readonly inputs: readonly Global[];
  readonly outputs: readonly Global[];
}

/** A storage buffer that the backward kernel adds to the original's. It has the size and layout of the buffer `of`. */
export interface GradientBinding {
  readonly name: string;
  readonly of: string;
  /** The kernel adds to the gradient of an input. It reads that of an output, and clears each part that the original stored to. */
  readonly role: 'input' | 'output';
  readonly group: number;
  readonly binding: number;
  /** Whether invocations may share an element, and so add to it by compare-and-swap. */
  readonly atomic: boolean;
}

export interface BackwardKernel {
  readonly fn: IrFunction;
  readonly gradients: readonly GradientBinding[];
}

/** What a device has by default. */
const MAX_GROUPS = 4;
const MAX_STORAGE_BUFFERS = 8;

export function deriveKernel(context: Context, job: KernelJob): BackwardKernel {
  const { module } = context;
  const tree = canonicalCopy(
    module,
    context.callPolicy(job.source, 'reverse', [...job.inputs, ...job.outputs]),
    () => NONE,
  );
  const original = tree.fn;
  const [inputs, outputs] = [job.inputs, job.outputs].map((globals) =>
    globals.map((global) => original.global(global)),
  );
  for (const input of inputs) refuseOverwriting(tree, input);
  const activity = new Activity(tree, { inputs, outputs });
  const buffers = [...inputs, ...outputs];
  activity.checkMemory((root) => buffers.includes(root) || isShared(tree, root));

  const fn = new IrFunction(job.name, VOID);
  fn.span = original.span;
  for (const [index, param] of original.params.entries())
    fn.addParam(original.nameOf(param), original.type(param), original.paramIo[index]);
  const code = new Code(fn);
  const accessed = new Set(tree.instructions.map((inst) => tree.memoryOf(inst)));
  const shared = [...accessed].filter(
    (root) => root !== NONE && isShared(tree, root) && activity.isActive(root),
  );
  const ownership = new Ownership(tree);
  const { group, first } = placeFor(module.globals);
  const shadows = new Map<Value, Shadow>();
  const gradients: GradientBinding[] = [];
  const added: Global[] = [];
  const contended: Value[] = [];
  for (const root of [...buffers, ...shared]) {
    const of = original.globalOf(root) as Global;
    const loads = tree.readersOf(root).filter((load) => activity.isActive(load));
    const atomic = !ownership.isExclusive(root, loads);
    if (atomic) contended.push(...loads);
    const name = context.freshName(`d_${of.name}`);
    const place = isResource(of) ? { group, binding: first + gradients.length } : undefined;
    const global: Global = {
      name,
      space: place ? 'storage' : 'workgroup',
      access: 'read_write',
      type: !atomic ? of.type : place ? module.types.array(WORD, 0) : wordsFor(module.types, of.type),
      group: place?.group,
      binding: place?.binding,
      initializer: undefined,
      span: of.span,
    };
    module.globals.push(global);
    const declare = (adder: IrFunction): void => {
      adder.name = context.freshName(adder.name);
      context.addFunction(adder);
    };
    shadows.set(
      root,
      atomic
        ? new WordShadow(code, global, of.type, declare)
        : new PlainShadow(code, fn.global(global), true),
    );
    if (!place) continue;
    added.push(global);
    gradients.push({ name, of: of.name, role: inputs.includes(root) ? 'input' : 'output', ...place, atomic });
  }

  const stores = outputs
    .flatMap((output) => tree.writersOf(output))
    .filter((store) => original.op(store) === Op.Store);
  emitReverse(context, {
    code,
    activity,
    shadows,
    results: stores.map((store) => [original.arg(store, 1), store]),
    seed() {},
    staggered: loopsToStagger(activity, contended),
    localIndex: () => localIndexOf(code),
  });
  code.return();
  const { resources, ...launch } = original.entryPoint as EntryPoint;
  fn.entryPoint = { ...launch, resources: [...resources, ...added] };
  context.addFunction(fn);
  // The original's bind groups should serve, but not at the price of a pipeline that a default device refuses.
  if (fn.entryPoint.resources.filter(({ space }) => space === 'storage').length > MAX_STORAGE_BUFFERS) {
    const used = globalsUsedFrom(fn);
    fn.entryPoint.resources = [...resources.filter((global) => used.has(global)), ...added];
  }
  return { fn, gradients };
}

function refuseOverwriting(tree: StatementTree, input: Value): void {
  const [store] = tree.writersOf(input);
  if (store === undefined) return;
  refuse(
    tree.fn,
    store,
    `the kernel overwrites its input ${memoryName(tree.fn, input)}, so the backward kernel could not read it`,
    'write the result to another buffer',
  );
}

/** A group of their own for the gradients, or if all are taken, the end of the last. */
function placeFor(globals: readonly Global[]): { group: number; first: number } {
  const highest = (numbers: (number | undefined)[]): number =>
    numbers.reduce<number>((most, each) => Math.max(most, each ?? -1), -1);
  const last = highest(globals.map(({ group }) => group));
  if (last + 1 < MAX_GROUPS) return { group: last + 1, first: 0 };
  return {
    group: last,
    first: highest(globals.filter(({ group }) => group === last).map(({ binding }) => binding)) + 1,
  };
}

/** Enough words for a workgroup variable of this type. */
function wordsFor(types: TypeTable, type: Type): Type {
  if (type.kind !== 'array' || !type.countExpr) return types.array(WORD, Math.ceil(type.size / 4));
  const { countExpr } = type;
  const each = new Constant(countExpr.type, Math.ceil(strideOf(type.element) / 4));
  return types.array(WORD, {
    kind: 'operation',
    op: Op.Multiply,
    type: countExpr.type,
    args: [countExpr, each],
    immediate: 0,
  });
}

function localIndexOf(code: Code): Value {
  const { fn } = code;
  const builtin = 'local_invocation_index';
  for (const [index, param] of fn.params.entries()) {
    const type = fn.type(param);
    if (fn.paramIo[index]?.builtin === builtin) return param;
    const member = type.kind === 'struct' ? type.members.findIndex(({ io }) => io?.builtin === builtin) : -1;
    if (member >= 0) return code.extract(param, member);
  }
  return fn.addParam('local_index', U32, { builtin });
}
