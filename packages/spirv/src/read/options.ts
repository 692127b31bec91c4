export interface BindingPlace {
  readonly group: number;
  readonly binding: number;
}

/** Where a resource of a SPIR-V module is in WGSL. */
export interface ConvertedBinding extends BindingPlace {
  /**
   * What it was: `SET.BINDING`, then `[INDEX]` for an element of an array, then `:sampler` or `:comparison` for a
   * sampler that shared the binding. Push constants in a uniform buffer are `push_constants`, and the buffer for
   * `BaseVertex` and `BaseInstance` is `draw_offsets`.
   */
  readonly key: string;
  readonly name: string;
  readonly kind: 'uniform' | 'storage' | 'texture' | 'sampler';
}

/** The choices to make where WebGPU binds resources in another way than Vulkan. */
export interface ConversionOptions {
  /** Where to put resources, by their keys or names in `ConvertedBinding`. Those that a module lacks are ignored. */
  readonly bindings?: Readonly<Record<string, BindingPlace>> | undefined;
  /** How far above its image's binding the sampler of a combined image sampler goes. The default is 500. */
  readonly samplerOffset?: number | undefined;
  /** By default, push constants are immediate data if they fit in 64 bytes, and otherwise a uniform buffer. */
  readonly pushConstants?: 'auto' | 'immediate' | 'uniform' | undefined;
  /** `BaseVertex` and `BaseInstance` come from a uniform buffer, unless every draw starts at vertex and instance 0. */
  readonly drawOffsets?: 'uniform' | 'zero' | undefined;
  /** The texel formats of storage images that declare none, by name, by `SET.BINDING`, or for all as `*`. */
  readonly imageFormats?: Readonly<Record<string, string>> | undefined;
}

export interface ReadOptions extends ConversionOptions {
  /**
   * The module will be written as SPIR-V again. It then remembers how its interface was declared, and may hold
   * built-in values and fences that WGSL lacks.
   */
  readonly forVulkan?: boolean | undefined;
  /** The values that specialisation constants are going to be fixed at, by name or id. They size arrays. */
  readonly constants?: Readonly<Record<string, number | boolean>> | undefined;
}
