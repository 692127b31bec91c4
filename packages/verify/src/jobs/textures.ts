/** A job holds a texture as an array with an element for each texel, of the values that a shader loads. */
import { TexelFormat } from '@lanewise/interpreter';
import {
  F32,
  type Global,
  I32,
  type IrModule,
  type ScalarType,
  type TextureType,
  type Type,
  vectorType,
} from '@lanewise/ir';
import { convertIndexedToRgb, type DecodedPng, decode, encode } from 'fast-png';
import { isRecord, JobError, MAX_JOB_BYTES, numberAt, objectAt, refuse } from './fields.js';
import { asJobErrors, fileBytes, type PackOptions, pack, RECIPE_FIELDS, rawBytesOf } from './pack.js';

export interface ImageShape {
  /** Width, height, and depth or layers. */
  readonly size: readonly [number, number, number];
  readonly format: TexelFormat;
}

export interface Texels {
  readonly image: ImageShape;
  readonly type: Type;
  readonly data: ArrayBuffer;
}

/** A picture's codes, four to a pixel. */
interface Picture {
  readonly width: number;
  readonly height: number;
  readonly bits: number;
  readonly codes: ArrayLike<number>;
}

const MAX_SIDE = 2 ** 14;

const componentsOf = (scalar: ScalarType, bytes: ArrayBuffer): Float32Array | Int32Array | Uint32Array =>
  scalar === F32 ? new Float32Array(bytes) : scalar === I32 ? new Int32Array(bytes) : new Uint32Array(bytes);

const texelCount = ({ size: [width, height, depth] }: ImageShape): number => width * height * depth;

function pictureOfPng(png: DecodedPng): Picture {
  const { width, height, depth, transparency } = png;
  // A grey picture with few bits is read as one whose palette is a ramp.
  const ramp = Array.from({ length: 2 ** Math.min(depth, 8) }, (_, i) => [(i * 255) / (2 ** depth - 1)]);
  const palette = png.palette ?? (depth < 8 ? ramp : undefined);
  const data = palette ? convertIndexedToRgb({ ...png, palette }) : png.data;
  const channels = palette?.[0].length ?? png.channels;
  const bits = Math.max(depth, 8);
  const codes = new Uint16Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = pixel * channels;
    for (let i = 0; i < 3; i++) codes[pixel * 4 + i] = data[channels < 3 ? at : at + i];
    const isClear = !palette && transparency?.every((code, i) => code === data[at + i]);
    codes[pixel * 4 + 3] = channels % 2 === 0 ? data[at + channels - 1] : isClear ? 0 : 2 ** bits - 1;
  }
  return { width, height, bits, codes };
}

/** The picture that a value gives: a PNG file, or the likes of a canvas's `ImageData`. */
function pictureOf(value: unknown, { name, readFile }: PackOptions): Picture | undefined {
  if (!isRecord(value)) return undefined;
  const { file, width, height } = value;
  const codes = rawBytesOf(value.data);
  if (codes && typeof width === 'number' && typeof height === 'number') {
    if (codes.length === width * height * 4) return { width, height, bits: 8, codes };
    throw new JobError(
      `${name}.data has ${codes.length} bytes, but ${width} × ${height} pixels take ${width * height * 4}`,
    );
  }
  if (typeof file !== 'string' || !/\.(png|jpe?g|webp|gif|bmp|avif)$/i.test(file)) return undefined;
  const bytes = fileBytes(name, file, readFile);
  try {
    return pictureOfPng(decode(bytes, { checkCrc: true }));
  } catch (error) {
    throw new JobError(`${file} cannot be read as a PNG: ${(error as Error).message}`);
  }
}

function usualFormat({ texture }: TextureType, picture: Picture | undefined): string {
  if (texture.format) return texture.format;
  // The one depth format that a device lets its host write.
  if (texture.class === 'depth') return 'depth16unorm';
  if (texture.sampled !== F32) return texture.sampled === I32 ? 'rgba32sint' : 'rgba32uint';
  return picture?.bits === 8 ? 'rgba8unorm' : 'rgba32float';
}

function shapeOf(
  type: TextureType,
  given: Record<string, unknown>,
  picture: Picture | undefined,
  path: string,
): ImageShape {
  const { dimension, sampled, format: declared } = type.texture;
  if (type.texture.class.endsWith('multisampled'))
    throw new JobError(`${path} is multisampled, which a job cannot supply`);
  const format = asJobErrors(() => new TexelFormat(String(given.format ?? usualFormat(type, picture))));
  if (format.scalar !== sampled || format.name !== (declared ?? format.name))
    throw new JobError(`${path}.format is "${format.name}", which does not fit ${type.name}`);
  const axes = dimension === '1d' ? 1 : dimension === '2d' ? 2 : 3;
  const sides = given.size ?? (picture && [picture.width, picture.height].slice(0, axes));
  if (!Array.isArray(sides) || sides.length < 1 || sides.length > axes)
    refuse(
      `${path}.size`,
      `a list: ${['width', 'height', 'depth or layers'].slice(0, axes).join(', ')}`,
      sides,
    );
  const [width, height = 1, depth = 1] = sides.map((side, i) =>
    numberAt(`${path}.size[${i}]`, side, 1, MAX_SIDE),
  );
  if (
    dimension.startsWith('cube') &&
    (width !== height || (dimension === 'cube' ? depth !== 6 : depth % 6 !== 0))
  )
    throw new JobError(
      `${path}.size must be that of six square faces for each cube, such as [${width}, ${width}, 6]`,
    );
  return { size: [width, height, depth], format };
}

