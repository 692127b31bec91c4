import { join } from 'node:path';
import { analyze, type CompileOptions, compile, reflect } from '@lanewise/compiler';
import { flagsOf, select } from '@lanewise/conformance';
import { imageLayer, type LayerShape, readShaders } from '@lanewise/oracles';
import { type AmdShader, type AmdStatistics, amdStatistics, withFirstEntry } from '../amd.js';
import { printTable, type Section, type Settings } from '../section.js';
import { median } from '../timing.js';

/** Below this many registers a difference of two or three is noise, and no wave depends on it. */
const FEW_REGISTERS = 12;
const LEVELS = [
  { level: 0 },
  { level: 1 },
  { level: 2 },
  { level: 's' },
  { level: 3 },
  { level: 3, fastMath: true },
] as const;

interface Measured extends AmdShader {
  readonly name: string;
  readonly before: AmdStatistics;
}

const wavesOf = (statistics: AmdStatistics): number => statistics['Subgroups per SIMD'];
const share = (count: number, total: number): string => `${count} (${Math.round((100 * count) / total)}%)`;
const optimised = ({ code, entry }: AmdShader, options: CompileOptions): AmdShader => ({
  code: compile(code, { ...options, target: 'wgsl' }).code,
  entry,
});

/** The compute and fragment entry points of the corpus for which the driver makes a pipeline. */
async function measuredCorpus(settings: Settings, amd: string): Promise<Measured[]> {
  const all = ['apps', 'kernels', 'workloads'].flatMap((folder) =>
    readShaders(join(settings.corpus, folder)).flatMap(({ name, source }) =>
      reflect(source)
        .entryPoints.filter(({ stage }) => stage !== 'vertex')
        .map((entry) => ({ name: `${folder}/${name}`, code: source, entry })),
    ),
  );
  const chosen = select(all, settings);
  const statistics = await amdStatistics(amd, chosen);
  return chosen.flatMap((shader, index) => {
    const before = statistics[index];
    return before ? [{ ...shader, before }] : [];
  });
}

function printAccuracy(shaders: readonly Measured[], each: boolean): void {
  const rows = shaders
    .filter(({ before }) => before['Pre-Sched VGPRs'] >= FEW_REGISTERS)
    .map(({ name, code, entry, before }) => {
      const [{ peakPressure, occupancy }] = analyze(code, { entryPoint: entry.name }).entryPoints;
      const registers = before['Pre-Sched VGPRs'];
      const error = Math.abs(peakPressure.divergent / registers - 1);
      return {
        error,
        isExact: occupancy.waves === wavesOf(before),
        cells: [name, registers, peakPressure.divergent, wavesOf(before), occupancy.waves],
      };
    });
  if (each)
    printTable(
      'Each estimate',
      ['Shader', 'Registers', 'Estimate', 'Waves', 'Estimate'],
      rows.map(({ cells }) => cells),
    );
  printTable(
    `The estimate against the driver, on shaders that need ${FEW_REGISTERS} registers or more`,
    ['Shaders', 'Registers within 25%', 'Median error', 'Waves exact'],
    [
      [
        rows.length,
        share(rows.filter(({ error }) => error <= 0.25).length, rows.length),
        `${(100 * median(rows.map(({ error }) => error))).toFixed(1)}%`,
        share(rows.filter(({ isExact }) => isExact).length, rows.length),
      ],
    ],
  );
}

async function printLevels(shaders: readonly Measured[], amd: string, each: boolean): Promise<void> {
  const totals: (string | number)[][] = [];
  const changes: (string | number)[][] = [];
  for (const options of LEVELS) {
    const statistics = await amdStatistics(
      amd,
      shaders.map((shader) => optimised(shader, options)),
    );
    const pairs = shaders.map(({ name, before }, index) => {
      const after = statistics[index];
      if (!after) throw new Error(`the driver makes no pipeline of ${name} at ${flagsOf(options)}`);
      return { name, before, after, gain: wavesOf(after) / wavesOf(before) - 1 };
    });
    for (const { name, before, after, gain } of pairs)
      if (gain < 0 || (each && gain > 0))
        changes.push([name, flagsOf(options), before.VGPRs, after.VGPRs, wavesOf(before), wavesOf(after)]);
    totals.push([
      flagsOf(options),
      pairs.filter(({ gain }) => gain > 0).length,
      pairs.filter(({ gain }) => gain < 0).length,
      `${Math.round(100 * Math.max(0, ...pairs.map(({ gain }) => -gain)))}%`,
      pairs.filter(({ before, after }) => after['Scratch size'] > before['Scratch size']).length,
    ]);
  }
  if (changes.length > 0)
    printTable(
      each ? 'Shaders whose waves change' : 'Shaders that lose waves',
      ['Shader', 'Level', 'Registers', 'After', 'Waves', 'After'],
      changes,
    );
  printTable(
    `Occupancy of ${shaders.length} shaders`,
    ['Level', 'Gain waves', 'Lose waves', 'Worst loss', 'Spill more'],
    totals,
  );
}

const LAYERS: Record<string, LayerShape> = {
  '3×3, 6 planes': { planes: 6 },
  '5×5, 2 planes': { planes: 2, side: 5 },
  '3×3, 8 planes, 3 outputs': { planes: 8, outputs: 3 },
  '3×3, 3 planes, 4 outputs, no mirroring': { planes: 3, outputs: 4, mirrored: false },
  '3×3, 4 planes, 3 sums of dot products': { planes: 4, outputs: 3, style: 'dots' },
  '3×3, 3 planes in a buffer, 3 outputs, uniform weights': {
    planes: 3,
    outputs: 3,
    input: 'buffer',
    style: 'uniforms',
  },
};

async function printLayers(amd: string): Promise<void> {
  const sources = Object.values(LAYERS).map((shape) => withFirstEntry(imageLayer(shape)));
  const before = await amdStatistics(amd, sources);
  const after = await amdStatistics(
    amd,
    sources.map((shader) => optimised(shader, { level: 3, fastMath: true })),
  );
  const figures = ['VGPRs', 'Subgroups per SIMD', 'Scratch size', 'Instructions'] as const;
  printTable(
    'Layers of image networks, as written → at -O3 --fast-math',
    ['Layer', 'Registers', 'Waves', 'Scratch bytes', 'Instructions'],
    Object.keys(LAYERS).map((name, index) => [
      name,
      ...figures.map((figure) => `${before[index]?.[figure]} → ${after[index]?.[figure]}`),
    ]),
  );
}

export const registers: Section = {
  summary: "the register estimate, and the waves at each level, against AMD's compiler; it needs --amd",
  async run(settings) {
    const { amd, each } = settings;
    if (amd === undefined) {
      console.log('Registers are not measured: that needs --amd.\n');
      return;
    }
    const shaders = await measuredCorpus(settings, amd);
    printAccuracy(shaders, each);
    await printLevels(shaders, amd, each);
    await printLayers(amd);
  },
};
