/**
 * Every operation. Operands follow WGSL's own order, and operators take the operand types that WGSL allows,
 * so a vector may be multiplied by a scalar or a matrix. `opInfo` describes each one.
 * Their numbers and order mean nothing: ask `hasTrait` what kind an operation is.
 */
export const enum Op {
  /** A removed instruction. No live instruction refers to one. */
  Removed,
  /** A replaced value, which forwards to its replacement. Reading an operand never yields one. */
  Alias,

  // Values that sit in no block
  Const,
  Param,
  /** A pointer to a module-scope variable, or the texture or sampler itself. */
  Global,
  /** An override, or an override-expression. */
  Pipeline,

  // Terminators. Their targets are the successors of their block.
  Jump,
  /** `condition`: to the first successor if true, else the second. */
  Branch,
  /** `selector`: see `IrFunction.cases`. */
  Switch,
  /** `value?` */
  Return,
  Unreachable,

  /** One operand for each predecessor, in the same order. */
  Phi,
  /** `value`: the same value under another name, and never a const-expression. */
  Copy,
  /** `arguments…`: see `IrFunction.callee`. */
  Call,
  Discard,

  // Memory
  /** `initializer?`: a pointer to function memory, set to the initializer or to zero each time this runs. */
  Variable,
  /** `pointer`: to the part numbered by the immediate, of a composite with a fixed count. */
  Field,
  /** `pointer, index`: to a component, column or element. */
  Index,
  /** `pointer` */
  Load,
  /** `pointer, value` */
  Store,

  // Composites and conversions
  /** `parts…`: one operand for each part. A vector also takes shorter vectors, or one scalar to repeat. */
  Construct,
  /** `composite`: the part numbered by the immediate. */
  Extract,
  /** `composite, index` */
  ExtractAt,
  /** `composite, part`: a copy with the part numbered by the immediate replaced. */
  Insert,
  /** `vector`: two to four components, named by two bits each of the immediate, lowest first. */
  Swizzle,
  /** `value`: to the result's component type, keeping the shape. */
  Convert,
  Bitcast,

  // Stacks. Each entry holds a value and its adjoint.
  /** An empty stack. The immediate is its capacity, or 0 to have it worked out. */
  StackCreate,
  /** `stack, value`: the new entry's adjoint is zero. */
  StackPush,
  StackPop,
  StackTop,
  StackTopAdjoint,
  /** `stack, value`: adds to the adjoint of the top entry. */
  StackAccumulate,

  // Operators
  Negate,
  Not,
  Complement,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  /** `&&` and `||`. In a function both operands are already computed; only a pipeline expression skips one. */
  LogicalAnd,
  LogicalOr,

  // Numeric and logical builtins
  Abs,
  Acos,
  Acosh,
  All,
  Any,
  Asin,
  Asinh,
  Atan,
  Atan2,
  Atanh,
  Ceil,
  Clamp,
  Cos,
  Cosh,
  CountLeadingZeros,
  CountOneBits,
  CountTrailingZeros,
  Cross,
  Degrees,
  Determinant,
  Distance,
  Dot,
  Dot4I8Packed,
  Dot4U8Packed,
  Exp,
  Exp2,
  ExtractBits,
  FaceForward,
  FirstLeadingBit,
  FirstTrailingBit,
  Floor,
  Fma,
  Fract,
  Frexp,
  InsertBits,
  InverseSqrt,
  Ldexp,
  Length,
  Log,
  Log2,
  Max,
  Min,
  Mix,
  Modf,
  Normalize,
  Pow,
  QuantizeToF16,
  Radians,
  Reflect,
  Refract,
  ReverseBits,
  Round,
  Saturate,
  Select,
  Sign,
  Sin,
  Sinh,
  Smoothstep,
  Sqrt,
  Step,
  Tan,
  Tanh,
  Transpose,
  Trunc,

  // Packing
  Pack2x16float,
  Pack2x16snorm,
  Pack2x16unorm,
  Pack4x8snorm,
  Pack4x8unorm,
  Pack4xI8,
  Pack4xI8Clamp,
  Pack4xU8,
  Pack4xU8Clamp,
  Unpack2x16float,
  Unpack2x16snorm,
  Unpack2x16unorm,
  Unpack4x8snorm,
  Unpack4x8unorm,
  Unpack4xI8,
  Unpack4xU8,

  // Buffers. The template argument of a view is the store type of its result.
  ArrayLength,
  BufferLength,
  BufferView,
  BufferArrayView,

  // Derivatives
  Dpdx,
  DpdxCoarse,
  DpdxFine,
  Dpdy,
  DpdyCoarse,
  DpdyFine,
  Fwidth,
  FwidthCoarse,
  FwidthFine,

  // Textures
  TextureDimensions,
  TextureGather,
  TextureGatherCompare,
  TextureLoad,
  TextureNumLayers,
  TextureNumLevels,
  TextureNumSamples,
  TextureSample,
  TextureSampleBaseClampToEdge,
  TextureSampleBias,
  TextureSampleCompare,
  TextureSampleCompareLevel,
  TextureSampleGrad,
  TextureSampleLevel,
  TextureStore,

  // Atomics
  AtomicAdd,
  AtomicAnd,
  AtomicCompareExchangeWeak,
  AtomicExchange,
  AtomicLoad,
  AtomicMax,
  AtomicMin,
  AtomicOr,
  AtomicStore,
  AtomicStoreMax,
  AtomicStoreMin,
  AtomicSub,
  AtomicXor,

  // Synchronisation
  StorageBarrier,
  TextureBarrier,
  WorkgroupBarrier,
  WorkgroupUniformLoad,

  // Subgroups and quads
  SubgroupAdd,
  SubgroupAll,
  SubgroupAnd,
  SubgroupAny,
  SubgroupBallot,
  SubgroupBroadcast,
  SubgroupBroadcastFirst,
  SubgroupElect,
  SubgroupExclusiveAdd,
  SubgroupExclusiveMul,
  SubgroupInclusiveAdd,
  SubgroupInclusiveMul,
  SubgroupMax,
  SubgroupMin,
  SubgroupMul,
  SubgroupOr,
  SubgroupShuffle,
  SubgroupShuffleDown,
  SubgroupShuffleUp,
  SubgroupShuffleXor,
  SubgroupXor,
  QuadBroadcast,
  QuadSwapDiagonal,
  QuadSwapX,
  QuadSwapY,

  // A plugin's build may hold the numbers of those above, so new operations go at the end.
  /** SPIR-V's `OpMemoryBarrier`, which waits for no one. The immediate is 16 times its semantics, plus its scope. */
  Fence,
}

