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
import type { Declarations } from './declarations.js';
import { Kind, type Shape } from './shape.js';
import { Use, type Variable } from './variable.js';

const DIMENSIONS = ['1d', '2d', '3d', 'cube', 'Rect', 'Buffer'];

export const imageOf = (shape: Shape): Shape | undefined =>
  shape.kind === Kind.SampledImage ? shape.part(0) : shape.kind === Kind.Image ? shape : undefined;

/** The operands of an `OpTypeImage`, by word. */
export const enum ImageWord {
  Dim = 3,
  Depth,
  Arrayed,
  Multisampled,
  UsedAs,
  Format,
}

export function differOnlyInDepth(binary: Binary, first: Shape, second: Shape): boolean {
  const [a, b] = [imageOf(first), imageOf(second)];
  if (!a || !b || first.kind !== second.kind || a.element !== b.element) return false;
  const differs = (word: ImageWord): boolean => binary.word(a.at, word) !== binary.word(b.at, word);
  const others = [
    ImageWord.Dim,
    ImageWord.Arrayed,
    ImageWord.Multisampled,
    ImageWord.UsedAs,
    ImageWord.Format,
  ];
  return [a, b].some(({ at }) => binary.word(at, ImageWord.Depth) === 1) && !others.some(differs);
}

/** The format of a storage image that declares none. */
function chosenFormat({ binary, options }: Declarations, variable: Variable, sampled: ScalarType): string {
  // The writer declares the image as it was, so any format with the right components does.
  if (binary.forVulkan) return `rgba32${sampled === F32 ? 'float' : sampled === I32 ? 'sint' : 'uint'}`;
  const { imageFormats = {} } = options;
  const name = binary.name(variable.notes) || `${variable.group}.${variable.binding}`;
  const key = [name, `${variable.group}.${variable.binding}`, '*'].find((each) =>
    Object.hasOwn(imageFormats, each),
  );
  const advice = `declare its format in the shader, or give one with --image-format ${name}=FORMAT, or the option 'imageFormats'`;
  if (key === undefined) return binary.inexpressible('a storage image of unknown format', advice);
  const format = imageFormats[key];
  return texelScalar(format) === sampled
    ? format
    : binary.inexpressible(`texels of ${sampled.name} in the format ${format}`, advice);
}

/** The texture that an image is, given how the code uses it. A subpass input is a plain 2D one. */
export function textureTypeOf(declarations: Declarations, variable: Variable, asDepth: boolean): Type {
  const { binary } = declarations;
  const { notes, usage, isSubpassInput } = variable;
  const image = imageOf(variable.shape) as Shape;
  const dim = isSubpassInput ? Dim.D2 : binary.word(image.at, ImageWord.Dim);
  const arrayed = binary.word(image.at, ImageWord.Arrayed);
  const multisampled = binary.word(image.at, ImageWord.Multisampled);
  const formatNumber = binary.word(image.at, ImageWord.Format);
  const sampled = image.part(0).type as ScalarType;
  const isStorage = binary.word(image.at, ImageWord.UsedAs) === 2 && !isSubpassInput;
  const isDepth = asDepth && !isStorage;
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
  const format = TEXEL_FORMATS[formatNumber] || chosenFormat(declarations, variable, sampled);
  const isWritten = usage.bits & Use.Written || !(usage.bits & Use.Read || notes.has(Decoration.NonWritable));
  const access = !isWritten ? 'read' : usage.bits & Use.Read ? 'read_write' : 'write';
  if (access === 'read_write' && usage.bits & Use.Volatile && !binary.forVulkan)
    binary.inexpressible('a volatile or polled image', 'use atomics in a storage buffer');
  return textureType({ class: 'storage', dimension, sampled: texelScalar(format), format, access });
}
