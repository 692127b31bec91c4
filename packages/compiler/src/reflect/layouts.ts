import { F32, type Global, I32, type IrFunction, SAMPLER, stageBit, type TextureShape } from '@lanewise/ir';
import type { BindGroupLayout, LayoutEntry, StorageFormat, ViewDimension } from './result.js';
import type { StaticUse } from './static-use.js';

/** What the entry points that share a slot need of it. */
interface Slot {
  readonly global: Global;
  visibility: number;
  minBindingSize: number;
  /** For a texture: whether it may meet a sampler. For a sampler: whether it may filter. */
  filters: boolean;
}

/** Groups above this are no use on any device, and would make a huge list of empty layouts. */
const MAX_GROUPS = 256;

/**
 * The layouts that suit all of `entryPoints`, indexed by group, or `undefined` if they disagree on a slot.
 * They follow WebGPU's default pipeline layout, but for a sampler that reads a depth or integer texture: that is
 * non-filtering, since no pipeline can be made with a filtering one.
 */
export function bindGroupLayouts(
  entryPoints: readonly IrFunction[],
  uses: ReadonlyMap<IrFunction, StaticUse>,
): BindGroupLayout[] | undefined {
  const groups: Map<number, Slot>[] = [];
  for (const fn of entryPoints) {
    const use = uses.get(fn) as StaticUse;
    for (const global of fn.entryPoint?.resources ?? []) {
      const { group, binding = 0, type } = global;
      if (group === undefined) continue;
      if (group >= MAX_GROUPS) return undefined;
      while (groups.length <= group) groups.push(new Map());
      const filters = type.kind === 'texture' ? isSampled(global, use) : mayFilter(global, use);
      const slot = groups[group].get(binding) ?? { global, visibility: 0, minBindingSize: 0, filters };
      if (!isSameKind(slot.global, global)) return undefined;
      slot.visibility |= stageBit(fn.entryPoint?.stage ?? 'compute');
      slot.minBindingSize = Math.max(slot.minBindingSize, type.size, use.viewSizes.get(global) ?? 0);
      slot.filters = type.kind === 'texture' ? slot.filters || filters : slot.filters && filters;
      groups[group].set(binding, slot);
    }
  }
  return groups.map((slots) => ({
    entries: [...slots].sort(([a], [b]) => a - b).map(([binding, slot]) => entryOf(binding, slot)),
  }));
}

/** A texture that no builtin takes, as in `_ = t;`, meets no sampler, unless it does in code that lowering has dropped. */
function isSampled(texture: Global, { samplers, hasUnreachableCode }: StaticUse): boolean {
  const partners = samplers.get(texture);
  return partners ? partners.size > 0 : hasUnreachableCode;
}

function mayFilter(sampler: Global, { samplers }: StaticUse): boolean {
  if (sampler.type !== SAMPLER) return true;
  for (const [texture, partners] of samplers) {
    const shape =
      typeof texture !== 'number' && texture.type.kind === 'texture' ? texture.type.texture : undefined;
    if (shape && partners.has(sampler) && (shape.class === 'depth' || shape.sampled !== F32)) return false;
  }
  return true;
}

const isSameKind = (a: Global, b: Global): boolean =>
  a.space === b.space && a.access === b.access && (a.space !== 'handle' || a.type === b.type);

function entryOf(binding: number, { global, visibility, minBindingSize, filters }: Slot): LayoutEntry {
  const { type, space, access } = global;
  if (type.kind === 'texture') return { binding, visibility, ...textureEntry(type.texture, filters) };
  if (type.kind === 'sampler') {
    return {
      binding,
      visibility,
      sampler: { type: type !== SAMPLER ? 'comparison' : filters ? 'filtering' : 'non-filtering' },
    };
  }
  const kind = space === 'uniform' ? 'uniform' : access === 'read' ? 'read-only-storage' : 'storage';
  return { binding, visibility, buffer: { type: kind, minBindingSize } };
}

function textureEntry(shape: TextureShape, filters: boolean): Partial<LayoutEntry> {
  const viewDimension = shape.dimension.replace('_', '-') as ViewDimension;
  if (shape.class === 'external') return { externalTexture: {} };
  if (shape.class === 'storage') {
    const access =
      shape.access === 'read_write' ? 'read-write' : shape.access === 'read' ? 'read-only' : 'write-only';
    return { storageTexture: { access, format: shape.format as StorageFormat, viewDimension } };
  }
  const multisampled = shape.class.endsWith('multisampled');
  const float = filters && !multisampled ? 'float' : 'unfilterable-float';
  const component = shape.sampled === F32 ? float : shape.sampled === I32 ? 'sint' : 'uint';
  return {
    texture: {
      sampleType: shape.class.startsWith('depth') ? 'depth' : component,
      viewDimension,
      multisampled,
    },
  };
}
