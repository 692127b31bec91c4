import { gzipSync } from 'node:zlib';
import { compile } from '@lanewise/compiler';
import { flagsOf, standardConfigurations } from '@lanewise/conformance';
import { nagaToSpirv, nagaToWgsl, spirvOpt } from '@lanewise/oracles';
import { yardstick } from '../instructions.js';
import { appsForNaga, appsOf, bytesOf, printTable, type Section } from '../section.js';
import { geometricMean, sum } from '../timing.js';
import { tokensOf, withoutBlanks } from '../tokens.js';

/** Items by the folder that their name starts with, and then all of them. */
function byEngine<T extends { name: string }>(items: readonly T[]): [string, readonly T[]][] {
  const engines = new Set(items.map(({ name }) => name.split('/')[0]));
  const groups = [...engines].map((engine): [string, T[]] => [
    engine,
    items.filter(({ name }) => name.split('/')[0] === engine),
  ]);
  return [...groups, ['all', items]];
}

export const instructions: Section = {
  summary: 'instructions left by -O2, over those left by spirv-opt -O',
  async run(settings) {
    const counts = appsForNaga(settings).flatMap(({ name, source }) => {
      let peer: number;
      try {
        peer = yardstick(nagaToWgsl(spirvOpt(nagaToSpirv(source))));
      } catch {
        return []; // The peer's own trip fails.
      }
      return [{ name, peer, input: yardstick(source), ours: yardstick(compile(source).code) }];
    });
    if (settings.each) {
      const worstFirst = counts.toSorted((a, b) => b.ours / b.peer - a.ours / a.peer);
      const rows = worstFirst.map(({ name, input, peer, ours }) => [
        name,
        input,
        peer,
        ours,
        (ours / peer).toFixed(3),
      ]);
      printTable('Instructions in each module', ['Module', 'Input', 'spirv-opt -O', '-O2', 'Ratio'], rows);
    }
    printTable(
      'Instructions over those that spirv-opt -O leaves, as a geometric mean',
      ['Engine', 'Modules', 'Input', '-O2'],
      byEngine(counts).map(([engine, group]) => [
        engine,
        group.length,
        geometricMean(group.map(({ input, peer }) => input / peer)).toFixed(3),
        geometricMean(group.map(({ ours, peer }) => ours / peer)).toFixed(3),
      ]),
    );
  },
};

export const tokens: Section = {
  summary: 'tokens before and after -O2',
  async run(settings) {
    const counts = appsOf(settings).map(({ name, source }) => ({
      name,
      before: tokensOf(source).length,
      after: tokensOf(compile(source).code).length,
    }));
    const grew = ({ before, after }: (typeof counts)[number]): boolean => after > before;
    const listed = settings.each ? counts : counts.filter(grew);
    if (listed.length > 0) {
      const rows = listed.map(({ name, before, after }) => [name, before, after]);
      printTable(
        settings.each ? 'Tokens in each module' : 'Modules that grew',
        ['Module', 'Input', '-O2'],
        rows,
      );
    }
    printTable(
      'Tokens',
      ['Engine', 'Input', '-O2', 'Modules that grew'],
      byEngine(counts).map(([engine, group]) => [
        engine,
        sum(group.map(({ before }) => before)),
        sum(group.map(({ after }) => after)),
        group.filter(grew).length,
      ]),
    );
  },
};

export const sizes: Section = {
  summary: 'bytes at each level, plain and gzipped file by file',
  async run(settings) {
    const forms: [string, (source: string) => string][] = [
      ['Input', (source) => source],
      ['Blanks and comments removed', withoutBlanks],
      ...standardConfigurations
        .filter(({ level }) => level === 2 || level === 's')
        .map((options): [string, (source: string) => string] => [
          flagsOf(options),
          (source) => compile(source, options).code,
        ]),
    ];
    const modules = appsOf(settings).map(({ name, source }) => {
      const texts = forms.map(([, make]) => make(source));
      return {
        name,
        plain: texts.map((text) => bytesOf([text])),
        gzipped: texts.map((text) => gzipSync(text, { level: 9 }).length),
      };
    });
    const groups = byEngine(modules);
    for (const [measure, title] of [
      ['plain', 'Bytes'],
      ['gzipped', 'Bytes, gzipped file by file at level 9'],
    ] as const) {
      const rows = forms.map(([label], form) => [
        label,
        ...groups.map(([, group]) => sum(group.map((module) => module[measure][form]))),
      ]);
      printTable(title, ['', ...groups.map(([engine]) => engine)], rows);
    }
    const grown = modules.filter(({ plain }) => Math.max(...plain.slice(-2)) > plain[1]);
    const listed = settings.each ? modules : grown;
    if (listed.length > 0)
      printTable(
        'Bytes of each module',
        ['Module', ...forms.map(([label]) => label)],
        listed.map(({ name, plain }) => [name, ...plain]),
      );
    console.log(`Modules that are larger minified than with blanks and comments removed: ${grown.length}\n`);
  },
};
