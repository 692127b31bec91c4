export { MinHeap } from './heap.js';
export { lazy } from './lazy.js';
export { appended, EMPTY } from './lists.js';
export { countBelow } from './search.js';
export { type Column, column, doubledInts, grownInts, intTable, zeroedInts } from './table.js';
