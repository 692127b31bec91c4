import { compile, type Reflection, reflect } from '@lanewise/compiler';
import { openDevice, readApps } from '@lanewise/oracles';
import { createPipeline, withErrors } from '@lanewise/webgpu/runtime';
import { select } from '../cases.js';
import { configurationsOf, flagsOf } from '../configurations.js';
import { readEntries } from '../drawing/interface.js';
import { pipelineShape } from '../drawing/pipelines.js';
import { messageOf } from '../failures.js';
import {
  describe,
  differences,
  interfaceFault,
  ownBindings,
  peerBindings,
  readByPeer,
} from '../reflection/facts.js';
import type { Suite } from './suite.js';

const CONFIGURATIONS = [...configurationsOf(['2'], ['off', 'on']), ...configurationsOf(['s'], ['on'])];

/** Dawn checks an explicit layout against what the shader uses. */
async function pipelineFault(
  device: GPUDevice,
  source: string,
  reflection: Reflection,
): Promise<string | undefined> {
  const entries = readEntries(source);
  const create = (): void => {
    for (const { name, bindGroupLayouts } of reflection.entryPoints) {
      const entry = entries.find((other) => other.name === name);
      if (!entry) throw new Error(`the source has no entry point '${name}'`);
      createPipeline(device, { ...pipelineShape(device, entry, bindGroupLayouts), code: source });
    }
  };
  return withErrors(device, create).then(() => undefined, messageOf);
}

/** `reflect` against wgsl_reflect and Dawn, and what wgsl_reflect reads from the output against the input. */
export const reflection: Suite = async (run) => {
  const { board, configurations = CONFIGURATIONS } = run;
  const device = await openDevice('null');
  for (const { name, source } of select(readApps(run.corpus), run)) {
    const own = reflect(source);
    const peer = readByPeer(source);
    board.record(
      'reflect',
      { name, flags: '', input: source },
      {
        'Dawn creates its pipelines': await pipelineFault(device, source, own),
        ...(peer && {
          'Agrees with wgsl_reflect': describe(differences(ownBindings(own), peerBindings(peer))),
        }),
      },
    );
    if (!peer) board.tally('reflect ', 'wgsl_reflect cannot parse the input', true);
    for (const options of peer ? configurations : []) {
      const output = compile(source, options).code;
      board.record(
        'wgsl_reflect',
        { name, flags: flagsOf(options), input: source, output },
        { 'Same interface': interfaceFault(source, output) },
      );
    }
  }
};
