import { compile } from '@lanewise/compiler';
import { runCompute } from '@lanewise/interpreter';
import { parseModule } from '@lanewise/ir';
import { openDevice, runOnWords, type SpirvShader } from '@lanewise/oracles';
import { randomGraph } from '../random-graph.js';
import { difference, type Run, recordValidity, type Tally } from '../run.js';

const GRAPHS_PER_MODULE = 25;
const INPUTS = 16;

/** A shader that replaces each word of its buffer with a graph's result for it. */
function moduleOf(seeds: readonly number[]): string {
  const calls = seeds.map(
    (seed, i) => `%at${i} = add %lane, ${i * INPUTS}u
    %word${i} = index @words, %at${i}
    %in${i} = load %word${i}
    %out${i} = call @g${seed}(%in${i})
    store %word${i}, %out${i}`,
  );
  return `var<storage, read_write> @words: array<u32> [group(0), binding(0)]
    ${seeds.map(randomGraph).join('\n')}
    fn @main(%lane: u32 [builtin(local_invocation_index)]) compute workgroup_size(${INPUTS}u) resources(@words) {
    entry:
    ${calls.join('\n')}
    return
    }`;
}

/** Runs graphs as they are in the interpreter, and as WGSL on `device`. Returns their SPIR-V. */
export async function compareGraphs(
  tally: Tally,
  device: GPUDevice,
  seeds: readonly number[],
  level: 0 | 2,
): Promise<SpirvShader> {
  const text = moduleOf(seeds);
  const inputs = Uint32Array.from({ length: seeds.length * INPUTS }, (_, index) => index);
  const expected = inputs.slice();
  const { finished } = runCompute(parseModule(text), { buffers: [{ group: 0, binding: 0, data: expected }] });
  if (!finished) throw new Error(`a graph from seed ${seeds[0]} on does not end`);
  const actual = await runOnWords(
    device,
    compile(text, { format: 'ir', level, verifyIr: true }).code,
    inputs,
  );
  seeds.forEach((seed, i) => {
    const [start, end] = [i * INPUTS, (i + 1) * INPUTS];
    tally.record(
      `-O${level}: lavapipe agrees with the interpreter`,
      `seed ${seed}`,
      difference(expected.slice(start, end), actual.slice(start, end)),
    );
  });
  return {
    name: `seeds from ${seeds[0]}`,
    words: compile(text, { format: 'ir', level, target: 'spirv' }).code,
  };
}

export async function graphs({ tally, seed, count = 10000 }: Run): Promise<void> {
  // Each shader runs once, so the driver should not spend long on it.
  process.env.GALLIVM_PERF = 'nopt';
  const device = await openDevice('lavapipe');
  const written: SpirvShader[] = [];
  for (let done = 0; done < count; done += GRAPHS_PER_MODULE) {
    const seeds = Array.from(
      { length: Math.min(GRAPHS_PER_MODULE, count - done) },
      (_, i) => seed + done + i,
    );
    await tally.attempt('modules that compile and run', `seeds from ${seeds[0]}`, async () => {
      written.push(await compareGraphs(tally, device, seeds, written.length % 2 === 0 ? 0 : 2));
      return undefined;
    });
  }
  recordValidity(tally, 'spirv-val accepts the module', written);
}
