import {
  Constant,
  type EntryPoint,
  type Global,
  isInteger,
  isResource,
  Op,
  type PipelineExpr,
  type Stage,
  stageBit,
  stageOutputsOf,
  U32,
} from '@lanewise/ir';
import { STAGES } from '../counterparts.js';
import { BuiltIn, Decoration, Mode } from '../enums.js';
import { Spv } from '../opcodes.js';
import { originOf } from '../origin.js';
import { MAX_I32 } from './binary.js';
import { Body, type Context, type Instance } from './body.js';
import type { Declarations } from './declarations.js';
import { copyPushConstants } from './push-constants.js';
import { modelName, modeName } from './spellings.js';
import { addInputs, addOutputs } from './stage-io.js';
import { originalStageVariables } from './stage-origin.js';

/** Modes that say what WGSL assumes anyway, or only promise something. */
const HARMLESS_MODES: readonly Mode[] = [
  Mode.OriginUpperLeft,
  Mode.DepthReplacing,
  Mode.DepthGreater,
  Mode.DepthLess,
  Mode.DepthUnchanged,
  Mode.SubgroupUniformControlFlow,
  Mode.MaximallyReconverges,
];

/** These mean nothing to the passes, so SPIR-V that is written back can have them too. */
const VULKAN_MODES: readonly Mode[] = [
  Mode.EarlyFragmentTests,
  Mode.Xfb,
  Mode.PostDepthCoverage,
  Mode.EarlyAndLateFragmentTests,
  Mode.StencilRefReplacing,
  Mode.DerivativeGroupQuads,
  Mode.DerivativeGroupLinear,
];

/** A constant decorated `WorkgroupSize` outranks every execution mode. */
function decoratedSize(declarations: Declarations): PipelineExpr[] | undefined {
  const { binary } = declarations;
  const at = binary.compositeConstants.find(
    (each) => binary.notes(binary.word(each, 2)).get(Decoration.BuiltIn) === BuiltIn.WorkgroupSize,
  );
  return at === undefined ? undefined : [3, 4, 5].map((i) => declarations.constant(binary.word(at, i)));
}

function workgroupSize(declarations: Declarations, modes: readonly number[]): PipelineExpr[] {
  const { binary } = declarations;
  const at = modes.find(
    (each) => binary.word(each, 2) === Mode.LocalSize || binary.word(each, 2) === Mode.LocalSizeId,
  );
  const operand = (word: number): PipelineExpr =>
    binary.opcode(at as number) === Spv.ExecutionMode ? new Constant(U32, word) : declarations.constant(word);
  const sizes =
    decoratedSize(declarations) ??
    (at === undefined
      ? binary.invalid('a compute shader has no LocalSize')
      : [3, 4, 5].map((i) => operand(binary.word(at, i))));
  let invocations = 1;
  for (const size of sizes) {
    const count = size.kind === 'constant' ? Number(size.value) : 1;
    if (size.type.kind !== 'scalar' || !isInteger(size.type) || count < 1)
      binary.invalid('a workgroup size is a positive integer');
    invocations *= count;
  }
  if (invocations > MAX_I32)
    binary.inexpressible(`a workgroup of ${invocations} invocations`, 'make it smaller');
  return sizes.map((size) => (size.type === U32 ? size : declarations.operation(Op.Convert, U32, [size], 0)));
}

