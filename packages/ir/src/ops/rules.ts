export const enum StageBit {
  Vertex = 1,
  Fragment = 2,
  Compute = 4,
  All = 7,
}

/** The rule by which WGSL demands uniform control flow at an operation. */
export const enum UniformityRule {
  None,
  Barrier,
  Derivative,
  Subgroup,
}

/** What WGSL's uniformity analysis makes of a result. */
export const enum ResultUniformity {
  /** As uniform as the operands. For a load or a call, what it reads counts too. */
  Operands,
  Varying,
  Uniform,
  /** Varying across a workgroup, and as uniform as the operands within a subgroup. */
  SubgroupUniform,
}

/** How a result really differs between the invocations that compute it together. */
export const enum Divergence {
  /** Only if an operand does. For a load or a call, what it reads counts too. */
  Operands,
  Varying,
  /** The same throughout a subgroup, whatever the operands. */
  SubgroupUniform,
  /** The same throughout a workgroup. */
  Uniform,
}
