import type { Global } from '../declarations.js';
import type { IrFunction } from '../function.js';
import { inferType } from '../infer.js';
import type { IrModule } from '../module.js';
import { Op, Trait } from '../op.js';
import { compareExchangeResultType, frexpResultType, modfResultType } from '../ops/conversion.js';
import { roundF16 } from '../ops/float-bits.js';
import { hasTrait, opByName } from '../ops/table.js';
import { packSwizzle } from '../swizzle.js';
import {
  type Access,
  type AddressSpace,
  Constant,
  type IoAttributes,
  type Override,
  type PipelineExpr,
  partType,
  type ScalarType,
  type StructType,
  type TextureClass,
  type TextureDimension,
  type Type,
} from '../terms.js';
import {
  ABSTRACT_FLOAT,
  ABSTRACT_INT,
  atomicType,
  BOOL,
  type ElementCount,
  F16,
  F32,
  I32,
  isFloat,
  matrixType,
  pointerType,
  SAMPLER,
  SAMPLER_COMPARISON,
  stackType,
  texelScalar,
  textureType,
  U32,
  VOID,
  vectorType,
} from '../types.js';
import type { Datum } from '../values.js';
import { Lexer, Token } from './lexer.js';
import { IO_ATTRIBUTES, LANES, MAX_NESTING } from './syntax.js';

export const SPACES: AddressSpace[] = [
  'function',
  'private',
  'workgroup',
  'uniform',
  'storage',
  'immediate',
  'handle',
];
export const ACCESSES: Access[] = ['read', 'write', 'read_write'];
const SIMPLE_TYPES: Type[] = [
  VOID,
  BOOL,
  I32,
  U32,
  F32,
  F16,
  ABSTRACT_INT,
  ABSTRACT_FLOAT,
  SAMPLER,
  SAMPLER_COMPARISON,
];
const SUFFIX_TYPES: Record<string, ScalarType> = { i: I32, u: U32, f: F32, h: F16 };
/** How many parts the short forms of constants may expand to, in all. */
const MAX_EXPANDED_PARTS = 1 << 24;

export interface Mnemonic {
  readonly op: Op;
  readonly immediate: number;
  readonly lanes: number;
}

/** Attributes by name. Stage attributes gather in `io`. */
export interface Attributes {
  readonly numbers: Record<string, number | undefined>;
  io: IoAttributes | undefined;
}

function predeclaredStruct(name: string): Type | undefined {
  const floats = [F32, F16, ABSTRACT_FLOAT].flatMap((scalar) => [
    scalar,
    ...[2, 3, 4].map((n) => vectorType(scalar, n)),
  ]);
  return [
    ...floats.flatMap((type) => [frexpResultType(type), modfResultType(type)]),
    compareExchangeResultType(I32),
    compareExchangeResultType(U32),
  ].find((type) => type.name === name);
}

/** Reads types, constants and override-expressions. */
export class TermParser extends Lexer {
  readonly symbols = new Map<string, Global | Override | IrFunction>();
  readonly structs = new Map<string, StructType>();
  readonly shared = new Map<string, PipelineExpr>();
  /** Names can stack terms higher than any one line does. */
  readonly #heights = new Map<object, number>();
  readonly #zeros = new Map<Type, Datum>();
  #depth = 0;
  #expandedParts = 0;

  constructor(
    source: string,
    readonly module: IrModule,
  ) {
    super(source);
  }

