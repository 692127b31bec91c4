import type { ScalarType } from '../terms.js';
import { ABSTRACT_FLOAT, ABSTRACT_INT, BOOL, F16, F32, I32, U32 } from '../types.js';

/** A type with holes, such as `vecN<T>`: a name and its template arguments. */
export interface Pattern {
  readonly name: string;
  readonly args: readonly Pattern[];
}

export interface Parameter {
  readonly name: string;
  readonly pattern: Pattern;
  readonly isConst: boolean;
}

export interface Overload {
  readonly params: readonly Parameter[];
  readonly result: Pattern;
  /** The scalars that each type variable may stand for, in order of preference. */
  readonly bounds: ReadonlyMap<string, readonly ScalarType[]>;
}

const BOUNDS: Record<string, readonly ScalarType[]> = {
  float: [ABSTRACT_FLOAT, F32, F16],
  int: [ABSTRACT_INT, I32, U32],
  exponent: [ABSTRACT_INT, I32],
  word: [I32, U32, F32],
  signed: [ABSTRACT_INT, ABSTRACT_FLOAT, I32, F32, F16],
  number: [ABSTRACT_INT, ABSTRACT_FLOAT, I32, U32, F32, F16],
  scalar: [ABSTRACT_INT, ABSTRACT_FLOAT, I32, U32, F32, F16, BOOL],
};

export const isAbstractScalar = (scalar: ScalarType | undefined): boolean =>
  scalar === ABSTRACT_INT || scalar === ABSTRACT_FLOAT;

/**
 * Reads signatures such as `T=float* I=int; e: {T}, const id: I -> {T}`.
 *
 * - Each type variable ranges over a set of scalars. A star admits the set's abstract members.
 * - Braces stand for two overloads: one of scalars and one of vectors.
 * - A capital in `vecN` or `matCxR` is a size, and `E` is any constructible type.
 * - The result `view` is the first argument's pointer with the call's template argument as its store type.
 */
export function parseOverloads(signatures: readonly string[]): Overload[] {
  const expand = (text: string): string[] =>
    text.includes('{') ? [text.replace(/\{(\w+)\}/g, '$1'), text.replace(/\{(\w+)\}/g, 'vecN<$1>')] : [text];
  return signatures.flatMap(expand).map(parseOverload);
}

function parseOverload(text: string): Overload {
  const split = text.indexOf(';');
  const [params, result] = text.slice(split + 1).split(' -> ');
  const bounds = new Map<string, readonly ScalarType[]>();
  for (const bound of split < 0 ? [] : text.slice(0, split).split(' ')) {
    const scalars = BOUNDS[bound.slice(2).replace('*', '')];
    bounds.set(
      bound[0],
      bound.endsWith('*') ? scalars : scalars.filter((scalar) => !isAbstractScalar(scalar)),
    );
  }
  return { params: parsePatterns(params).map(parameterOf), result: parsePatterns(result)[0], bounds };
}

function parameterOf({ name: declaration, args }: Pattern): Parameter {
  const [label, name] = declaration.split(': ');
  return { name: label.replace('const ', ''), pattern: { name, args }, isConst: label.startsWith('const ') };
}

function parsePatterns(text: string): Pattern[] {
  const outermost: Pattern[] = [];
  const open = [outermost];
  let lastArgs = outermost;
  for (const token of text.match(/[<>]|[^<>,\s][^<>,]*/g) ?? []) {
    if (token === '<') open.push(lastArgs);
    else if (token === '>') open.pop();
    else {
      lastArgs = [];
      open[open.length - 1].push({ name: token, args: lastArgs });
    }
  }
  return outermost;
}

export const patternText = ({ name, args }: Pattern): string =>
  args.length > 0 ? `${name}<${args.map(patternText).join(', ')}>` : name;
