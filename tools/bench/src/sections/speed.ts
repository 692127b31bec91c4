import { type CompileOptions, check, compile, reflect } from '@lanewise/compiler';
import { flagsOf, readByPeer, standardConfigurations } from '@lanewise/conformance';
import { nagaToSpirv, nagaToWgsl, type Shader } from '@lanewise/oracles';
import { timeSpirvOpt, tintChecker } from '../peers.js';
import { appsForNaga, appsOf, describe, ms, printTable, type Section, times } from '../section.js';
import { race, sum } from '../timing.js';

const onEach = (shaders: readonly Shader[], work: (source: string) => unknown) => (): void => {
  for (const { source } of shaders) work(source);
};

const compileEach = (shaders: readonly Shader[], options: CompileOptions): (() => void) =>
  onEach(shaders, (source) => compile(source, options));

const HEADER = ['Work', 'Lanewise, ms', 'Peer', 'Peer, ms', 'Speed-up'];

export const checking: Section = {
  summary: "check against Tint, on engines' shaders",
  async run(settings) {
    const apps = appsOf(settings);
    const refused = apps.find(({ source }) => !check(source).ok);
    if (refused) throw new Error(`check refuses ${refused.name}`);
    const { ours, tint } = await race(settings, {
      ours: onEach(apps, check),
      tint: onEach(apps, await tintChecker()),
    });
    printTable(`Checking ${describe(apps)}`, HEADER, [
      ['check', ms(ours), 'Tint', ms(tint), times(tint / ours)],
    ]);
  },
};

export const compiling: Section = {
  summary: "-O2 against naga's round trip",
  async run(settings) {
    const apps = appsForNaga(settings);
    const { ours, naga } = await race(settings, {
      ours: compileEach(apps, { level: 2 }),
      naga: onEach(apps, nagaToWgsl),
    });
    printTable(`Compiling ${describe(apps)}`, HEADER, [
      ['-O2', ms(ours), "naga's round trip", ms(naga), times(naga / ours)],
    ]);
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
