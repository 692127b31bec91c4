import { F16, F32, MAX_F32, roundF16, type ScalarType, truncateF16 } from '@lanewise/ir';

/** The fewest digits that WGSL reads back as `value`, which is finite and not negative. */
function shortestDigits(value: number, type: ScalarType): number {
  if (type.name === 'abstract-float' || (value < 1e5 && Number.isInteger(value))) return value;
  const readsBack = (decimal: number): boolean =>
    // Chrome truncates an f16 literal and Firefox rounds it, so it must suit both.
    type === F16
      ? roundF16(decimal) === value && truncateF16(decimal) === value
      : Math.fround(decimal) === value && decimal <= MAX_F32;
  // Any decimal of six digits survives f32, so most literals are found at the first try.
  for (let digits = type === F16 ? 1 : 6; digits < 17; digits++) {
    const decimal = Number(value.toPrecision(digits));
    if (readsBack(decimal)) return decimal;
  }
  return value;
}

const sign = (value: number): string => (value < 0 ? '-' : '');

/** Dawn reads `-0.0` as a positive zero. A product that underflows keeps its sign, and needs no name. */
export function negativeZeroText(type: ScalarType): string {
  const tiny = type === F16 ? '1e-4h' : type === F32 ? '1e-30f' : '1e-300';
  return `(-${tiny} * ${tiny})`;
}

/** A float literal without a suffix, such as `1.0` or `2.5e-8`. */
export function floatText(value: number, type: ScalarType): string {
  const magnitude = shortestDigits(Math.abs(value), type);
  const text = magnitude >= 1e10 ? magnitude.toExponential().replace('+', '') : String(magnitude);
  return sign(value) + (Number.isInteger(magnitude) && magnitude < 1e10 ? `${text}.0` : text);
}

/** The shortest float literal. With `mayLookWhole`, something else says that it is a float. */
export function shortFloatText(value: number, type: ScalarType, mayLookWhole: boolean): string {
  const magnitude = shortestDigits(Math.abs(value), type);
  const [mantissa, exponent] = magnitude.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const scientific = `${digits}e${Number(exponent) - digits.length + 1}`;
  let plain = String(magnitude).replace(/^0\./, '.');
  if (Number.isInteger(magnitude) && !plain.includes('e') && !mayLookWhole) plain += '.';
  const isPlainUsable = !plain.includes('e') && magnitude < 1e15;
  return sign(value) + (isPlainUsable && plain.length <= scientific.length ? plain : scientific);
}

/** A count or a slot. Without a suffix WGSL takes it for an `i32`, which a large one does not fit. */
export const countText = (count: number): string => (count > 0x7fffffff ? `${count}u` : `${count}`);
