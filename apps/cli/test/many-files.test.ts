import { spawn } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { compile } from '@lanewise/compiler';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Progress } from '../src/many/progress.js';
import { threadsThatPay } from '../src/many/threads.js';
import { useCli } from './cli.js';

const inFolder = useCli();

const shader = (n: number | string) =>
  `@fragment fn main(@location(0) x: f32) -> @location(0) f32 { var scale = ${n}; return x * f32(scale); }`;
// Only much input is worth a second thread.
const padding = ' '.repeat(200_000);
const shaders = Object.fromEntries(
  Array.from({ length: 12 }, (_, n) => [`src/${n + 10}.wgsl`, `${shader(n + 2)}\n${padding}`]),
);

/** Makes the command line see eight cores, so that it starts threads on any machine. */
function pretendManyCores() {
  const preload = `import os from 'node:os';
    import { syncBuiltinESMExports } from 'node:module';
    os.availableParallelism = () => 8;
    syncBuiltinESMExports();`;
  vi.stubEnv('NODE_OPTIONS', `--import data:text/javascript,${encodeURIComponent(preload)}`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

const pluginThat = (body: string) => `import { appendFileSync } from 'node:fs';
import { threadId } from 'node:worker_threads';
export default { name: 'p', passes: [{ name: 'p', run(fn, { report }) { ${body}; return false; } }] };`;

test('any number of threads gives the same files, messages and exit code', () => {
  pretendManyCores();
  const { run, read, path } = inFolder({
    ...shaders,
    'src/11.wgsl': 'fn broken(',
    'p.mjs': pluginThat(
      `appendFileSync('threads', threadId + ' '); fn.name += '_p'; report({ severity: 'warning', message: 'seen' })`,
    ),
  });
  const outcome = (jobs: number) => {
    const { status, stdout, stderr } = run(
      `opt src/10.wgsl src/11.wgsl absent.wgsl src --out-dir out${jobs} --source-map --plugin p.mjs -j ${jobs}`,
    );
    const files = readdirSync(path(`out${jobs}`)).map((name) => [name, read(`out${jobs}/${name}`)]);
    return { status, stdout: stdout.replaceAll(`out${jobs}`, 'out'), stderr, files };
  };
  const alone = outcome(1);
  expect(alone).toMatchObject({ status: 2, files: { length: 22 } });
  expect(alone.files[0][1]).toContain('fn main_p');
  expect(outcome(4)).toEqual(alone);
  expect(new Set(read('threads').trim().split(' ')).size).toBeGreaterThanOrEqual(2);
});

test('a thread that dies fails its own input and no other', () => {
  pretendManyCores();
  const { run, path } = inFolder({
    ...shaders,
    'src/11.wgsl': shader(3).replace('main', 'fatal'),
    'p.mjs': pluginThat(`if (fn.name === 'fatal') process.exit(0)`),
  });
  expect(run('opt src --out-dir out --plugin p.mjs -j 2')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/the thread that had src.11\.wgsl stopped/),
  });
  expect(readdirSync(path('out'))).toHaveLength(11);
});

test('threads are added only for the input and the cores that repay them', () => {
  expect(threadsThatPay(400_000, 16)).toBe(1);
  expect(threadsThatPay(2_000_000, 16)).toBe(4);
  expect(threadsThatPay(50_000_000, 4)).toBe(2);
  expect(threadsThatPay(50_000_000, 2)).toBe(1);
});

test('sizes are printed as a table or as JSON, and earlier outputs are no inputs', () => {
  const { run } = inFolder({ 'a.wgsl': shader(2), 'b.wgsl': shader(3) });
  const [before, after] = [shader(2).length, compile(shader(2)).code.length];
  const { stdout, stderr } = run('opt . --out-dir out');
  expect(stdout).toMatch(
    new RegExp(
      `^out.a.wgsl +${before} +${after} +-\\d+\\.\\d%\n.*\nTotal +${2 * before} +${2 * after} `,
      'm',
    ),
  );
  expect(stderr).toBe('Compiled 2 files: none failed.\n');
  expect(JSON.parse(run('opt . --out-dir out --json').stdout).sizes).toMatchObject([
    { file: 'a.wgsl', before, after },
    { file: 'b.wgsl' },
  ]);
  expect(run('opt . --out-dir out -q').stdout).toBe('');
});

test('the progress bar fits the terminal, and makes way for other text', () => {
  const written: string[] = [];
  const progress = new Progress({ columns: 14, write: (text) => written.push(String(text)) > 0 }, 4);
  progress.clear();
  progress.advance();
  progress.clear();
  progress.advance();
  expect(written).toEqual(['\r1/4 [======  ', '\r\x1b[K', '\r2/4 [========']);
});

