export { type Affinity, type AffinityKind, affinities } from './affinities.js';
export { type AllocateOptions, type AllocationResult, allocate } from './allocate.js';
export {
  type Allocation,
  type AllocationStats,
  categoryOf,
  indexOf,
  isStack,
  type Location,
  MAX_REGISTERS,
  printLocation,
  type RegisterFile,
  registerLocation,
  stackLocation,
} from './allocation.js';
export { checkAllocation } from './checker.js';
export { AllocationError } from './checker-constraints.js';
export { type CoalesceOptions, Coalescing, coalesce } from './coalesce.js';
export { type Move, sequentializeMoves, TEMPORARY } from './parallel-moves.js';
