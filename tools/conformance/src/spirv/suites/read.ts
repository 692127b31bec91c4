import { compile } from '@lanewise/compiler';
import {
  dawnError,
  nagaToWgsl,
  readApps,
  readSpirvApps,
  readSpirvSuite,
  type SpirvShader,
} from '@lanewise/oracles';
import { formatReport, verify } from '@lanewise/verify';
import { inBatches, select } from '../../cases.js';
import { type Run, recordValidity } from '../run.js';

/** What naga makes of a module, or undefined if it refuses it. */
export function nagaReads(words: Uint32Array): string | undefined {
  try {
    return nagaToWgsl(words);
  } catch {
    return undefined;
  }
}

/** Every SPIR-V module of the corpus. None needs anything that WGSL lacks, so there are no exceptions. */
export async function read(run: Run): Promise<void> {
  const { corpus, tally } = run;
  const written: SpirvShader[] = [];
  await inBatches(
    select([...readSpirvApps(corpus), ...readSpirvSuite(corpus)], run),
    64,
    async ({ name, words }) => {
      for (const level of [0, 2] as const) {
        await tally.attempt(`-O${level}: Dawn accepts the WGSL`, name, () =>
          dawnError(compile(words, { level, verifyIr: true }).code),
        );
        await tally.attempt(`-O${level}: writes SPIR-V again`, name, () => {
          written.push({
            name: `${name} -O${level}`,
            words: compile(words, { level, target: 'spirv' }).code,
          });
          return undefined;
        });
      }
      const peer = nagaReads(words);
      tally.count(
        "peer: Dawn accepts naga's WGSL",
        peer !== undefined && (await dawnError(peer)) === undefined,
      );
    },
  );
  recordValidity(tally, 'spirv-val accepts it', written);
}

/** Each engine's binary against the WGSL that Tint made of it. */
export async function unity({ corpus, tally }: Run): Promise<void> {
  const texts = readApps(corpus);
  for (const { name, words } of readSpirvApps(corpus)) {
    const twin = texts.find((shader) => shader.name === name.replace(/\.spv$/, '-from-spirv.wgsl'));
    if (!twin) continue;
    const forms = {
      'the binary': () => words,
      'its WGSL at -O2': () => compile(words).code,
      'its SPIR-V at -O2': () => compile(words, { target: 'spirv' }).code,
    };
    for (const [form, make] of Object.entries(forms)) {
      await tally.attempt(`verify agrees on ${form}, in either order`, name, () => {
        const made = make();
        const reports = [
          verify(made, twin.source, { ignoreNames: true }),
          verify(twin.source, made, { ignoreNames: true }),
        ];
        const report = reports.find(({ verdict }) => verdict !== 'same');
        return report && formatReport(report);
      });
    }
  }
}
