import { ABSTRACT_FLOAT, ABSTRACT_INT, Constant, convertConstant, F16, F32, I32, U32 } from '@lanewise/ir';
import { quote } from '../report.js';

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
const isHexDigit = (code: number): boolean =>
  isDigit(code) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x66);

const enum Char {
  Plus = 0x2b,
  Minus = 0x2d,
  Period = 0x2e,
  Zero = 0x30,
  E = 0x65,
  F = 0x66,
  H = 0x68,
  I = 0x69,
  P = 0x70,
  U = 0x75,
  X = 0x78,
  LowerCase = 0x20,
}

function digitsEnd(bytes: Uint8Array, start: number, hex: boolean): number {
  let end = start;
  while (hex ? isHexDigit(bytes[end]) : isDigit(bytes[end])) end++;
  return end;
}

/** Where the numeric literal at `start` ends. `readNumber` says whether it is well formed. */
export function numberEnd(bytes: Uint8Array, start: number): number {
  const hex = bytes[start] === Char.Zero && (bytes[start + 1] | Char.LowerCase) === Char.X;
  let end = digitsEnd(bytes, hex ? start + 2 : start, hex);
  const hasPoint = bytes[end] === Char.Period;
  if (hasPoint) end = digitsEnd(bytes, end + 1, hex);
  const hasExponent = (bytes[end] | Char.LowerCase) === (hex ? Char.P : Char.E);
  if (hasExponent) {
    const sign = bytes[++end];
    end = digitsEnd(bytes, sign === Char.Plus || sign === Char.Minus ? end + 1 : end, false);
  }
  const suffix = bytes[end];
  if (suffix === Char.F || suffix === Char.H) return !hex || hasExponent ? end + 1 : end;
  return (suffix === Char.I || suffix === Char.U) && !hasPoint && !hasExponent ? end + 1 : end;
}

/** The value of a numeric literal, or what is wrong with it. */
export function readNumber(text: string): Constant | string {
  const hex = text.length > 1 && (text.charCodeAt(1) | Char.LowerCase) === Char.X;
  const suffix = text.charCodeAt(text.length - 1);
  let digits = hex ? 2 : 0;
  while (digits < text.length && (hex ? isHexDigit : isDigit)(text.charCodeAt(digits))) digits++;
  if (digits === text.length || suffix === Char.I || suffix === Char.U) return readInteger(text, digits, hex);
  if (hex) return readHexFloat(text);
  const suffixed = suffix === Char.F || suffix === Char.H;
  const value = Number(suffixed ? text.slice(0, -1) : text);
  if (Number.isNaN(value)) return `the exponent of ${quote(text)} has no digits`;
  return floatLiteral(text, value, suffix);
}

function readInteger(text: string, digits: number, hex: boolean): Constant | string {
  if (hex && digits === 2) return `${quote(text)} has no digits`;
  if (!hex && digits > 1 && text.charCodeAt(0) === Char.Zero)
    return `an integer cannot have leading zeros: ${quote(text)}`;
  const number = text.slice(0, digits);
  const value = Number(number);
  if (digits < text.length) {
    const type = text.charCodeAt(digits) === Char.I ? I32 : U32;
    const most = type === I32 ? 0x7fffffff : 0xffffffff;
    return value <= most ? new Constant(type, value) : `${quote(text)} does not fit in '${type.name}'`;
  }
  if (value <= Number.MAX_SAFE_INTEGER) return new Constant(ABSTRACT_INT, BigInt(value));
  if (value <= 2 ** 63 && BigInt(number) < 1n << 63n) return new Constant(ABSTRACT_INT, BigInt(number));
  return `${quote(text)} does not fit in a 64-bit integer`;
}

function floatLiteral(text: string, value: number, suffix: number): Constant | string {
  const type = suffix === Char.F ? F32 : suffix === Char.H ? F16 : ABSTRACT_FLOAT;
  if (Number.isFinite(value)) {
    const exact = new Constant(ABSTRACT_FLOAT, value);
    const rounded = type === ABSTRACT_FLOAT ? exact : convertConstant(exact, type);
    if (typeof rounded !== 'string') return rounded;
  }
  return `${quote(text)} is too large for '${type.name}'`;
}

function readHexFloat(text: string): Constant | string {
  const match = /^0x([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+)([fh]?))?$/i.exec(text);
  if (!match) return `the exponent of ${quote(text)} has no digits`;
  const [, whole, fraction = '', power = '0', suffix = ''] = match;
  const digits = whole + fraction;
  if (digits === '') return `${quote(text)} has no digits`;
  const first = digits.search(/[^0]/);
  if (first < 0) return floatLiteral(text, 0, suffix.charCodeAt(0));
  let end = digits.length;
  while (end > whole.length && digits[end - 1] === '0') end--;
  // Dawn holds 64 bits after the leading one, and refuses a literal that needs more.
  const tooLong = `${quote(text)} has too many significant digits`;
  if (end - first > 18) return tooLong;
  const mantissa = BigInt(`0x${digits.slice(first, end)}`);
  const bits = mantissa.toString(2);
  const wholeBits = bits.length - 4 * (end - whole.length);
  if (Math.max(wholeBits, bits.lastIndexOf('1') + 1) > 65) return tooLong;
  if (Math.abs(Number(power)) >= 2 ** 63) return `the exponent of ${quote(text)} is too large`;
  const exponent = Number(power) - 4 * (end - whole.length);
  // Bits that a double cannot hold are dropped, not rounded.
  const dropped = Math.min(Math.max(bits.length - 53, -1074 - exponent, 0), bits.length);
  const kept = Number(mantissa >> BigInt(dropped));
  const value = kept === 0 ? 0 : kept * 2 ** (exponent + dropped);
  const literal = floatLiteral(text, value, suffix.charCodeAt(0));
  if (typeof literal === 'string' || literal.value === value) return literal;
  return `${quote(text)} cannot be held exactly in '${literal.type.name}'`;
}
