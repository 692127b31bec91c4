import {
  F32,
  I32,
  type ScalarType,
  type TextureDimension,
  type Type,
  texelScalar,
  textureType,
  U32,
} from '@lanewise/ir';
import { TEXEL_FORMATS } from '../counterparts.js';
import { Decoration, Dim } from '../enums.js';
import type { Binary } from './binary.js';
import { Kind, type Shape } from './shape.js';
import { Use, type Variable } from './variable.js';

const DIMENSIONS = ['1d', '2d', '3d', 'cube', 'Rect', 'Buffer', 'SubpassData'];

export const imageOf = (shape: Shape): Shape | undefined =>
  shape.kind === Kind.SampledImage ? shape.part(0) : shape.kind === Kind.Image ? shape : undefined;

/** The texture that an image is, given how the code uses it. Vulkan ignores `Depth`, so there only `asDepth` counts. */
export function textureTypeOf(binary: Binary, { shape, notes, usage }: Variable, asDepth = false): Type {
  const image = imageOf(shape);
  if (image?.kind !== Kind.Image) return binary.invalid('a sampled image holds an image');
  const [dim, depth, arrayed, multisampled, usedAs, formatNumber] = [3, 4, 5, 6, 7, 8].map((i) =>
    binary.word(image.at, i),
  );
  const sampled = image.part(0).type as ScalarType;
  const isStorage = usedAs === 2 && dim !== Dim.SubpassData;
  const isDepth =
    !isStorage && (binary.forVulkan ? asDepth : depth === 1 || (usage.bits & Use.Compared) !== 0);
  const kind = `${multisampled ? 'multisampled ' : ''}${arrayed ? 'arrayed ' : ''}${isStorage ? 'storage ' : isDepth ? 'depth ' : ''}`;
  const isFlat = dim === Dim.D2 || dim === Dim.Cube;
  if (
    dim > Dim.Cube ||
    ((arrayed || isDepth) && !isFlat) ||
    (multisampled && (dim !== Dim.D2 || arrayed || isStorage)) ||
    (isStorage && dim === Dim.Cube) ||
    (sampled !== F32 && (isDepth || (sampled !== I32 && sampled !== U32)))
  )
    binary.inexpressible(
      `a ${kind}${DIMENSIONS[dim] ?? dim} image of ${sampled.name}`,
      dim === Dim.Buffer
        ? 'use a storage buffer'
        : 'use a 2D image or a plain array of them, with 32-bit components',
    );
  const dimension = `${DIMENSIONS[dim]}${arrayed ? '_array' : ''}` as TextureDimension;
  if (!isStorage) {
    const depthClass = multisampled ? 'depth_multisampled' : 'depth';
    return textureType({
      class: isDepth ? depthClass : multisampled ? 'multisampled' : 'sampled',
      dimension,
      sampled,
    });
  }
  const format =
    TEXEL_FORMATS[formatNumber] ||
    binary.inexpressible('a storage image of unknown format', "declare the image's format in the shader");
  const isWritten = usage.bits & Use.Written || !(usage.bits & Use.Read || notes.has(Decoration.NonWritable));
  const access = !isWritten ? 'read' : usage.bits & Use.Read ? 'read_write' : 'write';
  if (access === 'read_write' && usage.bits & Use.Volatile && !binary.forVulkan)
    binary.inexpressible('a volatile image', 'use atomics in a storage buffer');
  return textureType({ class: 'storage', dimension, sampled: texelScalar(format), format, access });
}
