import { runPasses } from '@lanewise/pass-manager';
import { dce, deadStores, forward, gvn, lowerStacks, promote, simplify } from '@lanewise/passes';
import { writeWgsl } from '@lanewise/webgpu';
import { runOnDevice } from '@lanewise/webgpu/runtime';
import { buildGradient, WORKGROUP_SIZE } from './gradient.js';

export interface Point {
  readonly start: number;
  readonly rate: number;
}

export interface Gradient {
  readonly result: number;
  readonly byStart: number;
  readonly byRate: number;
}

/** The kernel as WGSL, with its stack lowered to arrays that are just long enough. */
export function gradientShader(): string {
  const module = buildGradient();
  runPasses(module, [forward, deadStores, lowerStacks, promote, simplify, gvn, dce], { verify: true });
  return writeWgsl(module).code;
}

export async function gradientsAt(device: GPUDevice, points: readonly Point[]): Promise<Gradient[]> {
  const workgroups = Math.ceil(points.length / WORKGROUP_SIZE);
  const data = new Float32Array(4 * WORKGROUP_SIZE * workgroups);
  data.set(points.flatMap(({ start, rate }) => [start, rate, 0, 0]));
  const buffers = [{ group: 0, binding: 0, usage: 'storage' as const, data }];
  const [bytes] = await runOnDevice(device, { code: gradientShader(), buffers, dispatch: [workgroups] });
  const rows = new Float32Array(bytes);
  return points.map((_, i) => ({ result: rows[4 * i], byStart: rows[4 * i + 1], byRate: rows[4 * i + 2] }));
}
