import { type AnalysisCache, type BindingUsage, bindingUsage } from '@lanewise/analysis';
import {
  BOOL,
  type EntryPoint,
  type IrFunction,
  type IrModule,
  type Override,
  roundUp,
  type StageValue,
  type StructType,
  stageInputsOf,
  stageOutputsOf,
  strideOf,
  structsWithin,
  type Type,
} from '@lanewise/ir';
import { compileToIr } from '../compile.js';
import { inStage } from '../errors.js';
import { findNamed } from '../names.js';
import { type CompileOptions, checkList, type Source } from '../options.js';
import type { Shader } from '../shader.js';
import { bindGroupLayouts } from './layouts.js';
import type {
  BindingInfo,
  EntryPointInfo,
  OverrideInfo,
  Reflection,
  StageVariable,
  StructLayout,
  TypeLayout,
} from './result.js';
import { defaultOf, workgroupBytes } from './sizes.js';
import { type StaticUse, staticUses } from './static-use.js';

export interface ReflectOptions extends Pick<CompileOptions, 'constants' | 'format'> {
  /** Describe only these entry points, such as the two of one render pipeline. */
  readonly entryPoints?: readonly string[] | undefined;
}

/** What a host must know to use a shader, which may have been read already. Throws `CompileError` if it is not valid. */
export function reflect(source: Source | Shader, options: ReflectOptions = {}): Reflection {
  const { constants, format, entryPoints } = options;
  checkList('entryPoints', entryPoints);
  const { shader, analyses } = compileToIr(source, { level: 0, target: 'ir', constants, format });
  const { module, diagnostics } = shader;
  const chosen =
    entryPoints?.map((name) => findNamed('entry point', name, module.entryPoints)) ?? module.entryPoints;
  const hasUnreachableCode = diagnostics.some(({ code }) => code === 'unreachable-code');
  return {
    ...inStage('reflection', () => describe(module, chosen, analyses, hasUnreachableCode)),
    diagnostics,
  };
}

function describe(
  module: IrModule,
  entryPoints: readonly IrFunction[],
  analyses: AnalysisCache,
  hasUnreachableCode: boolean,
): Omit<Reflection, 'diagnostics'> {
  const uses = staticUses(module, hasUnreachableCode);
  const usages = entryPoints.map((fn) => analyses.get(bindingUsage, fn));
  const read = new Set(usages.flatMap((usage) => usage.reads));
  const written = new Set(usages.flatMap((usage) => usage.writes));
  const layouts = bindGroupLayouts(entryPoints, uses);
  return {
    entryPoints: entryPoints.map((fn, i) => describeEntryPoint(fn, usages[i], uses)),
    bindings: module.globals.flatMap((global): BindingInfo[] => {
      const { name, group, binding, space, access, type } = global;
      if (group === undefined || binding === undefined) return [];
      return [
        {
          name,
          group,
          binding,
          space,
          access,
          type: layoutOf(type),
          reads: read.has(global),
          writes: written.has(global),
        },
      ];
    }),
    overrides: module.overrides.map(describeOverride),
    structs: structsOf(module).map(describeStruct),
    ...(layouts && { bindGroupLayouts: layouts }),
  };
}

function describeEntryPoint(
  fn: IrFunction,
  usage: BindingUsage,
  uses: ReadonlyMap<IrFunction, StaticUse>,
): EntryPointInfo {
  const { stage, workgroupSize, resources } = fn.entryPoint as EntryPoint;
  const extent = (axis: number): number | null =>
    axis < workgroupSize.length ? defaultOf(workgroupSize[axis]) : 1;
  const [reads, writes, unfilled] = [usage.reads, usage.writes, usage.readBeforeWritten].map(
    (list) => new Set(list),
  );
  return {
    name: fn.name,
    stage,
    ...(stage === 'compute' && {
      workgroupSize: [extent(0), extent(1), extent(2)],
      workgroupMemory: workgroupBytes((uses.get(fn) as StaticUse).workgroupVariables),
    }),
    immediateSize: roundUp(4, resources.find(({ space }) => space === 'immediate')?.type.size ?? 0),
    inputs: stageInputsOf(fn).map(stageVariable),
    outputs: stageOutputsOf(fn, '').map(stageVariable),
    bindings: resources
      .filter(({ group }) => group !== undefined)
      .map((global) => ({
        name: global.name,
        reads: reads.has(global),
        writes: writes.has(global),
        readsBeforeWriting: unfilled.has(global),
      })),
    bindGroupLayouts: bindGroupLayouts([fn], uses) ?? [],
  };
}

const stageVariable = ({ name, type, io }: StageValue): StageVariable => ({
  name,
  type: type.name,
  ...Object.fromEntries(Object.entries(io).filter(([, value]) => value !== undefined)),
});

function describeOverride(override: Override): OverrideInfo {
  const { name, id, type } = override;
  const value = defaultOf(override);
  return {
    name,
    ...(id !== undefined && { id }),
    type: type.name,
    ...(value !== null && { default: type === BOOL ? value !== 0 : value }),
  };
}

/** SPIR-V and IR text need not list their structs, so those in bindings are added. */
function structsOf({ declared, globals }: IrModule): StructType[] {
  const bindings = globals.filter(({ group }) => group !== undefined);
  return structsWithin([...declared.structs, ...bindings.map(({ type }) => type)]);
}

function describeStruct({ name, size, align, members }: StructType): StructLayout {
  return {
    name,
    size,
    align,
    members: members.map((member) => ({
      name: member.name,
      offset: member.offset,
      size: member.explicitSize ?? member.type.size,
      type: layoutOf(member.type),
    })),
  };
}

function layoutOf(type: Type): TypeLayout {
  const { name, kind, size, align, count } = type;
  if (type.kind !== 'vector' && type.kind !== 'matrix' && type.kind !== 'array')
    return { name, kind, size, align };
  return { name, kind, size, align, element: layoutOf(type.element), count, stride: strideOf(type.element) };
}
