/** Loads from and samples the images that a run is given, by the rules of WebGPU. */
import { F32, type Global, I32, Op, type TextureType } from '@lanewise/ir';
import type { ImageBinding, SamplerBinding } from './options.js';

type Point = readonly number[];
type SamplerState = Omit<SamplerBinding, 'group' | 'binding'>;

const COMPARISONS: Record<
  NonNullable<SamplerState['compare']>,
  (reference: number, depth: number) => boolean
> = {
  never: () => false,
  less: (a, b) => a < b,
  equal: (a, b) => a === b,
  'less-equal': (a, b) => a <= b,
  greater: (a, b) => a > b,
  'not-equal': (a, b) => a !== b,
  'greater-equal': (a, b) => a >= b,
  always: () => true,
};

/** The texels that `textureGather` gives, in order. */
const GATHERED = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

/** How many arguments lie between the layer and the offset. An image has one level, so only a depth matters. */
const EXTRA_ARGUMENTS: Partial<Record<Op, number>> = {
  [Op.TextureGatherCompare]: 1,
  [Op.TextureSampleBias]: 1,
  [Op.TextureSampleCompare]: 1,
  [Op.TextureSampleCompareLevel]: 1,
  [Op.TextureSampleGrad]: 2,
  [Op.TextureSampleLevel]: 1,
};

const clamp = (index: number, count: number): number => Math.min(Math.max(index, 0), count - 1) || 0;

function wrap(index: number, count: number, mode: SamplerState['addressMode']): number {
  if (mode !== 'repeat' && mode !== 'mirror-repeat') return clamp(index, count);
  const period = mode === 'repeat' ? count : 2 * count;
  const at = ((index % period) + period) % period || 0;
  return at < count ? at : period - 1 - at;
}

/** Where a direction meets a cube: the place on a face, from 0 to 1, and the face. */
function onCube([x, y, z]: Point): Point {
  const major = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  const [s, t, face] =
    major === Math.abs(z)
      ? [z < 0 ? -x : x, -y, z < 0 ? 5 : 4]
      : major === Math.abs(y)
        ? [x, y < 0 ? -z : z, y < 0 ? 3 : 2]
        : [x < 0 ? z : -z, -y, x < 0 ? 1 : 0];
  return [(s / major + 1) / 2, (t / major + 1) / 2, face];
}

/** The direction of a place on the plane of a face, which runs from -1 to 1. */
const fromFace = (s: number, t: number, face: number): Point =>
  [
    [1, -t, -s],
    [-1, -t, s],
    [s, 1, t],
    [s, -1, -t],
    [s, -t, 1],
    [-s, -t, -1],
  ][face];

export class Image {
  readonly size: ImageBinding['size'];
  readonly #components: Float32Array | Int32Array | Uint32Array;
  readonly #isCube: boolean;
  readonly #isArrayed: boolean;

  constructor(global: Global, { size, data }: ImageBinding) {
    const { sampled, dimension } = (global.type as TextureType).texture;
    const Components = sampled === F32 ? Float32Array : sampled === I32 ? Int32Array : Uint32Array;
    this.size = size;
    this.#components = new Components(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength / 4);
    this.#isCube = dimension.startsWith('cube');
    this.#isArrayed = dimension.endsWith('array');
  }

  get layers(): number {
    return this.size[2] / (this.#isCube ? 6 : 1);
  }

  /** Whether the coordinates, and then any layer, name a texel. */
  holds(position: Point): boolean {
    return position.every((index, axis) => index >= 0 && index < this.size[axis]);
  }

  /** A position outside is clamped as an unsigned number, as in Chrome. */
  load(position: Point): number[] {
    return this.#texel(position.map((index, axis) => clamp(index >>> 0, this.size[axis])));
  }

  #texel([x, y = 0, z = 0]: Point): number[] {
    const at = ((z * this.size[1] + y) * this.size[0] + x) * 4;
    const components = this.#components;
    return [components[at], components[at + 1], components[at + 2], components[at + 3]];
  }

  /** A texel past the edge of a face is one of the next face, and at a corner the mean of the three that meet. */
  #cubeTexel(x: number, y: number, face: number, layer: number): number[] {
    const [side] = this.size;
    const [insideX, insideY] = [clamp(x, side), clamp(y, side)];
    if (x !== insideX && y !== insideY) {
      const [a, b, c] = [
        [insideX, insideY],
        [x, insideY],
        [insideX, y],
      ].map(([i, j]) => this.#cubeTexel(i, j, face, layer));
      return a.map((component, i) => (component + b[i] + c[i]) / 3);
    }
    const centre = (index: number): number => Math.min(Math.max((2 * index + 1) / side - 1, -1.0001), 1.0001);
    const [u, v, next] = onCube(fromFace(centre(x), centre(y), face));
    return this.#texel([
      clamp(Math.floor(u * side), side),
      clamp(Math.floor(v * side), side),
      layer * 6 + next,
    ]);
  }

  /** The result of a sampling or gathering builtin. `args` are those after the sampler, each as a list. */
  sample(op: Op, sampler: SamplerState, args: readonly Point[], gathered: number): number[] {
    const { size } = this;
    const layer = this.#isArrayed ? clamp(args[1][0], this.layers) : 0;
    const rest = args.slice(this.#isArrayed ? 2 : 1);
    const offset = rest[EXTRA_ARGUMENTS[op] ?? 0] ?? [0, 0, 0];
    const [u, v, face] = this.#isCube ? onCube(args[0]) : [];
    const place = this.#isCube ? [u, v] : args[0];
    const mode = op === Op.TextureSampleBaseClampToEdge ? 'clamp-to-edge' : sampler.addressMode;
    const isGather = op === Op.TextureGather || op === Op.TextureGatherCompare;
    const isLinear = isGather || sampler.filter === 'linear';
    const scaled = place.map((x, axis) => x * size[axis] - (isLinear ? 0.5 : 0) + offset[axis]);

    const texelAt = (steps: Point): number[] => {
      const at = scaled.map((x, axis) => Math.floor(x) + steps[axis]);
      const texel = this.#isCube
        ? this.#cubeTexel(at[0], at[1], face, layer)
        : this.#texel([...at.map((index, axis) => wrap(index, size[axis], mode)), layer]);
      return sampler.compare ? [Number(COMPARISONS[sampler.compare](rest[0][0], texel[0]))] : texel;
    };
    if (isGather) return GATHERED.map((steps) => texelAt(steps)[gathered]);
    const blend = (steps: Point): number[] => {
      if (steps.length === scaled.length) return texelAt(steps);
      const near = blend([...steps, 0]);
      const share = scaled[steps.length] - Math.floor(scaled[steps.length]);
      if (!isLinear || !share) return near;
      return blend([...steps, 1]).map((far, i) => near[i] * (1 - share) + far * share);
    };
    return blend([]);
  }
}
