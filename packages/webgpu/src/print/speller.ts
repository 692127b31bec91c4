import {
  type ArrayType,
  BOOL,
  type BufferType,
  Constant,
  type Datum,
  F16,
  F32,
  I32,
  innermost,
  isFloat,
  isZeroDatum,
  partType,
  type ScalarType,
  type StructType,
  sameDatum,
  type Type,
  U32,
} from '@lanewise/ir';
import { HiddenWordError, WriteError } from '../error.js';
import type { Naming } from './naming.js';
import { countText, floatText, negativeZeroText, shortFloatText } from './numbers.js';
import { LARGE_BYTES } from './shared-constants.js';

/** What the place where a literal stands says about its type. */
export const enum Context {
  /** Nothing, but it will be made concrete there, so `1` is an `i32` and `1.0` an `f32`. */
  Open,
  /** It will be converted to the right type. */
  Typed,
  /** It stays as written, as in a `const`. */
  Exact,
  /** As `Open`, but in an array whose type is inferred. naga cannot infer one from another. */
  Element,
}

const SUFFIXES: Record<string, string | undefined> = { f32: 'f', f16: 'h', i32: 'i', u32: 'u' };

/** How the things that may have a declaration of their own are mentioned. */
export interface Declared {
  struct(type: StructType): string;
  /** A type that an override-expression sizes. */
  sized(type: ArrayType | BufferType): string;
  /** The name of a constant that holds this part of another. */
  part(constant: Constant): string | undefined;
}

/** Spells types and constants, and notes the declarations and extensions that they need. */
export class Speller {
  readonly enables = new Set<string>();
  /** The structs mentioned so far. Spelling one's members may add more. */
  readonly structs = new Set<StructType>();
  readonly #spellings = new Map<Type, string>();
  #abbreviates: boolean;

  constructor(
    readonly naming: Naming,
    readonly isMinified: boolean,
    /** The types that parameters point to. */
    readonly pointees: ReadonlySet<Type>,
    readonly declared: Declared,
  ) {
    this.#abbreviates = isMinified;
  }

  /** What `spell` gives when it may use none of a minifier's aliases and constants. */
  inFull<Result>(spell: () => Result): Result {
    this.#abbreviates = false;
    const result = spell();
    this.#abbreviates = this.isMinified;
    return result;
  }

  type(type: Type): string {
    const text = this.#plain(type);
    const mayAbbreviate = this.#abbreviates && !mentionsDeclarations(type) && !this.pointees.has(type);
    return (mayAbbreviate ? this.naming.abbreviation('alias', text) : undefined) ?? text;
  }

