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
import { readDatum } from '../codec.js';
import { type Instruction, type Register, type Step, siteOf } from '../instruction.js';
import { extentOf, identityOf, TEXEL_BYTES, TEXTURE_SIZE, texelComponent, wave } from '../texels.js';
import { inGroups, quadCheck } from './subgroups.js';

/** The scalars of a lane's arguments, in order. A texture or sampler counts as one. */
function inputsOf(args: readonly Register[], lane: number): number[] {
  const inputs: number[] = [];
  for (const { handle, values } of args) {
    const value = handle ? identityOf(handle) : values[lane];
    if (typeof value !== 'object') inputs.push(typeof value === 'number' ? value : Number.NaN);
    else for (const x of value) inputs.push(typeof x === 'number' ? x : Number.NaN);
  }
  return inputs;
}

function queryStep({ op, type, argTypes, args, result }: Instruction): Step {
  const extent = extentOf(argTypes[0] as TextureType);
  const answer = (level: number): Datum => {
    if (op === Op.TextureNumLayers) return TEXTURE_SIZE.layers;
    if (op !== Op.TextureDimensions)
      return op === Op.TextureNumLevels ? TEXTURE_SIZE.levels : TEXTURE_SIZE.samples;
    const sizes = extent.map((size) => Math.max(size >> Math.min(level >>> 0, TEXTURE_SIZE.levels - 1), 1));
    return type.kind === 'vector' ? sizes.slice(0, type.count) : sizes[0];
  };
  return (lanes) => {
    for (const lane of lanes) result.values[lane] = answer((args[1]?.values[lane] ?? 0) as number);
  };
}

function sampleStep(instruction: Instruction): Step {
  const { op, type, args, result } = instruction;
  const scalar = type.scalar as ScalarType;
  const sample = (lane: number, footprint: number): void => {
    const inputs = inputsOf(args, lane);
    inputs.push(op - Op.TextureDimensions, footprint);
    const component = (channel: number): number => texelComponent(scalar, wave(inputs, channel));
    result.values[lane] = type.kind === 'vector' ? [0, 1, 2, 3].map(component) : component(0);
  };
  if (!(traits(op) & Trait.Convergent)) {
    return (lanes) => {
      for (const lane of lanes) sample(lane, 0);
    };
  }
  // The mip level depends on the coordinates of the whole quad.
  const isWhole = quadCheck(instruction);
  return inGroups(4, (quad) => {
    const [corner, right, below] = quad.map((lane) => inputsOf([args[2]], lane));
    const footprint = isWhole(quad)
      ? corner.reduce((sum, x, i) => sum + Math.hypot(right[i] - x, below[i] - x), 0)
      : 0;
    for (const lane of quad) sample(lane, footprint);
  });
}

/** Storage textures are memory. A texel keeps the components that its format has, at full precision. */
function storageStep(instruction: Instruction): Step {
  const { machine, op, argTypes, args, result } = instruction;
  const type = argTypes[0] as TextureType;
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
    const memory = machine.memoryOf(args[0].handle as Global);
    for (const lane of lanes) {
      if (isStore && machine.isHelper[lane]) continue;
      const coordinates = inputsOf(position, lane);
      if (coordinates.some((x, axis) => x < 0 || x >= extent[axis])) {
        machine.fault(
          'out-of-bounds',
          site,
          () => `texel (${coordinates.join(', ')}) is outside '${memory.name}'`,
        );
        result.values[lane] = inFormat(machine.unspecified(texel));
        continue;
      }
      const at = coordinates.reduceRight((index, x, axis) => index * extent[axis] + x, 0) * TEXEL_BYTES;
      if (isStore) machine.store(memory, at, texel, inFormat(args[args.length - 1].values[lane]), lane, site);
      else {
        machine.track(memory, at, TEXEL_BYTES, false, lane, site);
        result.values[lane] = inFormat(readDatum(memory.view, at, texel));
      }
    }
  };
}

export function textureStep(instruction: Instruction): Step {
  const { op, argTypes } = instruction;
  if (op === Op.TextureDimensions || (op >= Op.TextureNumLayers && op <= Op.TextureNumSamples))
    return queryStep(instruction);
  const isStorage = argTypes[0].kind === 'texture' && argTypes[0].texture.class === 'storage';
  return isStorage ? storageStep(instruction) : sampleStep(instruction);
}
