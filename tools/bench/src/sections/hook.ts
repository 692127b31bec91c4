import { whenSpecialized, wrapDevice } from '@lanewise/compiler';
import { openOwnDevice } from '@lanewise/oracles';
import { printTable, type Section } from '../section.js';
import { median, timeOnce } from '../timing.js';

const WORDS = 12;
const SOURCE = `@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> shape: array<vec4u, ${WORDS / 4}>;
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
  let parts = id.x / shape[0] + id.y / shape[1] + id.z / shape[2];
  out[id.x] = parts.x + parts.y + parts.z + parts.w;
}`;
const SHAPES = [1, 2, 3, 4].map((first) => Uint32Array.from({ length: WORDS }, (_, i) => first + i));
const DISPATCHES = 960;

/** Dispatches as machine-learning runtimes do: each with a write of its uniforms and a new bind group. */
function dispatcher(device: GPUDevice): (perPass: number) => void {
  const { queue } = device;
  const pipeline = device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: SOURCE }) },
  });
  const layout = pipeline.getBindGroupLayout(0);
  const out = device.createBuffer({ size: 256, usage: GPUBufferUsage.STORAGE });
  const uniforms = SHAPES.map(({ byteLength: size }) =>
    device.createBuffer({ size, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST }),
  );
  return (perPass) => {
    for (let count = 0; count < DISPATCHES; ) {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      for (const end = count + perPass; count < end; count++) {
        const buffer = uniforms[count % SHAPES.length];
        queue.writeBuffer(buffer, 0, SHAPES[count % SHAPES.length]);
        const entries = [out, buffer].map((bound, binding) => ({ binding, resource: { buffer: bound } }));
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
        pass.dispatchWorkgroups(1);
      }
      pass.end();
      queue.submit([encoder.finish()]);
    }
  };
}

export const hook: Section = {
  summary: 'what watching for live specialisation adds to a dispatch',
  async run({ clock, rounds }) {
    const [plain, wrapped] = [await openOwnDevice('null'), await openOwnDevice('null')];
    let variants = 0;
    wrapDevice(wrapped, { specialize: { onSwap: () => variants++ } });
    const contenders = [plain, wrapped].map(dispatcher);
    const rows: string[][] = [];
    for (const perPass of [16, 1]) {
      const samples: number[][] = [];
      for (let round = -10; round < 20 * rounds; round++) {
        const pair: number[] = [];
        for (const dispatch of contenders)
          pair.push((1000 * (await timeOnce(clock, () => dispatch(perPass)))) / DISPATCHES);
        await Promise.all([
          whenSpecialized(wrapped),
          ...[plain, wrapped].map(({ queue }) => queue.onSubmittedWorkDone()),
        ]);
        if (round >= 0) samples.push(pair);
      }
      const figures = [samples.map(([a]) => a), samples.map(([, b]) => b), samples.map(([a, b]) => b - a)];
      rows.push([`${perPass}`, ...figures.map((list) => median(list).toFixed(1))]);
    }
    printTable(
      `Microseconds for a dispatch on Dawn's null device, choosing among ${variants} variants`,
      ['Dispatches in a pass', 'Plain', 'Wrapped', 'Added'],
      rows,
    );
  },
};
