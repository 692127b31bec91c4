import {
  type ArrayType,
  BOOL,
  type BufferType,
  type Constant,
  type Datum,
  F16,
  F32,
  I32,
  isZeroDatum,
  partType,
  type ScalarType,
  type StructType,
  sameDatum,
  type Type,
  U32,
} from '@lanewise/ir';
import { WriteError } from '../error.js';
import type { Naming } from './naming.js';
import { countText, floatText, shortFloatText } from './numbers.js';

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

/** Spells types and constants, and notes the declarations and extensions that they need. */
export class Speller {
  readonly enables = new Set<string>();
  /** The structs mentioned so far. Spelling one's members may add more. */
  readonly structs = new Set<StructType>();
  /** Types sized by an expression. Each mention would be a new type, so they are declared once as aliases. */
  readonly sizedAliases = new Set<ArrayType | BufferType>();
  readonly #spellings = new Map<Type, string>();

  constructor(
    readonly naming: Naming,
    readonly isMinified: boolean,
    /** The types that parameters point to. */
    readonly pointees: ReadonlySet<Type>,
  ) {}

  type(type: Type): string {
    const text = this.#plain(type);
    const mayAbbreviate = this.isMinified && !mentionsDeclarations(type) && !this.pointees.has(type);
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
    return type.kind === 'scalar' && this.naming.hides(type.name);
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
        return this.naming.moduleName(type, type.name);
      case 'array':
      case 'buffer':
        if (type.countExpr?.kind !== 'operation') return this.sizedType(type, this.#count(type));
        this.sizedAliases.add(type);
        return this.naming.moduleName(type, 'Sized');
      case 'atomic':
        if (type.element.count > 0) this.enables.add('atomic_vec2u_min_max');
        return `atomic<${this.#plain(type.element)}>`;
      case 'pointer': {
        const access = type.space === 'storage' && type.access !== 'read' ? `, ${type.access}` : '';
        return `ptr<${type.space}, ${this.#plain(type.element)}${access}>`;
      }
      case 'stack':
        throw new WriteError("WGSL has no stacks: run the 'lower-stacks' pass first");
      default:
        return type.kind === 'scalar' ? this.#word(type.name) : type.name;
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
    if (type.kind === 'buffer') return count ? `buffer<${count}>` : 'buffer';
    return `${this.#word('array')}<${this.#plain(type.element)}${count ? `, ${count}` : ''}>`;
  }

  #shape(generator: string, scalar: ScalarType): string {
    const suffix = SUFFIXES[scalar.name];
    if (suffix && !this.naming.hides(generator + suffix)) return generator + suffix;
    return `${this.#word(generator)}<${this.#word(scalar.name)}>`;
  }

  #word(word: string): string {
    if (this.naming.hides(word))
      throw new WriteError(`the output needs '${word}', which a declaration of that name hides`);
    return word;
  }

  /** The callee that builds a `type` from parts whose own types say what its elements are. */
  inferringConstructor(type: Type): string {
    if (type.kind === 'array') return this.#word('array');
    if (type.kind === 'struct') return this.type(type);
    return this.#word(type.kind === 'matrix' ? `mat${type.count}x${type.element.count}` : `vec${type.count}`);
  }

  constant({ type, value }: Constant, context: Context): string {
    if (!this.isMinified || context === Context.Exact || mentionsDeclarations(type))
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
    const isAbstract = innermost(type).name.startsWith('abstract');
    const isBareArray = type.kind === 'array' && context !== Context.Element;
    const isInferred = isAbstract || (isBareArray && (context === Context.Exact || !isZeroDatum(value)));
    if (!isInferred && isZeroDatum(value)) return `${isPlain ? this.#plain(type) : this.type(type)}()`;

    const callee = isInferred
      ? this.inferringConstructor(type)
      : isPlain
        ? this.#plain(type)
        : this.type(type);
    const inner = !isInferred ? Context.Typed : context === Context.Exact ? context : Context.Element;
    const isSplat = type.kind === 'vector' && parts.every((part) => sameDatum(part, parts[0]));
    const scalars = type.kind === 'matrix' ? (parts.flat() as Datum[]) : isSplat ? [parts[0]] : parts;
    let text = `${callee}(`;
    for (let i = 0; i < scalars.length; i++) {
      if (i > 0) text += ', ';
      text += this.#datum(
        type.scalar ?? partType(type, i),
        scalars[i],
        inner,
        isPlain || type.kind === 'array',
      );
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

function innermost(type: Type): Type {
  let inner = type;
  while (inner.kind === 'array') inner = inner.element;
  return inner.scalar ?? inner;
}

/** Whether a type's spelling has a name in it that the module declares. */
function mentionsDeclarations(type: Type): boolean {
  if (type.kind === 'array') return type.countExpr !== undefined || mentionsDeclarations(type.element);
  return (
    type.kind === 'struct' || type.kind === 'pointer' || type.kind === 'buffer' || type.kind === 'atomic'
  );
}
