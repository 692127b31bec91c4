import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { toWords } from './programs.js';

export interface Shader {
  name: string;
  source: string;
}

export interface SpirvShader {
  name: string;
  words: Uint32Array;
}

export interface CtsCase extends Shader {
  valid: boolean;
  /** The line of Dawn's first error. */
  line?: number;
  warns?: boolean;
}

export interface Trap extends Shader {
  expected: number[];
}

export interface JobBuffer {
  group: number;
  binding: number;
  usage: 'storage' | 'uniform';
  type: 'f32' | 'i32' | 'u32';
  length: number;
  fill: 'random' | 'zero' | number[];
  max?: number;
  compare: 'none' | 'exact' | 'close' | 'sorted';
}

export interface Kernel extends Shader {
  job: { entry: string; dispatch: number[]; buffers: JobBuffer[] };
}

/** The paths of the files with an extension, at any depth below a folder, in order. */
export function filesBelow(folder: string, extension: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths
    .filter((path) => path.endsWith(extension))
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function readSuite<T>(corpus: string, suite: string): T[] {
  const lines = readFileSync(join(corpus, 'suites', `${suite}.jsonl`), 'utf8').split('\n');
  return lines.filter((line) => line !== '').map((line) => JSON.parse(line));
}

/** Every `.wgsl` file under a folder, named by its relative path. */
export function readShaders(folder: string): Shader[] {
  return filesBelow(folder, '.wgsl').map((name) => ({
    name,
    source: readFileSync(join(folder, name), 'utf8'),
  }));
}

/** Engines' modules, with names such as `three/batched-vert.wgsl`. */
export function readApps(corpus: string): Shader[] {
  return readShaders(join(corpus, 'apps'));
}

export function readSpirvApps(corpus: string): SpirvShader[] {
  const folder = join(corpus, 'apps');
  return filesBelow(folder, '.spv').map((name) => ({
    name,
    words: toWords(readFileSync(join(folder, name))),
  }));
}

export function readTint(corpus: string): Shader[] {
  return readSuite(corpus, 'tint');
}

export function readCts(corpus: string): CtsCase[] {
  return readSuite(corpus, 'cts');
}

export function readSpirvSuite(corpus: string): SpirvShader[] {
  return readSuite<{ name: string; spirv: string }>(corpus, 'spirv').map(({ name, spirv }) => ({
    name,
    words: toWords(Buffer.from(spirv, 'base64')),
  }));
}

/** Shaders for `runOnWords`, each with the words it must leave. */
export function readTraps(corpus: string): Trap[] {
  const folder = join(corpus, 'traps');
  const expected = readJson<Record<string, number[]>>(join(folder, 'expected.json'));
  return readShaders(folder).map((shader) => ({ ...shader, expected: expected[shader.name] }));
}

/** The kernels of a folder such as `corpus/kernels`, each with the job file beside it. */
export function readKernels(folder: string): Kernel[] {
  return readShaders(folder).map(({ name, source }) => ({
    name: basename(name, '.wgsl'),
    source,
    job: readJson(join(folder, name.replace(/\.wgsl$/, '.json'))),
  }));
}