  #checkNesting(depth: number): void {
    if (depth > MAX_NESTING) this.fail(`this nests more than ${MAX_NESTING} deep`);
  }

  /** Records that `item` is built from `parts`. */
  built<T extends object>(item: T, parts: readonly object[]): T {
    let height = 1;
    for (const part of parts) height = Math.max(height, (this.#heights.get(part) ?? 0) + 1);
    this.#checkNesting(height);
    this.#heights.set(item, height);
    return item;
  }

  lookUp<T>(table: ReadonlyMap<string, T>, token: Token, what: string): T {
    if (this.token !== token) this.expected(what);
    const item =
      table.get(this.text) ?? this.fail(`'${this.source.slice(this.start, this.end)}' is not declared`);
    this.next();
    return item;
  }

  /** An optional `[…]` list of the integer attributes `allowed` and, if `withIo`, of stage attributes. */
  attributes(allowed: readonly string[], withIo: boolean): Attributes {
    const found: Attributes = { numbers: {}, io: undefined };
    if (!this.acceptInLine('[')) return found;
    const choices = withIo ? [...allowed, ...IO_ATTRIBUTES.map(([name]) => name)] : allowed;
    this.list(']', () => {
      const name = this.oneOf(choices);
      const [, key, takes] = IO_ATTRIBUTES.find((attribute) => attribute[0] === name) ?? [];
      let value: string | number | boolean = true;
      if (takes !== 'nothing') {
        this.expect('(');
        value = takes === 'word' ? this.word() : this.integer(name === 'align' ? 1 : 0);
        this.expect(')');
      }
      if (key) found.io = { ...found.io, [key]: value };
      else found.numbers[name] = value as number;
    });
    return found;
  }

  type(): Type {
    this.#checkNesting(++this.#depth);
    const { start, end } = this;
    const name = this.take(Token.Word, 'a type');
    const type =
      this.structs.get(name) ?? this.#builtinType(name) ?? this.fail(`unknown type '${name}'`, start, end);
    this.#depth--;
    return type;
  }

  #builtinType(name: string): Type | undefined {
    const simple = SIMPLE_TYPES.find((type) => type.name === name.replace('abstract_', 'abstract-'));
    if (simple) return simple;
    if (name.startsWith('__')) return predeclaredStruct(name);
    if (name.startsWith('texture_')) return this.#texture(name);
    if (name === 'buffer' && !this.at('<')) return this.module.types.buffer(0);
    if (!/^(?:vec[234]|mat[234]x[234]|array|buffer|atomic|stack|ptr)$/.test(name)) return undefined;
    this.expect('<');
    const type = this.#templated(name);
    this.expect('>');
    return 'element' in type && type.element ? this.built(type, [type.element]) : type;
  }

  #templated(name: string): Type {
    const { types } = this.module;
    if (name === 'buffer') return types.buffer(this.#count());
    if (name === 'array') return types.array(this.type(), this.accept(',') ? this.#count() : 0);
    if (name === 'stack') return stackType(this.type());
    if (name === 'ptr') {
      const space = this.oneOf(SPACES);
      this.expect(',');
      return pointerType(space, this.type(), this.accept(',') ? this.oneOf(ACCESSES) : undefined);
    }
    if (name === 'atomic')
      return atomicType(this.at('vec2') ? (this.type() as ScalarType) : this.#scalarType());
    const scalar = this.#scalarType();
    return name[0] === 'v'
      ? vectorType(scalar, Number(name[3]))
      : matrixType(scalar, Number(name[3]), Number(name[5]));
  }

  #scalarType(): ScalarType {
    const { start } = this;
    const type = this.type();
    return type.kind === 'scalar' ? type : this.fail('expected a scalar type', start, this.previousEnd);
  }

  #count(): ElementCount {
    return this.token === Token.Number ? this.integer(1) : this.expr();
  }

  #texture(name: string): Type | undefined {
    if (name === 'texture_external') return textureType({ class: 'external', dimension: '2d', sampled: F32 });
    const match =
      /^texture_(?:(multisampled|depth|depth_multisampled|storage)_)?([123]d|2d_array|cube|cube_array)$/.exec(
        name,
      );
    if (!match) return undefined;
    const shape = { class: (match[1] ?? 'sampled') as TextureClass, dimension: match[2] as TextureDimension };
    if (shape.class.startsWith('depth')) return textureType({ ...shape, sampled: F32 });
    this.expect('<');
    let type: Type;
    if (shape.class === 'storage') {
      const format = this.word();
      this.expect(',');
      type = textureType({ ...shape, sampled: texelScalar(format), format, access: this.oneOf(ACCESSES) });
    } else type = textureType({ ...shape, sampled: this.#scalarType() });
    this.expect('>');
    return type;
  }

  mnemonic(): Mnemonic {
    if (this.token !== Token.Word) this.expected('an operation');
    const [name, suffix = ''] = this.text.split('.');
    const op = opByName(name) ?? Op.Removed;
    if (hasTrait(op, Trait.Unplaced)) this.fail(`unknown operation '${name}'`);
    if (op === Op.Swizzle ? !/^[xyzw]{2,4}$/.test(suffix) : !/^\d{0,9}$/.test(suffix))
      this.fail(
        `'${name}' takes ${op === Op.Swizzle ? 'two to four of x, y, z and w' : 'a number'} after its dot`,
      );
    this.next();
    const immediate =
      op === Op.Swizzle ? packSwizzle([...suffix].map((lane) => LANES.indexOf(lane))) : Number(suffix);
    return { op, immediate, lanes: suffix.length };
  }

  expr(): PipelineExpr {
    const { start, end } = this;
    if (this.token === Token.Shared) return this.lookUp(this.shared, Token.Shared, 'a name');
    if (this.token === Token.Global) {
      const item = this.lookUp(this.symbols, Token.Global, 'an override');
      return 'kind' in item ? item : this.fail('expected an override', start, end);
    }
    if (!this.accept('(')) {
      const { type, value } = this.literal();
      return new Constant(type, value, this.token === Token.Hint ? this.hint(this.next()) : '');
    }
    this.#checkNesting(++this.#depth);
    const { op, immediate, lanes } = this.mnemonic();
    const args: PipelineExpr[] = [];
    do args.push(this.expr());
    while (this.accept(','));
    const argTypes = args.map((arg) => arg.type);
    const type = this.accept('->') ? this.type() : inferType(op, argTypes, immediate, lanes);
    if (!type)
      this.fail(
        "these operands do not give the operation a type; check them, or add '-> type'",
        start,
        this.end,
      );
    this.expect(')');
    this.#depth--;
    return this.built({ kind: 'operation', op, type, args, immediate }, args);
  }

  literal(): Constant {
    const { start, text } = this;
    if (this.at('true') || this.at('false')) return new Constant(BOOL, this.#scalar(BOOL));
    if (this.token === Token.Number) {
      const type = SUFFIX_TYPES[text[text.length - 1]] ?? (/[.e]/.test(text) ? ABSTRACT_FLOAT : ABSTRACT_INT);
      return new Constant(type, this.#scalar(type));
    }
    if (this.token !== Token.Word) this.expected('an operand');
    const type = this.type();
    if (!type.constructible || type.kind === 'scalar')
      this.fail(`there is no composite constant of type ${type.name}`, start, this.previousEnd);
    return new Constant(type, this.#datum(type));
  }

  #scalar(type: Type): Datum {
    if (type === BOOL) return this.oneOf(['false', 'true']) === 'true' ? 1 : 0;
    if (this.token !== Token.Number) this.expected('a number');
    const suffix = SUFFIX_TYPES[this.text[this.text.length - 1]];
    const digits = suffix ? this.text.slice(0, -1) : this.text;
    let value: number | bigint | undefined;
    if (isFloat(type)) {
      value = Number(digits);
      if (type !== ABSTRACT_FLOAT) value = type === F16 ? roundF16(value) : Math.fround(value);
      if (!Number.isFinite(value)) value = undefined;
    } else if (/^-?\d{1,20}$/.test(digits)) {
      const whole = BigInt(digits);
      const wrapped = type === U32 ? BigInt.asUintN(32, whole) : BigInt.asIntN(type.size * 8, whole);
      if (wrapped === whole) value = type === ABSTRACT_INT ? whole : Number(whole);
    }
    if (value === undefined || (suffix && suffix !== type))
      this.fail(`'${this.text}' is not a value of type ${type.name}`);
    this.next();
    return value;
  }

  #expand(parts: number): void {
    this.#expandedParts += parts;
    if (this.#expandedParts > MAX_EXPANDED_PARTS)
      this.fail(`constants expand to more than ${MAX_EXPANDED_PARTS} parts`);
  }

  #zero(type: Type): Datum {
    if (type.kind === 'scalar') return type === ABSTRACT_INT ? 0n : 0;
    let zero = this.#zeros.get(type);
    if (!zero) {
      this.#expand(type.count);
      if (type.kind === 'struct') zero = type.members.map((member) => this.#zero(member.type));
      else zero = new Array<Datum>(type.count).fill(this.#zero(partType(type, 0)));
      this.#zeros.set(type, zero);
    }
    return zero;
  }

  #datum(type: Type): Datum {
    if (type.kind === 'scalar') return this.#scalar(type);
    const { start } = this;
    this.expect('(');
    const parts: Datum[] = [];
    this.list(')', () => {
      if (parts.length === type.count) this.fail(`${type.name} has only ${type.count} parts`);
      const part = this.#datum(partType(type, parts.length));
      const run = type.kind !== 'struct' && this.accept('*') ? this.integer(1, type.count - parts.length) : 1;
      this.#expand(run - 1);
      for (let i = 0; i < run; i++) parts.push(part);
    });
    if (parts.length === 0) return this.#zero(type);
    if (parts.length < type.count) this.fail(`${type.name} has ${type.count} parts`, start, this.previousEnd);
    return parts;
  }
}
