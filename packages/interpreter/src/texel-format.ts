import { F16, F32, I32, roundF16, type ScalarType, scalarFromBits, scalarToBits, U32 } from '@lanewise/ir';
import { RunError } from './options.js';

const NAME = /^(r|rg|rgba|bgra|depth)(8|16|32)(unorm|snorm|uint|sint|float)(-srgb)?$/;

const toSrgb = (x: number): number => (x <= 0.0031308 ? 12.92 * x : 1.055 * x ** (1 / 2.4) - 0.055);
const fromSrgb = (x: number): number => (x <= 0.04045 ? x / 12.92 : ((x + 0.055) / 1.055) ** 2.4);
const clamp = (x: number, low: number, high: number): number => Math.min(Math.max(x, low), high);

/** A texture format whose channels are equally wide. A *code* is the bits that it stores for one component. */
export class TexelFormat {
  readonly channels: number;
  readonly bits: number;
  /** The type of a component as a shader sees it. */
  readonly scalar: ScalarType;
  readonly #kind: string;
  readonly #isSrgb: boolean;

  /** Throws a `RunError` for a packed, compressed or unknown format. */
  constructor(readonly name: string) {
    const [, order, bits, kind, srgb] = NAME.exec(name) ?? [];
    const isImpossible = kind === 'float' ? bits === '8' : kind?.endsWith('norm') && bits === '32';
    if (!order || isImpossible || (srgb && `${order.length} ${bits}${kind}` !== '4 8unorm'))
      throw new RunError(
        `the format ${JSON.stringify(name)} is not supported; give one whose channels all have 8, 16 or 32 bits, such as "rgba8unorm"`,
      );
    this.channels = order === 'depth' ? 1 : order.length;
    this.bits = Number(bits);
    this.scalar = kind === 'uint' ? U32 : kind === 'sint' ? I32 : F32;
    this.#kind = kind;
    this.#isSrgb = srgb !== undefined;
  }

  /** Where in a stored texel the component of a channel is. */
  placeOf(channel: number): number {
    return channel < 3 && this.name.startsWith('bgra') ? 2 - channel : channel;
  }

  encode(value: number, channel: number): number {
    const top = 2 ** this.bits - 1;
    const half = top >>> 1;
    switch (this.#kind) {
      case 'unorm':
        return Math.round(top * clamp(this.#isSrgb && channel < 3 ? toSrgb(value) : value, 0, 1)) || 0;
      case 'snorm':
        return Math.round(half * clamp(value, -1, 1)) & top;
      case 'uint':
        return clamp(value, 0, top);
      case 'sint':
        return (clamp(value, -half - 1, half) & top) >>> 0;
      default:
        return this.bits === 16 ? scalarToBits(F16, roundF16(value)) : scalarToBits(F32, Math.fround(value));
    }
  }

  decode(code: number, channel: number): number {
    const top = 2 ** this.bits - 1;
    const signed = (code << (32 - this.bits)) >> (32 - this.bits);
    switch (this.#kind) {
      case 'unorm':
        return Math.fround(this.#isSrgb && channel < 3 ? fromSrgb(code / top) : code / top);
      case 'snorm':
        return Math.fround(Math.max(signed / (top >>> 1), -1));
      case 'uint':
        return code;
      case 'sint':
        return signed;
      default: {
        const value = scalarFromBits(this.bits === 16 ? F16 : F32, code);
        return typeof value === 'number' ? value : Number.NaN;
      }
    }
  }

  /** What a texel gives back for a component that was stored in it. */
  round(value: number, channel: number): number {
    return channel < this.channels
      ? this.decode(this.encode(value, channel), channel)
      : Number(channel === 3);
  }
}