/** What an operation may do or need, as bits. One with none of `Reads`, `Writes` or `Convergent` is pure. */
export const enum Trait {
  /** Its result depends on memory that a shader can change. Sampled textures do not count. */
  Reads = 1,
  /** It changes memory or has another effect, so it stays even if its result is unused. */
  Writes = 2,
  /** Its result or effect depends on which invocations run it together. */
  Convergent = 4,
  /** It orders memory accesses between invocations. */
  Barrier = 8,
  Atomic = 16,
  Terminator = 32,
  /** Its two operands may be swapped. For `Multiply`, only when neither is a matrix. */
  Commutative = 64,
  /** It can be evaluated in a const-expression. */
  Foldable = 128,
  /** WGSL calls it by name. */
  Builtin = 256,
  /** Its first texture operand is read or queried. */
  Texture = 512,
  MustUse = 1024,
  /** It is no instruction: a constant, parameter, global or override, or what is left of a dead value. */
  Unplaced = 1 << 11,
  /** Its result type comes from a list of signatures. */
  Overloaded = 1 << 12,
  /** It only builds a composite or takes one apart. */
  Composite = 1 << 13,
  /** Each component of a vector result depends only on scalars and on the same component of vectors. */
  Componentwise = 1 << 14,
  /** `+`, `-`, `*`, `/` or `%`. */
  Arithmetic = 1 << 15,
  /** `&`, `|` or `^`. */
  Bitwise = 1 << 16,
  Shift = 1 << 17,
  Comparison = 1 << 18,
  /** `&&` or `||`. */
  Logical = 1 << 19,
  /** It packs a vector into a word, or unpacks one. */
  Packing = 1 << 20,
  /** It makes or uses a stack. */
  Stack = 1 << 21,
  /** `dpdx`, `dpdy` or `fwidth`, at any precision. */
  Derivative = 1 << 22,
  /** A subgroup or quad operation. */
  Subgroup = 1 << 23,

  /** Operators, conversions and builtins, as opposed to moves, addresses and control flow. */
  Computes = Componentwise | Builtin,
  /** The operators that have an assignment form, such as `+=`. */
  Compound = Arithmetic | Bitwise | Shift,
  /** Every operator of two operands. */
  Binary = Compound | Comparison | Logical,
}

/** Facts about one instruction, as bits. */
export const enum Flag {
  None = 0,
  /** WGSL's run-time rules (division by zero, wide shifts, clamped indices, saturation) need not hold. */
  Unguarded = 1,
  /**
   * The source already gave it this override-expression as a checked operand, or this constant index into an
   * override-sized array, so writing them in place cannot add a pipeline-creation error.
   */
  PipelineChecked = 2,
  /** The `diagnostic` filter on its uniformity rule. With neither bit, a violation is an error. */
  FilterWarning = 4,
  FilterInfo = 8,
  /** Both bits, so also the mask for the filter. */
  FilterOff = 12,
}
