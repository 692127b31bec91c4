import {
  type ArrayType,
  F16,
  Op,
  partType,
  runtimeArrayLayout,
  strideOf,
  type Type,
  U32,
  vectorType,
} from '@lanewise/ir';
import { Scope, Storage } from '../enums.js';
import { Spv } from '../opcodes.js';
import { type Emitter, idsOf, Ref } from './emitter.js';
import { inexpressible } from './errors.js';
import { Layout } from './types.js';

/** A longer array is copied by a loop. */
const MAX_UNROLLED_BYTES = 256;
const MAX_COPIED_PARTS = 65_536;

/** A variable, or a parameter that points to one. */
export interface Root {
  readonly id: number;
  readonly storage: Storage;
  /** The type of its contents, as SPIR-V declares it. */
  readonly type: Type;
  /** For memory that is declared as plain words: how many make one element, 1 or 4. Otherwise 0. */
  readonly wordsPerElement: number;
  /** Whether the declaration leaves out the first member of `type`. */
  readonly lacksFirstMember?: boolean;
  /** For an image that was read from SPIR-V: its type, and its type with the sampler if it is a combined one. */
  readonly image?: { readonly type: number; readonly pair: number; readonly isSubpassInput: boolean };
  /** Which element it is, if the variable is an array of resources, and the type of one. */
  readonly element?: { readonly index: number; readonly type: number } | undefined;
}

/** An index, or as a number the position of a struct's member. */
export type Step = Ref | number;

/**
 * A pointer. Logical SPIR-V can do little with one, so it stays a path until something loads or stores.
 * In memory of plain words the path ends at the array of words, and `offset` counts bytes from there.
 */
export interface Place {
  readonly root: Root;
  readonly path: readonly Step[];
  readonly type: Type;
  readonly offset?: Ref | undefined;
  /** Where the buffer or view ends, in bytes, when that is not known from the root. */
  readonly end?: Ref | undefined;
}

export const localPlace = (id: number, type: Type): Place => ({
  root: { id, storage: Storage.Function, type, wordsPerElement: 0 },
  path: [],
  type,
});

const isBuffer = ({ storage }: Root): boolean =>
  storage === Storage.Uniform || storage >= Storage.PushConstant;

/** Whether memory holds 16-bit floats where values have 32-bit ones. */
const isNarrow = (out: Emitter, { root, type }: Place): boolean =>
  out.types.isWidened(type) &&
  (isBuffer(root) || root.storage === Storage.Input || root.storage === Storage.Output);

/** The pointer to all of a root. */
function rootAddress(out: Emitter, { id, storage, element }: Root): number {
  if (!element) return id;
  return out.shared(
    Spv.AccessChain,
    out.types.pointer(storage, element.type),
    [id, out.types.word(element.index)],
    true,
  );
}

/** The pointer to `place`, which is not a typed view of plain words. */
function address(out: Emitter, place: Place): number {
  const { root, path, type } = place;
  if (path.length === 0) return rootAddress(out, root);
  const pointer = out.types.pointer(
    root.storage,
    out.types.of(type, isBuffer(root) || isNarrow(out, place) ? Layout.Explicit : Layout.Plain),
  );
  const operands = [rootAddress(out, root)];
  let isFixed = root.storage !== Storage.Function;
  for (const step of path) {
    const skipped = root.lacksFirstMember && operands.length === 1 ? 1 : 0;
    operands.push(typeof step === 'number' ? out.types.word(step - skipped) : step.id);
    isFixed &&= typeof step === 'number' || step.known !== undefined;
  }
  return out.shared(Spv.AccessChain, pointer, operands, isFixed);
}

function advanced(out: Emitter, offset: Ref, bytes: Ref): Ref {
  return offset.known?.value === 0
    ? bytes
    : bytes.known?.value === 0
      ? offset
      : out.plain(Op.Add, offset, bytes);
}

/** The part of `place` at an index that is known to be in range. */
export function partOf(out: Emitter, place: Place, index: Step): Place {
  const { root, path, type, offset, end } = place;
  const part = partType(type, typeof index === 'number' ? index : 0);
  const step = typeof index === 'number' && type.kind !== 'struct' ? out.word(index) : index;
  if (!offset) return { root, path: [...path, step], type: part };
  const bytes =
    typeof step === 'number'
      ? out.word(type.kind === 'struct' ? type.members[step].offset : 0)
      : out.plain(Op.Multiply, out.signedAs(step, U32), out.word(strideOf(part)));
  return { root, path, type: part, offset: advanced(out, offset, bytes), end };
}

