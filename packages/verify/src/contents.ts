import { partOffset, RunError, writeDatum } from '@lanewise/interpreter';
import {
  F32,
  type Global,
  partType,
  roundUp,
  runtimeArrayLayout,
  type ScalarType,
  type Type,
  U32,
} from '@lanewise/ir';
import { MAX_JOB_BYTES } from './job.js';
import { partCount, visitScalars } from './layout.js';
import type { Random } from './random.js';
import { fitted, type Palette } from './scalars.js';
import { tensorMembers } from './tensors.js';

/** The lengths of runtime-sized arrays. A long one keeps indices in bounds; a short one keeps loops over it short. */
const LENGTHS = [1024, 64, 4096, 253];
const MAX_ARRAY_BYTES = 2 ** 15;

function sizeOf({ name, type }: Global, { seed }: Palette): number {
  if (type.size > MAX_JOB_BYTES)
    throw new RunError(`'${name}' takes ${type.size} bytes, and the limit is ${MAX_JOB_BYTES}`);
  const length = LENGTHS[(seed >> 1) % LENGTHS.length];
  if (type.kind === 'buffer') return type.count || length * 4;
  const { offset, stride } = runtimeArrayLayout(type);
  // The other module may pad a fixed size, by wrapping the type in a struct or declaring it as vectors of words.
  if (stride === 0) return roundUp(16, type.size);
  return Math.max(type.size, offset + stride * Math.min(length, Math.ceil(MAX_ARRAY_BYTES / stride)));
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
    else if (type.kind === 'matrix' && palette.hasMildMatrices) {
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
      const part = type.kind === 'buffer' ? U32 : partType(type, 0);
      const stride = type.kind === 'buffer' ? U32.size : partOffset(type, 1);
      const count = partCount(type, view.byteLength - offset);
      for (let i = 0; i < count; i++) {
        if (part.kind === 'scalar') this.#put(part, offset + i * stride, this.#draw(part, isStorage));
        else this.fill(part, offset + i * stride, isStorage);
      }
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
export function contentsOf(global: Global, palette: Palette, invocations: number): DataView {
  const { type, space, group = -1, binding = -1 } = global;
  const view = new DataView(new ArrayBuffer(Math.ceil(sizeOf(global, palette) / 4) * 4));
  new Filler(view, palette, palette.stream(group, binding), space === 'storage').fill(type, 0, false);
  if (type.kind !== 'struct' || palette.seed % 6 === 5) return view;
  for (const [member, values] of tensorMembers(type, palette.stream('tensors'), invocations)) {
    let position = 0;
    visitScalars(member.type, member.type.size, (offset, scalar) => {
      writeDatum(view, member.offset + offset, scalar, values[position++]);
      return false;
    });
  }
  return view;
}
