import { dawnError, glslToSpirv, Random, readSpirvSuite, spirvOpt } from '@lanewise/oracles';
import { select } from '../../cases.js';
import { damage, survive } from '../damage.js';
import { glslCases } from '../glsl-cases.js';
import type { Run } from '../run.js';
import { glslFlags } from './glsl.js';

export async function damaged(run: Run): Promise<void> {
  const { corpus, tally, seed, count = 50000 } = run;
  const suite = select(readSpirvSuite(corpus), run);
  const compiled = glslCases.flatMap((each) => {
    const words = glslToSpirv(each.source, 'comp', glslFlags(each));
    return [words, spirvOpt(words)].map((form) => ({ name: each.name, words: form }));
  });
  const verdicts: Promise<void>[] = [];
  for (let i = seed; i < seed + count; i++) {
    const random = new Random(i);
    const { name, words } = random.pick(random.chance(0.3) ? compiled : suite);
    const { code, fault } = survive(damage(words, random));
    const label = `seed ${i} (${name})`;
    tally.record('compiled, or refused with a diagnostic', label, fault);
    if (code !== undefined)
      verdicts.push(tally.attempt('Dawn accepts what was compiled', label, () => dawnError(code)));
    if (verdicts.length >= 64) await Promise.all(verdicts.splice(0));
  }
  await Promise.all(verdicts);
}
