/** How the derivatives of a function are called. An author's own must have the same form. */
import type { IrFunction, MemberDeclaration, StructType, Type, Value } from '@lanewise/ir';
import { hasFloats } from './code.js';
import type { Mode } from './formulas.js';

export const SUFFIXES: Readonly<Record<Mode, string>> = { forward: '_forward', reverse: '_backward' };

/** The type of a parameter's derivative: its own, or for a pointer, that of what it points to. */
export function valueType(fn: IrFunction, param: Value): Type {
  const type = fn.type(param);
  return type.kind === 'pointer' ? type.element : type;
}

export const membersFor = (fn: IrFunction, params: readonly Value[]): MemberDeclaration[] =>
  params.map((param) => ({ name: fn.nameOf(param), type: valueType(fn, param) }));

export const paramsOf = (fn: IrFunction): MemberDeclaration[] =>
  fn.params.map((param) => ({ name: fn.nameOf(param), type: fn.type(param) }));

export const listMembers = (members: readonly MemberDeclaration[]): string =>
  members.map(({ name, type }) => `${name}: ${type.name}`).join(', ');

export const memberIndex = (struct: Type, name: string): number =>
  (struct as StructType).members.findIndex((member) => member.name === name);

export const floatParams = (fn: IrFunction): Value[] =>
  fn.params.filter((param) => hasFloats(fn.type(param)));

/** What the derivative of `fn` by all its parameters takes after those, and the members of what it returns. */
function formOf(fn: IrFunction, mode: Mode): { takes: MemberDeclaration[]; gives: MemberDeclaration[] } {
  const inputs = membersFor(fn, floatParams(fn));
  const type = fn.returnType;
  if (mode === 'reverse') return { takes: [{ name: 'seed', type }], gives: inputs };
  return {
    takes: inputs.map(({ name, type }) => ({ name: `d_${name}`, type })),
    gives: [
      { name: 'value', type },
      { name: 'derivative', type },
    ],
  };
}

export function isDerivativeOf(candidate: IrFunction, fn: IrFunction, mode: Mode): boolean {
  const { takes, gives } = formOf(fn, mode);
  const types = [...fn.params.map((param) => fn.type(param)), ...takes.map(({ type }) => type)];
  const result = candidate.returnType;
  return (
    candidate.params.length === types.length &&
    candidate.params.every((param, index) => candidate.type(param) === types[index]) &&
    result.kind === 'struct' &&
    gives.every(({ name, type }) =>
      result.members.some((member) => member.name === name && member.type === type),
    )
  );
}

/** In words, for an author whose function does not have it. */
export function describeForm(fn: IrFunction, mode: Mode): string {
  const { takes, gives } = formOf(fn, mode);
  return `it must take (${listMembers([...paramsOf(fn), ...takes])}) and return a struct with { ${listMembers(gives)} }`;
}
