export { type AccessRecorder, BlockLiveness, valueLiveness, variableLiveness } from './block-liveness.js';
export type { LiveRangeOptions } from './build-ranges.js';
export { type Leaf, ProgramBuilder, type RoutineOptions, type ValueOptions } from './builder.js';
export { type CallGraph, type CallSite, callGraph } from './call-graph.js';
export {
  type LiveRange,
  LiveRanges,
  liveRanges,
  type Segment,
  type SegmentKind,
} from './live-ranges.js';
export { loopDepths } from './loop-depths.js';
export { Overlap, Piece, PieceKind, PiecePool } from './piece-pool.js';
export { type Peak, Pressure, registerPressure } from './pressure.js';
export { printRange, printRanges, printSegments } from './print.js';
export {
  type Block,
  blockAt,
  type Instruction,
  InstructionKind,
  NONE,
  type Phi,
  type Program,
  type Routine,
  type Value,
} from './program.js';
export { RangeTable } from './range-table.js';
export { flattenIndex, leavesOf, type Shape, unflattenIndex } from './structs.js';
