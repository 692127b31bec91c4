import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { cliCall, fileOf, raceProcesses } from '../processes.js';
import { appsOf, describe, ms, printTable, type Section } from '../section.js';

export const threads: Section = {
  summary: 'whole runs of `lanewise opt --out-dir` on a few files and on many, by the number of threads',
  async run(settings) {
    const apps = appsOf(settings);
    const counts = [1, 2, 4, 8].filter((count) => count <= Math.max(2, availableParallelism()));
    const choices = [[], ...counts.map((count) => ['--jobs', `${count}`])];
    const rows: string[][] = [];
    for (const shaders of [
      apps.filter((_, index) => index % 10 === 0),
      apps,
      [apps, apps, apps, apps].flat(),
    ]) {
      const files = shaders.map(({ source }) => fileOf(source));
      const call = ['opt', ...files, '--quiet', '--out-dir', join(dirname(files[0]), 'out')];
      const calls = choices.map((flags) => [flags.join(' ') || 'default', cliCall(...call, ...flags)]);
      const results = raceProcesses(settings.rounds, Object.fromEntries(calls));
      rows.push([describe(shaders), ...Object.values(results).map(ms)]);
    }
    printTable('Many files', ['Input', 'Default, ms', ...counts.map((count) => `--jobs ${count}, ms`)], rows);
  },
};
