import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { openDevice, runProgram, spirvOpt } from '@lanewise/oracles';
import { median } from './timing.js';
import { inWorkspace } from './workspace.js';

let serial = 0;

/** Dawn and drivers remember texts that they have seen. */
export const madeDistinct = (source: string): string => `${source}\n// ${serial++}`;

/** Tint's check: `createShaderModule` on the null backend, which does its work before it returns. */
export async function tintChecker(): Promise<(source: string) => void> {
  const device = await openDevice('null');
  return (source) => void device.createShaderModule({ code: madeDistinct(source) });
}

export const nagaBinary = (): Uint8Array =>
  readFileSync(createRequire(inWorkspace('tools/oracles/package.json')).resolve('naga-wasm/naga_bg.wasm'));

function wallTime(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

let startUp: number | undefined;

/** The milliseconds that `spirv-opt -O` takes, less those that starting its process takes. */
export function timeSpirvOpt(module: Uint32Array): number {
  startUp ??= median(
    Array.from({ length: 15 }, () => wallTime(() => runProgram('spirv-opt', ['--version']))),
  );
  return Math.max(0, wallTime(() => spirvOpt(module)) - startUp);
}
