export { type Affinity, type AffinityKind, affinities } from './affinities.js';
export { type CoalesceOptions, Coalescing, coalesce } from './coalesce.js';
export { type Move, sequentializeMoves, TEMPORARY } from './parallel-moves.js';
