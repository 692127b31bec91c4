import {
  BOOL,
  type Builder,
  F16,
  type Global,
  type IrModule,
  type MemberDeclaration,
  Op,
  partOffset,
  partType,
  roundUp,
  structType,
  type Type,
  U32,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { bitcast, combineWith } from './arithmetic.js';

const ROW = vectorType(U32, 4);
const LANES = [0, 1, 2, 3];

const partsOf = (type: Type): number[] => Array.from({ length: type.count }, (_, index) => index);

/** The words that hold some of a value of `type` at `offset`. The rest are padding. */
function occupiedWords(type: Type, offset: number): number[] {
  if (type.kind === 'scalar') return [offset >> 2];
  return partsOf(type).flatMap((i) => occupiedWords(partType(type, i), offset + partOffset(type, i)));
}

/**
 * A variable declared anew as 32-bit words of the same total size, and the code that reads and writes values in it.
 * Where an array of `u32` is not allowed, the words are rows of 16 bytes, and then members of their own.
 */
export class WordMemory {
  readonly global: Global;
  readonly #isFlat: boolean;
  readonly #rowCount: number = 0;
  /** The words that are members, by their place in the variable. */
  readonly #members = new Map<number, number>();

  constructor(
    { types }: IrModule,
    readonly original: Global,
  ) {
    const { name, space, type } = original;
    this.#isFlat = space === 'storage' || space === 'workgroup';
    if (this.#isFlat) {
      this.global = { ...original, type: types.array(U32, type.size / 4) };
      return;
    }
    const wordCount = roundUp(4, type.size) / 4;
    // A host need not set the padding of immediate data, so no member may stand there.
    if (space === 'uniform') this.#rowCount = wordCount >> 2;
    const words =
      space === 'uniform'
        ? LANES.slice(0, wordCount & 3).map((lane) => this.#rowCount * 4 + lane)
        : [...new Set(occupiedWords(type, 0))];
    if (words.length === 0) {
      this.global = { ...original, type: types.array(ROW, this.#rowCount) };
      return;
    }
    // A vector's alignment would round the size up to 16, and the host's buffer may be no larger than it was.
    const row = structType(
      `${name}_row`,
      [...'xyzw'].map((lane) => ({ name: lane, type: U32 })),
    );
    const members: MemberDeclaration[] =
      this.#rowCount > 0 ? [{ name: 'rows', type: types.array(row, this.#rowCount) }] : [];
    words.forEach((word, i) => {
      const size = 4 * ((words[i + 1] ?? wordCount) - word);
      this.#members.set(word, members.length);
      members.push({ name: `word${word}`, type: U32, explicitSize: size > 4 ? size : undefined });
    });
    this.global = { ...original, type: structType(`${name}_words`, members) };
  }

  /** Its size in bytes. */
  length(builder: Builder): Value {
    if (this.original.type.size > 0) return builder.constant(U32, this.original.type.size);
    return combineWith(
      builder,
      Op.Multiply,
      builder.unary(Op.ArrayLength, U32, builder.fn.global(this.global)),
      4,
    );
  }

  /** The value of `type` that is `offset` bytes after byte `base`. */
  load(builder: Builder, type: Type, base: Value, offset = 0): Value {
    const isRow = !this.#isFlat && type.kind === 'vector' && type.align === 16;
    if (type.kind !== 'scalar' && !isRow) {
      const parts = partsOf(type).map((i) =>
        this.load(builder, partType(type, i), base, offset + partOffset(type, i)),
      );
      return builder.emit(Op.Construct, type, parts);
    }
    const byte = combineWith(builder, Op.Add, base, offset);
    if (isRow) {
      const row = this.#row(builder, byte);
      return bitcast(builder, type.count === 4 ? row : builder.swizzle(row, [0, 1, 2]), type);
    }
    const word = this.#word(builder, byte);
    if (type !== F16) return bitcast(builder, word, type);
    // The other half is masked off, since it may not be a finite number.
    const shift = combineWith(builder, Op.Multiply, combineWith(builder, Op.And, byte, 2), 8);
    const half = combineWith(builder, Op.And, builder.binary(Op.ShiftRight, U32, word, shift), 0xffff);
    return builder.extract(bitcast(builder, half, vectorType(F16, 2)), 0);
  }

  /** The value must fill each word that it touches. Padding is not written. */
  store(builder: Builder, value: Value, base: Value, offset = 0): void {
    const type = builder.fn.type(value);
    const put = (part: Value, at: number): Value =>
      builder.store(
        this.#pointer(builder, combineWith(builder, Op.Add, base, at)),
        bitcast(builder, part, U32),
      );
    if (type.kind === 'scalar') put(value, offset);
    else if (type.kind === 'vector' && type.scalar === F16)
      for (let i = 0; i < type.count; i += 2) put(builder.swizzle(value, [i, i + 1]), offset + 2 * i);
    else
      for (const i of partsOf(type))
        this.store(builder, builder.extract(value, i), base, offset + partOffset(type, i));
  }

  #pointer(builder: Builder, byte: Value): Value {
    const index = combineWith(builder, Op.ShiftRight, byte, 2);
    return element(builder, builder.fn.global(this.global), index, this.global.type.count);
  }

  #word(builder: Builder, byte: Value): Value {
    if (this.#isFlat) return builder.load(this.#pointer(builder, byte));
    const row = this.#row(builder, byte);
    const lane = combineWith(builder, Op.And, combineWith(builder, Op.ShiftRight, byte, 2), 3);
    const known = builder.fn.constantOf(lane);
    return known ? builder.extract(row, Number(known.value)) : builder.binary(Op.ExtractAt, U32, row, lane);
  }

  /** The 16 aligned bytes around `byte`. */
  #row(builder: Builder, byte: Value): Value {
    const count = this.#rowCount;
    const index = combineWith(builder, Op.ShiftRight, byte, 4);
    const whole = builder.fn.global(this.global);
    if (this.#members.size === 0) return builder.load(element(builder, whole, index, count));

    const inArray = (): Value => {
      const row = element(
        builder,
        builder.field(whole, 0),
        combineWith(builder, Op.Min, index, count - 1),
        count,
      );
      return builder.emit(
        Op.Construct,
        ROW,
        LANES.map((lane) => builder.load(builder.field(row, lane))),
      );
    };
    const inMembers = (row: number): Value => {
      const members = LANES.map((lane) => this.#members.get(row * 4 + lane));
      const words = members.map((member) =>
        member === undefined ? builder.zero(U32) : builder.load(builder.field(whole, member)),
      );
      return builder.emit(Op.Construct, ROW, words);
    };
    const known = builder.fn.constantOf(index);
    if (known) return Number(known.value) < count ? inArray() : inMembers(Number(known.value));
    let result = count > 0 ? inArray() : inMembers(0);
    for (let row = Math.max(count, 1); row * 16 < this.global.type.size; row++) {
      const isThis = builder.binary(Op.Equal, BOOL, index, builder.constant(U32, row));
      result = builder.emit(Op.Select, ROW, [result, inMembers(row), isThis]);
    }
    return result;
  }
}

function element(builder: Builder, array: Value, index: Value, count: number): Value {
  const known = builder.fn.constantOf(index);
  return known && count > 0
    ? builder.field(array, Math.min(Number(known.value), count - 1))
    : builder.index(array, index);
}
