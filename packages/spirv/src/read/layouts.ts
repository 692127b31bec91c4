import {
  atomicType,
  type ElementCount,
  F32,
  hasRuntimeArray,
  isInteger,
  type MemberDeclaration,
  matrixType,
  roundUp,
  type ScalarType,
  strideOf,
  structType,
  type Type,
  type TypeTable,
  U32,
  vectorType,
} from '@lanewise/ir';
import { Decoration } from '../enums.js';
import { sizeAdvice } from './advice.js';
import type { Binary } from './binary.js';
import { claimName } from './names.js';
import type { Notes } from './notes.js';
import { type AtomicParts, Kind, Shape } from './shape.js';

const MAX_TYPE_SIZE = 2 ** 32 - 1;

const STANDARD_LAYOUT = 'lay the buffer out by the rules of std140 or std430';

const fitsStride = ({ type }: Shape, stride: number): boolean =>
  stride === 0 || (stride >= type.size && stride % type.align === 0);

/** Builds composite shapes whose WGSL layout puts every byte where SPIR-V's decorations do. */
export class Layouts {
  #wrappers: Map<Type, Map<number, Type>> | undefined;

  constructor(
    readonly binary: Binary,
    readonly types: TypeTable,
  ) {}

  #composite(kind: Kind, type: Type, parts: readonly Shape[], count: number): Shape {
    const shape = new Shape(kind, type);
    shape.count = count;
    if (kind === Kind.Struct) shape.members = parts;
    else shape.element = parts[0];
    for (const part of parts) {
      if (!part.isData)
        this.binary.inexpressible(
          'an array or struct of images, samplers or pointers',
          'declare each as a variable of its own',
        );
      if ('countExpr' in part.type && part.type.countExpr)
        this.binary.inexpressible(
          'an array sized by a specialisation constant inside another type',
          sizeAdvice(part.type.countExpr),
        );
      shape.height = Math.max(shape.height, part.height + 1);
      shape.piecewise ||= part.piecewise;
      shape.transposed ||= part.transposed && kind !== Kind.Struct;
    }
    this.binary.checkNesting(shape.height);
    if (type.size > MAX_TYPE_SIZE) this.binary.tooLarge('a type is larger than 4 GiB');
    return shape;
  }

  vector(component: Shape, count: number): Shape {
    return this.#composite(Kind.Vector, vectorType(component.type as ScalarType, count), [component], count);
  }

  matrix(column: Shape, count: number): Shape {
    return this.#composite(
      Kind.Matrix,
      matrixType(column.type.scalar as ScalarType, count, column.count),
      [column],
      count,
    );
  }

  /** Only the member that holds matrices says how they lie, so until `member` their stride need not fit. */
  array(element: Shape, count: ElementCount, stride: number): Shape {
    if (element.isEmpty)
      return this.#empty(
        this.#composite(Kind.Array, element.type, [element], typeof count === 'number' ? count : 1),
      );
    let inner = element;
    while (inner.kind === Kind.Array) inner = inner.part(0);
    const isDeferred = inner.kind === Kind.Matrix && !fitsStride(element, stride);
    const shape = this.#sequence(Kind.Array, element, count, isDeferred ? 0 : stride);
    shape.stride = stride;
    return shape;
  }

  #empty(shape: Shape): Shape {
    shape.isEmpty = true;
    return shape;
  }

  /** A shape that the IR holds as an array. */
  #sequence(kind: Kind, given: Shape, count: ElementCount, stride: number): Shape {
    const element = fitsStride(given, stride) ? given : this.#packed(given);
    if (!fitsStride(element, stride))
      this.binary.inexpressible(`a stride of ${stride} for ${given.type.name}`, STANDARD_LAYOUT);
    if (hasRuntimeArray(element.type)) this.binary.invalid('an array holds a runtime-sized array');
    const padded = stride > strideOf(element.type);
    const type = this.types.array(padded ? this.#wrapper(element.type, stride) : element.type, count);
    const shape = this.#composite(kind, type, [element], type.count);
    shape.stride = stride;
    shape.padded = padded;
    return shape;
  }

  #wrapper(type: Type, stride: number): Type {
    this.#wrappers ??= new Map();
    const byStride = this.#wrappers.get(type) ?? new Map<number, Type>();
    const wrapper =
      byStride.get(stride) ?? structType(`Stride${stride}`, [{ name: 'value', type, explicitSize: stride }]);
    this.#wrappers.set(type, byStride.set(stride, wrapper));
    return wrapper;
  }

  /** `members` have their matrix layouts already. */
  struct(notes: Notes, given: readonly Shape[]): Shape {
    const { binary } = this;
    const members = [...given];
    const order = [...given.keys()].filter((i) => !given[i].isEmpty);
    const offsets = given.map((_, i) => notes.member(i).get(Decoration.Offset) ?? -1);
    const isLaidOut = order.length > 0 && !offsets.includes(-1);
    const names = new Map<string, number>();
    const declared: MemberDeclaration[] = [];
    if (isLaidOut) {
      order.sort((a, b) => offsets[a] - offsets[b]);
      order.forEach((i, place) => {
        members[i] = this.#placed(
          given[i],
          offsets[i],
          offsets[order[place + 1]] ?? Number.POSITIVE_INFINITY,
        );
      });
      const start = offsets[order[0]];
      if (start % U32.size !== 0) binary.inexpressible(`a first member at Offset ${start}`, STANDARD_LAYOUT);
      if (start > 0) declared.push({ name: claimName(names, 'padding'), type: U32, explicitSize: start });
    }
    if (order.length === 0) declared.push({ name: 'padding', type: U32 });
    const slots = given.map(() => -1);
    order.forEach((i, place) => {
      const { type } = members[i];
      const next = order[place + 1];
      if (hasRuntimeArray(type) && (next !== undefined || type.kind === 'struct'))
        binary.invalid('a runtime-sized array is not the last member of its buffer');
      const hasGap =
        isLaidOut &&
        next !== undefined &&
        roundUp(members[next].type.align, offsets[i] + type.size) !== offsets[next];
      const name = claimName(names, binary.name(notes.member(i)) || `member${i}`);
      slots[i] =
        declared.push({ name, type, explicitSize: hasGap ? offsets[next] - offsets[i] : undefined }) - 1;
    });
    const shape = this.#composite(
      Kind.Struct,
      structType(binary.name(notes) || 'Struct', declared),
      members,
      members.length,
    );
    shape.slots = slots;
    shape.notes = notes;
    shape.isEmpty = order.length === 0;
    shape.hasPadding = declared.length > order.length;
    shape.piecewise ||= shape.hasPadding || order.length < members.length;
    return shape;
  }

  #placed(given: Shape, offset: number, end: number): Shape {
    const fits = ({ type }: Shape): boolean => offset % type.align === 0 && offset + type.size <= end;
    const shape = fits(given) ? given : this.#packed(given);
    return fits(shape)
      ? shape
      : this.binary.inexpressible(
          `a member of type ${given.type.name} at Offset ${offset}${offset + given.type.size > end ? `, when the next is at ${end}` : ''}`,
          STANDARD_LAYOUT,
        );
  }

  /** `shape` with its parts changed by `change`, at the same offsets. */
  #rebuilt(shape: Shape, change: (part: Shape, index: number) => Shape): Shape {
    if (shape.isEmpty) return shape;
    let result: Shape;
    if (shape.kind === Kind.Struct) result = this.struct(shape.notes, shape.members.map(change));
    else if (shape.kind === Kind.RowMajor) result = this.#rowMajor(change(shape.part(0), 0));
    else {
      const count = ('countExpr' in shape.type && shape.type.countExpr) || shape.count;
      result = this.#sequence(
        shape.kind,
        change(shape.part(0), 0),
        count,
        shape.stride || strideOf(shape.part(0).type),
      );
    }
    result.declared = shape.declared;
    return result;
  }

  /** With arrays for its vectors, a shape needs only the alignment of its scalars, as in HLSL and scalar layouts. */
  #packed(shape: Shape): Shape {
    if (!shape.isComposite) return shape;
    shape.packed ??= this.#rebuilt(shape, (part) => this.#packed(part));
    return shape.packed;
  }

  #rowMajor(transpose: Shape): Shape {
    const shape = this.#composite(Kind.RowMajor, transpose.type, [transpose], 0);
    shape.transposed = true;
    return shape;
  }

  /** The shape of a member, given the `MatrixStride` and `RowMajor` decorations in its `notes`. */
  member(shape: Shape, notes: Notes): Shape {
    const stride = notes.get(Decoration.MatrixStride);
    if (!stride) return shape;
    if (shape.kind === Kind.Array) {
      const element = this.member(shape.part(0), notes);
      return element === shape.element && fitsStride(element, shape.stride)
        ? shape
        : this.#rebuilt(shape, () => element);
    }
    if (shape.declared.kind !== Kind.Matrix) return shape;
    const matrix = shape.declared;
    const column = matrix.part(0);
    if (!notes.has(Decoration.RowMajor)) return this.#strided(matrix, stride);
    const transpose = this.matrix(this.vector(column.part(0), matrix.count), column.count);
    const result = this.#rowMajor(this.#strided(transpose, stride));
    result.declared = matrix;
    return result;
  }

  #strided(matrix: Shape, stride: number): Shape {
    if (stride === strideOf(matrix.part(0).type)) return matrix;
    const result = this.#sequence(Kind.Matrix, matrix.part(0), matrix.count, stride);
    result.declared = matrix;
    return result;
  }

  /** `shape` with an `atomic` for each number that `used` reaches. */
  withAtomics(shape: Shape, used: AtomicParts | undefined): Shape {
    if (!used) return shape;
    if (shape.isComposite) return this.#rebuilt(shape, (part, i) => this.withAtomics(part, used.part(i)));
    if (shape.type !== F32 && !isInteger(shape.type))
      this.binary.inexpressible(`a volatile ${shape.type.name}`, 'use a 32-bit number');
    const atomic = new Shape(Kind.Atomic, atomicType(shape.type === F32 ? U32 : (shape.type as ScalarType)));
    atomic.declared = shape;
    atomic.piecewise = true;
    return atomic;
  }
}
