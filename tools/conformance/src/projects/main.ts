import { compile, type Source } from '@lanewise/compiler';
import { dawnError } from '@lanewise/oracles';
import { verify } from '@lanewise/verify';
import { Command } from 'commander';
import { isRefusal } from '../failures.js';
import { bevyShaders } from './bevy.js';
import { runTestsuite } from './testsuite.js';
import { velloShaders, velloSparseShaders } from './vello.js';

const options = new Command('projects')
  .description('Link the shaders of real repositories, and compare each with what its own tools make.')
  .option('--testsuite <folder>', 'a checkout of wgsl-tooling-wg/wesl-testsuite')
  .option('--vello <folder>', 'a checkout of linebender/vello')
  .option('--bevy <folder>', 'a checkout of bevyengine/bevy')
  .option('--no-verify', 'do not compare results in the interpreter')
  .parse()
  .opts<{ testsuite?: string; vello?: string; bevy?: string; verify: boolean }>();

const counts = new Map<string, number>();

function record(suite: string, outcome: string, name: string, detail?: string): void {
  counts.set(`${suite}: ${outcome}`, (counts.get(`${suite}: ${outcome}`) ?? 0) + 1);
  if (outcome.startsWith('FAILED')) process.exitCode = 1;
  if (detail) console.log(`${name}: ${outcome}: ${detail}`);
}

/** `reference` is what the project's own tool makes of the shader, if it can link it. */
async function compare(
  suite: string,
  name: string,
  source: Source,
  reference: string | undefined,
): Promise<void> {
  const isValid = reference !== undefined && (await dawnError(reference)) === undefined;
  let code: string;
  try {
    code = compile(source).code;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return record(suite, isValid ? 'FAILED, refused' : 'refused by both', name, error.message);
  }
  const refusal = await dawnError(code);
  if (refusal) return record(suite, 'FAILED, Dawn refuses the output', name, refusal);
  if (!isValid) return record(suite, 'accepted only by Lanewise', name, 'Dawn accepts the output');
  if (!options.verify) return record(suite, 'accepted', name);
  // The two linkers may number the names that clash differently.
  const { verdict, interfaceChanges, entryPoints } = verify(reference, code, { ignoreNames: true });
  const reasons = [
    ...interfaceChanges,
    ...entryPoints.flatMap(({ reason, difference }) => reason ?? difference?.where ?? []),
  ];
  const isSameText = verdict === 'inconclusive' && compile(reference).code === code;
  const outcome = isSameText ? 'inconclusive, but compiles to the same text' : verdict;
  record(suite, verdict === 'different' ? 'FAILED, different' : outcome, name, reasons.join('; '));
}

for (const [name, fault] of options.testsuite ? runTestsuite(options.testsuite) : [])
  record('wesl-testsuite', fault ? 'FAILED' : 'passed', name, fault);
for (const { name, source, reference } of options.vello ? velloShaders(options.vello) : [])
  await compare('Vello', name, source, reference);
for await (const { name, source, reference } of options.vello ? velloSparseShaders(options.vello) : [])
  await compare('Vello', name, source, reference);
for (const { name, source, linkByPeer } of options.bevy ? bevyShaders(options.bevy) : [])
  await compare('Bevy', name, source, await linkByPeer().catch(() => undefined));
console.table(Object.fromEntries(counts));
