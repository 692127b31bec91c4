import { fileOf, runCli, runNode } from '../processes.js';
import { appsOf, ms, printTable, type Section, type Settings, times } from '../section.js';
import { race } from '../timing.js';

const TYPICAL_BYTES = 5000;

async function measure(title: string, settings: Settings): Promise<void> {
  const distance = ({ source }: { source: string }): number => Math.abs(source.length - TYPICAL_BYTES);
  const apps = appsOf(settings)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 5);
  const contenders: Record<string, () => unknown> = { node: () => runNode(['-e', '0']) };
  for (const { name, source } of apps) {
    const file = fileOf(source);
    contenders[name] = () => runCli(['opt', file]);
  }
  const results = await race({ clock: 'wall', rounds: 4 * settings.rounds + 1 }, contenders, 1);
  const rows = apps.map(({ name, source }) => [
    name,
    source.length,
    ms(results[name]),
    ms(results.node),
    times(results[name] / results.node),
  ]);
  printTable(title, ['Module', 'Bytes', 'lanewise opt, ms', 'node -e 0, ms', 'Ratio'], rows);
}

export const startUp: Section = {
  summary: 'whole runs of `lanewise opt` on 5 KB shaders, against `node -e 0`',
  async run(settings) {
    // Node reads those certificates at every start, which slows both sides alike and so flatters the ratio.
    if (process.env.NODE_EXTRA_CA_CERTS !== undefined) {
      await measure('A whole process, with NODE_EXTRA_CA_CERTS as it is set here', settings);
      delete process.env.NODE_EXTRA_CA_CERTS;
    }
    await measure('A whole process', settings);
  },
};
