import {
  type Datum,
  F32,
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
import { boundTo } from '../options.js';
import type { Register } from '../registers.js';
import { Image } from '../sampling.js';
import { TexelFormat } from '../texel-format.js';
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

/** The image that the run gives the texture of an instruction, if any. */
function imageOf({ machine, args }: Instruction): Image | undefined {
  if (!machine.options.images) return undefined;
  const global = args.find(({ type }) => type.kind === 'texture')?.handle as Global;
  const given = boundTo(machine.options.images, global);
  return given && new Image(global, given);
}

function queryStep(instruction: Instruction): Step {
  const { op, type, args, result } = instruction;
  const extent = extentOf(args[0].type as TextureType);
  const answer = (level: number, image: Image | undefined): Datum => {
    if (op === Op.TextureNumLayers) return image?.layers ?? TEXTURE_SIZE.layers;
    if (op !== Op.TextureDimensions)
      return op === Op.TextureNumSamples ? TEXTURE_SIZE.samples : image ? 1 : TEXTURE_SIZE.levels;
    const sizes =
      image?.size ??
      extent.map((size) => Math.max(size >> Math.min(level >>> 0, TEXTURE_SIZE.levels - 1), 1));
    return type.kind === 'vector' ? sizes.slice(0, type.count) : sizes[0];
  };
  return (lanes) => {
    const image = imageOf(instruction);
    for (const lane of lanes) result.set(lane, answer((args[1]?.get(lane) ?? 0) as number, image));
  };
}

/** Gives what a load or a sampling builtin reads from an image in one lane. */
function imageReader(instruction: Instruction): (image: Image, lane: number) => number[] {
  const { machine, op, args } = instruction;
  // Only `textureGather` has an argument before its texture: the component.
  const at = args.findIndex(({ type }) => type.kind === 'texture');
  if (op !== Op.TextureLoad) {
    const rest = args.slice(at + 2);
    return (image, lane) =>
      image.sample(
        op,
        boundTo(machine.options.samplers, args[at + 1].handle as Global) ?? {},
        rest.map((arg) => inputsOf([arg], lane)),
        at > 0 ? args[0].number(lane) : 0,
      );
  }
  const coordinates = args.slice(
    1,
    (args[0].type as TextureType).texture.dimension.endsWith('array') ? 3 : 2,
  );
  const site = siteOf(instruction);
  return (image, lane) => {
    const position = inputsOf(coordinates, lane);
    if (image.holds(position)) return image.load(position);
    const global = args[0].handle as Global;
    const variable = { name: global.name, global, size: 0 };
    machine.fault('out-of-bounds', site, lane, () => outsideText(position, global.name), { variable });
    return machine.options.perturb ? [1, 1, 1, 1] : image.load(position);
  };
}

const outsideText = (position: readonly number[], name: string): string =>
  `texel (${position.join(', ')}) is outside '${name}'`;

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
  const read = imageReader(instruction);
  let image: Image | undefined;
  const sample = (lane: number, footprint: number): void => {
    if (image) {
      const texel = read(image, lane).map((x) => (scalar === F32 ? Math.fround(x) : x));
      result.set(lane, type.kind === 'vector' ? texel : texel[0]);
      return;
    }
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
      image = imageOf(instruction);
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
  return (lanes) => {
    image = imageOf(instruction);
    inGroups(lanes, 4, sampleQuad);
  };
}

/** Storage textures are memory. A texel keeps the components that its format has. Only an image rounds them to it. */
function storageStep(instruction: Instruction): Step {
  const { machine, op, args, result } = instruction;
  const type = args[0].type as TextureType;
  const usualExtent = extentOf(type);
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
    const image = imageOf(instruction);
    const extent = image?.size ?? usualExtent;
    const format = image && isStore && new TexelFormat(type.texture.format as string);
    const stored = (datum: Datum): Datum =>
      format
        ? (datum as Datum[]).map((x, i) => format.round(typeof x === 'number' ? x : Number.NaN, i))
        : inFormat(datum);
    for (const lane of lanes) {
      if (isStore && machine.isHelper[lane]) continue;
      const coordinates = inputsOf(position, lane);
      if (coordinates.some((x, axis) => x < 0 || x >= extent[axis])) {
        machine.fault('out-of-bounds', site, lane, () => outsideText(coordinates, memory.name), {
          variable: memory,
        });
        result.set(lane, inFormat(machine.unspecified(texel)));
        continue;
      }
      const at = coordinates.reduceRight((index, x, axis) => index * extent[axis] + x, 0) * TEXEL_BYTES;
      if (isStore) machine.store(memory, at, texel, stored(args[args.length - 1].get(lane)), lane, site);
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