/** The resources that an entry point uses, through calls too. It checks that WGSL allows all it uses in the stage. */
function usedResources({ declarations, variables }: Context, entry: Instance, stage: Stage): Global[] {
  const { binary } = declarations;
  const used = entry.globals;
  const reached = [entry];
  for (const { calls, globals, stages, fn } of reached) {
    for (const { callee } of calls) {
      if (callee.reachedFrom !== entry) reached.push(callee);
      callee.reachedFrom = entry;
    }
    if (globals !== used) for (const global of globals) used.add(global);
    if (!(stages & stageBit(stage)) && !binary.forVulkan)
      binary.inexpressible(
        `the derivative, barrier, atomic, image write or subgroup instruction of '${fn.name}' in a ${stage} shader`,
        stage === 'compute' ? 'sample at an explicit level' : 'move that work to a compute shader',
      );
  }
  if (used.size === 0) return [];
  for (const [copy, data] of variables.pushConstants) if (used.has(copy)) used.add(data);
  for (const { name, space, access, type } of used) {
    const isWritable =
      (space === 'storage' && access !== 'read') ||
      (type.kind === 'texture' && (type.texture.access ?? 'read') !== 'read');
    if (
      (space === 'workgroup' && stage !== 'compute') ||
      (isWritable && stage === 'vertex' && !binary.forVulkan)
    )
      binary.inexpressible(
        `the writable ${space} variable '${name}' in a ${stage} shader`,
        'move that work to a compute shader',
      );
  }
  return variables.resources.inDeclaredOrder([...used].filter(isResource));
}

/** Gives the function of the `OpEntryPoint` at `at` its stage, parameters and result. */
export function finishEntryPoint(context: Context, instance: Instance, at: number): void {
  const { declarations, variables } = context;
  const { binary } = declarations;
  binary.at = at;
  const stage = stageOf(declarations, at);
  const modes = binary.notes(binary.word(at, 2)).modes ?? [];
  const resources = usedResources(context, instance, stage);
  const entryPoint: EntryPoint = {
    stage,
    workgroupSize: stage === 'compute' ? workgroupSize(declarations, modes) : [],
    subgroupSize: undefined,
    resources,
  };
  instance.fn.entryPoint = entryPoint;

  const listed = [];
  for (let i = binary.string(at, 3)[1]; i < binary.length(at); i++)
    listed.push(
      variables.all.get(binary.word(at, i)) ??
        binary.invalid(
          'an entry point lists something that is no variable',
          binary.definition(binary.word(at, i)),
        ),
    );
  const body = new Body(context, instance);
  const leaves = listed.length > 0 || stage === 'vertex' ? addOutputs(body, stage, [...new Set(listed)]) : [];
  for (const [global, initializer] of variables.lateInitializers)
    if (instance.globals.has(global)) initialise(body, global, initializer);
  for (const [copy, data] of variables.pushConstants)
    if (instance.globals.has(copy)) copyPushConstants(body, copy, data);
  if (listed.length + instance.inputs.size > 0) leaves.push(...addInputs(body, stage, listed));

  const kept: Mode[] = [];
  for (const modeAt of modes) {
    const mode = binary.word(modeAt, 2);
    if (mode === Mode.LocalSize || mode === Mode.LocalSizeId) continue;
    const isAllowed = binary.forVulkan
      ? VULKAN_MODES.includes(mode)
      : mode === Mode.EarlyFragmentTests && isPure(instance, resources);
    if (!isAllowed && !HARMLESS_MODES.includes(mode)) binary.lacks(modeName(mode), modeAt);
    kept.push(mode);
  }
  originOf(declarations.module)?.entryPoints.set(instance.fn.name, {
    name: binary.string(at, 3)[0],
    modes: kept,
    ...originalStageVariables(binary, listed, leaves),
  });
}

export function stageOf({ binary }: Declarations, at: number): Stage {
  return STAGES[binary.word(at, 1)] ?? binary.lacks(modelName(binary.word(at, 1)), at);
}

/** Stores an initializer that WGSL cannot write in a declaration. */
function initialise(body: Body, global: Global, initializer: PipelineExpr): void {
  const value = body.expression(initializer);
  body.before(body.fn.next(value)).store(body.global(global), value);
}

/** Whether it makes no difference if fragments are tested before the shader runs or after. */
function isPure({ fn, discards }: Instance, resources: readonly Global[]): boolean {
  const writes = resources.some(
    ({ space, access, type }) =>
      (space === 'storage' && access !== 'read') ||
      (type.kind === 'texture' && type.texture.class === 'storage'),
  );
  return !discards && !writes && stageOutputsOf(fn).every(({ io }) => !io.builtin);
}
