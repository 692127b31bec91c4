/** Types and compile-time values. Each mentions the other, since an override-expression can size an array. */
import type { Op } from './op.js';
import type { Span } from './sources.js';
import { type Datum, hashDatum, sameDatum } from './values.js';

export type ScalarName = 'bool' | 'i32' | 'u32' | 'f32' | 'f16' | 'abstract-int' | 'abstract-float';
export type AddressSpace =
  'function' | 'private' | 'workgroup' | 'uniform' | 'storage' | 'immediate' | 'handle';
export type Access = 'read' | 'write' | 'read_write';
export type TextureDimension = '1d' | '2d' | '2d_array' | '3d' | 'cube' | 'cube_array';
export type TextureClass =
  'sampled' | 'multisampled' | 'depth' | 'depth_multisampled' | 'storage' | 'external';

/** What every type has. Types are interned: equal types are the same object. */
interface TypeBase {
  /** The full WGSL spelling, such as `vec3<f32>`. */
  readonly name: string;
  /** The component type of a scalar, vector or matrix. */
  readonly scalar: ScalarType | undefined;
  /** How many components, columns, elements or members; 0 when the number is not fixed. */
  readonly count: number;
  /** Bytes in memory. An array without a fixed count is sized as one element. */
  readonly size: number;
  readonly align: number;
  /** Whether a value of the type can be built, loaded, stored and returned. */
  readonly constructible: boolean;
}

export interface VoidType extends TypeBase {
  readonly kind: 'void';
}

export interface ScalarType extends TypeBase {
  readonly kind: 'scalar';
  readonly name: ScalarName;
  readonly scalar: ScalarType;
}

export interface VectorType extends TypeBase {
  readonly kind: 'vector';
  readonly scalar: ScalarType;
  readonly element: ScalarType;
}

export interface MatrixType extends TypeBase {
  readonly kind: 'matrix';
  readonly scalar: ScalarType;
  /** The column type. */
  readonly element: VectorType;
}

export interface ArrayType extends TypeBase {
  readonly kind: 'array';
  readonly element: Type;
  /** The count of an override-sized array. With `count` 0 and none of these, the array is runtime-sized. */
  readonly countExpr: PipelineExpr | undefined;
}

/** WGSL's `buffer<N>`: untyped bytes. `count` is the size in bytes, as for an array. */
export interface BufferType extends TypeBase {
  readonly kind: 'buffer';
  readonly countExpr: PipelineExpr | undefined;
}

export interface StructType extends TypeBase {
  readonly kind: 'struct';
  readonly members: readonly StructMember[];
  /** The result of `frexp`, `modf` or `atomicCompareExchangeWeak`, which WGSL source cannot name. */
  readonly predeclared: boolean;
  /** Where its name is declared. */
  readonly span: Span | undefined;
}

export interface StructMember {
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
  /** The values of `@align` and `@size`, where they are written. */
  readonly explicitAlign: number | undefined;
  readonly explicitSize: number | undefined;
  readonly io: IoAttributes | undefined;
  readonly span: Span | undefined;
}

/** The attributes of a stage input or output. */
export interface IoAttributes {
  builtin?: string;
  /** The second argument of `@builtin(frag_depth, …)`. */
  depthMode?: string;
  location?: number;
  /** The first component that it takes of its location. Only SPIR-V has this. */
  component?: number;
  blendSrc?: number;
  interpolation?: string;
  sampling?: string;
  invariant?: boolean;
}

export interface AtomicType extends TypeBase {
  readonly kind: 'atomic';
  readonly element: ScalarType | VectorType;
}

export interface PointerType extends TypeBase {
  readonly kind: 'pointer';
  /** The store type. */
  readonly element: Type;
  readonly space: AddressSpace;
  readonly access: Access;
}

export interface TextureShape {
  readonly class: TextureClass;
  readonly dimension: TextureDimension;
  /** The component type of a texel as a shader sees it. */
  readonly sampled: ScalarType;
  /** The texel format and access mode of a storage texture. */
  readonly format?: string;
  readonly access?: Access;
}

export interface TextureType extends TypeBase {
  readonly kind: 'texture';
  readonly texture: TextureShape;
}

export interface SamplerType extends TypeBase {
  readonly kind: 'sampler';
}

/** A last-in, first-out store of values and their adjoints, for reverse-mode differentiation. */
export interface StackType extends TypeBase {
  readonly kind: 'stack';
  readonly element: Type;
}

export type Type =
  | VoidType
  | ScalarType
  | VectorType
  | MatrixType
  | ArrayType
  | BufferType
  | StructType
  | AtomicType
  | PointerType
  | TextureType
  | SamplerType
  | StackType;

/** The type of a composite's member, column, element or component. */
export function partType(composite: Type, index: number): Type {
  return composite.kind === 'struct' ? composite.members[index].type : (composite as ArrayType).element;
}

/**
 * A typed value known at compile time. Its floats are finite, so a JavaScript number holds them exactly;
 * an infinity or a NaN is the `bitcast` of an integer constant, which keeps every bit of the payload.
 */
export class Constant {
  readonly kind = 'constant';
  #hash = 0;

  constructor(
    readonly type: Type,
    readonly value: Datum,
    /** The name of the `const` that declared it, as a hint for writers. */
    readonly name: string = '',
    /** Where that name is declared. */
    readonly span: Span | undefined = undefined,
  ) {}

  get hash(): number {
    this.#hash ||= hashDatum(this.value) | 1;
    return this.#hash;
  }

  equals(other: Constant): boolean {
    return this === other || (this.type === other.type && sameDatum(this.value, other.value));
  }

  part(index: number): Constant {
    return new Constant(partType(this.type, index), (this.value as readonly Datum[])[index]);
  }
}

/** A pipeline-overridable constant. */
export interface Override {
  readonly kind: 'override';
  readonly name: string;
  readonly type: Type;
  readonly id: number | undefined;
  readonly initializer: PipelineExpr | undefined;
  /** Where its name is declared. */
  readonly span?: Span | undefined;
}

/** An operation on overrides and constants. `op`, `args` and `immediate` mean what they do in an instruction. */
export interface PipelineOperation {
  readonly kind: 'operation';
  readonly op: Op;
  readonly type: Type;
  readonly args: readonly PipelineExpr[];
  readonly immediate: number;
}

/** A value that is fixed by the time a pipeline is created: a const- or override-expression. */
export type PipelineExpr = Constant | Override | PipelineOperation;
