/**
 * What users wrote or saved with commit b4204ac still works. The files in `release/` were taken from that release or
 * written by it, so they are never made again. A test here may change only with an upgrade step in a changeset.
 */
import { basename } from 'node:path';
import { findDriver } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test, vi } from 'vitest';
import { useCli } from '../../../apps/cli/test/cli.js';
import { codeBlocks } from '../src/markdown.js';
import { findFiles, readText } from '../src/members.js';
import { bundle, commandsOf, fromSource, runExample } from './examples.js';

const saved = Object.fromEntries(
  findFiles('tools/workspace/test/release/*').map((path) => [basename(path), readText(path)]),
);
const manual = Object.fromEntries(
  saved['manual.md']
    .split(/^## /m)
    .slice(1)
    .map((section) => [section.slice(0, section.indexOf('\n')), section]),
);
const TUTORIAL = 'docs/plugins.md';
/** Each block of the tutorial is the file that its first line names. */
const tutorialFiles = Object.fromEntries(
  ['ts', 'wgsl', 'text']
    .flatMap((language) => codeBlocks(manual[TUTORIAL], language))
    .map((block) => [block.slice('// '.length, block.indexOf('\n')), block]),
);
const inFolder = useCli();

async function outputOf(program: string): Promise<string> {
  const { status, stdout, stderr } = await runExample(program);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

describe('the released manual', () => {
  const pages = Object.entries(manual);
  const examples = pages.flatMap(([page, text]) =>
    page === TUTORIAL ? [] : codeBlocks(text, 'ts').map((code) => ({ page, code })),
  );

  test.each(examples)('the example of $page runs', async ({ code }) => {
    // The estimate of registers has changed on purpose, with an upgrade step.
    await outputOf(
      code.replace('{ uniform: 0, divergent: 2, line: 3 }', '{ uniform: 0, divergent: 1, line: 3 }'),
    );
  });

  const sessions = pages
    .map(([page, text]) => ({ page, commands: commandsOf(text) }))
    .filter(({ commands }) => commands.length > 0);
  const shader = `override gain = 1.0;
    @group(0) @binding(0) var<storage, read_write> data: array<f32>;
    @group(0) @binding(1) var<uniform> count: u32;
    @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
      if id.x < count && id.y + id.z == 0 { data[id.x] *= gain; }
    }`;

  test.for(sessions)('the commands of $page succeed, in order', async ({ page, commands }, context) => {
    if (commands.flat().includes('gpu')) {
      await needDevice(context, 'lavapipe');
      vi.stubEnv('VK_ICD_FILENAMES', findDriver('lavapipe'));
    }
    const [job] = codeBlocks(manual['docs/verify.md'], 'json');
    const { 'lanewise.config.ts': _, ...tutorial } = tutorialFiles;
    const { run } = inFolder({
      ...Object.fromEntries(['shader', 'scale', 'old', 'new'].map((name) => [`${name}.wgsl`, shader])),
      ...(page === TUTORIAL && tutorial),
      'examples/blur.wgsl': saved['blur.wgsl'],
      'scale.json': job,
      'job.json': job,
    });
    expect(run('opt shader.wgsl -o shader.spv').status).toBe(0);
    for (const args of commands) {
      const { status, stderr } = run(args);
      expect(status, `lanewise ${args.join(' ')}\n${stderr}`).toBe(0);
    }
  });

  test("the tutorial's config file and its test work", async () => {
    const { run, path } = inFolder(tutorialFiles);
    const { stdout, stderr } = run('opt shade.wgsl');
    expect([stdout.match(/pow/g), stderr]).toEqual([['pow'], expect.stringContaining('pow(x, 5)')]);
    const program = await bundle('', {
      stdin: undefined,
      entryPoints: [path('expand-pow.test.ts')],
      platform: 'node',
      format: 'esm',
      plugins: [fromSource],
    });
    await outputOf(`process.chdir(${JSON.stringify(path('.'))}); ${program}`);
  });
});

describe('the released names', () => {
  type Words = Record<string, string>;
  const surface: { exports: Words; flags: Words; passes: Words; ops: string } = JSON.parse(
    saved['surface.json'],
  );
  const wordsOf = (text = '') => text.split(' ').filter(Boolean);
  /** Each word of `released` that `present` lacks, after its key. */
  const missing = (released: Words, present: Record<string, string[] | undefined>) =>
    Object.entries(released).flatMap(([key, words]) => {
      const found = present[key];
      return found ? wordsOf(words).flatMap((word) => (found.includes(word) ? [] : `${key} ${word}`)) : key;
    });

  test('every entry of every package has each export that the manual named', async () => {
    const lines = Object.keys(surface.exports).map(
      (entry, i) => `import * as entry${i} from '${entry}'; found['${entry}'] = Object.keys(entry${i});`,
    );
    const output = await outputOf(`const found = {}; ${lines.join('')} console.log(JSON.stringify(found));`);
    expect(missing(surface.exports, JSON.parse(output))).toEqual([]);
  });

  test('every command has each of its flags', () => {
    const { run } = inFolder();
    const flags = Object.keys(surface.flags).map((name) => [
      name,
      run(`${name} --help`).stdout.split(/[\s,]+/),
    ]);
    expect(missing(surface.flags, Object.fromEntries(flags))).toEqual([]);
  });

  test('every pass has each of its options, but for one that has an upgrade step', async () => {
    const output = await outputOf(`import { builtinPasses } from '@lanewise/compiler';
      console.log(JSON.stringify(builtinPasses.map(({ name, options }) => [name, Object.keys(options ?? {})])));`);
    expect(missing(surface.passes, Object.fromEntries(JSON.parse(output)))).toEqual(['inline registers']);
  });

  test("every operation keeps its number, which a plugin's build may hold", async () => {
    const ops = wordsOf(surface.ops);
    const output = await outputOf(
      `import { Op } from '@lanewise/ir'; console.log(JSON.stringify([${ops.map((op) => `Op.${op}`)}]));`,
    );
    expect(JSON.parse(output)).toEqual([...ops.keys()]);
  });

  test('countTokens leaves out comments, and parts what closes a template list', async () => {
    const output = await outputOf(`import { countTokens } from '@lanewise/wgsl';
      console.log(JSON.stringify(['fn f() { var a: array<vec2<u32>>= 1; } // x', ''].map(countTokens)));`);
    expect(JSON.parse(output)).toEqual([19, 0]);
  });
});

describe('the files that the release wrote or read', () => {
  test.for(['tour.wgsl', 'tour-O0.lwir', 'tour-O3.lwir'])('a job gives the same report for %s', (name) => {
    const { stdout } = inFolder(saved).run(`run ${name} --job tour.json --seed 5 --json`);
    expect(JSON.parse(stdout)).toMatchObject(JSON.parse(saved['tour-results.json']));
  });

  test.for(['tour-O0.lwir', 'tour-O3.lwir'])(
    '%s prints back whole, and means what its source does',
    (name) => {
      const { run } = inFolder(saved);
      expect(run(`opt ${name} -O0 --target ir`).stdout).toBe(saved[name]);
      expect(run(`opt ${name} -o again.wgsl`).status).toBe(0);
      expect(run(`opt ${name} --constant lanes=4 -o again.spv`).status).toBe(0);
      expect(JSON.parse(run('verify tour.wgsl again.wgsl --json').stdout).verdict).toBe('same');
    },
  );

  test("the manual's IR text compiles", () => {
    const [text] = codeBlocks(manual['docs/ir.md'], 'text');
    expect(inFolder({ 'a.lwir': text }).run('opt a.lwir').stdout).toContain('data.values[i] = 1.0');
  });

  test('a config file may have every key', () => {
    const { run, read } = inFolder({ ...saved, 'expand-pow.ts': tutorialFiles['expand-pow.ts'] });
    const { status, stderr } = run('opt tour.wgsl --config every-key.config.js -o out.wgsl --time-passes');
    expect([status, stderr]).toEqual([0, expect.stringContaining('expand-pow')]);
    expect(read('out.wgsl')).toContain('@workgroup_size(4');
    expect(read('out.wgsl')).not.toMatch(/halves\[|\n./);
    expect(JSON.parse(read('out.wgsl.map')).sources).toEqual(['tour.wgsl']);
  });
});
