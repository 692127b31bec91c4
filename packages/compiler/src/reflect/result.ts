import type { Access, AddressSpace, Diagnostic, IoAttributes, Stage } from '@lanewise/ir';

/** A shader's interface, as plain data. */
export interface Reflection {
  readonly entryPoints: EntryPointInfo[];
  readonly bindings: BindingInfo[];
  readonly overrides: OverrideInfo[];
  /** Every declared struct. A `TypeLayout` refers to one by its name. */
  readonly structs: StructLayout[];
  /**
   * One layout for all the entry points, indexed by group. Absent if two of them put different kinds of
   * resource in one slot.
   */
  readonly bindGroupLayouts?: BindGroupLayout[];
  /** Warnings. Errors are thrown. */
  readonly diagnostics: Diagnostic[];
}

export interface EntryPointInfo {
  readonly name: string;
  readonly stage: Stage;
  /** For a compute shader. `null` stands for a size that needs an override with no value. */
  readonly workgroupSize?: [number | null, number | null, number | null];
  /** Bytes of workgroup variables, as `maxComputeWorkgroupStorageSize` counts them, or `null` as above. */
  readonly workgroupMemory?: number | null;
  /** Bytes of `var<immediate>`, for the pipeline layout's `immediateSize`. */
  readonly immediateSize: number;
  readonly inputs: StageVariable[];
  readonly outputs: StageVariable[];
  /** The bindings that it statically uses. */
  readonly bindings: BindingUse[];
  /** The layout that it needs by itself, indexed by group. */
  readonly bindGroupLayouts: BindGroupLayout[];
}

/** A parameter, a result, or a member of one. A result that is no struct has the name ''. */
export interface StageVariable extends IoAttributes {
  readonly name: string;
  readonly type: string;
}

export interface BindingUse {
  readonly name: string;
  readonly reads: boolean;
  readonly writes: boolean;
  /** Whether it may read what it has not written itself, so that the host must fill the binding. */
  readonly readsBeforeWriting: boolean;
}

export interface BindingInfo {
  readonly name: string;
  readonly group: number;
  readonly binding: number;
  readonly space: AddressSpace;
  readonly access: Access;
  readonly type: TypeLayout;
  /** Whether any entry point does. */
  readonly reads: boolean;
  readonly writes: boolean;
}

export interface OverrideInfo {
  readonly name: string;
  readonly id?: number;
  readonly type: string;
  /** Its value if the pipeline sets none. Absent if it has no initializer, or that needs an override without one. */
  readonly default?: number | boolean;
}

export interface TypeLayout {
  /** The full spelling, such as `array<vec3<f32>, 4>`. */
  readonly name: string;
  readonly kind: string;
  /** In bytes, with one element in a runtime-sized array. 0 for a texture or a sampler. */
  readonly size: number;
  readonly align: number;
  /** For a vector, a matrix or an array. `count` is 0 if it is runtime-sized. */
  readonly element?: TypeLayout;
  readonly count?: number;
  readonly stride?: number;
}

export interface StructLayout {
  readonly name: string;
  readonly size: number;
  readonly align: number;
  readonly members: {
    readonly name: string;
    readonly offset: number;
    readonly size: number;
    readonly type: TypeLayout;
  }[];
}

/** A `GPUBindGroupLayoutDescriptor`. */
export interface BindGroupLayout {
  readonly entries: LayoutEntry[];
}

export type ViewDimension = '1d' | '2d' | '2d-array' | '3d' | 'cube' | 'cube-array';

/** A `GPUBindGroupLayoutEntry`. */
export interface LayoutEntry {
  readonly binding: number;
  readonly visibility: number;
  readonly buffer?: {
    readonly type: 'uniform' | 'storage' | 'read-only-storage';
    readonly minBindingSize: number;
  };
  readonly sampler?: { readonly type: 'filtering' | 'non-filtering' | 'comparison' };
  readonly texture?: {
    readonly sampleType: 'float' | 'unfilterable-float' | 'depth' | 'sint' | 'uint';
    readonly viewDimension: ViewDimension;
    readonly multisampled: boolean;
  };
  readonly storageTexture?: {
    readonly access: 'write-only' | 'read-only' | 'read-write';
    readonly format: StorageFormat;
    readonly viewDimension: ViewDimension;
  };
  readonly externalTexture?: Record<string, never>;
}

type Channels = 'r' | 'rg' | 'rgba';

/** WGSL's texel formats, each of which is a `GPUTextureFormat`. */
export type StorageFormat =
  | `${Channels}${8 | 16}${'unorm' | 'snorm' | 'uint' | 'sint'}`
  | `${Channels}${16 | 32}float`
  | `${Channels}32${'uint' | 'sint'}`
  | 'bgra8unorm'
  | 'rgb10a2uint'
  | 'rgb10a2unorm'
  | 'rg11b10ufloat';
