/** What the compiler assumes of the machine that will run its output. */
export interface TargetDescription {
  readonly limits: Limits;
  readonly registerFile: RegisterFile;
  readonly budgets: Budgets;
}

/** What decides how many subgroups, or *waves*, one SIMD unit holds at once. The figures are those of AMD's RDNA 2. */
export interface RegisterFile {
  /** The lanes of a wave, and the most waves. They come and go in groups of `waveStep`. */
  readonly lanes: number;
  readonly waves: number;
  readonly waveStep: number;
  /** The registers of one lane, which all the waves divide between them in blocks of `granule`. */
  readonly registers: number;
  readonly granule: number;
  /** A wave that needs more than this spills. */
  readonly registersPerWave: number;
  /** The registers that a driver may need beyond an estimate. Passes leave these free below a step in occupancy. */
  readonly slack: number;
  /** The workgroup memory that goes with one SIMD unit. */
  readonly workgroupBytes: number;
}

/** What WGSL guarantees. An implementation may refuse a shader that needs more, so no pass may exceed one. */
export interface Limits {
  readonly parameters: number;
  /** The bytes of all the variables that one function declares. */
  readonly functionBytes: number;
  /** The bytes of all the private variables that one shader uses. */
  readonly privateBytes: number;
  /** The same for workgroup variables, and the bytes of its immediate data. */
  readonly workgroupBytes: number;
  readonly immediateBytes: number;
  readonly structMembers: number;
  /** How deeply vectors, matrices, arrays and structs may nest. */
  readonly typeDepth: number;
  /** The values of all the cases of one `switch`, with one for the default. */
  readonly caseSelectors: number;
  /** The elements that one array constructor lists. */
  readonly arrayElements: number;
  /** How deeply statements may nest. */
  readonly statementDepth: number;
}

/** What `-O3` may spend for speed. Any values give a correct shader, so they can be tuned to a device. */
export interface Budgets {
  /** The register pressure up to which loops are unrolled fully. */
  readonly registers: number;
  /** The pressure up to which lesser gains are taken: hoisting, partial unrolling, keeping memory in registers. */
  readonly spareRegisters: number;
  /** The tokens that inlining one call may add. */
  readonly inlineGrowth: number;
  /** The most instructions and iterations of a loop that is unrolled fully. */
  readonly unrollSize: number;
  readonly unrollTrips: number;
  /** The most instructions of such a loop if unrolling lets an array become values. */
  readonly unrollArraySize: number;
  /** The size at which a function's loops are no longer unrolled. */
  readonly functionSize: number;
  /** The most copies of a body, and the most instructions, in a loop that is unrolled partly. */
  readonly partialUnrollFactor: number;
  readonly partialUnrollSize: number;
  /** The operations that are worth running in vain to save a branch. */
  readonly branchCost: number;
  /** The operations, and the bytes of workgroup memory, that one barrier is worth. */
  readonly barrierCost: number;
  readonly barrierBytes: number;
}

export const TARGET: TargetDescription = {
  limits: {
    parameters: 255,
    functionBytes: 8192,
    privateBytes: 8192,
    workgroupBytes: 16_384,
    immediateBytes: 64,
    structMembers: 1023,
    typeDepth: 15,
    caseSelectors: 1023,
    arrayElements: 2047,
    statementDepth: 127,
  },
  registerFile: {
    lanes: 32,
    waves: 32,
    waveStep: 2,
    registers: 1024,
    granule: 8,
    registersPerWave: 256,
    slack: 4,
    workgroupBytes: 32_768,
  },
  budgets: {
    registers: 128,
    spareRegisters: 64,
    inlineGrowth: 200,
    unrollSize: 1024,
    unrollTrips: 32,
    unrollArraySize: 4096,
    functionSize: 12_000,
    partialUnrollFactor: 8,
    partialUnrollSize: 192,
    branchCost: 12,
    barrierCost: 64,
    barrierBytes: 1024,
  },
};
