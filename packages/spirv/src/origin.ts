/**
 * How a SPIR-V input declared its interface. The IR has WGSL's view of it, in which blocks are flat and no sampler
 * is part of an image. The writer declares the originals again, so that its output fits the same pipeline layout,
 * neighbouring stages and device features.
 */
import type { IoAttributes, IrFunction, IrModule, ScalarType, Type } from '@lanewise/ir';
import { type Capability, type Decoration, Mode } from './enums.js';

/** Each decoration, with its operand if it has one. */
export type Decorations = readonly (readonly [Decoration] | readonly [Decoration, number])[];

/** A variable, a struct or a member of one. */
export interface Declared {
  readonly name: string;
  readonly decorations: Decorations;
}

export type StageType =
  | { readonly kind: 'plain'; readonly type: Type }
  | { readonly kind: 'array'; readonly element: StageType; readonly count: number }
  | (Declared & { readonly kind: 'struct'; readonly members: readonly (Declared & { type: StageType })[] });

/** An `Input` or `Output` variable. */
export interface StageVariable extends Declared {
  readonly isInput: boolean;
  readonly type: StageType;
}

/** The part of a variable that one of the IR's inputs or outputs stands for. */
export interface StagePart {
  readonly variable: StageVariable;
  readonly isBuiltIn: boolean;
  readonly path: readonly number[];
  readonly type: Type;
}

export interface OriginalEntryPoint {
  readonly name: string;
  /** But for the workgroup size. None of them has an operand. */
  readonly modes: readonly Mode[];
  readonly variables: readonly StageVariable[];
  /** By `partKey`. */
  readonly parts: ReadonlyMap<string, StagePart>;
}

export const partKey = (isInput: boolean, { builtin, location, component, blendSrc }: IoAttributes): string =>
  `${isInput ? 'in' : 'out'} ${builtin ?? `${location} ${component ?? 0} ${blendSrc ?? 0}`}`;

/** A buffer, an image, a sampler or the push constants. Several of the IR's globals may stand for one. */
export interface OriginalResource extends Declared {
  /** The component type of an image, then the other operands of its `OpTypeImage`. */
  readonly image: { readonly sampled: ScalarType; readonly operands: readonly number[] } | undefined;
  /** The length of an array of resources, or 0. */
  readonly count: number;
  readonly isCombined: boolean;
  /** Whether it is a storage buffer of the older kind: a `BufferBlock` in the `Uniform` storage class. */
  readonly isBufferBlock: boolean;
  /** Whether the first member of its IR type only fills the bytes below its lowest offset. */
  readonly startsWithPadding: boolean;
}

export class Origin {
  /** By the name of the IR's function. */
  readonly entryPoints = new Map<string, OriginalEntryPoint>();
  /** By the name of the IR's global. */
  readonly resources = new Map<string, { readonly resource: OriginalResource; readonly element: number }>();

  constructor(
    readonly version: number,
    readonly capabilities: readonly Capability[],
    readonly extensions: readonly string[],
  ) {}
}

export const originOf = ({ origin }: IrModule): Origin | undefined =>
  origin instanceof Origin ? origin : undefined;

/** Whether transform feedback records the outputs of an entry point, so that the next stage is not their only reader. */
export const capturesVertices = (module: IrModule, { name }: IrFunction): boolean =>
  originOf(module)?.entryPoints.get(name)?.modes.includes(Mode.Xfb) ?? false;
