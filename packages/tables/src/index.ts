export { MinHeap } from './heap.js';
export { factOf, lazy, memoized } from './lazy.js';
export { appendAt, appended, EMPTY } from './lists.js';
export { countBelow } from './search.js';
export { type Column, column, doubledInts, grownInts, intTable } from './table.js';
