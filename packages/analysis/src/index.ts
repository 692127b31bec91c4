export * from './cache.js';
export * from './call-graph.js';
export * from './divergence/index.js';
export * from './effects.js';
export * from './graph.js';
export * from './limits.js';
export * from './loops/index.js';
export * from './memory/index.js';
export * from './outline.js';
export * from './pointers.js';
export * from './registers/estimate.js';
export type { ExpandOptions } from './registers/expand.js';
export { type Layout, RegisterCategory } from './registers/layout.js';
export {
  type Frame,
  type LoopCopy,
  type MachineBlock,
  Motion,
  type Node as MachineNode,
  NodeKind,
  type Site,
} from './registers/machine.js';
export type { Variable as MachineVariable } from './registers/memory.js';
export * from './registers/occupancy.js';
export * from './registers/room.js';
export * from './registers/size.js';
export * from './uses.js';
export * from './wgsl-uniformity/index.js';
