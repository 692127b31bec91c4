import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MinHeap } from '../src/index.js';

test('the heap sorts', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(50), { maxLength: 40, size: 'max' }), (items) => {
      const heap = new MinHeap();
      for (const item of items) heap.push(item);
      expect(items.map(() => heap.pop())).toEqual(items.toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  );
});
