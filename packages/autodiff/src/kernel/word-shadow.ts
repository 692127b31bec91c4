import {
  atomicType,
  BOOL,
  F16,
  F32,
  type Global,
  IrFunction,
  NONE,
  Op,
  partOffset,
  partType,
  strideOf,
  type Type,
  U32,
  type Value,
  VOID,
  vectorType,
} from '@lanewise/ir';
import { Code, hasFloats, MAX_UNROLLED } from '../code.js';
import type { Shadow, Step } from '../reverse/shadow.js';

/** A place in the original's layout: a number of bytes, plus each index times its stride. */
interface Address {
  readonly type: Type;
  readonly bytes: number;
  readonly indices: readonly (readonly [index: Value, stride: number])[];
}

const HALVES = vectorType(F16, 2);

/**
 * A shadow that several invocations add to. WGSL has no float atomics, so it is an array of `atomic<u32>` with the
 * bytes of the original's layout, and an addition is a compare-and-swap loop.
 */
export class WordShadow implements Shadow {
  readonly #adders = new Map<Type, IrFunction>();

  /** `declare` names a new function and adds it to the module. */
  constructor(
    readonly code: Code,
    readonly words: Global,
    readonly layout: Type,
    readonly declare: (fn: IrFunction) => void,
  ) {}

  add(steps: readonly Step[], source: Value): void {
    const { code } = this;
    this.#eachScalar(this.#addressOf(steps), source, (address, scalar) => {
      const amount = code.load(scalar);
      code.when(code.isNonZero(amount), () =>
        code.call(this.#adderOf(address.type), [this.#position(address), amount]),
      );
    });
  }

  take(steps: readonly Step[], target: Value | undefined): void {
    const { code } = this;
    const start = this.#addressOf(steps);
    this.#eachScalar(start, target ?? code.variable('', start.type), (address, scalar) => {
      const position = this.#position(address);
      if (address.type === F32) {
        const bits = code.apply(
          Op.AtomicExchange,
          code.index(code.fn.global(this.words), position),
          code.u32(0),
        );
        code.update(scalar, Op.Add, code.unary(Op.Bitcast, F32, bits));
        return;
      }
      const { word, half } = splitHalf(code, this.words, position);
      const other = code.apply(
        Op.ShiftRight,
        code.u32(0xffff0000),
        code.apply(Op.Multiply, half, code.u32(16)),
      );
      const halves = code.unary(Op.Bitcast, HALVES, code.apply(Op.AtomicAnd, word, other));
      code.update(scalar, Op.Add, code.binary(Op.ExtractAt, F16, halves, half));
    });
  }

  #addressOf(steps: readonly Step[]): Address {
    return steps.reduce((address, step) => this.#step(address, step), {
      type: this.layout,
      bytes: 0,
      indices: [],
    } as Address);
  }

  #step({ type, bytes, indices }: Address, step: Step): Address {
    const part = partType(type, 'field' in step ? step.field : 0);
    if ('index' in step) return { type: part, bytes, indices: [...indices, [step.index, strideOf(part)]] };
    return { type: part, bytes: bytes + partOffset(type, step.field), indices };
  }

  /** Visits each float at `address`, with the same one of the local variable `local`. */
  #eachScalar(address: Address, local: Value, visit: (address: Address, scalar: Value) => void): void {
    const { code } = this;
    const { type } = address;
    if (!hasFloats(type)) return;
    if (type.kind === 'scalar') visit(address, local);
    else if (type.kind === 'array' && type.count > MAX_UNROLLED)
      code.repeat(type.count, (index) =>
        this.#eachScalar(this.#step(address, { index }), code.index(local, index), visit),
      );
    else
      for (let field = 0; field < type.count; field++)
        this.#eachScalar(this.#step(address, { field }), code.field(local, field), visit);
  }

  /** How many scalars of its own size lie ahead of a scalar. */
  #position({ type, bytes, indices }: Address): Value {
    const { code } = this;
    return indices.reduce(
      (sum, [index, stride]) =>
        code.apply(
          Op.Add,
          sum,
          code.apply(Op.Multiply, code.convert(index, U32), code.u32(stride / type.size)),
        ),
      code.u32(bytes / type.size),
    );
  }

  #adderOf(scalar: Type): IrFunction {
    let adder = this.#adders.get(scalar);
    if (!adder) {
      adder = buildAdder(this.words, scalar);
      this.declare(adder);
      this.#adders.set(scalar, adder);
    }
    return adder;
  }
}

export const WORD: Type = atomicType(U32);

function splitHalf(code: Code, words: Global, position: Value): { word: Value; half: Value } {
  const word = code.index(code.fn.global(words), code.apply(Op.Divide, position, code.u32(2)));
  return { word, half: code.apply(Op.Remainder, position, code.u32(2)) };
}

function buildAdder(words: Global, scalar: Type): IrFunction {
  const fn = new IrFunction(`add_to_${words.name}${scalar === F16 ? '_f16' : ''}`, VOID);
  const position = fn.addParam('position', U32);
  const amount = fn.addParam('amount', scalar);
  const code = new Code(fn);
  const { word, half } =
    scalar === F32
      ? { word: code.index(fn.global(words), position), half: NONE }
      : splitHalf(code, words, position);
  const seen = code.variable('seen', U32, code.apply(Op.AtomicLoad, word));
  const isDone = code.variable('done', BOOL);
  code.while(
    () => code.apply(Op.Not, code.load(isDone)),
    () => {
      const old = code.load(seen);
      const floats = scalar === F32 ? F32 : HALVES;
      const sum = code.variable('sum', floats, code.unary(Op.Bitcast, floats, old));
      code.update(half === NONE ? sum : code.index(sum, half), Op.Add, amount);
      const swap = code.named(
        'swap',
        code.apply(Op.AtomicCompareExchangeWeak, word, old, code.unary(Op.Bitcast, U32, code.load(sum))),
      );
      code.store(seen, code.extract(swap, 0));
      code.store(isDone, code.extract(swap, 1));
    },
  );
  code.return();
  return fn;
}
