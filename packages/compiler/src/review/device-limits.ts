// What WebGPU refuses when a pipeline is made, as far as the shader alone decides it.

import type { Diagnostic, EntryPoint, Global, SourceSet, Span } from '@lanewise/ir';
import { type StageValue, stageValuesOf } from '@lanewise/ir';
import type { FunctionDeclaration, Semantics } from '@lanewise/wgsl';
import { defaultOf, workgroupBytes } from '../reflect/sizes.js';

/** The limits of a device that asked for none, from WebGPU's table. Only those that a shader can exceed are here. */
export const DEFAULT_DEVICE_LIMITS = {
  maxBindGroups: 4,
  maxBindingsPerBindGroup: 1000,
  maxSampledTexturesPerShaderStage: 16,
  maxSamplersPerShaderStage: 16,
  maxStorageBuffersPerShaderStage: 8,
  maxStorageTexturesPerShaderStage: 4,
  maxUniformBuffersPerShaderStage: 12,
  maxUniformBufferBindingSize: 65_536,
  maxStorageBufferBindingSize: 134_217_728,
  maxImmediateSize: 64,
  maxVertexAttributes: 16,
  maxInterStageShaderVariables: 16,
  maxColorAttachments: 8,
  maxComputeWorkgroupStorageSize: 16_384,
  maxComputeInvocationsPerWorkgroup: 256,
  maxComputeWorkgroupSizeX: 256,
  maxComputeWorkgroupSizeY: 256,
  maxComputeWorkgroupSizeZ: 64,
} as const;

type Limit = keyof typeof DEFAULT_DEVICE_LIMITS;

/** A device's `limits`, or the `requiredLimits` that it was asked for. Those that no shader bears on are ignored. */
export type DeviceLimits = { readonly [name in Limit]?: number | undefined };

/** How much of a limit is needed, where that is decided, and the start of a sentence that says so. */
type Need = readonly [limit: Limit, amount: number, at: Span | undefined, describe: () => string];

/** The fragment inputs that take the place of a variable between the stages. */
const INTER_STAGE_BUILTINS = new Set([
  'front_facing',
  'sample_index',
  'sample_mask',
  'primitive_index',
  'subgroup_invocation_id',
  'subgroup_size',
]);

const SLOTS = [
  ['maxSampledTexturesPerShaderStage', 'sampled textures'],
  ['maxSamplersPerShaderStage', 'samplers'],
  ['maxStorageBuffersPerShaderStage', 'storage buffers'],
  ['maxStorageTexturesPerShaderStage', 'storage textures'],
  ['maxUniformBuffersPerShaderStage', 'uniform buffers'],
] as const;

function slotsOf({ type, space }: Global): Partial<Record<Limit, number>> {
  if (space === 'uniform') return { maxUniformBuffersPerShaderStage: 1 };
  if (space === 'storage') return { maxStorageBuffersPerShaderStage: 1 };
  if (type.kind === 'sampler') return { maxSamplersPerShaderStage: 1 };
  if (type.kind !== 'texture') return {};
  if (type.texture.class === 'storage') return { maxStorageTexturesPerShaderStage: 1 };
  if (type.texture.class !== 'external') return { maxSampledTexturesPerShaderStage: 1 };
  return {
    maxSampledTexturesPerShaderStage: 4,
    maxSamplersPerShaderStage: 1,
    maxUniformBuffersPerShaderStage: 1,
  };
}

function bindingNeeds({ name, group, binding = 0, space, type, span }: Global): Need[] {
  const bytes = (limit: Limit): Need => [limit, type.size, span, () => `'${name}' takes ${type.size} bytes`];
  if (group === undefined) return [bytes('maxImmediateSize')];
  return [
    [
      'maxBindGroups',
      group + 1,
      span,
      () => `'${name}' is in group ${group}, which needs ${group + 1} bind groups`,
    ],
    [
      'maxBindingsPerBindGroup',
      binding + 1,
      span,
      () => `'${name}' has binding ${binding}, which needs ${binding + 1} bindings`,
    ],
    ...(space === 'handle'
      ? []
      : [bytes(space === 'uniform' ? 'maxUniformBufferBindingSize' : 'maxStorageBufferBindingSize')]),
  ];
}

function slotNeeds(fn: FunctionDeclaration, { resources }: EntryPoint): Need[] {
  const slots = resources.map(slotsOf);
  return SLOTS.map(([limit, noun]) => {
    const count = slots.reduce((sum, taken) => sum + (taken[limit] ?? 0), 0);
    return [limit, count, fn, () => `'${fn.name.text}' uses ${count} ${noun}`];
  });
}

