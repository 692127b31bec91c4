import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { compile } from '@lanewise/compiler';
import { describe, expect, test } from 'vitest';
import { useCli } from './cli.js';

const inFolder = useCli();

const good = `@group(0) @binding(0) var<storage, read_write> größe: array<u32>;
override scale = 3u;
fn unused() {}
@compute @workgroup_size(1)
fn main() {
  var sum = 1u + 1u;
  größe[0] = größe[1] * scale + sum;
}
`;
const bad = 'fn main() {\n  let x: u32 = 1.5;\n}\n';
const warns = `diagnostic(off, no_such_rule);\n${good}`;

describe('opt', () => {
  test('gives what the API gives, from a file or stdin, at each level', () => {
    const { run } = inFolder({ 'a.wgsl': good });
    expect(run('opt a.wgsl')).toMatchObject({ status: 0, stdout: compile(good).code, stderr: '' });
    expect(run('opt -O0 -', good).stdout).toBe(compile(good, { level: 0 }).code);
    expect(run('opt -Os --minify a.wgsl').stdout).toBe(compile(good, { level: 's', minify: true }).code);
    expect(run('opt a.wgsl --constant scale=5').stdout).toBe(compile(good, { constants: { scale: 5 } }).code);
    expect(run('opt a.wgsl --constant scale=5').stdout).toContain('5');
  });

  test('reads a byte order mark and CRLF, under a name that is not ASCII', () => {
    const { run } = inFolder({ 'шейдер [1].wgsl': `\ufeff${good.trimEnd().replaceAll('\n', '\r\n')}` });
    expect(run(['opt', 'шейдер [1].wgsl']).stdout).toBe(compile(good).code);
  });

  test('writes and reads IR by file name', () => {
    const { run, read } = inFolder({ 'a.wgsl': good });
    run('opt a.wgsl -O0 -o new/a.lwir');
    expect(read('new/a.lwir')).toBe(run('opt a.wgsl -O0 --target ir').stdout);
    expect(run('check new/a.lwir').status).toBe(0);
    expect(run('opt new/a.lwir').stdout).toContain('größe[0] =');
    expect(run('check - --format ir', 'fn @').status).toBe(1);
  });

  test('writes SPIR-V by file name and knows it by content', () => {
    const { run, path } = inFolder({ 'a.wgsl': good });
    expect(run('opt a.wgsl -o a.spv').status).toBe(0);
    const binary = readFileSync(path('a.spv'));
    expect(binary.readUInt32LE(0)).toBe(0x07230203);
    expect(run('opt -', binary).stdout).toContain('@compute');
    expect(run('opt -', Buffer.from(binary).swap32()).stdout).toContain('@compute');
    expect(run('opt -', binary.subarray(0, 90)).status).toBe(1);
  });

  test('leaves the old output in place when it fails, and no other file behind', () => {
    const { run, read, path } = inFolder({ 'bad.wgsl': bad, 'warns.wgsl': warns, 'out.wgsl': 'old' });
    const refused = run('opt bad.wgsl -o out.wgsl');
    expect(refused).toMatchObject({ status: 1, stdout: '' });
    expect(refused.stderr).toContain('bad.wgsl:2:');
    expect(run('opt warns.wgsl -o out.wgsl --deny-warnings').status).toBe(1);
    expect(run('opt warns.wgsl -o out.wgsl --minify --names bad.wgsl/names.json').status).toBe(2);
    expect(read('out.wgsl')).toBe('old');
    expect(readdirSync(path('.')).sort()).toEqual(['bad.wgsl', 'out.wgsl', 'warns.wgsl']);
  });

  test('writes through a link and keeps the mode', () => {
    const { run, read, path } = inFolder({ 'a.wgsl': good, 'real.wgsl': 'old' });
    chmodSync(path('real.wgsl'), 0o640);
    symlinkSync('real.wgsl', path('link.wgsl'));
    run('opt a.wgsl -o link.wgsl');
    expect(lstatSync(path('link.wgsl')).isSymbolicLink()).toBe(true);
    expect(read('real.wgsl')).toBe(compile(good).code);
    expect(statSync(path('real.wgsl')).mode & 0o777).toBe(0o640);
  });

  test('writes through a link whose file is yet to be made', () => {
    const { run, read, path } = inFolder({ 'a.wgsl': good });
    symlinkSync('real.wgsl', path('link.wgsl'));
    run('opt a.wgsl -o link.wgsl');
    expect(read('real.wgsl')).toBe(compile(good).code);
  });

  test('adds to a file that /dev/stdout is appended to', () => {
    const { executable, read, path } = inFolder({ 'a.wgsl': good, log: 'old\n' });
    const log = openSync(path('log'), 'a');
    const args = [executable, 'opt', path('a.wgsl'), '-o', '/dev/stdout'];
    spawnSync(process.execPath, args, { stdio: ['ignore', log, 'inherit'] });
    closeSync(log);
    expect(read('log')).toBe(`old\n${compile(good).code}`);
  });

  test('lets no report, list of names or empty folder name replace a shader', () => {
    const { run, read, path } = inFolder({ 'a.wgsl': good });
    symlinkSync('a.wgsl', path('link'));
    for (const call of [
      'reflect a.wgsl -o ./a.wgsl',
      'analyze a.wgsl -o link',
      'opt a.wgsl --minify --names a.wgsl',
      'opt a.wgsl --minify -o b.wgsl --names b.wgsl',
      'opt a.wgsl --minify --source-map -o b.wgsl --names b.wgsl.map',
      'opt a.wgsl --out-dir=',
    ])
      expect(run(call).status, call).toBe(2);
    expect(read('a.wgsl')).toBe(good);
    expect(run('reflect a.wgsl -o -').stdout).toContain('compute main');
    expect(readdirSync(path('.')).sort()).toEqual(['a.wgsl', 'link']);
  });

  test('fills a folder, and one bad file stops no other', () => {
    const { run, read, path } = inFolder({
      'src/a.wgsl': bad,
      'src/deep/b.wgsl': good,
      'other/a.wgsl': good,
    });
    expect(run('opt src --out-dir dist').status).toBe(1);
    expect(read('dist/deep/b.wgsl')).toBe(compile(good).code);
    expect(existsSync(path('dist/a.wgsl'))).toBe(false);
    expect(run('opt src other --out-dir dist')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('both'),
    });
  });

  test('writes a source map beside the output, or inline', () => {
    const { run, read } = inFolder({ 'src/a.wgsl': good });
    run('opt src/a.wgsl --source-map -o dist/a.wgsl');
    expect(JSON.parse(read('dist/a.wgsl.map'))).toMatchObject({ version: 3, sources: ['../src/a.wgsl'] });
    const [, encoded] = run('opt --source-map src/a.wgsl').stdout.split('base64,');
    expect(JSON.parse(Buffer.from(encoded, 'base64').toString()).sources).toEqual(['src/a.wgsl']);
  });

  test('gives the names that --minify=all changed', () => {
    const { run, read } = inFolder({ 'a.wgsl': good });
    const { code, names } = compile(good, { minify: 'all' });
    expect(code).not.toContain('größe');
    expect(run('opt --minify=all a.wgsl --names names.json').stdout).toBe(code);
    expect(JSON.parse(read('names.json'))).toEqual(names);
    expect(JSON.parse(run('opt --minify=all a.wgsl --json').stdout)).toMatchObject({ ok: true, code, names });
  });

  test('keeps the names that --keep-names or the config file lists', () => {
    const { run } = inFolder({
      'a.wgsl': good,
      'kept.config.js': "export default { keepNames: ['größe'] };",
    });
    for (const flags of ['--keep-names größe,other', '--config kept.config.js'])
      expect(run(`opt --minify=all a.wgsl ${flags}`).stdout).toContain('größe');
  });

  test('lists, runs, prints and times passes, and keeps stdout for the result', () => {
    const { run } = inFolder({ 'a.wgsl': good });
    const [pass] = run('opt --list-passes').stdout.split(' ');
    const { stdout, stderr } = run(
      `opt a.wgsl --passes ${pass},${pass} --print-after all --time-passes --verify-ir`,
    );
    expect(stdout).toBe(compile(good, { passes: [pass, pass] }).code);
    expect(stderr.split(`// After ${pass}`)).toHaveLength(3);
    expect(stderr).toMatch(new RegExp(`^${pass} +2 `, 'm'));
  });

  test('ends quietly when its reader has gone', () => {
    const long = `${good}${Array.from({ length: 1500 }, (_, i) => `@compute @workgroup_size(1) fn e${i}() { größe[${i}] = 1u; }`).join('\n')}`;
    const { path, executable } = inFolder({ 'a.wgsl': long });
    const { stdout, stderr } = spawnSync('sh', [
      '-c',
      '"$0" "$1" opt "$2" | head -c 1',
      process.execPath,
      executable,
      path('a.wgsl'),
    ]);
    expect([stdout.length, stderr.toString()]).toEqual([1, '']);
  });

  test.for([
    ['', 'Usage'],
    ['opt', 'name a shader'],
    ['optimise a.wgsl', 'unknown command'],
    ['opt missing.wgsl', 'cannot read missing.wgsl: no such file'],
    ['opt a.wgsl -O4', '-Os'],
    ['opt a.wgsl --minify=most', 'unknown option'],
    ['opt a.wgsl --passes no-such-pass', 'no-such-pass'],
    ['opt a.wgsl --constant scale', 'name=value'],
    ['opt a.wgsl --constant scael=1', 'scael'],
    ['opt a.wgsl b.wgsl', '--out-dir'],
    ['opt a.wgsl -o .', 'cannot write'],
    ['opt a.wgsl --source-map -o a.spv', 'needs WGSL'],
  ])('a wrong call exits 2: lanewise %s', ([args, message]) => {
    expect(inFolder({ 'a.wgsl': good }).run(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('check', () => {
  const files = { 'src/a.wgsl': bad, 'src/deep/b.wgsl': good, 'src/c.wgsl': warns, 'src/notes.txt': '?' };

  test('is silent on a valid file, and shows the line of an error without colour', () => {
    const { run } = inFolder(files);
    expect(run('check src/deep/b.wgsl')).toMatchObject({ status: 0, stdout: '', stderr: '' });
    const { status, stderr } = run('check -', bad);
    expect(status).toBe(1);
    expect(stderr).toMatch(/<stdin>:2:\d+.*let x: u32 = 1\.5;.*\^/s);
    expect(stderr).not.toContain('\x1b');
  });

  test('takes folders and globs, each file once, and goes on after a fault', () => {
    const { status, stdout } = inFolder(files).run('check missing.wgsl src src/*.wgsl --json');
    const report = JSON.parse(stdout);
    expect(status).toBe(2);
    expect(report.files.map(({ file, ok }) => `${file} ${ok}`)).toEqual([
      'missing.wgsl false',
      'src/a.wgsl false',
      'src/c.wgsl true',
      'src/deep/b.wgsl true',
    ]);
    expect(report.diagnostics).toMatchObject([
      { file: 'src/a.wgsl', severity: 'error', line: 2 },
      { file: 'src/c.wgsl', severity: 'warning' },
    ]);
  });

  test('fails on a warning only when asked, and never passes on no files', () => {
    const { run } = inFolder(files);
    expect(run('check src/c.wgsl')).toMatchObject({ status: 0, stderr: expect.stringContaining('warning') });
    expect(run('check src/c.wgsl --deny-warnings').status).toBe(1);
    expect(run('check src/**/*.glsl').status).toBe(2);
  });

  test.for([
    [/UTF-16/, Buffer.from(`\ufeff${good}`, 'utf16le')],
    [/binary/, Buffer.from('89504e470d0a1a0a0000000d4948445200000001', 'hex')],
    [/GLSL/, '#version 450\nvoid main() {}\n'],
    [/#include/, `#include "common.wgsl"\n${good}`],
  ])('names the cause: %s', ([cause, content]) => {
    expect(inFolder({ 'a.wgsl': content }).run('check a.wgsl')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(cause),
    });
  });
});

test('a source map for a stream goes into it, and not beside it', () => {
  const { run, path } = inFolder({ 'a.wgsl': good });
  symlinkSync('/dev/null', path('sink'));
  expect(run('opt a.wgsl --source-map -o sink').status).toBe(0);
  expect(readdirSync(path('.')).sort()).toEqual(['a.wgsl', 'sink']);
});
