import { compile } from '@lanewise/compiler';
import { select } from '@lanewise/conformance';
import type { DeviceKind, Kernel } from '@lanewise/oracles';
import { openUncached } from '../devices.js';
import { timeVersions } from '../dispatches.js';
import { allKernels } from '../kernels.js';
import { ms, printTable, type Section, times } from '../section.js';
import { geometricMean } from '../timing.js';

async function measure(
  kind: DeviceKind,
  kernel: Kernel,
  rounds: number,
): Promise<{ speedUp: number; row: string[] }> {
  const both = await timeVersions(kind, kernel, [compile(kernel.source, { level: 3 }).code], 2 * rounds + 1);
  const { speedUp, isSame } = both[1];
  return {
    speedUp,
    row: [
      kernel.name,
      ...both.map(({ dispatch }) => ms(dispatch)),
      times(speedUp),
      ...both.map(({ pipeline }) => ms(pipeline)),
      isSame ? 'same' : 'DIFFERENT',
    ],
  };
}

export const kernels: Section = {
  summary: 'run time and pipeline creation time of compute kernels, before and after -O3',
  async run(settings) {
    const chosen = select(allKernels(settings.corpus), settings);
    for (const kind of settings.device) {
      const results: Awaited<ReturnType<typeof measure>>[] = [];
      for (const kernel of chosen) results.push(await measure(kind, kernel, settings.rounds));
      const means = [...new Set(chosen.map(({ name }) => name.split('/')[0]))].map((origin) => {
        const speedUps = results
          .filter(({ row }) => row[0].startsWith(`${origin}/`))
          .map(({ speedUp }) => speedUp);
        return [`Geometric mean of ${origin}`, '', '', times(geometricMean(speedUps))];
      });
      const header = [
        'Kernel',
        'Dispatch, ms',
        'At -O3, ms',
        'Speed-up',
        'Pipeline, ms',
        'At -O3, ms',
        'Results',
      ];
      const { device } = (await openUncached(kind)).adapterInfo;
      printTable(`Kernels on ${kind} (${device})`, header, [...results.map(({ row }) => row), ...means]);
    }
  },
};
