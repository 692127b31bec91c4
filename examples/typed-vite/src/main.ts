import code, {
  type Ball,
  bindGroups,
  buffers,
  constants,
  entryPoints,
  pipelineConstants,
  World,
} from './balls.wgsl';

const output = document.querySelector('#heights') as HTMLElement;
const adapter = await navigator.gpu?.requestAdapter();
if (!adapter) {
  output.textContent = 'This browser has no WebGPU.';
  throw new Error('no adapter');
}
const device = await adapter.requestDevice();

function upload(bytes: ArrayBuffer, usage: number): GPUBuffer {
  const buffer = device.createBuffer({ size: bytes.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(buffer, 0, bytes);
  return buffer;
}

const start = [10, 20, 30].map((height): Ball => ({ position: [0, height, 0], velocity: [1, 0, 0] }));
const world = upload(World.pack({ gravity: [0, -8, 0], interval: 0.5 }), GPUBufferUsage.UNIFORM);
const balls = upload(buffers.balls.pack(start), GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
const result = upload(new ArrayBuffer(balls.size), GPUBufferUsage.MAP_READ);

const layout = device.createBindGroupLayout(bindGroups[0].layout);
const pipeline = device.createComputePipeline({
  layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
  compute: {
    module: device.createShaderModule({ code }),
    entryPoint: entryPoints.fall.name,
    constants: pipelineConstants({ bounce: 0.5 }),
  },
});

const encoder = device.createCommandEncoder();
const pass = encoder.beginComputePass();
pass.setPipeline(pipeline);
pass.setBindGroup(0, bindGroups[0].create(device, layout, { world, balls }));
pass.dispatchWorkgroups(Math.ceil(start.length / entryPoints.fall.workgroupSize[0]));
pass.end();
encoder.copyBufferToBuffer(balls, 0, result, 0, balls.size);
device.queue.submit([encoder.finish()]);

await result.mapAsync(GPUMapMode.READ);
const heights = buffers.balls.unpack(result.getMappedRange()).map(({ position }) => position[1]);
output.textContent = `Heights after ${constants.STEPS} steps: ${heights.join(', ')}`;
