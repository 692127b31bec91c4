import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, MissingOracle, type Program } from './locate.js';

export interface ProgramResult {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
}

const found = new Map<Program, string>();

/** Runs an outside program to its end. Throws `MissingOracle` when it is not installed. */
export function runProgram(
  program: Program,
  args: readonly string[],
  input: string | Uint8Array | Uint32Array = '',
): ProgramResult {
  const path = found.get(program) ?? findProgram(program);
  if (path === undefined) throw new MissingOracle(program);
  found.set(program, path);
  const { error, status, stdout, stderr } = spawnSync(path, args, { input, maxBuffer: 2 ** 30 });
  if (error) throw error;
  return { ok: status === 0, stdout, stderr: stderr.toString() };
}

function outputOf(...call: Parameters<typeof runProgram>): Buffer {
  const { ok, stdout, stderr } = runProgram(...call);
  if (!ok) throw new Error(`${call[0]} failed: ${stderr || stdout}`);
  return stdout;
}

/** Copies bytes into aligned words. */
export function toWords(bytes: Uint8Array): Uint32Array {
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

/** Where each instruction of a SPIR-V module starts, after the five words of its header. */
export function instructionStarts(words: Uint32Array): number[] {
  const starts: number[] = [];
  for (let at = 5; at < words.length; at += Math.max(1, words[at] >>> 16)) starts.push(at);
  return starts;
}

/** Runs `spirv-opt`; throws when it refuses the module. */
export function spirvOpt(module: Uint32Array, flags: readonly string[] = ['-O']): Uint32Array {
  return toWords(outputOf('spirv-opt', [...flags, '-', '-o', '-'], module));
}

/** Why `spirv-val` refuses the module, or `undefined` when it accepts it. */
export function spirvValError(
  module: Uint32Array,
  flags: readonly string[] = ['--target-env', 'vulkan1.1'],
): string | undefined {
  const { ok, stdout, stderr } = runProgram('spirv-val', [...flags, '-'], module);
  return ok ? undefined : stderr || stdout.toString();
}

export function spirvDisassemble(module: Uint32Array): string {
  return outputOf('spirv-dis', ['-'], module).toString();
}

export function spirvAssemble(
  text: string,
  flags: readonly string[] = ['--target-env', 'vulkan1.1'],
): Uint32Array {
  return toWords(outputOf('spirv-as', [...flags, '-', '-o', '-'], text));
}

/** Compiles Vulkan GLSL with glslang. */
export function glslToSpirv(
  source: string,
  stage: 'comp' | 'vert' | 'frag',
  flags: readonly string[] = [],
): Uint32Array {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-glslang-'));
  try {
    const output = join(folder, 'out.spv');
    outputOf('glslang', ['-V', ...flags, '--stdin', '-S', stage, '-o', output], source);
    return toWords(readFileSync(output));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
