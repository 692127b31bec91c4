import type { DeviceJob, DeviceStage } from './job.js';

export type DevicePipeline = GPUComputePipeline | GPURenderPipeline;

/** The pipeline that a job runs. */
export function createPipeline(device: GPUDevice, job: Omit<DeviceJob, 'buffers'>): DevicePipeline {
  const { draw, layouts } = job;
  const stageOf = ({ code, entryPoint, constants }: DeviceStage): GPUProgrammableStage => ({
    module: typeof code === 'string' ? device.createShaderModule({ code }) : code,
    entryPoint,
    constants,
  });
  const bindGroupLayouts = layouts?.map((group) => device.createBindGroupLayout(group));
  const layout = bindGroupLayouts ? device.createPipelineLayout({ bindGroupLayouts }) : 'auto';
  if (!draw) return device.createComputePipeline({ layout, compute: stageOf(job) });
  return device.createRenderPipeline({
    layout,
    vertex: { ...stageOf(draw.vertex ?? job), buffers: draw.vertices ? [draw.vertices.layout] : [] },
    fragment: {
      ...stageOf(draw.fragment ?? job),
      targets: Array.from(draw.targets, (format) => (format ? { format } : null)),
    },
    primitive: draw.primitive,
    depthStencil: draw.hasDepth
      ? { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'always' }
      : undefined,
  });
}
