import type { IrModule } from '@lanewise/ir';
import { readWgsl } from '@lanewise/wgsl';
import { type ComputeOptions, runCompute } from '../src/index.js';

export const IO = '@group(0) @binding(0) var<storage, read_write> io: array<u32>;';

export function moduleOf(source: string): IrModule {
  const { module, diagnostics } = readWgsl(source);
  if (!module) throw new Error(diagnostics[0].message);
  return module;
}

/** A shader whose `body` starts on line 3 and has `i`, its index in the workgroup. */
export const kernel = (size: number, body: string, declarations = ''): string =>
  `enable subgroups; diagnostic(off, subgroup_uniformity); ${IO} ${declarations}
@compute @workgroup_size(${size}) fn main(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {
${body}
}`;

/** Runs a shader on `count` words, where word `i` is `i`. */
export function run(shader: string | IrModule, count: number, options: ComputeOptions = {}) {
  const data = Uint32Array.from({ length: count }, (_, i) => i);
  const module = typeof shader === 'string' ? moduleOf(shader) : shader;
  const result = runCompute(module, { buffers: [{ group: 0, binding: 0, data }], ...options });
  return {
    ...result,
    words: [...data],
    kinds: result.faults.map(({ kind, location }) => `${kind}${location ? ` ${location.line}` : ''}`),
  };
}
