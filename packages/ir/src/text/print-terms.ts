import type { Global } from '../declarations.js';
import type { IrFunction } from '../function.js';
import { inferType } from '../infer.js';
import { Op } from '../op.js';
import { opInfo } from '../ops/table.js';
import { swizzleLane } from '../swizzle.js';
import {
  type Constant,
  type IoAttributes,
  type Override,
  type PipelineExpr,
  type PipelineOperation,
  partType,
  type StructType,
  type Type,
} from '../terms.js';
import { BOOL, defaultAccess, F32, isFloat } from '../types.js';
import { type Datum, isZeroDatum, sameDatum, shortestF32 } from '../values.js';
import { Namer, spell } from './names.js';
import { IO_ATTRIBUTES, isReservedWord, LANES } from './syntax.js';

/** A longer constant is written once, under a name, however often it is used. */
const LONGEST_INLINE_CONSTANT = 160;
const SHORTEST_RUN = 5;
const SUFFIXES: Record<string, string> = { i32: 'i', u32: 'u', f32: 'f', f16: 'h' };

/** An operation's name with its immediate, as in `extract.1` and `swizzle.xy`. */
export function mnemonic(op: Op, type: Type, immediate: number): string {
  const { name } = opInfo(op);
  if (op === Op.Swizzle)
    return `${name}.${Array.from({ length: type.count }, (_, i) => LANES[swizzleLane(immediate, i)]).join('')}`;
  return immediate !== 0 || op === Op.Field || op === Op.Extract || op === Op.Insert
    ? `${name}.${immediate}`
    : name;
}

/** ` [a, b]`, or nothing for an empty list. */
export const bracketed = (items: readonly string[]): string =>
  items.length > 0 ? ` [${items.join(', ')}]` : '';

/** Spells each attribute of `values` that is present, as `name(value)`. */
export const attributes = (values: Record<string, string | number | undefined>): string[] =>
  Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `${name}(${value})`));

export function ioAttributes(io: IoAttributes | undefined): string[] {
  return IO_ATTRIBUTES.flatMap(([name, key]) => {
    const value = io?.[key];
    if (value === undefined || value === false) return [];
    return value === true ? name : `${name}(${typeof value === 'string' ? spell(value) : value})`;
  });
}

