import { runCompute } from '@lanewise/interpreter';
import { type IrModule, printModule } from '@lanewise/ir';
import { configure, runPasses } from '@lanewise/pass-manager';
import { readWgsl } from '@lanewise/wgsl';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deadStores, forward, promotePointers, promotePrivates, weakenAtomics } from '../src/index.js';
import { memoryPrograms, WORDS } from './memory-programs.js';

const numRuns = Number(process.env.LANEWISE_RUNS ?? 150);

function wordsAfter(module: IrModule) {
  const data = Uint32Array.from({ length: WORDS }, (_, i) => 5 * i + 3);
  const { finished, faults } = runCompute(module, { buffers: [{ group: 0, binding: 0, data }] });
  expect({ finished, faults }).toEqual({ finished: true, faults: [] });
  return [...data];
}

const promoteAll = configure(promotePrivates, { slack: Infinity });

test.each([
  ['forward', [forward, forward]],
  ['dead-stores', [deadStores, deadStores]],
  ['promote-privates', [promoteAll]],
  [
    'all memory passes',
    [promotePointers, promoteAll, forward, deadStores, weakenAtomics, forward, deadStores],
  ],
])('%s: results and uniformity are kept', { timeout: 0 }, (_, passes) => {
  let changed = 0;
  fc.assert(
    fc.property(memoryPrograms, (source) => {
      const { module, diagnostics, deferred } = readWgsl(source, { uniformity: 'defer' });
      if (!module) throw new Error(diagnostics[0].message);
      fc.pre(deferred.length === 0);
      const text = printModule(module);
      const expected = wordsAfter(module);
      runPasses(module, passes, { verify: true });
      expect(wordsAfter(module)).toEqual(expected);
      if (printModule(module) !== text) changed++;
    }),
    { seed: 1, numRuns },
  );
  expect(changed).toBeGreaterThan(numRuns / 10);
});
