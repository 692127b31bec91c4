// The bind group layouts that suit an entry point, from what wgsl_reflect reads of its resources.
import { ResourceType, type VariableInfo } from 'wgsl_reflect/wgsl_reflect.module.js';
import type { Entry } from './interface.js';

interface TextureShape {
  viewDimension: GPUTextureViewDimension;
  sampleType: GPUTextureSampleType;
}

export function textureShapeOf({ type }: VariableInfo): TextureShape {
  const name = type.getTypeName();
  const viewDimension = /(?:[123]d|cube)(?:_array)?/
    .exec(name)?.[0]
    .replace('_', '-') as GPUTextureViewDimension;
  const sampleType = name.includes('depth')
    ? 'depth'
    : name.includes('<u32')
      ? 'uint'
      : name.includes('<i32')
        ? 'sint'
        : 'float';
  return { viewDimension, sampleType };
}

/** WebGPU refuses a filtering sampler with a depth or an integer texture. */
export function canFilter({ resources }: Entry): boolean {
  return resources.every(
    (resource) =>
      resource.resourceType !== ResourceType.Texture || textureShapeOf(resource).sampleType === 'float',
  );
}

function layoutEntry(resource: VariableInfo, entry: Entry): GPUBindGroupLayoutEntry {
  const { binding, type, access } = resource;
  const visibility = GPUShaderStage[entry.stage.toUpperCase() as 'VERTEX'];
  switch (resource.resourceType) {
    case ResourceType.Uniform:
      return { binding, visibility, buffer: { type: 'uniform' } };
    case ResourceType.Storage:
      return access === 'read_write'
        ? { binding, visibility: visibility & ~GPUShaderStage.VERTEX, buffer: { type: 'storage' } }
        : { binding, visibility, buffer: { type: 'read-only-storage' } };
    case ResourceType.Texture:
      return { binding, visibility, texture: textureShapeOf(resource) };
    case ResourceType.Sampler:
      return {
        binding,
        visibility,
        sampler: {
          type:
            type.name === 'sampler_comparison'
              ? 'comparison'
              : canFilter(entry)
                ? 'filtering'
                : 'non-filtering',
        },
      };
    default:
      throw new Error(`cannot make up a resource of type '${type.getTypeName()}'`);
  }
}

/** The declared resources of each group, from group 0 on. */
export function groupsOf({ resources }: Entry): VariableInfo[][] {
  const length = Math.max(0, ...resources.map(({ group }) => group + 1));
  return Array.from({ length }, (_, index) => resources.filter(({ group }) => group === index));
}

export const layoutsOf = (entry: Entry): GPUBindGroupLayoutDescriptor[] =>
  groupsOf(entry).map((group) => ({ entries: group.map((resource) => layoutEntry(resource, entry)) }));
