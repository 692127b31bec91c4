import { cliCall, fileOf, raceProcesses } from '../processes.js';
import { appsOf, ms, printTable, type Section, times } from '../section.js';

const TYPICAL_BYTES = 5000;

export const startUp: Section = {
  summary: 'whole runs of `lanewise opt` on 5 KB shaders, against `node -e 0`',
  async run(settings) {
    const distance = ({ source }: { source: string }): number => Math.abs(source.length - TYPICAL_BYTES);
    const apps = appsOf(settings)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, 5);
    const calls = Object.fromEntries(apps.map(({ name, source }) => [name, cliCall('opt', fileOf(source))]));
    const results = raceProcesses(4 * settings.rounds + 1, { node: ['-e', '0'], ...calls });
    const rows = apps.map(({ name, source }) => [
      name,
      source.length,
      ms(results[name]),
      ms(results.node),
      times(results[name] / results.node),
    ]);
    printTable('A whole process', ['Module', 'Bytes', 'lanewise opt, ms', 'node -e 0, ms', 'Ratio'], rows);
  },
};
