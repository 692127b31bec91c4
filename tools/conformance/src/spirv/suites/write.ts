import { compile } from '@lanewise/compiler';
import {
  dawnError,
  openDevice,
  readApps,
  readTint,
  readTraps,
  runOnWords,
  type SpirvShader,
  spirvOpt,
} from '@lanewise/oracles';
import { select } from '../../cases.js';
import { difference, isRefusal, messageOf } from '../../failures.js';
import { type Run, recordValidity } from '../run.js';
import { nagaReads } from './read.js';

const NO_ENTRY_POINT = /cannot express a module with no entry point/;
const ALLOWED_REFUSAL =
  /cannot express (?:the texture_external|an? .* size that is computed from|the override-dependent)/;

export function write(run: Run): void {
  const { corpus, tally } = run;
  const shaders = select([...readApps(corpus), ...readTint(corpus)], run);
  for (const level of [0, 2] as const) {
    const written: SpirvShader[] = [];
    for (const { name, source } of shaders) {
      const check = `-O${level}: writes SPIR-V, or names an external texture or override size`;
      try {
        written.push({ name, words: compile(source, { level, target: 'spirv' }).code });
        tally.record(check, name, undefined);
      } catch (error) {
        const refusal = isRefusal(error) ? error.message : '';
        if (ALLOWED_REFUSAL.test(refusal) && level === 0) console.log(`  refused ${name}: ${refusal}`);
        if (!NO_ENTRY_POINT.test(refusal))
          tally.record(check, name, ALLOWED_REFUSAL.test(refusal) ? undefined : messageOf(error));
      }
    }
    recordValidity(tally, `-O${level}: spirv-val accepts it`, written);
  }
}

/** WGSL to SPIR-V to WGSL, and then to lavapipe. */
export async function traps(run: Run): Promise<void> {
  const { corpus, tally } = run;
  const device = await openDevice('lavapipe');
  for (const { name, source, expected } of select(readTraps(corpus), run)) {
    const runs = async (code: string): Promise<string | undefined> =>
      difference(expected, await runOnWords(device, code));
    for (const level of [0, 2] as const) {
      const { code: words } = compile(source, { level, target: 'spirv' });
      await tally.attempt(`-O${level}: right through our reader`, name, () =>
        runs(compile(words, { level }).code),
      );
      // This trap is about a binding that only dead code uses, and spirv-opt is free to drop that.
      if (name !== 'binding-kept-by-dead-code.wgsl')
        await tally.attempt(`-O${level}: right through spirv-opt -O and our reader`, name, () =>
          runs(compile(spirvOpt(words), { level }).code),
        );
      const peer = nagaReads(words);
      const isTaken = peer !== undefined && (await dawnError(peer)) === undefined;
      tally.count(`-O${level}: naga makes valid WGSL of it`, isTaken);
      if (isTaken) await tally.attempt(`-O${level}: right through naga's reader`, name, () => runs(peer));
    }
  }
}