/** The length in bytes of memory that is declared as plain words. */
export function byteLength(out: Emitter, { root, end }: Place): Ref {
  return end ?? out.plain(Op.Multiply, out.op(Spv.ArrayLength, U32, rootAddress(out, root), 0), out.word(4));
}

/** The length of a runtime-sized array, which is the last member of its buffer or lies in a view. */
export function arrayLength(out: Emitter, place: Place): Ref {
  const { root, path, offset, type } = place;
  if (!offset)
    return new Ref(
      out.shared(
        Spv.ArrayLength,
        out.types.of(U32),
        [rootAddress(out, root), path[0] as number],
        !root.element,
      ),
      U32,
    );
  const bytes = out.plain(Op.Subtract, byteLength(out, place), offset);
  return out.plain(Op.Divide, bytes, out.word(strideOf((type as ArrayType).element)));
}

/** `index`, kept below `count`. A negative one is large once it is unsigned. */
export function clampIndex(out: Emitter, index: Ref, count: Ref): Ref {
  return out.plain(
    Op.Min,
    out.signedAs(index, U32),
    out.plain(Op.Subtract, count, out.filled(count.type, 1)),
  );
}

/** `bufferView` and `bufferArrayView`. One that does not fit the buffer moves to its start. */
export function view(out: Emitter, buffer: Place, type: Type, start: Ref, size: Ref | undefined): Place {
  const length = byteLength(out, buffer);
  const layout = runtimeArrayLayout(type);
  const least = out.word(layout.offset + layout.stride);
  const span = size ? out.plain(Op.Min, out.plain(Op.Max, out.signedAs(size, U32), least), length) : least;
  const aligned = out.plain(Op.And, out.signedAs(start, U32), out.word(-type.align >>> 0));
  const fits = out.compare(Op.LessEqual, aligned, out.plain(Op.Subtract, length, span));
  const offset = out.op(Spv.Select, U32, fits, aligned, out.word(0));
  return {
    root: buffer.root,
    path: buffer.path,
    type,
    offset,
    end: size ? out.plain(Op.Add, offset, span) : length,
  };
}

function wordAddress(out: Emitter, { root, path, offset }: Place): number {
  const word = out.plain(Op.ShiftRight, offset as Ref, out.word(2));
  const steps =
    root.wordsPerElement === 1
      ? [word]
      : [out.plain(Op.ShiftRight, word, out.word(2)), out.plain(Op.And, word, out.word(3))];
  return address(out, { root, path: [...path, ...steps], type: U32 });
}

/** How far an `f16` lies from the low end of its word, in bits. */
const halfShift = (out: Emitter, { offset }: Place): Ref =>
  out.plain(Op.Multiply, out.plain(Op.And, offset as Ref, out.word(2)), out.word(8));

function loadFromWords(out: Emitter, place: Place): Ref {
  const word = out.op(Spv.Load, U32, wordAddress(out, place));
  if (place.type !== F16) return place.type === U32 ? word : out.op(Spv.Bitcast, place.type, word);
  const bits = out.plain(Op.ShiftRight, word, halfShift(out, place));
  return out.extract(
    out.op(out.types.widensHalves ? Spv.UnpackHalf2x16 : Spv.Bitcast, vectorType(F16, 2), bits),
    0,
  );
}

function storeToWords(out: Emitter, place: Place, value: Ref): void {
  const pointer = wordAddress(out, place);
  if (place.type !== F16) {
    out.put(Spv.Store, pointer, place.type === U32 ? value : out.op(Spv.Bitcast, U32, value));
    return;
  }
  // Another invocation may be writing the other half of the word.
  const shift = halfShift(out, place);
  const bits = out.op(
    Spv.Bitcast,
    U32,
    out.op(Spv.CompositeConstruct, vectorType(F16, 2), value, out.filled(F16, 0)),
  );
  const access = atomicOperands(out, place, pointer);
  out.op(
    Spv.AtomicAnd,
    U32,
    ...access,
    out.plain(Op.Complement, out.plain(Op.ShiftLeft, out.word(0xffff), shift)),
  );
  out.op(Spv.AtomicOr, U32, ...access, out.plain(Op.ShiftLeft, bits, shift));
}

/** The pointer, scope and relaxed semantics that an atomic instruction starts with. */
export function atomicOperands(out: Emitter, place: Place, pointer = address(out, place)): number[] {
  return [
    pointer,
    ...idsOf([
      out.word(place.root.storage === Storage.Workgroup ? Scope.Workgroup : Scope.Device),
      out.word(0),
    ]),
  ];
}

