import type { DivergenceReason, Occupancy } from '@lanewise/analysis';
import type { Diagnostic, SourceLocation, Stage } from '@lanewise/ir';
import type { Segment } from '@lanewise/liveness';

export type { Occupancy };

/** What `analyze` finds, as plain data that survives `JSON.stringify` and `postMessage`. */
export interface AnalyzeResult {
  entryPoints: EntryPointAnalysis[];
  /** Warnings and notes. Errors are thrown. */
  diagnostics: Diagnostic[];
  /** SPIR-V has no lines, so its places refer to this: the module as IR text. */
  listing?: string;
}

/** An entry point, with all that it calls. */
export interface EntryPointAnalysis {
  name: string;
  stage: Stage;
  /** What is most worth changing, costliest first. */
  findings: Finding[];
  occupancy: Occupancy;
  /** In source order. The place is that of the condition or selector. */
  divergentBranches: DivergentPlace[];
  /** Loops that invocations leave in different iterations. The place is that of the loop. */
  divergentLoops: DivergentPlace[];
  /** The first point with the most divergent registers. Its line is in the function that holds most of them. */
  peakPressure: LinePressure;
  /** The calls that lead to that line. */
  peakCalls: Call[];
  /** The busiest point of each line that has code, in order. */
  pressureByLine: LinePressure[];
  /** Largest first. */
  liveAtPeak: LiveValue[];
  /** Given the option `registers`. */
  spills?: SpillEstimate;
  /** Given the option `details`. */
  details?: AnalysisDetails;
}

export type FindingKind =
  | 'register-pressure'
  | 'workgroup-memory'
  | 'divergent-branch'
  | 'divergent-loop'
  | 'indexed-array'
  | 'uniform-division'
  | 'repeated-access';

export interface Finding extends SourceLocation {
  kind: FindingKind;
  function: string;
  /** The calls that lead to its costliest copy. */
  calls: Call[];
  /** A rough share of the entry point's time, from 0 to 1. */
  cost: number;
  cause: string;
  remedy: string;
}

/** One link of a chain of calls, which starts in the entry point: `function` makes a call at this line. */
export interface Call extends Line {
  function: string;
}

export interface Line {
  /** 0 if it is not known. */
  line: number;
  /** Where a shader has several files. */
  file?: string;
}

export interface DivergentPlace extends SourceLocation {
  function: string;
  /** Why, from the effect back to a source of divergence. Each starts with its line, if it has one. */
  reasons: string[];
}

/** Live 32-bit registers. */
export interface LinePressure extends Line {
  uniform: number;
  divergent: number;
}

/** A value, at the line that defines it. */
export interface LiveValue extends Line {
  /** The author's name for it, or else the expression that computes it. */
  name: string;
  function: string;
  /** The calls that lead to this copy of `function`. */
  calls: Call[];
  registers: number;
  /** Whether each lane has its own copy. */
  divergent: boolean;
}

/** The outcome of allocating with `registers` uniform registers and as many divergent ones. */
export interface SpillEstimate {
  registers: number;
  /** The size, in registers, of all that goes to memory at some point. */
  spilledRegisters: number;
  /** One-register stores and loads in the code, not in a run of it. */
  stores: number;
  loads: number;
  /** Registers of operands that are too large to load, and are accessed in memory. */
  memoryOperands: number;
  /** Stores, loads and memory operands, each times 8 for every loop around it. */
  cost: number;
}

/** All that is needed to draw an entry point. Positions number the operations that a driver makes of it. */
export interface AnalysisDetails {
  /** Callees first, so the entry point is last. */
  functions: FunctionDetails[];
  ranges: RangeDetails[];
  /** The positions `[start, end)` of each call that the entry point itself makes. */
  calls: { function: string; start: number; end: number }[];
  /** By position: its line, and the registers live just after it. */
  positions: LinePressure[];
  peakPosition: number;
}

export interface FunctionDetails {
  name: string;
  /** In source order, starting with the entry. Everything else names a block by its index here. */
  blocks: BlockDetails[];
  /** Outer before inner. */
  cycles: CycleDetails[];
  parameters: InstructionDetails[];
}

export interface BlockDetails {
  name: string;
  /** Its positions are `[start, end)`, in the first copy of its function. */
  start: number;
  end: number;
  instructions: InstructionDetails[];
  successors: number[];
  /** The innermost cycle around it, or -1. */
  cycle: number;
  /** Whether invocations can leave it by different edges. Its last instruction says why. */
  divergentBranch: boolean;
  /** Where the invocations that part at its divergent branch can arrive by different edges. */
  joins: number[];
  /** Whether it can be run by only some of the invocations. */
  divergentControl: boolean;
}

export interface InstructionDetails extends SourceLocation {
  /** In the IR's text form. */
  text: string;
  /** The author's name for its result, or ''. */
  name: string;
  /** Whether its result, or for a terminator the way it goes, can differ between invocations. */
  divergent: boolean;
  reasons: Reason[];
}

/** One step from something divergent back to a source. `omitted` stands for the middle of a long chain. */
export interface Reason extends SourceLocation {
  kind: DivergenceReason['kind'] | 'omitted';
  message: string;
}

export interface CycleDetails {
  header: number;
  /** Where it can be entered. More than one makes it irreducible. */
  entries: number[];
  exits: number[];
  /** The cycle around it, or -1. */
  parent: number;
  depth: number;
  /** Whether invocations can leave it in different iterations. */
  divergent: boolean;
}

export interface RangeDetails extends LiveValue {
  segments: Segment[];
  /** How many of its registers are live at the peak. */
  atPeak: number;
  /** Such as `sum:[145,199){divergent}`. */
  text: string;
}
