import { join } from 'node:path';
import { compile, expectationOf, optimize, readSource, worthExpecting, write } from '@lanewise/compiler';
import { select } from '@lanewise/conformance';
import { BOOL, Builder } from '@lanewise/ir';
import { type Kernel, readKernels } from '@lanewise/oracles';
import { amdStatistics, withFirstEntry } from '../amd.js';
import { type Timed, timeVersions } from '../dispatches.js';
import { buffersOf } from '../kernels.js';
import { ms, printTable, type Section, type Settings, times } from '../section.js';
import { geometricMean, sum } from '../timing.js';

/** A kernel at `-O3`: alone, expecting its uniforms, and expecting one word that they do not hold. */
interface Versions {
  readonly kernel: Kernel;
  readonly plain: string;
  readonly right: string;
  readonly wrong: string;
}

function versionsOf(kernel: Kernel): Versions {
  const words = worthExpecting(kernel.source);
  const buffers = buffersOf(kernel);
  const expecting = (error: number): string => {
    const expect = expectationOf(words, (word) => {
      const buffer = buffers.find(({ group, binding }) => group === word.group && binding === word.binding);
      if (!buffer) throw new Error(`${kernel.name} has no buffer for '${word.name}'`);
      return new Uint32Array(buffer.data.buffer)[word.offset / 4] + (word === words[0] ? error : 0);
    });
    return compile(kernel.source, { level: 3, expect }).code;
  };
  return {
    kernel,
    plain: compile(kernel.source, { level: 3 }).code,
    right: expecting(0),
    wrong: expecting(1),
  };
}

/** What runs once the test has passed. A static count of the whole would add the two paths together. */
function copyAlone({ plain, right }: Versions): string {
  if (right === plain) return right;
  const shader = readSource(right);
  for (const fn of shader.module.entryPoints)
    fn.setArg(fn.last(fn.entry), 0, new Builder(fn).constant(BOOL, 1));
  optimize(shader, { level: 1 });
  return write(shader).code;
}

async function printTimes(all: readonly Versions[], { device, rounds }: Settings): Promise<void> {
  for (const kind of device) {
    const results: Timed[][] = [];
    for (const { kernel, plain, right, wrong } of all)
      results.push(await timeVersions(kind, kernel, [plain, right, wrong], rounds));
    const rows = results.map(([original, ...others], index) => [
      all[index].kernel.name,
      ms(original.dispatch),
      ...others.map(({ speedUp }) => times(speedUp)),
      ...[original, others[0], others[1]].map(({ pipeline }) => ms(pipeline)),
      others.every(({ isSame }) => isSame) ? 'same' : 'DIFFERENT',
    ]);
    const summary = (of: (speedUps: number[]) => number): string[] =>
      [1, 2, 3].map((column) => times(of(results.map((row) => row[column].speedUp))));
    const totals = [0, 1, 2].map((column) => ms(sum(results.map((row) => row[column].pipeline))));
    printTable(
      `Expected uniforms on ${kind}`,
      [
        'Dispatch',
        'Time, ms',
        '-O3',
        'With expect',
        'Expecting wrongly',
        'Pipeline, ms',
        'At -O3',
        'With expect',
        'Results',
      ],
      [
        ...rows,
        ['Geometric mean, total', '', ...summary(geometricMean), ...totals],
        ['Least', '', ...summary((speedUps) => Math.min(...speedUps))],
      ],
    );
  }
}

async function printAmd(all: readonly Versions[], folder: string): Promise<void> {
  const texts = all.flatMap((versions) => [versions.kernel.source, copyAlone(versions), versions.right]);
  const statistics = await amdStatistics(folder, texts.map(withFirstEntry));
  const rows = all.map(({ kernel }, index) => {
    const [original, copy, whole] = statistics.slice(3 * index, 3 * index + 3);
    const change = (figure: 'VGPRs' | 'Subgroups per SIMD' | 'Milliseconds'): string =>
      `${original?.[figure]} → ${whole?.[figure]}`;
    const counts = [original, copy, whole].map((figures) => figures?.Instructions ?? '–');
    return [kernel.name, ...counts, change('VGPRs'), change('Subgroups per SIMD'), change('Milliseconds')];
  });
  printTable(
    "Expected uniforms in AMD's compiler",
    [
      'Dispatch',
      'Instructions',
      'In the copy',
      'With test and original',
      'Registers',
      'Waves',
      'Pipeline, ms',
    ],
    rows,
  );
}

export const specialised: Section = {
  summary: 'real dispatches at -O3 with their uniforms expected, rightly and wrongly',
  async run(settings) {
    const all = select(readKernels(join(settings.corpus, 'workloads')), settings).map(versionsOf);
    await printTimes(all, settings);
    if (settings.amd !== undefined) await printAmd(all, settings.amd);
  },
};
