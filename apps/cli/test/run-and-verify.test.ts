import { findDriver, glslToSpirv } from '@lanewise/oracles';
import { needDevice, needProgram } from '@lanewise/oracles/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { useCli } from './cli.js';

const project = useCli();
afterEach(() => vi.unstubAllEnvs());

const SHADER = `override gain = 2.0;
@group(0) @binding(0) var<storage, read_write> data: array<f32>;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
  data[i] = data[i] * gain + 0.1;
}`;

const files = (shader = SHADER, length = 4) => ({
  'a.wgsl': SHADER,
  'b.wgsl': shader,
  'utf16.json': Buffer.from('\uFEFF{}', 'utf16le'),
  'job.json': `\uFEFF${JSON.stringify({ buffers: [{ binding: 0, type: 'f32', length, fill: 'index' }] })}`,
});

function useDriver(manifest: string | undefined) {
  vi.stubEnv('VK_ICD_FILENAMES', manifest);
}

test.for(['verify', 'analyze', 'profile', 'sanitize', 'run --init'])(
  '%s takes the size of an array in SPIR-V from --constant',
  (command, context) => {
    needProgram(context, 'glslang');
    const text = `#version 450
      layout(constant_id = 0) const uint TAPS = 4;
      layout(binding = 0) buffer Io { uint io[8]; };
      void main() { uint w[TAPS]; for (uint i = 0; i < TAPS; i++) w[i] = io[i]; io[7] = w[io[6] % TAPS]; }`;
    const { run } = project({ 'a.spv': glslToSpirv(text, 'comp') });
    const { stdout, stderr } = run(`${command} a.spv`);
    expect(stdout + stderr).toContain('--constant TAPS=4');
    expect(run(`${command} a.spv --constant TAPS=3`)).toMatchObject({ status: 0, stderr: '' });
  },
);

describe('lanewise run', () => {
  test('prints the buffers', () => {
    const { run } = project(files());
    expect(run('run a.wgsl --job job.json')).toMatchObject({
      status: 0,
      stdout: '@group(0) @binding(0) data: 4 × f32\n  0.1 2.1 4.1 6.1\n',
      stderr: '',
    });
    const { buffers, milliseconds } = JSON.parse(
      run('run - --job job.json -O3 --constant gain=3e38 --json --time', SHADER).stdout,
    );
    expect(buffers).toMatchObject([
      { name: 'data', values: [Math.fround(0.1), Math.fround(3e38), 'Infinity', 'Infinity'] },
    ]);
    expect(milliseconds).toBeGreaterThan(0);
  });

  test('starts from --init, reads and saves files beside the job, and fails on what it does not expect', () => {
    const shader = `struct Params { n: u32, gain: f32 }
      @group(0) @binding(1) var<uniform> params: Params;
      ${SHADER.replace('gain + 0.1', 'params.gain')}`;
    const job = {
      bindings: { params: { n: 4, gain: -2 }, data: { file: 'saved.npy' } },
      expect: { data: [0, -4, 8] },
    };
    const { run, read } = project({ ...files(shader), 'in/next.json': JSON.stringify(job) });
    expect(run('run b.wgsl --init --job first.json').status).toBe(0);
    expect(JSON.parse(read('first.json')).bindings.params).toEqual({ n: 4, gain: 1 });
    expect(run('run b.wgsl --init --job first.json').stderr).toContain('first.json exists');
    expect(run('run a.wgsl --job job.json --constant gain=2 --save data=in/saved.npy').status).toBe(0);
    expect(run('run b.wgsl --job in/next.json')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('params: Params\n  n: 4\n  gain: -2.0\n'),
      stderr: 'error: data[0] is -0.2, but 0.0 is expected, and 2 more values differ\n',
    });
  });

  test('says when it cuts a buffer short', () => {
    const { run } = project(files(SHADER, 300));
    expect(run('run a.wgsl --job job.json').stdout).toContain('and 44 more');
    expect(run('run a.wgsl --job job.json --all').stdout).toMatch(/ 299\.0\n$/);
  });

  test.each([
    ['data[0] = data[i]', /data race[\s\S]*b\.wgsl:4/],
    ['data[i] = data[i + 1]', /out of bounds[\s\S]*b\.wgsl:4/],
    ['while data[0] == 0 { } data[i] = data[i]', /step limit[\s\S]*b\.wgsl:4/],
    ['data[i] = date[i]', /date/],
  ])('exits 1 for %s', (text, message) => {
    const { run } = project(files(SHADER.replace('data[i] = data[i]', text)));
    expect(run('run b.wgsl --job job.json --step-limit 1e3')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test.each([
    ['--job none.json', 'cannot read none.json'],
    ['--job utf16.json', 'not valid for encoding utf-8'],
    ['--job a.wgsl', 'a.wgsl: the job is not JSON'],
    ['--job job.json --constant gian=1', "no override 'gian'"],
    ['--job job.json --subgroup-size 5', 'power of two'],
  ])('exits 2 for %s', (args, message) => {
    expect(project(files()).run(`run a.wgsl ${args}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('runs and times on a device', async (context) => {
    await needDevice(context);
    useDriver(findDriver('lavapipe'));
    const { status, stdout } = project(files()).run('run a.wgsl --job job.json --device gpu --time');
    expect(stdout).toMatch(/ {2}0\.1 2\.1 4\.1 6\.1\ntime: [\d.]+ ms on \w/);
    expect(status).toBe(0);
  });

  // Elsewhere Dawn finds Metal or Direct3D without any Vulkan driver.
  test.runIf(process.platform === 'linux')('says what to install without an adapter', () => {
    const { run, path } = project(files());
    useDriver(path('no-driver.json'));
    expect(run('run a.wgsl --job job.json --device gpu')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Install'),
    });
  });
});

describe('lanewise verify', () => {
  test.each(['', '-O3', '-Os --minify=all', '--constant gain=4', '--job job.json', 'b.wgsl'])(
    'passes with "%s"',
    (args) => {
      expect(project(files()).run(`verify a.wgsl ${args}`)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('1 of 1 block reached (100%)'),
      });
    },
  );

  test('exits 1 with the entry point, the seed and both values', () => {
    const { run } = project(files(SHADER.replace('+', '-')));
    expect(run('verify a.wgsl b.wgsl --seed 7')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /^main \(compute\): different\n {2}seed 7: data\[0\]\n {4}a: \S+\n {4}b: \S+\n$/,
      ),
    });
    expect(JSON.parse(run('verify a.wgsl b.wgsl --json').stdout).verdict).toBe('different');
  });

  test('names the file that is invalid, and refuses a wrong call', () => {
    const { run } = project(files('fn ('));
    expect(run('verify a.wgsl b.wgsl')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('b.wgsl:1'),
    });
    for (const args of ['--entry mian', '--runs 0', '--tolerance x', '--passes none-such', 'none.wgsl'])
      expect(run(`verify a.wgsl ${args}`).status, args).toBe(2);
  });

  test('compares on a device', async (context) => {
    await needDevice(context);
    useDriver(findDriver('lavapipe'));
    expect(project(files()).run('verify a.wgsl --device gpu --runs 1')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 on the device'),
    });
  });
});