function workgroupVariablesOf(entry: FunctionDeclaration, semantics: Semantics): Set<Global> {
  const variables = new Set<Global>();
  const reached = new Set([entry]);
  for (const { uses, calls } of reached) {
    for (const { variable } of uses)
      if (variable.global?.space === 'workgroup') variables.add(variable.global);
    for (const call of calls) reached.add(semantics.calleeOf(call));
  }
  return variables;
}

/** Overrides count at their defaults. One with no default is left for the host to get right. */
function computeNeeds(fn: FunctionDeclaration, { workgroupSize }: EntryPoint, semantics: Semantics): Need[] {
  const name = `'${fn.name.text}'`;
  const at = fn.attributes.find((attribute) => attribute.name === 'workgroup_size');
  const sizes = workgroupSize.map((size) => defaultOf(size) ?? 1);
  const invocations = sizes.reduce((product, size) => product * size, 1);
  const bytes = workgroupBytes(workgroupVariablesOf(fn, semantics)) ?? 0;
  const axes = ['maxComputeWorkgroupSizeX', 'maxComputeWorkgroupSizeY', 'maxComputeWorkgroupSizeZ'] as const;
  return [
    [
      'maxComputeInvocationsPerWorkgroup',
      invocations,
      at,
      () => `${name} has ${invocations} invocations in a workgroup`,
    ],
    ...sizes.map(
      (size, axis): Need => [
        axes[axis],
        size,
        at,
        () => `${name} has a workgroup size of ${size} in ${'xyz'[axis]}`,
      ],
    ),
    ['maxComputeWorkgroupStorageSize', bytes, fn, () => `${name} uses ${bytes} bytes of workgroup memory`],
  ];
}

const locationsSpanned = (ports: readonly StageValue[]): number =>
  ports.reduce((most, { io }) => Math.max(most, (io.location ?? -1) + 1), 0);

function renderNeeds(fn: FunctionDeclaration, { stage }: EntryPoint): Need[] {
  const inputs = fn.parameters.flatMap(({ name, type, io }) => stageValuesOf(name.text, type, io));
  const outputs = stageValuesOf('', fn.type, fn.returnIo);
  const need = (limit: Limit, count: number, noun: string): Need => [
    limit,
    count,
    fn,
    () => `'${fn.name.text}' needs ${count} ${noun}`,
  ];
  if (stage === 'vertex') {
    const clipDistances = outputs.find(({ io }) => io.builtin === 'clip_distances')?.type.count ?? 0;
    return [
      need('maxVertexAttributes', locationsSpanned(inputs), 'locations for its inputs'),
      need(
        'maxInterStageShaderVariables',
        locationsSpanned(outputs) + Math.ceil(clipDistances / 4),
        'locations for its outputs',
      ),
    ];
  }
  const passed = inputs.filter(
    ({ io }) => io.location !== undefined || INTER_STAGE_BUILTINS.has(io.builtin ?? ''),
  );
  return [
    need(
      'maxInterStageShaderVariables',
      Math.max(locationsSpanned(inputs), passed.length),
      'locations for its inputs',
    ),
    need('maxColorAttachments', locationsSpanned(outputs), 'colour attachments'),
  ];
}

function warningOf([limit, amount, at, describe]: Need, allowed: number, sources: SourceSet): Diagnostic {
  const device = allowed === DEFAULT_DEVICE_LIMITS[limit] ? 'a default device' : 'the device';
  return {
    severity: 'warning',
    code: 'device-limit',
    message: `${describe()}, and ${device} allows ${allowed}`,
    ...sources.locate(at?.start ?? 0, at?.end),
    notes: [
      { message: `if the host asks for more in 'requiredLimits', say so with --limit ${limit}=${amount}` },
    ],
  };
}

/** A warning for each limit that an entry point of a valid shader exceeds. */
export function limitWarnings(semantics: Semantics, limits: DeviceLimits = {}): Diagnostic[] {
  const needs: Need[] = [];
  const resources = new Set<Global>();
  for (const fn of semantics.functions) {
    const { entryPoint } = fn;
    if (!entryPoint) continue;
    for (const global of entryPoint.resources) resources.add(global);
    needs.push(
      ...slotNeeds(fn, entryPoint),
      ...(entryPoint.stage === 'compute'
        ? computeNeeds(fn, entryPoint, semantics)
        : renderNeeds(fn, entryPoint)),
    );
  }
  return [...[...resources].flatMap(bindingNeeds), ...needs].flatMap((need) => {
    const [limit, amount] = need;
    const allowed = limits[limit] ?? DEFAULT_DEVICE_LIMITS[limit];
    return amount > allowed ? [warningOf(need, allowed, semantics.tree.sources)] : [];
  });
}
