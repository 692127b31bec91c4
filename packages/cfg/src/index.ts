export { stronglyConnectedComponents } from './components.js';
export { criticalEdges, type Edge, type SplittableGraph, splitCriticalEdges } from './critical-edges.js';
export { CycleForest, cycleForest } from './cycles.js';
export { DominatorTree, dominatorTree } from './dominators.js';
export { type DotAttributes, type DotOptions, toDot } from './dot.js';
export { type BlockLists, controlDependence, dominanceFrontiers, iteratedFrontier } from './frontiers.js';
export { type Graph, graphFromSuccessors, ListGraph } from './graph.js';
export { type DepthFirstSearch, depthFirstSearch, postOrder, preOrder, reversePostOrder } from './order.js';
export { postDominatorTree } from './post-dominators.js';
