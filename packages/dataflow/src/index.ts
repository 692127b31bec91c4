export { BitSet } from './bit-set.js';
export { GenKill, type GenKillOptions } from './gen-kill.js';
export { type Lattice, type Problem, type Solution, solve } from './solve.js';
export type { Direction } from './worklist.js';
