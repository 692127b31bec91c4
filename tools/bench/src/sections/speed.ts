import { type CompileOptions, check, compile, reflect } from '@lanewise/compiler';
import { flagsOf, readByPeer, standardConfigurations } from '@lanewise/conformance';
import { nagaToSpirv, nagaToWgsl, type Shader } from '@lanewise/oracles';
import { coldInChromium, coldInNode, firstFrame } from '../cold.js';
import type { Contender } from '../first-calls.js';
import { timeSpirvOpt, tintChecker } from '../peers.js';
import {
  appsForNaga,
  appsOf,
  describe,
  ms,
  printTable,
  type Section,
  times,
  totalAndMedian,
} from '../section.js';
import { race, raceOnEach, sum } from '../timing.js';

const onEach = (shaders: readonly Shader[], work: (source: string) => unknown) => (): void => {
  for (const { source } of shaders) work(source);
};

const compileEach = (shaders: readonly Shader[], options: CompileOptions): (() => void) =>
  onEach(shaders, (source) => compile(source, options));

const HEADER = ['Work', 'Lanewise, ms', 'Peer', 'Peer, ms', 'Speed-up'];

const sourcesOf = (shaders: readonly Shader[]): string[] => shaders.map(({ source }) => source);

const PLACES = { Node: coldInNode, Chromium: coldInChromium };
const COLD_HEADER = ['Where', 'Work', 'Import, ms', 'Import and work, ms'];

export const checking: Section = {
  summary: "check against Tint, on engines' shaders: in total, on the median module, and cold",
  async run(settings) {
    const apps = appsOf(settings);
    const refused = apps.find(({ source }) => !check(source).ok);
    if (refused) throw new Error(`check refuses ${refused.name}`);
    const [ours, tint] = await raceOnEach(settings, sourcesOf(apps), [check, await tintChecker()]);
    printTable(
      `Checking ${describe(apps)}, warm`,
      ['Input', 'check, ms', 'Tint, ms', 'Speed-up'],
      totalAndMedian(ours, tint),
    );

    // Tint has no cold figure to compare: it is machine code, and a browser has loaded it already.
    const first = firstFrame(appsForNaga(settings));
    const rows: string[][] = [];
    for (const [place, timeCold] of Object.entries(PLACES)) {
      const [{ loaded, done }] = await timeCold(settings, ['check'], sourcesOf(first));
      rows.push([place, 'check', ms(loaded), ms(done)]);
    }
    printTable(`Checking ${describe(first)}, cold`, COLD_HEADER, rows);
  },
};

const COLD_COMPILERS: [Contender, string][] = [
  ['naga', "naga's round trip"],
  ['compile', '-O2 from `@lanewise/compiler`'],
  ['compileWgslOnly', '-O2 from `@lanewise/compiler/wgsl`'],
];

export const compiling: Section = {
  summary: "-O2 against naga's round trip: in total, on the median module, and cold",
  async run(settings) {
    const apps = appsForNaga(settings);
    const [ours, naga] = await raceOnEach(settings, sourcesOf(apps), [
      (source) => compile(source),
      nagaToWgsl,
    ]);
    printTable(
      `Compiling ${describe(apps)}, warm`,
      ['Input', '-O2, ms', "naga's round trip, ms", 'Speed-up'],
      totalAndMedian(ours, naga),
    );

    const first = firstFrame(apps);
    const contenders = COLD_COMPILERS.map(([contender]) => contender);
    const rows: string[][] = [];
    for (const [place, timeCold] of Object.entries(PLACES)) {
      const results = await timeCold(settings, contenders, sourcesOf(first));
      for (const [index, { loaded, done }] of results.entries())
        rows.push([place, COLD_COMPILERS[index][1], ms(loaded), ms(done), times(results[0].done / done)]);
    }
    printTable(`Compiling ${describe(first)}, cold`, [...COLD_HEADER, "Speed, over naga's"], rows);
  },
};

export const reflecting: Section = {
  summary: 'reflect against wgsl_reflect',
  async run(settings) {
    const apps = appsOf(settings).filter(({ source }) => readByPeer(source));
    const { ours, peer } = await race(settings, {
      ours: onEach(apps, reflect),
      peer: onEach(apps, readByPeer),
    });
    printTable(`Reflecting ${describe(apps)}`, HEADER, [
      ['reflect', ms(ours), 'wgsl_reflect', ms(peer), times(peer / ours)],
    ]);
  },
};

export const againstSpirvOpt: Section = {
  summary: '-O2 against spirv-opt -O',
  async run(settings) {
    const modules: Uint32Array[] = [];
    const apps = appsForNaga(settings).filter(({ source }) => {
      try {
        modules.push(nagaToSpirv(source));
        return true;
      } catch {
        return false; // naga writes no SPIR-V for a module with overrides.
      }
    });
    const { ours } = await race({ ...settings, clock: 'wall' }, { ours: compileEach(apps, { level: 2 }) }, 6);
    const peer = sum(modules.map(timeSpirvOpt));
    printTable(`Optimising ${describe(apps)}`, HEADER, [
      ['-O2', ms(ours), 'spirv-opt -O', ms(peer), times(peer / ours)],
    ]);
  },
};

export const levels: Section = {
  summary: 'the time of each level, and of each pass of -O2',
  async run(settings) {
    const apps = appsOf(settings);
    const contenders = standardConfigurations.map(
      (options) => [flagsOf(options), compileEach(apps, options)] as const,
    );
    const results = await race(settings, Object.fromEntries(contenders), 2);
    printTable(
      `Each level on ${describe(apps)}`,
      ['Level', 'ms'],
      Object.entries(results).map(([flags, time]) => [flags, ms(time)]),
    );

    const passes = new Map<string, number>();
    const onPass: CompileOptions['onPass'] = ({ name, milliseconds }) => {
      passes.set(name, (passes.get(name) ?? 0) + milliseconds / settings.rounds);
    };
    await race(settings, { traced: compileEach(apps, { level: 2, onPass }) }, 0);
    printTable(
      'Each pass of -O2',
      ['Pass', 'ms'],
      [...passes].map(([name, time]) => [name, ms(time)]),
    );
  },
};
