import { type ConversionOptions, TEXEL_FORMATS } from '@lanewise/spirv';
import { OptionError } from './errors.js';

const isIndex = (value: unknown): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < 2 ** 31;

/** Checks the options that only SPIR-V input has a use for. */
export function checkConversionOptions({
  bindings = {},
  imageFormats = {},
  samplerOffset = 1,
}: ConversionOptions): void {
  if (Object(bindings) !== bindings) throw new OptionError('bindings must be an object');
  if (Object(imageFormats) !== imageFormats) throw new OptionError('imageFormats must be an object');
  for (const [key, place] of Object.entries(bindings)) {
    if (!isIndex(place?.group) || !isIndex(place.binding))
      throw new OptionError(`the place of '${key}' must have a group and a binding that are whole numbers`);
  }
  for (const [key, format] of Object.entries(imageFormats)) {
    if (!format || (!TEXEL_FORMATS.includes(format) && format !== 'bgra8unorm'))
      throw new OptionError(
        `the format '${format}' of '${key}' is no texel format of WGSL, such as rgba8unorm`,
      );
  }
  if (!isIndex(samplerOffset) || samplerOffset === 0)
    throw new OptionError('samplerOffset must be a whole number, 1 or more');
}
