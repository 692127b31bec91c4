// Runs three.js and TensorFlow.js in Chromium with and without `wrapDevice`, and exits 1 if they differ.
import type { WrapOptions } from '@lanewise/compiler';
import { findProgram, MissingOracle } from '@lanewise/oracles';
import { openEngines } from './browser.js';
import { compareRuns } from './compare.js';

const CONFIGURATIONS: Record<string, WrapOptions> = {
  '-O1': { level: 1 },
  '-O2': {},
  '-O3': { level: 3 },
  '-Os --minify': { level: 's', minify: true },
  specialised: { specialize: true },
};

const characters = (shaders: readonly string[]): number => shaders.join('').length;

const executable = findProgram('chromium');
if (executable === undefined) throw new MissingOracle('chromium');
const browser = await openEngines(executable);
try {
  for (const engine of ['three.js', 'TensorFlow.js'] as const) {
    const plain = await browser.run(engine);
    for (const [name, options] of Object.entries(CONFIGURATIONS)) {
      const wrapped = await browser.run(engine, options);
      const { values, differing, greatestDifference, problems } = compareRuns(engine, plain, wrapped);
      console.log(
        `${engine} ${name}: ${wrapped.optimised.length} of ${wrapped.created.length} shaders optimised, ` +
          `${characters(plain.created)} to ${characters(wrapped.created)} characters; ` +
          `${differing} of ${values} values differ, by at most ${greatestDifference}`,
      );
      for (const problem of problems) console.error(`  FAILED: ${problem}`);
      if (problems.length > 0) process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
