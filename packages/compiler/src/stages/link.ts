/** Fits a vertex stage to a fragment stage, and removes what one no longer needs to hand to the other. */
import {
  type Constant,
  type Global,
  type IoAttributes,
  type IrFunction,
  type StageValue,
  stageInputsOf,
  stageOutputsOf,
  zeroConstant,
} from '@lanewise/ir';
import { constantOutputs, locationsRead, replaceInputs, rewriteOutputs } from '@lanewise/passes';
import { capturesVertices } from '@lanewise/spirv';
import type { Shader } from '../shader.js';

export interface Stage {
  readonly shader: Shader;
  readonly fn: IrFunction;
  /** An optimised copy of the entry point as it now stands, which shows what is constant and what is used. */
  preview(): IrFunction;
  refuse(code: string, message: string): never;
}

/** A value with a location that the stages no longer pass. */
export interface RemovedVarying {
  readonly location: number;
  readonly name: string;
  readonly reason: 'unread' | 'constant';
}

const byLocation = (values: readonly StageValue[]): Map<number, StageValue> =>
  new Map(
    values.flatMap((value) => (value.io.location === undefined ? [] : [[value.io.location, value] as const])),
  );

const interpolationOf = ({ interpolation = 'perspective', sampling }: IoAttributes): string =>
  `@interpolate(${interpolation}, ${sampling ?? (interpolation === 'flat' ? 'first' : 'center')})`;

/** Vulkan lets a fragment stage choose the interpolation, and read fewer components. WebGPU wants both alike. */
function fitted(output: StageValue, input: StageValue, fragment: Stage, hasVulkanRules: boolean): StageValue {
  const [written, read] = [output, input].map(({ type, io }) => `${type.name} with ${interpolationOf(io)}`);
  if (written === read) return output;
  const canNarrow = input.type.scalar === output.type.scalar && input.type.count <= output.type.count;
  if (!hasVulkanRules || !canNarrow)
    fragment.refuse(
      'stage-mismatch',
      `the input '${input.name}' at location ${input.io.location} is ${read}, but the vertex stage writes ${written}`,
    );
  return { ...output, type: input.type, io: input.io };
}

const describeBinding = ({ space, access, type }: Global): string =>
  space === 'handle'
    ? `a ${type.name}`
    : space === 'storage'
      ? `a ${access} storage buffer`
      : 'a uniform buffer';

function checkBindings(vertex: Stage, fragment: Stage): void {
  const boundIn = ({ fn }: Stage): Global[] =>
    (fn.entryPoint?.resources ?? []).filter(({ binding }) => binding !== undefined);
  const placeOf = ({ group, binding }: Global): string => `@group(${group}) @binding(${binding})`;
  const others = new Map(boundIn(vertex).map((global) => [placeOf(global), global]));
  for (const global of boundIn(fragment)) {
    const other = others.get(placeOf(global));
    if (other && describeBinding(other) !== describeBinding(global))
      fragment.refuse(
        'stage-mismatch',
        `'${global.name}' at ${placeOf(global)} is ${describeBinding(global)}, but the vertex stage has ${describeBinding(other)} there, '${other.name}'; give one of them another binding`,
      );
  }
}

/** With `prunes`, varyings that are constant or never read go. Without, only those that must. */
export function linkStages(
  vertex: Stage,
  fragment: Stage,
  forVulkan: boolean,
  prunes: boolean,
): RemovedVarying[] {
  const [written, declared] = [stageOutputsOf(vertex.fn), stageInputsOf(fragment.fn)];
  const [outputs, inputs] = [byLocation(written), byLocation(declared)];
  const hasVulkanRules = vertex.shader.format === 'spirv' || fragment.shader.format === 'spirv';
  // An input that is interpolated for each sample makes the whole shader run for each, even if it is never read.
  const pinned = new Set(declared.filter(({ io }) => io.sampling === 'sample').map(({ io }) => io.location));
  for (const { io } of [...written, ...declared]) if (io.component) pinned.add(io.location);
  const mayRemove = (location: number): boolean =>
    prunes && !pinned.has(location) && !capturesVertices(vertex.shader.module, vertex.fn);

  const removed = new Map<number, RemovedVarying>();
  const constants = prunes ? constantOutputs(vertex.preview()) : new Map<number, Constant>();
  replaceInputs(fragment.fn, ({ name, type, io: { location = -1 } }) => {
    const constant = constants.get(location);
    if (constant?.type !== type || !mayRemove(location)) return undefined;
    removed.set(location, { location, name, reason: 'constant' });
    return constant;
  });

  const isAnyMissing = [...inputs.keys()].some((location) => !outputs.has(location));
  const read = prunes || isAnyMissing ? locationsRead(fragment.preview()) : new Set(inputs.keys());
  const isUnread = (location: number): boolean =>
    !read.has(location) && (mayRemove(location) || !outputs.has(location));
  for (const [location, { name }] of [...outputs, ...inputs]) {
    if (isUnread(location))
      removed.set(location, removed.get(location) ?? { location, name, reason: 'unread' });
    else if (!outputs.has(location))
      fragment.refuse(
        'stage-mismatch',
        `the vertex stage writes nothing to location ${location}, which is read as '${name}'; write it there, or compile this stage alone if a geometry or tessellation stage does`,
      );
  }
  replaceInputs(fragment.fn, ({ type, io }) =>
    removed.has(io.location ?? -1) ? zeroConstant(type) : undefined,
  );
  rewriteOutputs(
    vertex.fn,
    (output) => {
      const { location = -1 } = output.io;
      const input = inputs.get(location);
      if (removed.has(location)) return undefined;
      return input && !forVulkan ? fitted(output, input, fragment, hasVulkanRules) : output;
    },
    fragment.fn,
  );
  if (!forVulkan) checkBindings(vertex, fragment);
  return [...removed.values()].sort((a, b) => a.location - b.location);
}
