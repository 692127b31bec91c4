export interface Slot {
  readonly group: number;
  readonly binding: number;
}

export interface DeviceBuffer extends Slot {
  /** Without one, it may be bound either way. */
  readonly usage?: 'storage' | 'uniform' | undefined;
  /** The contents before the shader runs. They are not changed. */
  readonly data: ArrayBufferView;
}

export interface DeviceTexture extends Slot {
  readonly usage: 'sampled' | 'multisampled' | 'storage';
  readonly dimension: GPUTextureViewDimension;
  readonly format: GPUTextureFormat;
  /** Width, height, and depth or layers. */
  readonly size: readonly [number, number, number];
  /** The texels, with no padding between rows. Without them the texture is zero. */
  readonly data?: ArrayBufferView | undefined;
}

export interface DeviceSampler extends Slot {
  readonly descriptor: GPUSamplerDescriptor;
}

export interface DeviceStage {
  readonly code: string | GPUShaderModule;
  /** May be left out if the module has one entry point for the stage. */
  readonly entryPoint?: string | undefined;
  /** Override values, keyed as WebGPU does: by `@id` where there is one, else by name. */
  readonly constants?: Readonly<Record<string, number>> | undefined;
}

/** One draw of triangles into cleared targets. The job's own shader is the stage that is left out here. */
export interface Drawing {
  readonly vertex?: DeviceStage | undefined;
  readonly fragment?: DeviceStage | undefined;
  readonly size: readonly [width: number, height: number];
  /** The colour formats, by location. */
  readonly targets: readonly (GPUTextureFormat | undefined)[];
  /** Whether there is a `depth32float` target too, which every fragment writes. */
  readonly hasDepth?: boolean | undefined;
  readonly primitive?: GPUPrimitiveState | undefined;
  /** The defaults are three vertices and one instance. */
  readonly vertexCount?: number | undefined;
  readonly instanceCount?: number | undefined;
  readonly vertices?: { readonly layout: GPUVertexBufferLayout; readonly data: ArrayBufferView } | undefined;
}

/** A dispatch, or with `draw` a draw. With an automatic layout, it lists exactly the resources that the shader uses. */
export interface DeviceJob extends DeviceStage {
  readonly code: string;
  /** How many workgroups along each axis. The default is one. */
  readonly dispatch?: readonly number[] | undefined;
  readonly draw?: Drawing | undefined;
  readonly buffers: readonly DeviceBuffer[];
  readonly textures?: readonly DeviceTexture[] | undefined;
  readonly samplers?: readonly DeviceSampler[] | undefined;
  /** One for each group. The default is `layout: 'auto'`. */
  readonly layouts?: readonly GPUBindGroupLayoutDescriptor[] | undefined;
}

/** What a job left. Each list is in the job's own order, and texels have no padding between rows. */
export interface DeviceOutputs {
  readonly buffers: ArrayBuffer[];
  /** Only storage textures are read. */
  readonly textures: (ArrayBuffer | undefined)[];
  readonly targets: (ArrayBuffer | undefined)[];
  readonly depth: ArrayBuffer | undefined;
}
