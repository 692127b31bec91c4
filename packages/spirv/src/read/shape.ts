import { type Type, VOID } from '@lanewise/ir';
import { NO_NOTES, type Notes } from './notes.js';

export const enum Kind {
  Void,
  Scalar,
  Atomic,
  Vector,
  Matrix,
  /** A matrix that is kept as its transpose, which is the `element`. */
  RowMajor,
  Array,
  Struct,
  Pointer,
  /** An array of buffers, images or samplers. */
  Resources,
  Image,
  Sampler,
  SampledImage,
}

const NOTHING: readonly never[] = [];

/**
 * A SPIR-V type, and the IR type that stands for it. WGSL has no strides, offsets or row-major matrices, so a
 * part that lies in memory in a way of its own gets a shape of its own, with the same `declared` one.
 */
export class Shape {
  /** The shape that SPIR-V's values of this type have. */
  declared: Shape = this;
  /** What a sequence holds, a pointer points to, or an image is made of. */
  element: Shape | undefined = undefined;
  /** How many parts it has; 0 when the number is not fixed. */
  count = 0;
  /** The declared distance between the elements of a sequence, or 0. */
  stride = 0;
  /** Whether each element is wrapped in a struct that pads it to the stride. */
  padded = false;
  members: readonly Shape[] = NOTHING;
  /** The IR member that holds each of SPIR-V's: they are sorted by offset, perhaps after leading padding. */
  slots: readonly number[] = NOTHING;
  /** Whether the IR's struct starts with a member that only fills the bytes below the first offset. */
  hasPadding = false;
  /** Whether it holds no data. The IR has no such type, so it is a lone `u32` there, and is left out of structs. */
  isEmpty = false;
  /** Whether it is a row-major matrix or an array of them, whose IR type alone does not tell. */
  transposed = false;
  /** Whether it holds atomics, leading padding or an empty struct, and so is loaded and stored a part at a time. */
  piecewise = false;
  /** The same with arrays for its vectors, once that has been needed. */
  packed: Shape | undefined = undefined;
  height = 0;
  notes: Notes = NO_NOTES;
  /** The instruction that declares it. */
  at = 0;

  constructor(
    readonly kind: Kind,
    readonly type: Type = VOID,
  ) {}

  get isComposite(): boolean {
    return this.kind >= Kind.Vector && this.kind <= Kind.Struct;
  }

  get isData(): boolean {
    return this.kind >= Kind.Scalar && this.kind <= Kind.Struct;
  }

  part(index: number): Shape {
    return this.kind === Kind.Struct ? this.members[index] : (this.element as Shape);
  }

  slot(index: number): number {
    return this.kind === Kind.Struct ? this.slots[index] : index;
  }
}

/** Which parts of a variable are used atomically. All elements of an array share part 0. */
export class AtomicParts {
  readonly parts: (AtomicParts | undefined)[] = [];
  /** Whether all of it is, which is how WGSL keeps the effect of `Volatile`. */
  isWhole = false;

  part(index: number): AtomicParts | undefined {
    return this.isWhole ? this : this.parts[index];
  }
}
