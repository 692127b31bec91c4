import { reflectByPeer, select } from '@lanewise/conformance';
import { nagaToSpirv, nagaToWgsl, readApps, readSpirvApps, stripForNaga } from '@lanewise/oracles';
import { bundleWithPlugin } from '../bundler.js';
import { openBrowser } from '../chromium.js';
import { type Feature, features, type Source, WARM_UP_MILLISECONDS, warmTime } from '../features.js';
import { timeSpirvOpt, tintChecker } from '../peers.js';
import { cellsOr, cliCall, fileOf, probe, raceProcesses } from '../processes.js';
import { megabytes, ms, printTable, type Section, type Settings } from '../section.js';
import { median, now, race } from '../timing.js';

interface Input {
  name: string;
  source: Source;
}

const sizeOf = ({ source }: Input): number =>
  typeof source === 'string' ? source.length : source.byteLength;

/** The input nearest to 5 KB, and the largest. */
function smallAndLarge(inputs: readonly Input[]): Input[] {
  const nearest = (bytes: number): Input =>
    inputs.reduce((best, input) =>
      Math.abs(sizeOf(input) - bytes) < Math.abs(sizeOf(best) - bytes) ? input : best,
    );
  return [nearest(5000), nearest(2 ** 31)];
}

async function peerTime({ peer }: Feature, source: Source, { clock }: Settings): Promise<number | undefined> {
  const time = (work: () => unknown): number => warmTime(work, WARM_UP_MILLISECONDS, () => now(clock));
  if (typeof source !== 'string') {
    return peer === 'spirv-opt'
      ? median([0, 1, 2].map(() => timeSpirvOpt(source)))
      : time(() => nagaToWgsl(source));
  }
  const stripped = stripForNaga(source);
  if (peer === 'naga') return time(() => nagaToWgsl(stripped));
  if (peer === 'naga to SPIR-V') return time(() => nagaToSpirv(stripped));
  if (peer === 'wgsl_reflect') return time(() => reflectByPeer(source));
  if (peer !== 'Tint') return undefined;
  const check = await tintChecker();
  return time(() => check(source));
}

const HEADER = [
  'Feature',
  'Warm, ms',
  'Peak heap, MiB',
  'First call, ms',
  'RSS after it, MiB',
  'CLI, ms',
  'Bundler, ms',
  'Chromium, ms',
  'Peer',
  'Peer, ms',
];

export const interfaces: Section = {
  summary: 'every feature through every interface, on a small and a large shader',
  async run(settings) {
    const texts = smallAndLarge(readApps(settings.corpus));
    const binaries = smallAndLarge(
      readSpirvApps(settings.corpus).map(({ name, words }) => ({ name, source: words })),
    );
    const browser = await openBrowser();
    try {
      for (const size of [0, 1]) {
        const rows: string[][] = [];
        for (const feature of select([...features], settings)) {
          const { source } = (feature.readsSpirv ? binaries : texts)[size];
          const file = fileOf(source);
          const cells = await cellsOr(async () => {
            const { warm, peak, first, residentBytes } = probe('calls', feature.name, settings, [file]);
            const { cli } = raceProcesses(settings.rounds, { cli: cliCall(...feature.cli, file) });
            const { plugin } = feature;
            const bundled =
              plugin &&
              (await race({ ...settings, clock: 'wall' }, { build: () => bundleWithPlugin(file, plugin) }));
            const page = await browser.time(feature.name, source);
            const peer = await peerTime(feature, source, settings).then(
              (time) => (time === undefined ? '' : ms(time)),
              () => '– (refuses it)',
            );
            return [
              ms(warm),
              megabytes(peak),
              ms(first),
              megabytes(residentBytes),
              ms(cli),
              bundled ? ms(bundled.build) : '',
              ms(page),
              feature.peer ?? '',
              peer,
            ];
          });
          rows.push([feature.name, ...cells]);
        }
        const inputs = [texts[size], binaries[size]].map(
          (input) => `${input.name} (${Math.round(sizeOf(input) / 1000)} KB)`,
        );
        printTable(`Features on ${inputs.join(' and ')}`, HEADER, rows);
      }
    } finally {
      await browser.close();
    }
    console.log(
      'A first call includes importing the package. The CLI column is a whole process, and the bundler column a whole esbuild build.\n',
    );
  },
};