  /** With no alias in it. To naga an alias is another type when it is an array's element or a pointer's. */
  #plain(type: Type): string {
    let text = this.#spellings.get(type);
    if (text === undefined) {
      text = this.#spell(type);
      // A minifier counts each mention of a name.
      if (!this.isMinified) this.#spellings.set(type, text);
    }
    return text;
  }

  /** Whether the name of a scalar type is out of reach. */
  isHidden(type: Type): boolean {
    return type.kind === 'scalar' && this.naming.hidden.has(type.name);
  }

  #spell(type: Type): string {
    if (type.scalar === F16) this.enables.add('f16');
    switch (type.kind) {
      case 'vector':
        return this.#shape(`vec${type.count}`, type.scalar);
      case 'matrix':
        return this.#shape(`mat${type.count}x${type.element.count}`, type.scalar);
      case 'struct':
        this.structs.add(type);
        return this.declared.struct(type);
      case 'array':
      case 'buffer':
        if (type.countExpr?.kind !== 'operation') return this.sizedType(type, this.#count(type));
        return this.declared.sized(type);
      case 'atomic':
        if (type.element.count > 0) this.enables.add('atomic_vec2u_min_max');
        return `${this.predeclared('atomic')}<${this.#plain(type.element)}>`;
      case 'pointer': {
        const access = type.space === 'storage' && type.access !== 'read' ? `, ${type.access}` : '';
        return `${this.predeclared(`ptr<${type.space}`)}, ${this.#plain(type.element)}${this.predeclared(access)}>`;
      }
      case 'stack':
        throw new WriteError("WGSL has no stacks: run the 'lower-stacks' pass first");
      default:
        return this.predeclared(type.name);
    }
  }

  #count({ count, countExpr }: ArrayType | BufferType): string {
    return countExpr?.kind === 'override'
      ? this.naming.moduleName(countExpr, countExpr.name)
      : count > 0
        ? countText(count)
        : '';
  }

  /** An array or buffer type with the given text, or '', for its count. */
  sizedType(type: ArrayType | BufferType, count: string): string {
    if (type.kind === 'buffer') return this.predeclared('buffer') + (count && `<${count}>`);
    return `${this.predeclared('array')}<${this.#plain(type.element)}${count ? `, ${count}` : ''}>`;
  }

  #shape(generator: string, scalar: ScalarType): string {
    const suffix = SUFFIXES[scalar.name];
    if (suffix && !this.naming.hidden.has(generator + suffix)) return generator + suffix;
    return `${this.predeclared(generator)}<${this.predeclared(scalar.name)}>`;
  }

  /** `text`, whose words are all predeclared: types, builtins, address spaces and the like. Throws if one is hidden. */
  predeclared(text: string): string {
    const { hidden } = this.naming;
    const word = hidden.size > 0 ? text.split(/\W+/).find((part) => hidden.has(part)) : undefined;
    if (word !== undefined) throw new HiddenWordError(word);
    return text;
  }

  /** The callee that builds a `type` from parts whose own types say what its elements are. */
  inferringConstructor(type: Type): string {
    if (type.kind === 'array') return this.predeclared('array');
    if (type.kind === 'struct') return this.type(type);
    return this.predeclared(
      type.kind === 'matrix' ? `mat${type.count}x${type.element.count}` : `vec${type.count}`,
    );
  }

  constant({ type, value }: Constant, context: Context): string {
    const mayNameOthers = type.size > LARGE_BYTES || mentionsDeclarations(type);
    if (!this.#abbreviates || context === Context.Exact || mayNameOthers)
      return this.#datum(type, value, context, false);
    const plain = this.#datum(type, value, context, true);
    return (
      this.naming.abbreviation('const', plain) ??
      (type.kind === 'scalar' ? plain : this.#datum(type, value, context, false))
    );
  }

  zero(type: Type): string {
    return type.kind === 'scalar' ? this.#scalar(type, 0, Context.Open) : `${this.type(type)}()`;
  }

  #datum(type: Type, value: Datum, context: Context, isPlain: boolean): string {
    if (type.kind === 'scalar') return this.#scalar(type, value as number | bigint, context);
    const parts = value as readonly Datum[];
    if (type.kind === 'struct' && type.predeclared && context === Context.Exact)
      return this.#builtinResult(type, parts);
    const isAbstract = innermost(type).scalar?.name.startsWith('abstract');
    const isBareArray = type.kind === 'array' && context !== Context.Element;
    const isNameless = isAbstract || (context === Context.Exact && holdsResultStruct(type));
    if (!isNameless && isZeroDatum(value)) return `${isPlain ? this.#plain(type) : this.type(type)}()`;
    const isInferred = isAbstract || isBareArray;

    const callee = isInferred
      ? this.inferringConstructor(type)
      : isPlain
        ? this.#plain(type)
        : this.type(type);
    const inner = !isInferred ? Context.Typed : context === Context.Exact ? context : Context.Element;
    const isSplat = type.kind === 'vector' && parts.every((part) => sameDatum(part, parts[0]));
    const scalars = type.kind === 'matrix' ? ([] as Datum[]).concat(...parts) : isSplat ? [parts[0]] : parts;
    let text = `${callee}(`;
    for (let i = 0; i < scalars.length; i++) {
      if (i > 0) text += ', ';
      const part = type.scalar ?? partType(type, i);
      const name = part.scalar ? undefined : this.declared.part(new Constant(part, scalars[i]));
      text += name ?? this.#datum(part, scalars[i], inner, isPlain || type.kind === 'array');
    }
    return `${text})`;
  }

  /** A `const` that holds the result of `frexp` or `modf` can only get that type by calling it. */
  #builtinResult(type: StructType, [first, second]: readonly Datum[]): string {
    const isModf = type.members[1].name === 'whole';
    const join = (a: Datum, b: Datum): Datum => {
      if (typeof a === 'object') return a.map((part, i) => join(part, (b as Datum[])[i]));
      return isModf ? Number(a) + Number(b) : Number(a) * 2 * 2 ** (Number(b) - 1);
    };
    return `${isModf ? 'modf' : 'frexp'}(${this.#datum(type.members[0].type, join(first, second), Context.Exact, false)})`;
  }

  #scalar(type: ScalarType, value: number | bigint, context: Context): string {
    if (type === BOOL) return value ? 'true' : 'false';
    // The most negative integers have no literal: the minus is an operator, and its operand would overflow.
    if (typeof value === 'bigint')
      return value === -(2n ** 63n) ? '(-9223372036854775807 - 1)' : String(value);
    if (type === I32) {
      if (context !== Context.Exact) return String(value);
      return value === -0x80000000 ? '(-2147483647i - 1i)' : `${value}i`;
    }
    if (Object.is(value, -0) && isFloat(type)) {
      if (type === F16) this.enables.add('f16');
      return negativeZeroText(type);
    }
    const isConverted = context === Context.Typed && this.isMinified;
    if (type === U32) return isConverted ? String(value) : `${value}u`;
    const suffix =
      (type === F16 && !isConverted) || (type === F32 && context === Context.Exact)
        ? SUFFIXES[type.name]
        : '';
    if (suffix === 'h') this.enables.add('f16');
    if (!this.isMinified) return floatText(value, type) + suffix;
    return shortFloatText(value, type, isConverted || suffix !== '') + suffix;
  }
}

/** A `const` of such a type keeps it, whereas functions get a declared struct in its place. */
export function holdsResultStruct(type: Type): boolean {
  return type.kind === 'array' ? holdsResultStruct(type.element) : type.kind === 'struct' && type.predeclared;
}

/** Whether a type's spelling has a name in it that the module declares. */
function mentionsDeclarations(type: Type): boolean {
  if (type.kind === 'array') return type.countExpr !== undefined || mentionsDeclarations(type.element);
  return (
    type.kind === 'struct' || type.kind === 'pointer' || type.kind === 'buffer' || type.kind === 'atomic'
  );
}
