import { memoized } from '@lanewise/tables';
import type { Span } from './sources.js';
import {
  type Access,
  type AddressSpace,
  type ArrayType,
  type AtomicType,
  type BufferType,
  Constant,
  type IoAttributes,
  type MatrixType,
  type PipelineExpr,
  type PointerType,
  partType,
  type SamplerType,
  type ScalarName,
  type ScalarType,
  type StackType,
  type StructMember,
  type StructType,
  type TextureShape,
  type TextureType,
  type Type,
  type VectorType,
  type VoidType,
} from './terms.js';
import type { Datum } from './values.js';

/** One class behind every kind, so that each property read sees a single shape. */
class TypeRecord {
  scalar: Type | undefined = undefined;
  element: Type | undefined = undefined;
  count = 0;
  countExpr: PipelineExpr | undefined = undefined;
  constructible = false;
  members: readonly StructMember[] | undefined = undefined;
  predeclared = false;
  span: Span | undefined = undefined;
  space: AddressSpace | undefined = undefined;
  access: Access | undefined = undefined;
  texture: TextureShape | undefined = undefined;
  /** Interned types made from this one. Only the bounded families live here; arrays do not. */
  shapes: Type[] | undefined = undefined;
  pointers: PointerType[] | undefined = undefined;
  atomic: AtomicType | undefined = undefined;
  stack: StackType | undefined = undefined;

  constructor(
    readonly kind: Type['kind'],
    readonly name: string,
    readonly size: number,
    readonly align: number,
  ) {}
}

function define<T extends Type>(
  kind: T['kind'],
  name: string,
  size: number,
  align: number,
  fields?: Partial<T>,
): T {
  return Object.assign(new TypeRecord(kind, name, size, align), fields) as unknown as T;
}

const recordOf = (type: Type): TypeRecord => type as unknown as TypeRecord;

export const roundUp = (align: number, size: number): number => Math.ceil(size / align) * align;

function defineScalar(name: ScalarName, size: number): ScalarType {
  const type = define<ScalarType>('scalar', name, size, size, { constructible: true });
  recordOf(type).scalar = type;
  return type;
}

export const VOID: VoidType = define<VoidType>('void', 'void', 0, 1);
export const BOOL: ScalarType = defineScalar('bool', 4);
export const I32: ScalarType = defineScalar('i32', 4);
export const U32: ScalarType = defineScalar('u32', 4);
export const F32: ScalarType = defineScalar('f32', 4);
export const F16: ScalarType = defineScalar('f16', 2);
export const ABSTRACT_INT: ScalarType = defineScalar('abstract-int', 8);
export const ABSTRACT_FLOAT: ScalarType = defineScalar('abstract-float', 8);
export const SAMPLER: SamplerType = define<SamplerType>('sampler', 'sampler', 0, 1);
export const SAMPLER_COMPARISON: SamplerType = define<SamplerType>('sampler', 'sampler_comparison', 0, 1);

export function vectorType(scalar: ScalarType, count: number): VectorType {
  return (recordOf(scalar).shapes?.[count] ?? defineVector(scalar, count)) as VectorType;
}

function defineVector(scalar: ScalarType, count: number): VectorType {
  const align = scalar.size * (count === 2 ? 2 : 4);
  const fields = { scalar, element: scalar, count, constructible: true };
  const type = define<VectorType>(
    'vector',
    `vec${count}<${scalar.name}>`,
    scalar.size * count,
    align,
    fields,
  );
  return remember(scalar, count, type);
}

export function matrixType(scalar: ScalarType, columns: number, rows: number): MatrixType {
  const column = vectorType(scalar, rows);
  const known = recordOf(column).shapes?.[columns];
  if (known) return known as MatrixType;
  const name = `mat${columns}x${rows}<${scalar.name}>`;
  const fields = { scalar, element: column, count: columns, constructible: true };
  return remember(
    column,
    columns,
    define<MatrixType>('matrix', name, strideOf(column) * columns, column.align, fields),
  );
}

function remember<T extends Type>(element: Type, count: number, type: T): T {
  const record = recordOf(element);
  record.shapes ??= [];
  record.shapes[count] = type;
  return type;
}

export function atomicType(element: ScalarType | VectorType): AtomicType {
  const record = recordOf(element);
  record.atomic ??= define<AtomicType>('atomic', `atomic<${element.name}>`, element.size, element.align, {
    element,
  });
  return record.atomic;
}

export function stackType(element: Type): StackType {
  const record = recordOf(element);
  record.stack ??= define<StackType>('stack', `stack<${element.name}>`, 0, 1, { element });
  return record.stack;
}

/** The access mode that a variable or pointer has when none is written. */
export function defaultAccess(space: AddressSpace): Access {
  return space === 'function' || space === 'private' || space === 'workgroup' ? 'read_write' : 'read';
}

export function pointerType(
  space: AddressSpace,
  element: Type,
  access: Access = defaultAccess(space),
): PointerType {
  const record = recordOf(element);
  record.pointers ??= [];
  const known = record.pointers;
  for (let i = 0; i < known.length; i++) {
    if (known[i].space === space && known[i].access === access) return known[i];
  }
  const name = `ptr<${space}, ${element.name}${space === 'storage' ? `, ${access}` : ''}>`;
  const type = define<PointerType>('pointer', name, 0, 1, { element, space, access });
  known.push(type);
  return type;
}

/** The component type of the texels of a storage texture with this format. */
export const texelScalar = (format: string): ScalarType =>
  format.endsWith('uint') ? U32 : format.endsWith('sint') ? I32 : F32;

export const textureType: (texture: TextureShape) => TextureType = memoized(
  (texture: TextureShape) => define<TextureType>('texture', textureName(texture), 0, 1, { texture }),
  textureName,
);

