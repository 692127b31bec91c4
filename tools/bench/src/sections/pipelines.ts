import { compile } from '@lanewise/compiler';
import { pipelineShape, readEntries } from '@lanewise/conformance';
import { createPipeline, withErrors } from '@lanewise/webgpu/runtime';
import { openUncached } from '../devices.js';
import { madeDistinct } from '../peers.js';
import { appsOf, ms, printTable, type Section, times } from '../section.js';
import { now, sum } from '../timing.js';

export const pipelines: Section = {
  summary: "the time that drivers take to create pipelines from engines' shaders, before and after -O2",
  async run(settings) {
    const apps = appsOf(settings).map((app) => ({
      ...app,
      output: compile(app.source).code,
      entries: readEntries(app.source),
    }));
    const rows: (string | number)[][] = [];
    for (const kind of settings.device) {
      const device = await openUncached(kind);
      const results: { name: string; before: number; after: number }[] = [];
      let refused = 0;
      for (const { name, source, output, entries } of apps) {
        for (const entry of entries) {
          const shape = pipelineShape(device, entry);
          const timeOf = (code: string): Promise<number> =>
            withErrors(device, () => {
              const start = now(settings.clock);
              createPipeline(device, { ...shape, code: madeDistinct(code) });
              return now(settings.clock) - start;
            });
          // The two take turns at going first.
          const early = results.length % 2 === 0 ? undefined : await timeOf(output).catch(() => undefined);
          const before = await timeOf(source).catch(() => undefined);
          if (before === undefined) refused++;
          else results.push({ name, before, after: early ?? (await timeOf(output)) });
        }
      }
      if (settings.each) {
        const each = results.map(({ name, before, after }) => [
          name,
          ms(before),
          ms(after),
          times(before / after),
        ]);
        printTable(`Each pipeline on ${kind}`, ['Module', 'Input, ms', '-O2, ms', 'Speed-up'], each);
      }
      const [before, after] = [
        sum(results.map((result) => result.before)),
        sum(results.map((result) => result.after)),
      ];
      rows.push([kind, results.length, refused, ms(before), ms(after), times(before / after)]);
    }
    printTable(
      'Creating a shader module and its pipeline',
      ['Device', 'Pipelines', 'Inputs it refuses', 'Input, ms', '-O2, ms', 'Speed-up'],
      rows,
    );
  },
};