/** Starts a watch. Its `round` makes a change, and gives what was printed until the watch is idle again. */
function watching(files: Record<string, string>, args: string) {
  const folder = inFolder(files);
  const child = spawn(process.execPath, [folder.executable, ...args.split(' '), '--watch'], {
    cwd: folder.path('.'),
  });
  onTestFinished(() => void child.kill());
  let log = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => {
      log += chunk;
    });
  const round = async (change = () => {}) => {
    log = '';
    change();
    await vi.waitFor(() => expect(log).toContain('Watching'), 60_000);
    return log;
  };
  const write = (file: string, text: string) => {
    mkdirSync(dirname(folder.path(file)), { recursive: true });
    writeFileSync(folder.path(file), text);
  };
  return { ...folder, round, write, save: (file: string, text: string) => round(() => write(file, text)) };
}

test('--watch follows shaders, new files, faults and what the config imports', async () => {
  const { round, save, path, read } = watching(
    {
      'src/a.wgsl': shader(2),
      'src/b.wgsl': shader(3),
      'lanewise.config.ts': `export { default } from './options.js';`,
      'options.ts': 'export default {};',
    },
    'opt src --out-dir src/out',
  );
  await round();
  expect(await save('src/a.wgsl', shader(5))).not.toContain('b.wgsl');
  expect(read('src/out/a.wgsl')).toBe(compile(shader(5)).code);
  expect(await save('src/a.wgsl', shader('absent'))).toContain('a.wgsl:1:');
  expect(read('src/out/a.wgsl')).toBe(compile(shader(5)).code);
  await save('src/c.wgsl', shader(7));
  expect(await save('options.ts', 'export default { minfy: true };')).toContain("'minfy'");
  await save('options.ts', 'export default { minify: true };');
  expect(read('src/out/c.wgsl')).toBe(compile(shader(7), { minify: true }).code);
  expect(readdirSync(path('src/out'))).toEqual(['a.wgsl', 'b.wgsl', 'c.wgsl']);
});

test('--watch follows the job that it expects', async () => {
  const job = (width: number) => JSON.stringify({ bindings: { width, data: { length: 4 } } });
  const { round, save, read } = watching(
    {
      'a.wgsl': `@group(0) @binding(0) var<uniform> width: u32;
        @group(0) @binding(1) var<storage, read_write> data: array<u32>;
        @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { data[i] /= width; }`,
      'job.json': job(777),
    },
    'opt a.wgsl --expect job.json -o out.wgsl',
  );
  await round();
  expect(read('out.wgsl')).toContain('777');
  await save('job.json', job(555));
  expect(read('out.wgsl')).toContain('555');
});

test('--watch follows imports, and files that were missing', async () => {
  const { round, save, read } = watching(
    { 'a.wesl': shader('package::b::k'), 'b.wesl': '#import c' },
    'opt a.wesl -o out.wgsl',
  );
  expect(await round()).toContain('cannot find');
  await save('c.wgsl', 'const k = 5;');
  expect(read('out.wgsl')).toBe(compile(shader(5)).code);
  await save('b.wesl', 'const k = 7;');
  expect(read('out.wgsl')).toBe(compile(shader(7)).code);
});

test.for(['src/deep/a.wgsl', 'src/deep', 'src/*/a.wgsl'])(
  '--watch of %s outlives its file and its folders',
  async (argument) => {
    const file = 'src/deep/a.wgsl';
    const { round, write, path, read } = watching({ [file]: shader(2) }, `opt ${argument} --out-dir out`);
    const output = argument.includes('*') ? 'out/deep/a.wgsl' : 'out/a.wgsl';
    await round();
    let factor = 2;
    for (const pause of [0, 300])
      for (const gone of [file, 'src']) {
        rmSync(path(gone), { recursive: true });
        await setTimeout(pause);
        write(file, shader(++factor));
        await expect.poll(() => read(output), { timeout: 60_000 }).toBe(compile(shader(factor)).code);
      }
  },
);

test.for([
  ['opt a.wgsl --watch', 'needs -o'],
  ['opt - -o b.wgsl --watch', 'stdin'],
  ['opt a.wgsl -o a.wgsl --watch', 'which it reads'],
  ['opt a.wgsl --out-dir out -j 0', '--jobs'],
])('lanewise %s is refused', ([args, message]) => {
  expect(inFolder({ 'a.wgsl': shader(2) }).run(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