function scalarText(type: Type, datum: Datum): string {
  if (type === BOOL) return datum ? 'true' : 'false';
  if (!isFloat(type)) return String(datum);
  const value = datum as number;
  if (Object.is(value, -0)) return '-0.0';
  const text = String(type === F32 ? shortestF32(value) : value);
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

function datumText(type: Type, datum: Datum): string {
  if (typeof datum !== 'object') return scalarText(type, datum);
  if (isZeroDatum(datum)) return '()';
  const parts: string[] = [];
  for (let i = 0; i < datum.length; ) {
    let run = 1;
    while (type.kind === 'array' && i + run < datum.length && sameDatum(datum[i], datum[i + run])) run++;
    if (run < SHORTEST_RUN) run = 1;
    const text = datumText(partType(type, i), datum[i]);
    parts.push(run > 1 ? `${text} * ${run}` : text);
    i += run;
  }
  return `(${parts.join(', ')})`;
}

/** Spells types, constants and override-expressions, and declares what they mention on first sight. */
export class TermPrinter {
  /** Finished declarations. A term may add its own here while the line that uses it is being built. */
  readonly lines: string[] = [];
  readonly #symbols = new Namer<object>();
  readonly #structs = new Namer<object>();
  readonly #shared = new Map<PipelineOperation | string, string>();
  readonly #constants = new Map<Constant, string>();
  readonly #uses = new Map<PipelineOperation, number>();

  constructor(readonly declaresStructs: boolean) {}

  symbol(item: Global | Override | IrFunction): string {
    return `@${this.#symbols.name(item, item.name)}`;
  }

  /** Counts a use ahead of printing: an operation with several keeps its identity under a name. */
  countUse(expr: PipelineExpr | undefined): void {
    if (expr?.kind !== 'operation') return;
    const uses = this.#uses.get(expr) ?? 0;
    this.#uses.set(expr, uses + 1);
    if (uses === 0) for (const arg of expr.args) this.countUse(arg);
  }

  /** The identity of its count is part of an array's type, so that always has a name. */
  countUsesIn(type: Type): void {
    for (let inner: Type | undefined = type; inner; inner = 'element' in inner ? inner.element : undefined) {
      if (inner.kind !== 'array' && inner.kind !== 'buffer') continue;
      this.countUse(inner.countExpr);
      this.countUse(inner.countExpr);
    }
  }

  type(type: Type): string {
    switch (type.kind) {
      case 'struct':
        return type.predeclared ? type.name : this.#struct(type);
      case 'array':
      case 'buffer': {
        const parts = type.kind === 'array' ? [this.type(type.element)] : [];
        if (type.countExpr || type.count)
          parts.push(type.countExpr ? this.expr(type.countExpr) : `${type.count}`);
        return parts.length > 0 ? `${type.kind}<${parts.join(', ')}>` : type.kind;
      }
      case 'pointer': {
        const implied = type.space !== 'storage' && type.access === defaultAccess(type.space);
        return `ptr<${type.space}, ${this.type(type.element)}${implied ? '' : `, ${type.access}`}>`;
      }
      case 'stack':
        return `stack<${this.type(type.element)}>`;
      default:
        return type.name.replace('abstract-', 'abstract_');
    }
  }

  #struct(type: StructType): string {
    const isNew = !this.#structs.has(type);
    const members = isNew && this.declaresStructs ? this.#members(type) : undefined;
    const plain = this.#structs.name(type, type.name || 'Struct');
    const name = isReservedWord(plain) ? `"${plain}"` : plain;
    if (members !== undefined) this.lines.push(`struct ${name} {\n${members}}`);
    return name;
  }

  #members({ members }: StructType): string {
    let text = '';
    for (const { name, type, explicitAlign, explicitSize, io } of members) {
      const layout = attributes({ align: explicitAlign, size: explicitSize });
      text += `  ${spell(name)}: ${this.type(type)}${bracketed([...layout, ...ioAttributes(io)])},\n`;
    }
    return text;
  }

  literal({ type, value }: Constant): string {
    if (type.kind === 'scalar') return scalarText(type, value) + (SUFFIXES[type.name] ?? '');
    return this.type(type) + datumText(type, value);
  }

  expr(expr: PipelineExpr): string {
    if (expr.kind === 'override') return this.symbol(expr);
    if (expr.kind === 'constant') return this.#constant(expr);
    const known = this.#shared.get(expr);
    if (known) return known;
    const { op, type, args, immediate } = expr;
    const operands = args.map((arg) => this.expr(arg)).join(', ');
    const argTypes = args.map((arg) => arg.type);
    const result = inferType(op, argTypes, immediate, type.count) === type ? '' : ` -> ${this.type(type)}`;
    const text = `(${mnemonic(op, type, immediate)} ${operands}${result})`;
    return (this.#uses.get(expr) ?? 0) > 1 ? this.#share(expr, text) : text;
  }

  #constant(constant: Constant): string {
    let text = this.#constants.get(constant);
    if (text === undefined) {
      text = this.literal(constant) + (constant.name ? ` #${spell(constant.name)}` : '');
      if (text.length > LONGEST_INLINE_CONSTANT) text = this.#shared.get(text) ?? this.#share(text, text);
      this.#constants.set(constant, text);
    }
    return text;
  }

  #share(key: PipelineOperation | string, text: string): string {
    const name = `$${this.#shared.size}`;
    this.#shared.set(key, name);
    this.lines.push(`let ${name} = ${text}`);
    return name;
  }
}