function writePicture({ image, data }: Texels, { width, height, bits, codes }: Picture, path: string): void {
  const { size, format } = image;
  if (width !== size[0] || height !== size[1] * size[2])
    throw new JobError(
      `${path} is a picture of ${width} × ${height}, but the texture takes ${size[0]} × ${size[1] * size[2]}`,
    );
  const components = componentsOf(format.scalar, data);
  // As when a page uploads a picture to an sRGB texture, its codes are kept.
  const keepsCodes = format.name.endsWith('-srgb') && bits === 8;
  for (let i = 0; i < components.length; i++) {
    const channel = i % format.channels;
    const code = codes[Math.floor(i / format.channels) * 4 + channel];
    components[i] = keepsCodes
      ? format.decode(code, channel)
      : format.scalar === F32
        ? code / (2 ** bits - 1)
        : code;
  }
}

/** Writes a value over a texture, rounded to its format. */
export function writeTexels(
  texels: Texels,
  value: unknown,
  options: PackOptions,
  picture = pictureOf(value, options),
): void {
  const { image, type, data } = texels;
  const { format } = image;
  if (picture) writePicture(texels, picture, options.name);
  else {
    const { size: _, format: __, ...recipe } = isRecord(value) ? value : { values: value };
    const isRawFile = recipe.file !== undefined && !/\.npy$/i.test(String(recipe.file));
    const raw = isRawFile
      ? fileBytes(options.name, recipe.file, options.readFile)
      : rawBytesOf(recipe.values);
    if (raw) new Uint8Array(data).set(new Uint8Array(fromStored(image, raw, options.name)));
    else pack(type, recipe, options, data);
  }
  const components = componentsOf(format.scalar, data);
  for (let i = 0; i < components.length; i++)
    components[i] = format.round(components[i], i % format.channels);
}

export function createTexels(module: IrModule, global: Global, value: unknown, options: PackOptions): Texels {
  const picture = pictureOf(value, options);
  const given = objectAt(options.name, value, picture ? undefined : ['size', 'format', ...RECIPE_FIELDS]);
  const image = shapeOf(global.type as TextureType, given, picture, options.name);
  const { scalar, channels } = image.format;
  const size = texelCount(image) * channels * scalar.size;
  if (size > MAX_JOB_BYTES)
    throw new JobError(`${options.name} takes ${size} bytes, and the limit is ${MAX_JOB_BYTES}`);
  const type = module.types.array(channels === 1 ? scalar : vectorType(scalar, channels), 0);
  const texels = { image, type, data: new ArrayBuffer(size) };
  writeTexels(texels, value, { ...options, needs: 'all' }, picture);
  return texels;
}

/** The texels with another number of channels. Those that they gain are 0, 0, 0, 1. */
export function withChannels(scalar: ScalarType, bytes: ArrayBuffer, from: number, to: number): ArrayBuffer {
  if (from === to) return bytes;
  const source = componentsOf(scalar, bytes);
  const result = new ArrayBuffer((bytes.byteLength / from) * to);
  const target = componentsOf(scalar, result);
  for (let i = 0; i < target.length; i++)
    target[i] = i % to < from ? source[Math.floor(i / to) * from + (i % to)] : Number(i % to === 3);
  return result;
}

const codesFor = ({
  bits,
}: TexelFormat): Uint8ArrayConstructor | Uint16ArrayConstructor | Uint32ArrayConstructor =>
  bits === 8 ? Uint8Array : bits === 16 ? Uint16Array : Uint32Array;

/** The texels as their format stores them. */
export function toStored({ format }: ImageShape, data: ArrayBuffer): ArrayBufferView {
  const components = componentsOf(format.scalar, data);
  const codes = new (codesFor(format))(components.length);
  for (let i = 0; i < codes.length; i++) {
    const channel = i % format.channels;
    codes[i - channel + format.placeOf(channel)] = format.encode(components[i], channel);
  }
  return codes;
}

export function fromStored(image: ImageShape, bytes: Uint8Array, path: string): ArrayBuffer {
  const { format } = image;
  const count = texelCount(image) * format.channels;
  if (bytes.length !== (count * format.bits) / 8)
    throw new JobError(
      `${path} has ${bytes.length} bytes, but its ${format.name} texels take ${(count * format.bits) / 8}`,
    );
  const codes = new (codesFor(format))(new Uint8Array(bytes).buffer);
  const data = new ArrayBuffer(count * format.scalar.size);
  const components = componentsOf(format.scalar, data);
  for (let i = 0; i < count; i++) {
    const channel = i % format.channels;
    components[i] = format.decode(codes[i - channel + format.placeOf(channel)], channel);
  }
  return data;
}

/** An 8-bit PNG of a texture, with its layers one below another. */
export function pngOf({ size, format }: ImageShape, data: ArrayBuffer): Uint8Array {
  const channels = format.channels === 1 ? 1 : 4;
  const shown = format.name.endsWith('-srgb')
    ? format
    : new TexelFormat(format.scalar === F32 ? 'rgba8unorm' : 'rgba8uint');
  const components = componentsOf(
    format.scalar,
    withChannels(format.scalar, data, format.channels, channels),
  );
  const codes = Uint8Array.from(components, (value, i) =>
    i % channels === 3 && format.channels < 4 ? 255 : shown.encode(value, i % channels),
  );
  return encode({ width: size[0], height: size[1] * size[2], data: codes, channels });
}
