import { RunError, writeDatum } from '@lanewise/interpreter';
import {
  F32,
  type Global,
  partCount,
  partOffset,
  roundUp,
  runtimeArrayLayout,
  type ScalarType,
  storedPartType,
  type Type,
  U32,
} from '@lanewise/ir';
import { MAX_JOB_BYTES } from '../jobs/fields.js';
import { visitScalars } from '../layout.js';
import type { Random } from '../random.js';
import { fitted } from './names.js';
import type { Palette } from './palette.js';
import { tensorMembers } from './tensors.js';

/** Each element of an array is drawn up to this many bytes. Past that, the elements repeat. */
const MAX_DRAWN_BYTES = 2 ** 15;
const REPEAT = 1021;
const ROOMY_LENGTH = 2 ** 16;
const MAX_ROOMY_BYTES = 2 ** 19;

/** How many elements the runtime-sized array of a buffer has, unless it is given a length. */
export function usualLength({ type }: Global, length: number, isRoomy: boolean): number {
  const stride = runtimeArrayLayout(type).stride || U32.size;
  return Math.min(
    isRoomy ? ROOMY_LENGTH : length,
    Math.ceil((isRoomy ? MAX_ROOMY_BYTES : MAX_DRAWN_BYTES) / stride),
  );
}

function sizeOf({ name, type }: Global, length: number): number {
  const { offset, stride } = runtimeArrayLayout(type);
  // The other module may pad a fixed size, by wrapping the type in a struct or declaring it as vectors of words.
  const size =
    type.kind === 'buffer'
      ? type.count || length * U32.size
      : stride === 0
        ? roundUp(16, type.size)
        : Math.max(type.size, offset + stride * length);
  if (size > MAX_JOB_BYTES)
    throw new RunError(`'${name}' takes ${size} bytes, and the limit is ${MAX_JOB_BYTES}`);
  return size;
}

/** Draws each scalar of one buffer. */
class Filler {
  constructor(
    readonly view: DataView,
    readonly palette: Palette,
    readonly random: Random,
    readonly isStorage: boolean,
  ) {}

  /** Outside its arrays and vectors, even a storage buffer holds sizes and counts, and not bulk data. */
  fill(type: Type, offset: number, isBulk: boolean): void {
    const { view, palette, random, isStorage } = this;
    if (type.kind === 'scalar') this.#put(type, offset, this.#draw(type, isBulk));
    else if (type.kind === 'atomic') this.fill(type.element, offset, isBulk);
    else if (type.kind === 'struct')
      for (const member of type.members) this.fill(member.type, offset + member.offset, isBulk);
    else if (type.kind === 'matrix' && palette.character.hasMildMatrices) {
      const { scalar, element } = type;
      for (let column = 0; column < type.count; column++) {
        for (let row = 0; row < element.count; row++) {
          // Each scalar takes its turn in the stream, whether or not it keeps the value.
          this.#draw(scalar, isStorage);
          const value = fitted(scalar, Number(row === column) + random.real(-0.1, 0.1));
          this.#put(scalar, offset + partOffset(type, column) + row * scalar.size, value);
        }
      }
    } else {
      const part = storedPartType(type, 0);
      const stride = partOffset(type, 1);
      const count = partCount(type, view.byteLength - offset);
      // An odd period does not line up with rows or tiles.
      const period = Math.min(
        count,
        palette.character.isRoomy ? REPEAT : Math.ceil(MAX_DRAWN_BYTES / stride) | 1,
      );
      for (let i = 0; i < period; i++) {
        if (part.kind === 'scalar') this.#put(part, offset + i * stride, this.#draw(part, isStorage));
        else this.fill(part, offset + i * stride, isStorage);
      }
      if (period === count) return;
      const bytes = new Uint8Array(view.buffer, offset, count * stride);
      for (let filled = period * stride; filled < bytes.length; filled *= 2)
        bytes.copyWithin(filled, 0, filled);
    }
  }

  #draw(scalar: ScalarType, isBulk: boolean): number {
    return isBulk ? this.palette.data(scalar, this.random) : this.palette.setting(scalar, this.random);
  }

  #put(scalar: ScalarType, offset: number, value: number): void {
    if (scalar === F32 && !Number.isNaN(value)) this.view.setFloat32(offset, value, true);
    else writeDatum(this.view, offset, scalar, value);
  }
}

/** The bytes that a seed gives a buffer, for a dispatch of so many invocations. */
export function contentsOf(global: Global, palette: Palette, length: number, invocations: number): DataView {
  const { type, space, group = -1, binding = -1 } = global;
  const view = new DataView(new ArrayBuffer(Math.ceil(sizeOf(global, length) / 4) * 4));
  new Filler(view, palette, palette.stream(group, binding), space === 'storage').fill(type, 0, false);
  if (type.kind !== 'struct' || !palette.character.hasTensors) return view;
  for (const [member, values] of tensorMembers(
    type,
    palette.stream('tensors'),
    invocations,
    palette.character.tensorAxis,
  )) {
    let position = 0;
    visitScalars(member.type, member.type.size, (offset, scalar) => {
      writeDatum(view, member.offset + offset, scalar, values[position++]);
      return false;
    });
  }
  return view;
}
