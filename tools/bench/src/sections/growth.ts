import { compile } from '@lanewise/compiler';
import { select } from '@lanewise/conformance';
import { readApps, type Shader } from '@lanewise/oracles';
import { copiesOf } from '../copies.js';
import type { Source } from '../features.js';
import { cellsOr, fileOf, probe } from '../processes.js';
import { appsOf, megabytes, ms, printTable, type Section, type Settings, times } from '../section.js';
import { bulk, callTree } from '../shapes.js';
import { allCases, type Case, type GrowingInput, USUAL_CASES } from '../tenfold.js';

/** A source in the form that a feature reads. */
function sourceFor({ readsSpirv }: Case['feature'], source: string): Source {
  return readsSpirv ? compile(source, { level: 0, target: 'spirv' }).code : source;
}

const SAMPLED_APPS = 24;

/** Engines' modules against ten copies of each in one module: an even sample of them, and the largest. */
function appInputs({ corpus }: Settings): GrowingInput[] {
  const apps = readApps(corpus);
  const largest = apps.reduce((most, app) => (app.source.length > most.source.length ? app : most));
  const grown = (name: string, some: readonly Shader[]): GrowingInput => ({
    name,
    sources: () => [1, 10].flatMap((count) => some.map(({ source }) => copiesOf(source, count))),
  });
  return [grown('apps', select(apps, { sample: SAMPLED_APPS })), grown('the largest app', [largest])];
}

/** Typed arrays that V8 frees between collections would be missed, and taken off the count of bytes allocated. */
const SWEEP_AT_ONCE = '--no-concurrent-array-buffer-sweeping';

export const scaling: Section = {
  summary:
    'time and memory of each feature at ten times the input; --filter picks from more cases, such as "-O2: switch"',
  async run(settings) {
    const cases = allCases(appInputs(settings)).filter(
      ({ name }) => settings.filter !== undefined || USUAL_CASES.has(name),
    );
    const rows: string[][] = [];
    for (const { feature, input } of select(cases, settings)) {
      const cells = await cellsOr(() => {
        const files = input.sources().map((source) => fileOf(sourceFor(feature, source)));
        const [small, large] = probe('growth', feature.name, settings, files, [SWEEP_AT_ONCE]);
        return [
          ms(small.time),
          ms(large.time),
          times(large.time / small.time),
          megabytes(large.allocated),
          times(large.allocated / small.allocated),
        ];
      });
      rows.push([feature.name, input.name, ...cells]);
    }
    printTable(
      'Ten times the input: 2,000 items against 20,000 (1,600 and 16,000 in a switch), or ten copies of each app',
      ['Feature', 'Input', 'A tenth, ms', 'Whole, ms', 'Time', 'Allocated, MiB', 'Memory'],
      rows,
    );
  },
};

const SMALL_BYTES = 6000;

export const heap: Section = {
  summary: '-O2 on 5 MB of WGSL, on a call tree that doubles 40 times, and 10,000 times over',
  async run(settings) {
    const inputs = {
      '5 MB of WGSL': bulk(5e6),
      'A call tree that doubles at each of 40 levels': callTree(40),
    };
    const rows: string[][] = [];
    for (const [name, source] of Object.entries(inputs)) {
      const cells = await cellsOr(() => {
        const { time, peak } = probe('once', '-O2', settings, [fileOf(source)], ['--max-old-space-size=512']);
        return [ms(time), megabytes(peak)];
      });
      rows.push([name, ...cells]);
    }
    printTable(
      'A first call at -O2, under a 512 MiB heap limit',
      ['Input', 'ms', 'Peak heap and typed arrays, MiB'],
      rows,
    );

    const small = appsOf(settings).filter(({ source }) => source.length < SMALL_BYTES);
    const held = await cellsOr(() =>
      probe(
        'retention',
        '-O2',
        settings,
        small.map(({ source }) => fileOf(source)),
      ).map(megabytes),
    );
    printTable(
      'Memory held after many compiles in one process',
      ['Compiles', '2,000', '4,000', '6,000', '8,000', '10,000'],
      [['MiB', ...held]],
    );
  },
};
