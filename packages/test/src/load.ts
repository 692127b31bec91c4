import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Project, type SourceConfig } from '@lanewise/project';
import { openDawn } from '@lanewise/webgpu/runtime';
import { TestShader } from './shader.js';
import type { TestOptions } from './subject.js';
import { checkKeys } from './values.js';

type ProjectSettings = Pick<SourceConfig, 'defines' | 'includePaths' | 'packages' | 'prelude'>;

export interface LoadOptions extends TestOptions, ProjectSettings {
  /** The project's config file, or `false` for none. The default is that of the current folder. */
  readonly config?: string | false | undefined;
  readonly variant?: string | undefined;
}

const KEYS = [
  ...['device', 'sanitize', 'seed', 'onPrint', 'coverage', 'constants', 'subgroupSize', 'stepLimit'],
  ...['config', 'variant', 'defines', 'includePaths', 'packages', 'prelude'],
];

async function open(text: string, path: string, options: LoadOptions): Promise<TestShader> {
  checkKeys('the options of a shader', options, KEYS);
  const { config, variant, defines, includePaths, packages, prelude } = options;
  const project = await Project.open({ config, given: { defines, includePaths, packages, prelude } });
  return new TestShader(project.sourceOf(path, text, { variant }), path, options);
}

/** Reads a WGSL or WESL file with all that it imports or includes. Rejects with a `CompileError` if it is invalid. */
export async function loadShader(file: string | URL, options: LoadOptions = {}): Promise<TestShader> {
  const path = typeof file === 'string' && !file.startsWith('file:') ? resolve(file) : fileURLToPath(file);
  return open(new TextDecoder().decode(await readFile(path)), path, options);
}

/** As `loadShader`, for text that stands for a file in the current folder. */
export const shaderFrom = (text: string, options: LoadOptions = {}): Promise<TestShader> =>
  open(text, resolve('shader.wgsl'), options);

/** This machine's WebGPU device, through the optional package `webgpu`. Destroy it after the tests. */
export async function openDevice(): Promise<GPUDevice> {
  const device = await openDawn(await import('webgpu'));
  if (device) return device;
  throw new Error(
    "Dawn found no adapter. Install a driver for your GPU, or a software one such as Mesa's lavapipe",
  );
}
