export const MAGIC = 0x07230203;
export const VERSION_1_3 = 0x10300;
/** SPIR-V's own universal limit. */
export const MAX_ID_BOUND = 0x3fffff;

/** Storage classes. */
export const enum Storage {
  UniformConstant,
  Input,
  Uniform,
  Output,
  Workgroup,
  Private = 6,
  Function,
  PushConstant = 9,
  StorageBuffer = 12,
  PhysicalStorageBuffer = 5349,
}

/** The decorations that bear on meaning. */
export const enum Decoration {
  RelaxedPrecision,
  SpecId,
  Block,
  BufferBlock,
  RowMajor,
  ColMajor,
  ArrayStride,
  MatrixStride,
  BuiltIn = 11,
  NoPerspective = 13,
  Flat,
  Centroid = 16,
  Sample,
  Invariant,
  Restrict,
  Aliased,
  Volatile,
  Coherent = 23,
  NonWritable,
  NonReadable,
  Location = 30,
  Component,
  Index,
  Binding,
  DescriptorSet,
  Offset,
  FPRoundingMode = 39,
  FPFastMathMode,
  NoContraction = 42,
  InputAttachmentIndex,
}

/** The built-in variables that need more than a name. */
export const enum BuiltIn {
  Position,
  PointSize,
  ClipDistance = 3,
  CullDistance,
  PrimitiveId = 7,
  FragCoord = 15,
  FrontFacing = 17,
  SampleId,
  SampleMask = 20,
  FragDepth = 22,
  HelperInvocation,
  NumWorkgroups,
  WorkgroupSize,
  WorkgroupId,
  LocalInvocationId,
  GlobalInvocationId,
  LocalInvocationIndex,
  SubgroupSize = 36,
  NumSubgroups = 38,
  SubgroupId = 40,
  SubgroupLocalInvocationId,
  VertexIndex,
  InstanceIndex,
  SubgroupEqMask = 4416,
  SubgroupGeMask,
  SubgroupGtMask,
  SubgroupLeMask,
  SubgroupLtMask,
  BaseVertex = 4424,
  BaseInstance,
}

/** Execution modes. */
export const enum Mode {
  OriginUpperLeft = 7,
  EarlyFragmentTests = 9,
  Xfb = 11,
  DepthReplacing,
  DepthGreater = 14,
  DepthLess,
  DepthUnchanged,
  LocalSize,
  LocalSizeId = 38,
  SubgroupUniformControlFlow = 4421,
  PostDepthCoverage = 4446,
  EarlyAndLateFragmentTests = 5017,
  StencilRefReplacing = 5027,
  DerivativeGroupQuads = 5289,
  DerivativeGroupLinear,
  MaximallyReconverges = 6023,
}

/** The capabilities that the writer asks for, and those that bear on meaning. */
export const enum Capability {
  Shader = 1,
  Geometry,
  Float16 = 9,
  Int64 = 11,
  Int64Atomics,
  ClipDistance = 32,
  SampleRateShading = 35,
  Sampled1D = 43,
  Image1D,
  SampledCubeArray,
  StorageImageExtendedFormats = 49,
  ImageQuery,
  DerivativeControl,
  StorageImageReadWithoutFormat = 55,
  StorageImageWriteWithoutFormat,
  Group = 61,
  GroupVote,
  GroupArithmetic,
  GroupBallot,
  GroupShuffle,
  GroupShuffleRelative,
  GroupQuad = 68,
  StorageBuffer16BitAccess = 4433,
  UniformAndStorageBuffer16BitAccess,
  StoragePushConstant16,
  StorageInputOutput16,
  ShaderNonUniform = 5301,
  VulkanMemoryModel = 5345,
  VulkanMemoryModelDeviceScope,
  DemoteToHelperInvocation = 5379,
}

/** The optional operands of an image instruction, as bits in the order of their values. */
export const enum ImageOperand {
  Bias = 1,
  Lod = 2,
  Grad = 4,
  ConstOffset = 8,
  Offset = 16,
  ConstOffsets = 32,
  Sample = 64,
  MinLod = 128,
  MakeTexelAvailable = 0x100,
  MakeTexelVisible = 0x200,
  NonPrivateTexel = 0x400,
  VolatileTexel = 0x800,
  Offsets = 0x10000,
}

/** The optional operands of a load, a store or a copy, as bits. */
export const enum MemoryOperand {
  Volatile = 1,
  MakePointerAvailable = 8,
  MakePointerVisible = 0x10,
  NonPrivatePointer = 0x20,
}

/** Image dimensions. */
export const enum Dim {
  D1,
  D2,
  D3,
  Cube,
  Buffer = 5,
  SubpassData,
}

/** Who takes part in a barrier, an atomic or a group operation. */
export const enum Scope {
  Device = 1,
  Workgroup,
  Subgroup,
  Invocation,
}

/** What a barrier orders, as bits. */
export const enum Semantics {
  Acquire = 2,
  Release = 4,
  AcquireRelease = 8,
  /** Any order stronger than relaxed. */
  Ordering = 0x1e,
  UniformMemory = 0x40,
  WorkgroupMemory = 0x100,
  ImageMemory = 0x800,
  /** What other workgroups can reach too. */
  DeviceMemory = UniformMemory | ImageMemory,
  AnyMemory = DeviceMemory | WorkgroupMemory,
}

/** Which lanes a group reduction takes in. */
export const enum GroupOperation {
  Reduce,
  InclusiveScan,
  ExclusiveScan,
}

/** Hints on a loop, as bits. */
export const enum LoopControl {
  Unroll = 1,
  DontUnroll = 2,
}

/** The immediate of an `Op.Fence`, and its two parts. */
export const packFence = (scope: Scope, semantics: number): number => (semantics << 4) | scope;
export const fenceScope = (immediate: number): Scope => immediate & 15;
export const fenceSemantics = (immediate: number): number => immediate >> 4;
