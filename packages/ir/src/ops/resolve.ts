import { lazy, memoized } from '@lanewise/tables';
import { Op, Trait } from '../op.js';
import type { Type } from '../terms.js';
import { ABSTRACT_INT, BOOL, F16, F32, I32, U32, withScalar } from '../types.js';
import { conversionRank } from './conversion.js';
import type { OverloadSource } from './info.js';
import { Matcher } from './matcher.js';
import { isAbstractScalar, type Overload, parseOverloads, patternText } from './overloads.js';
import { allOps, hasTrait, opInfo } from './table.js';

/** One overload at particular types. */
export interface Signature {
  readonly params: readonly Type[];
  readonly result: Type;
  readonly names: readonly string[];
  /** Bit `i` is set if argument `i` must be a const-expression. */
  readonly constMask: number;
}

/** A node in the trie of argument types. It holds types weakly, so a module's own types die with it. */
class Instances {
  next: WeakMap<Type, Instances> | undefined = undefined;
  /** `null` once it is known that nothing matches. */
  atRunTime: Signature | null | undefined = undefined;
  whenConst: Signature | null | undefined = undefined;

  after(type: Type): Instances {
    this.next ??= new WeakMap();
    let node = this.next.get(type);
    if (!node) {
      node = new Instances();
      this.next.set(type, node);
    }
    return node;
  }
}

/** No builtin has more parameters. */
const MAX_ARITY = 7;

/** What `match` has answered for each operation. That depends on the types alone, so no caller can tell. */
const instances = lazy(() => allOps().map(() => new Instances()));

const parsed = memoized((source: OverloadSource) =>
  parseOverloads(typeof source === 'function' ? source() : source),
);

const overloadsOf = (op: Op): readonly Overload[] => parsed(opInfo(op).overloads);

/** Whether a call to `op` is written with a type, as in `bitcast<u32>(x)`. */
export const takesTemplate = (op: Op): boolean =>
  op === Op.Bitcast || op === Op.BufferView || op === Op.BufferArrayView;

/**
 * The overload of an operator or builtin that WGSL picks for these arguments. Parameters stay abstract only
 * if all arguments are const-expressions. Each signature is made once and shared.
 */
export function resolveOverload(
  op: Op,
  argTypes: readonly Type[],
  allConst: boolean,
  template?: Type,
): Signature | undefined {
  if (takesTemplate(op) !== (template !== undefined) || argTypes.length > MAX_ARITY) return undefined;
  let node = instances()[op];
  if (template) node = node.after(template);
  for (let i = 0; i < argTypes.length; i++) node = node.after(argTypes[i]);
  const known = allConst ? node.whenConst : node.atRunTime;
  if (known !== undefined) return known ?? undefined;
  const signature =
    op === Op.Bitcast
      ? matchBitcast(argTypes, allConst, template as Type)
      : match(op, argTypes, allConst, template);
  if (allConst) node.whenConst = signature ?? null;
  else node.atRunTime = signature ?? null;
  return signature;
}

/** The overloads of one operation differ in shape, so at most one fits. */
function match(
  op: Op,
  argTypes: readonly Type[],
  allConst: boolean,
  template: Type | undefined,
): Signature | undefined {
  for (const overload of overloadsOf(op)) {
    const { params, result } = overload;
    if (params.length !== argTypes.length) continue;
    const matcher = new Matcher(overload);
    if (!params.every(({ pattern }, i) => matcher.accepts(pattern, argTypes[i])) || !matcher.settle(allConst))
      continue;
    return {
      params: params.map(({ pattern }, i) => matcher.instantiate(pattern, argTypes[i], template)),
      result: matcher.instantiate(result, argTypes[0], template),
      names: params.map(({ name }) => name),
      constMask: params.reduce((mask, { isConst }, i) => (isConst ? mask | (1 << i) : mask), 0),
    };
  }
  return undefined;
}

const hasBits = (type: Type): boolean =>
  (type.kind === 'scalar' || type.kind === 'vector') && type.scalar !== BOOL;

function matchBitcast(argTypes: readonly Type[], allConst: boolean, result: Type): Signature | undefined {
  const [from] = argTypes;
  if (argTypes.length !== 1 || !hasBits(from) || !hasBits(result)) return undefined;
  const staysAbstract =
    allConst && from.scalar === ABSTRACT_INT && result.scalar === U32 && from.count === result.count;
  const param = staysAbstract
    ? from
    : [I32, U32, F32, F16]
        .map((scalar) => withScalar(from, scalar))
        .find((to) => to.size === result.size && conversionRank(from, to) !== Infinity);
  return param && { params: [param], result, names: ['e'], constMask: 0 };
}

/** Bit `i` is set if operand `i` of this instruction must be written as a const-expression. */
export function constOperands(op: Op, argTypes: readonly Type[]): number {
  const mayHaveOne = hasTrait(op, Trait.Texture) || op === Op.SubgroupBroadcast || op === Op.QuadBroadcast;
  return mayHaveOne ? (resolveOverload(op, argTypes, false)?.constMask ?? 0) : 0;
}

/** The overloads of `op` as text for a message, those closest to the arguments first. */
export function overloadCandidates(op: Op, argTypes: readonly Type[]): string[] {
  if (op === Op.Bitcast)
    return ['bitcast<T>(e: S) -> T, where S and T are numeric scalars or vectors of the same size'];
  return overloadsOf(op)
    .map((overload) => ({ overload, distance: distanceTo(overload, argTypes) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ overload }) => overloadText(op, overload));
}

function distanceTo(overload: Overload, argTypes: readonly Type[]): number {
  const matcher = new Matcher(overload);
  let distance = 3 * Math.abs(overload.params.length - argTypes.length);
  overload.params.slice(0, argTypes.length).forEach(({ pattern }, i) => {
    // The texture is rarely the mistake.
    if (!matcher.accepts(pattern, argTypes[i])) distance += argTypes[i].kind === 'texture' ? 12 : 2;
  });
  return matcher.settle(true) ? distance : distance + 1;
}

function overloadText(op: Op, { params, result, bounds }: Overload): string {
  const { name, symbol } = opInfo(op);
  const types = params.map(({ pattern }) => patternText(pattern));
  let text: string;
  if (symbol) text = types.length === 1 ? symbol + types[0] : types.join(` ${symbol} `);
  else
    text = `${name}${takesTemplate(op) ? '<T>' : ''}(${params.map((param, i) => `${param.name}: ${types[i]}`).join(', ')})`;
  if (result.name !== 'void')
    text += ` -> ${result.name === 'view' ? 'a pointer to T' : patternText(result)}`;
  const clauses = [...bounds]
    .filter(([variable]) => new RegExp(`\\b${variable}\\b`).test(text))
    .map(([variable, scalars]) => {
      const names = scalars.filter((scalar) => !isAbstractScalar(scalar)).map((scalar) => scalar.name);
      return `${variable} is ${names.join(', ').replace(/, (\w+)$/, ' or $1')}`;
    });
  return clauses.length > 0 ? `${text}, where ${clauses.join(' and ')}` : text;
}
