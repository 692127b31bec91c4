import type { DivergenceReason } from '@lanewise/analysis';
import type { Diagnostic, SourceLocation, Stage } from '@lanewise/ir';
import type { Segment } from '@lanewise/liveness';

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
  /** In source order. The place is that of the condition or selector. */
  divergentBranches: DivergentPlace[];
  /** Loops that invocations leave in different iterations. The place is that of the loop. */
  divergentLoops: DivergentPlace[];
  /** The first point where uniform and divergent registers together are most. */
  peakPressure: LinePressure;
  /** The busiest point of each line that has code, in order. */
  pressureByLine: LinePressure[];
  /** Largest first. */
  liveAtPeak: LiveValue[];
  /** Given the option `registers`. */
  spills?: SpillEstimate;
  /** Given the option `details`. */
  details?: AnalysisDetails;
}

export interface DivergentPlace extends SourceLocation {
  function: string;
  /** Why, from the effect back to a source of divergence. Each starts with its line, if it has one. */
  reasons: string[];
}

/** Live 32-bit registers. */
export interface LinePressure {
  uniform: number;
  divergent: number;
  line: number;
}

export interface LiveValue {
  /** The author's name for it, or else the expression that computes it. */
  name: string;
  function: string;
  /** Where it is defined; 0 if that is not known. */
  line: number;
  registers: number;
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

/** All that is needed to draw an entry point. Positions number its functions' instructions in one sequence. */
export interface AnalysisDetails {
  /** Callees first, so the entry point is last. */
  functions: FunctionDetails[];
  ranges: RangeDetails[];
  /** By position: its line, and the registers live just after it. */
  positions: LinePressure[];
  peakPosition: number;
}

export interface FunctionDetails {
  name: string;
  /** In order of position, starting with the entry. Everything else names a block by its index here. */
  blocks: BlockDetails[];
  /** Outer before inner. */
  cycles: CycleDetails[];
  parameters: InstructionDetails[];
}

export interface BlockDetails {
  name: string;
  /** Its positions are `[start, end)`. */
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
  /** Such as `sum:[145,199){divergent}`. */
  text: string;
}