function textureName({ class: textureClass, dimension, sampled, format, access }: TextureShape): string {
  switch (textureClass) {
    case 'sampled':
      return `texture_${dimension}<${sampled.name}>`;
    case 'multisampled':
      return `texture_multisampled_${dimension}<${sampled.name}>`;
    case 'storage':
      return `texture_storage_${dimension}<${format}, ${access}>`;
    case 'external':
      return 'texture_external';
    default:
      return `texture_${textureClass}_${dimension}`;
  }
}

/** A member before its offset is known. */
export interface MemberDeclaration {
  readonly name: string;
  readonly type: Type;
  readonly explicitAlign?: number | undefined;
  readonly explicitSize?: number | undefined;
  readonly io?: IoAttributes | undefined;
  readonly span?: Span | undefined;
}

/** Lays out a new struct by WGSL's rules. Structs are nominal: each call makes a distinct type. */
export function structType(
  name: string,
  declared: readonly MemberDeclaration[],
  predeclared = false,
  span?: Span,
): StructType {
  const members: StructMember[] = [];
  let end = 0;
  let align = 1;
  let constructible = true;
  for (const { name, type, explicitAlign, explicitSize, io, span } of declared) {
    const memberAlign = explicitAlign ?? type.align;
    const offset = roundUp(memberAlign, end);
    members.push({ name, type, offset, explicitAlign, explicitSize, io, span });
    end = offset + (explicitSize ?? type.size);
    align = Math.max(align, memberAlign);
    constructible &&= type.constructible;
  }
  const fields = { members, count: members.length, constructible, predeclared, span };
  return define<StructType>('struct', name, roundUp(align, end), align, fields);
}

/** A fixed count, 0 for none, or the override-expression that gives it. */
export type ElementCount = number | PipelineExpr;

/** Interns the unbounded families of types, so that they die with their module. */
export class TypeTable {
  readonly #sized = new Map<Type, Map<ElementCount, Type>>();

  array(element: Type, count: ElementCount): ArrayType {
    return this.#intern(element, count, (fixed, countExpr, text) =>
      define<ArrayType>(
        'array',
        text ? `array<${element.name}, ${text}>` : `array<${element.name}>`,
        strideOf(element) * (fixed || 1),
        element.align,
        { element, count: fixed, countExpr, constructible: fixed > 0 && element.constructible },
      ),
    );
  }

  buffer(bytes: ElementCount): BufferType {
    return this.#intern(VOID, bytes, (count, countExpr, text) =>
      define<BufferType>('buffer', text ? `buffer<${text}>` : 'buffer', count, 1, { count, countExpr }),
    );
  }

  #intern<T extends Type>(
    element: Type,
    count: ElementCount,
    make: (fixed: number, countExpr: PipelineExpr | undefined, text: string) => T,
  ): T {
    let byCount = this.#sized.get(element);
    if (!byCount) {
      byCount = new Map();
      this.#sized.set(element, byCount);
    }
    let type = byCount.get(count);
    if (!type) {
      if (typeof count === 'number') type = make(count, undefined, count ? String(count) : '');
      else type = make(0, count, count.kind === 'override' ? count.name : '(override-expression)');
      byCount.set(count, type);
    }
    return type as T;
  }
}

/** The scalar, vector or matrix of the same shape as `type` with another component type. */
export function withScalar(type: Type, scalar: ScalarType): Type {
  if (type.kind === 'vector') return vectorType(scalar, type.count);
  if (type.kind === 'matrix') return matrixType(scalar, type.count, type.element.count);
  return scalar;
}

/** The distance in bytes between array elements or matrix columns of this type. */
export const strideOf = (element: Type): number => roundUp(element.align, element.size);

export const isFloat = (scalar: Type | undefined): boolean =>
  scalar === F32 || scalar === F16 || scalar === ABSTRACT_FLOAT;
export const isInteger = (scalar: Type | undefined): boolean =>
  scalar === I32 || scalar === U32 || scalar === ABSTRACT_INT;
export const isHandle = (type: Type): boolean => type.kind === 'texture' || type.kind === 'sampler';

/** The structs among `roots` and inside them, outer ones first. */
export function structsWithin(roots: Iterable<Type>): StructType[] {
  const composites = new Set<Type>();
  const add = (type: Type): void => {
    if (type.kind === 'array' || type.kind === 'struct') composites.add(type);
  };
  for (const root of roots) add(root);
  const structs: StructType[] = [];
  for (const type of composites) {
    if (type.kind === 'array') add(type.element);
    if (type.kind !== 'struct') continue;
    structs.push(type);
    for (const member of type.members) add(member.type);
  }
  return structs;
}

/** The datum of `type` whose every scalar is `scalar`. */
export function filledDatum(type: Type, scalar: number, known?: Map<Type, Datum>): Datum {
  if (type.kind === 'scalar') return type === ABSTRACT_INT ? BigInt(scalar) : scalar;
  if (type.kind === 'atomic') return filledDatum(type.element, scalar);
  if (type.kind !== 'struct')
    return new Array<Datum>(type.count).fill(filledDatum(partType(type, 0), scalar, known));
  // Each struct is filled once: one that holds another twice would double the work at each level.
  const structs = known ?? new Map<Type, Datum>();
  const datum = structs.get(type) ?? type.members.map((member) => filledDatum(member.type, scalar, structs));
  structs.set(type, datum);
  return datum;
}

export const zeroConstant = (type: Type): Constant => new Constant(type, filledDatum(type, 0));

/** Whether `*` on these operands is a product of linear algebra, and not one of components. */
export const isMatrixProduct = ({ kind: left }: Type, { kind: right }: Type): boolean =>
  (left === 'matrix' || right === 'matrix') && left !== 'scalar' && right !== 'scalar';
