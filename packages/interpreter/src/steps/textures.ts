import {
  type Datum,
  type Global,
  Op,
  type ScalarType,
  type TextureType,
  Trait,
  traits,
  vectorType,
} from '@lanewise/ir';
import { type Instruction, type Step, siteOf } from '../instruction.js';
import type { SharedMemory } from '../memory.js';
import type { Register } from '../registers.js';
import { extentOf, identityOf, TEXEL_BYTES, TEXTURE_SIZE, texelComponent, wave } from '../texels.js';
import { inGroups, quadCheck } from './subgroups.js';

/** The scalars of a lane's arguments, in order. A texture or sampler counts as one. */
function inputsOf(args: readonly Register[], lane: number): number[] {
  const inputs: number[] = [];
  for (const arg of args) {
    if (arg.handle) inputs.push(identityOf(arg.handle));
    for (let i = 0; i < arg.columns.length; i++) inputs.push(arg.number(lane, i));
  }
  return inputs;
}

function queryStep({ op, type, args, result }: Instruction): Step {
  const extent = extentOf(args[0].type as TextureType);
  const answer = (level: number): Datum => {
    if (op === Op.TextureNumLayers) return TEXTURE_SIZE.layers;
    if (op !== Op.TextureDimensions)
      return op === Op.TextureNumLevels ? TEXTURE_SIZE.levels : TEXTURE_SIZE.samples;
    const sizes = extent.map((size) => Math.max(size >> Math.min(level >>> 0, TEXTURE_SIZE.levels - 1), 1));
    return type.kind === 'vector' ? sizes.slice(0, type.count) : sizes[0];
  };
  return (lanes) => {
    for (const lane of lanes) result.set(lane, answer((args[1]?.get(lane) ?? 0) as number));
  };
}

/** Brings the inputs of a `textureLoad` inside its texture: the coordinates, any layer, then the level or sample. */
function clampTexel(type: TextureType, inputs: number[]): void {
  const extent = extentOf(type);
  const isMultisampled = type.texture.class.endsWith('multisampled');
  const clamp = (at: number, count: number): number => {
    inputs[at] = Math.min(inputs[at] >>> 0, count - 1);
    return inputs[at];
  };
  const hasSelector = inputs.length > extent.length + 1;
  const selector = hasSelector
    ? clamp(extent.length + 1, isMultisampled ? TEXTURE_SIZE.samples : TEXTURE_SIZE.levels)
    : 0;
  const isArrayed = type.texture.dimension.endsWith('array');
  extent.forEach((size, axis) => {
    clamp(axis + 1, isMultisampled || (isArrayed && axis === 2) ? size : Math.max(size >> selector, 1));
  });
}

function sampleStep(instruction: Instruction): Step {
  const { machine, op, type, args, result } = instruction;
  const scalar = type.scalar as ScalarType;
  const { columns } = result;
  const sample = (lane: number, footprint: number): void => {
    const { texelScale = 1 } = machine.options;
    const inputs = inputsOf(args, lane);
    if (op === Op.TextureLoad && machine.options.clampTexels) clampTexel(args[0].type as TextureType, inputs);
    inputs.push(op, footprint);
    for (let channel = 0; channel < columns.length; channel++)
      machine.file.write(
        scalar,
        columns[channel] + lane,
        texelComponent(scalar, texelScale * wave(inputs, channel)),
      );
  };
  if (!(traits(op) & Trait.Convergent)) {
    return (lanes) => {
      for (const lane of lanes) sample(lane, 0);
    };
  }
  // The mip level depends on the coordinates of the whole quad.
  const isWhole = quadCheck(instruction);
  const coordinates = args[2];
  const sampleQuad: Step = (quad) => {
    let footprint = 0;
    for (let i = 0, count = isWhole(quad) ? coordinates.columns.length : 0; i < count; i++) {
      const corner = coordinates.number(quad[0], i);
      footprint += Math.hypot(
        coordinates.number(quad[1], i) - corner,
        coordinates.number(quad[2], i) - corner,
      );
    }
    for (const lane of quad) sample(lane, footprint);
  };
  return (lanes) => inGroups(lanes, 4, sampleQuad);
}

/** Storage textures are memory. A texel keeps the components that its format has, at full precision. */
function storageStep(instruction: Instruction): Step {
  const { machine, op, args, result } = instruction;
  const type = args[0].type as TextureType;
  const extent = extentOf(type);
  const texel = vectorType(type.texture.sampled, 4);
  const channels =
    type.texture.format?.replace(/(float|[su]norm|[su]int)$/, '').match(/[rgba]/g)?.length ?? 4;
  const isStore = op === Op.TextureStore;
  const position = args.slice(1, isStore ? -1 : undefined);
  const site = siteOf(instruction);
  const inFormat = (datum: Datum): Datum =>
    (datum as Datum[]).map((x, i) => (i < channels ? x : i === 3 ? 1 : 0));
  return (lanes) => {
    const memory = machine.memoryOf(args[0].handle as Global) as SharedMemory;
    for (const lane of lanes) {
      if (isStore && machine.isHelper[lane]) continue;
      const coordinates = inputsOf(position, lane);
      if (coordinates.some((x, axis) => x < 0 || x >= extent[axis])) {
        machine.fault(
          'out-of-bounds',
          site,
          lane,
          () => `texel (${coordinates.join(', ')}) is outside '${memory.name}'`,
          { variable: memory },
        );
        result.set(lane, inFormat(machine.unspecified(texel)));
        continue;
      }
      const at = coordinates.reduceRight((index, x, axis) => index * extent[axis] + x, 0) * TEXEL_BYTES;
      if (isStore) machine.store(memory, at, texel, inFormat(args[args.length - 1].get(lane)), lane, site);
      else {
        machine.trackRead(memory, at, TEXEL_BYTES, lane, site);
        result.set(lane, inFormat(memory.read(at, texel)));
      }
    }
  };
}

const QUERIES = [Op.TextureDimensions, Op.TextureNumLayers, Op.TextureNumLevels, Op.TextureNumSamples];

export function textureStep(instruction: Instruction): Step {
  const { op, args } = instruction;
  if (QUERIES.includes(op)) return queryStep(instruction);
  const { type } = args[0];
  const isStorage = type.kind === 'texture' && type.texture.class === 'storage';
  return isStorage ? storageStep(instruction) : sampleStep(instruction);
}
