/** Prebuilt binaries that are named as in SaschaWillems/Vulkan: `NAME.vert.spv` goes with `NAME.frag.spv`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CompileResult, compile, OptionError, reflect } from '@lanewise/compiler';
import {
  dawnError,
  filesBelow,
  openDefaultDevice,
  renderPipelineError,
  spirvDisassemble,
  spirvInterface,
  toWords,
} from '@lanewise/oracles';
import { select } from '../../cases.js';
import { isRefusal } from '../../failures.js';
import type { Run } from '../run.js';
import { buildPipelines, describePipeline } from '../vulkan.js';

interface Sample {
  readonly name: string;
  /** One compute shader, or a vertex and a fragment shader. */
  readonly stages: Uint32Array[];
}

function readSamples(run: Run): { binaries: Sample[]; pipelines: Sample[] } {
  const { samples = '' } = run;
  if (!samples) throw new Error('this suite needs --samples');
  const all = filesBelow(samples, '.spv');
  const read = (name: string): Uint32Array => toWords(readFileSync(join(samples, name)));
  const names = all.filter((name) => /\.(vert|frag|comp)\.spv$/.test(name));
  const pipelines = names.flatMap((name): Sample[] => {
    const stem = name.replace(/\.vert\.spv$/, '');
    if (name.endsWith('.comp.spv')) return [{ name, stages: [read(name)] }];
    const hasOthers = ['geom', 'tese'].some((stage) => all.includes(`${stem}.${stage}.spv`));
    return all.includes(`${stem}.frag.spv`) && !hasOthers
      ? [{ name: stem, stages: [read(name), read(`${stem}.frag.spv`)] }]
      : [];
  });
  return {
    binaries: select(
      names.map((name) => ({ name, stages: [read(name)] })),
      run,
    ),
    pipelines: select(pipelines, run),
  };
}

/** Prints a refusal, which is no failure. */
function unlessRefused<Result>(name: string, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(isRefusal(error) || error instanceof OptionError)) throw error;
    if (name) console.log(`${name}: ${error.message}`);
    return undefined;
  }
}

function withAdvisedOptions(words: Uint32Array): string | undefined {
  const imageFormats = { '*': 'rgba8unorm' };
  try {
    return compile(words, { imageFormats }).code;
  } catch (error) {
    const [, name, value] = /--constant (\w+)=(\d+)/.exec((error as Error).message) ?? [];
    return name ? compile(words, { imageFormats, constants: { [name]: Number(value) } }).code : undefined;
  }
}

/** To WGSL, alone and as pipelines. */
export async function samples(run: Run): Promise<void> {
  const { tally } = run;
  const { binaries, pipelines } = readSamples(run);
  for (const { name, stages } of binaries) {
    const code = unlessRefused(name, () => compile(stages[0], { verifyIr: true }).code);
    tally.count('binaries that are converted', code !== undefined);
    const advised = code ?? withAdvisedOptions(stages[0]);
    tally.count(
      'binaries that are converted, given the option that the refusal names',
      advised !== undefined,
    );
    if (advised) await tally.attempt('Dawn accepts the WGSL', name, () => dawnError(advised));
  }
  const device = await openDefaultDevice();
  const makesPipeline = async (results: readonly CompileResult[]): Promise<string | undefined> => {
    const [vertex, fragment] = results.map(({ code }) => ({ code, ...reflect(code).entryPoints[0] }));
    return renderPipelineError(device, vertex, fragment);
  };
  for (const { name, stages } of pipelines) {
    const apart =
      stages.length === 2 ? unlessRefused('', () => stages.map((words) => compile(words))) : undefined;
    if (!apart) continue;
    const together = unlessRefused(name, () => compile(stages, { verifyIr: true }));
    tally.count('pairs of converted stages that are converted together', together !== undefined);
    if (!together) continue;
    const error = await makesPipeline(together.stages);
    const isWarned = together.stages.some(({ diagnostics }) =>
      diagnostics.some(({ message }) => /default device|needs the feature/.test(message)),
    );
    tally.count('pairs that are warned of a limit or a feature', isWarned);
    if (isWarned) console.log(`${name}: warned, and ${error ? 'refused' : 'accepted'} by a default device`);
    else tally.record('they make a pipeline on a default device', name, error);
    tally.count('pairs that lose a varying', together.removedVaryings.length > 0);
    tally.count('pairs that also make one when converted apart', (await makesPipeline(apart)) === undefined);
  }
}

/** To SPIR-V again. */
export function vulkan(run: Run): void {
  const { tally } = run;
  const { binaries, pipelines } = readSamples(run);
  const interfaceOf = (words: Uint32Array): string => spirvInterface(spirvDisassemble(words)).join('\n');
  for (const { name, stages } of binaries) {
    const code = unlessRefused(name, () => compile(stages[0], { target: 'spirv', verifyIr: true }).code);
    tally.count('binaries that are written back', code !== undefined);
    if (code)
      tally.record(
        'the interface is the same',
        name,
        interfaceOf(code) === interfaceOf(stages[0]) ? undefined : 'it differs',
      );
  }
  const trials = pipelines.flatMap(({ name, stages }) => {
    const ours = unlessRefused('', () => stages.map((words) => compile(words, { target: 'spirv' }).code));
    if (!ours) return [];
    const linked = stages.length === 2 && unlessRefused('', () => compile(stages, { target: 'spirv' }));
    const mixes = ours.map((words, i) => stages.with(i, words));
    const forms = [stages, ...mixes, ...(linked ? [linked.stages.map(({ code }) => code)] : [])];
    return [{ name, stageCount: stages.length, descriptions: forms.map(describePipeline(stages)) }];
  });
  const verdicts = buildPipelines(trials.flatMap(({ descriptions }) => descriptions));
  for (const { name, stageCount, descriptions } of trials) {
    const [original, ...ours] = verdicts.splice(0, descriptions.length);
    tally.count('original pipelines that the validation layers accept', original === '');
    if (original !== '') console.log(`${name}: the original has ${original}`);
    else {
      for (const [i, verdict] of ours.entries())
        tally.record(
          i < stageCount ? 'our stage builds beside the unchanged one' : 'both stages build when linked',
          name,
          verdict || undefined,
        );
    }
  }
}
