export { type BranchEdge, type Condition, mirrorComparison } from './conditions.js';
export { type Induction, inductions, latchOf, preheaderOf } from './inductions.js';
export { builtinOf, workgroupExtents } from './inputs.js';
export {
  combine,
  compareRanges,
  fullRange,
  isSingle,
  isWithin,
  type Range,
  withoutWrapping,
} from './range.js';
export { type TripCount, ValueRanges, valueRanges } from './ranges.js';