/** Values have types with no layout, so an aggregate in a buffer is copied a part at a time. */
function isWhole(out: Emitter, place: Place): boolean {
  const { root, type, offset } = place;
  if (type.kind === 'matrix' && isNarrow(out, place)) return false;
  return offset
    ? type.kind === 'scalar'
    : !isBuffer(root) || (type.kind !== 'struct' && type.kind !== 'array');
}

/** A few lines of nested structs can ask for millions of loads or stores. */
function checkCopySize(out: Emitter, type: Type): void {
  if (out.types.copiedParts(type) > MAX_COPIED_PARTS)
    inexpressible(
      `a copy of all of a ${type.name} to or from a buffer, which takes more than ${MAX_COPIED_PARTS} steps`,
    );
}

const needsLoop = (type: Type): boolean =>
  type.kind === 'array' && type.count > 1 && type.size > MAX_UNROLLED_BYTES;

function copyElements(out: Emitter, to: Place, from: Place): void {
  out.loop(out.word(0), out.word(from.type.count), out.word(1), (i) =>
    store(out, partOf(out, to, i), load(out, partOf(out, from, i))),
  );
}

export function load(out: Emitter, place: Place): Ref {
  const { type } = place;
  if (isWhole(out, place)) {
    if (place.offset) return loadFromWords(out, place);
    if (!isNarrow(out, place)) return out.op(Spv.Load, type, address(out, place));
    return out.widen(out.result(Spv.Load, out.types.of(type, Layout.Explicit), [address(out, place)]), type);
  }
  checkCopySize(out, type);
  if (!needsLoop(type)) return out.compose(type, (i) => load(out, partOf(out, place, i)));
  const copy = localPlace(out.variable(type), type);
  copyElements(out, copy, place);
  return load(out, copy);
}

/** A texture or a sampler. Both halves of a combined image sampler have the same `pair`. */
export class HandleRef extends Ref {
  pair = 0;
  /** The id of its `OpTypeImage`. */
  imageType = 0;
  isSubpassInput = false;
}

export function loadHandle(out: Emitter, { root, type }: Place): Ref {
  const { image } = root;
  const own = image?.type ?? out.types.of(type);
  const loaded = out.shared(Spv.Load, image?.pair || own, [rootAddress(out, root)], !root.element);
  if (!image) return new Ref(loaded, type);
  const id = image.pair && type.kind === 'texture' ? out.result(Spv.Image, own, [loaded]) : loaded;
  return Object.assign(new HandleRef(id, type), {
    pair: image.pair && loaded,
    imageType: own,
    isSubpassInput: image.isSubpassInput,
  });
}

export function store(out: Emitter, place: Place, value: Ref): void {
  const { type } = place;
  if (!isWhole(out, place)) checkCopySize(out, type);
  if (place.offset && isWhole(out, place)) storeToWords(out, place, value);
  else if (isWhole(out, place))
    out.put(Spv.Store, address(out, place), isNarrow(out, place) ? out.narrow(value, type) : value);
  else if (needsLoop(type)) copyElements(out, place, spill(out, value));
  else for (let i = 0; i < type.count; i++) store(out, partOf(out, place, i), out.extract(value, i));
}

/** A value in memory, where it can be indexed. A constant table is set up once for the module. */
function spill(out: Emitter, value: Ref): Place {
  const { type } = value;
  if (value.known) {
    const pointer = out.types.pointer(Storage.Private, out.types.of(type));
    const id = out.assembler.intern(Spv.Variable, pointer, [
      Storage.Private,
      out.types.constant(value.known),
    ]);
    out.assembler.tables.add(id);
    return { root: { id, storage: Storage.Private, type, wordsPerElement: 0 }, path: [], type };
  }
  const earlier = out.spills.get(value);
  const place = localPlace(earlier?.variable ?? out.variable(type), type);
  if (earlier?.label !== out.label) store(out, place, value);
  out.spills.set(value, { variable: place.root.id, label: out.label });
  return place;
}

export function extractAt(out: Emitter, value: Ref, given: Ref, isGuarded: boolean): Ref {
  const index = isGuarded || given.known ? clampIndex(out, given, out.word(value.type.count)) : given;
  if (index.known) return out.extract(value, Number(index.known.value));
  if (value.type.kind === 'vector') return out.op(Spv.VectorExtractDynamic, value.type.element, value, index);
  return load(out, partOf(out, spill(out, value), index));
}
