export type ScalarName = 'u32' | 'i32' | 'f32' | 'bool';

export interface Type {
  /** As WGSL spells it. Two types are the same when their names are. */
  readonly name: string;
  readonly kind: 'scalar' | 'vector' | 'matrix' | 'array' | 'struct';
  /** Of a scalar or a vector. */
  readonly scalar?: ScalarName;
  /** The type of each component, column, element or member. */
  readonly parts: readonly Type[];
  readonly memberNames?: readonly string[];
}

const scalarOf = (name: ScalarName): Type => ({ name, kind: 'scalar', scalar: name, parts: [] });
const scalars = {
  u32: scalarOf('u32'),
  i32: scalarOf('i32'),
  f32: scalarOf('f32'),
  bool: scalarOf('bool'),
};
export const { u32: U32, i32: I32, f32: F32, bool: BOOL } = scalars;

/** A scalar for width 1, else a vector. */
export function shaped(scalar: ScalarName, width: number): Type {
  if (width === 1) return scalars[scalar];
  return {
    name: `vec${width}<${scalar}>`,
    kind: 'vector',
    scalar,
    parts: Array(width).fill(scalars[scalar]),
  };
}

export const widthOf = (type: Type): number => type.parts.length || 1;

/** The scalar or vector type of the same width. */
export const like = (type: Type, scalar: ScalarName): Type => shaped(scalar, widthOf(type));

export function matrixOf(columns: number, rows: number): Type {
  return {
    name: `mat${columns}x${rows}<f32>`,
    kind: 'matrix',
    parts: Array(columns).fill(shaped('f32', rows)),
  };
}

export function arrayOf(element: Type, length: number): Type {
  return { name: `array<${element.name}, ${length}>`, kind: 'array', parts: Array(length).fill(element) };
}

export function structOf(name: string, members: Record<string, Type>): Type {
  return { name, kind: 'struct', parts: Object.values(members), memberNames: Object.keys(members) };
}

export function declarationOf({ name, parts, memberNames = [] }: Type): string {
  return `struct ${name} { ${memberNames.map((member, index) => `${member}: ${parts[index].name}`).join(', ')} }`;
}

export const isInteger = ({ scalar }: Type): boolean => scalar === 'u32' || scalar === 'i32';

export function contains(outer: Type, inner: Type): boolean {
  if (outer.name === inner.name) return true;
  if (outer.kind === 'struct') return outer.parts.some((member) => contains(member, inner));
  return outer.kind !== 'scalar' && contains(outer.parts[0], inner);
}

/** The suffix that selects a part by a constant. */
export function selector(type: Type, index: number): string {
  if (type.memberNames) return `.${type.memberNames[index]}`;
  return type.kind === 'vector' ? `.${'xyzw'[index]}` : `[${index}]`;
}

/** Each scalar within a type, with the suffix that selects it. */
export function leavesOf(type: Type, path = ''): { path: string; type: Type }[] {
  if (type.kind === 'scalar') return [{ path, type }];
  return type.parts.flatMap((part, index) => leavesOf(part, path + selector(type, index)));
}

/** A number as a literal of an integer type, wrapped into its range. */
export function integerLiteral(type: Type, value: number): string {
  if (type.scalar === 'u32') return `${value >>> 0}u`;
  return (value | 0) === -(2 ** 31) ? 'i32(-2147483648)' : `${value | 0}i`;
}
