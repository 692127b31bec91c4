import { Random, readBuffer, withErrors } from '@lanewise/oracles';
import type { Entry } from './interface.js';
import { groupsOf } from './layouts.js';
import { PipelineMaker, targetsOf } from './pipelines.js';
import { createResource, createVertices } from './resources.js';

const SIZE = 32;
const VERTICES = 48;
/** Each scene has other uniforms, textures and vertices, and so takes other branches. */
const SCENES = 4;
const BYTES_PER_ROW = SIZE * 16;

/** Every channel of every target of every scene. */
export type Image = number[];

function drawScene(
  device: GPUDevice,
  entry: Entry,
  maker: PipelineMaker,
  pipeline: GPURenderPipeline,
  seed: number,
): [GPUTextureFormat, GPUBuffer][] {
  const random = new Random(seed);
  const attachment = (format: GPUTextureFormat): GPUTexture =>
    device.createTexture({
      size: [SIZE, SIZE],
      format,
      usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
    });
  const colours = targetsOf(entry).map((format) => format && attachment(format));
  const depth = entry.writesDepth ? attachment('depth32float') : undefined;

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: colours.map((texture) =>
      texture ? { view: texture.createView(), loadOp: 'clear', storeOp: 'store' } : null,
    ),
    depthStencilAttachment: depth && {
      view: depth.createView(),
      depthClearValue: 0,
      depthLoadOp: 'clear',
      depthStoreOp: 'store',
    },
  });
  pass.setPipeline(pipeline);
  groupsOf(entry).forEach((group, index) => {
    const entries = group.map((resource) => ({
      binding: resource.binding,
      resource: createResource(device, resource, entry, random),
    }));
    pass.setBindGroup(index, device.createBindGroup({ layout: maker.layouts[index], entries }));
  });
  if (entry.stage === 'fragment') pass.draw(3);
  else {
    if (entry.inputs.length > 0) pass.setVertexBuffer(0, createVertices(device, entry, VERTICES, random));
    pass.draw(VERTICES, 2);
  }
  pass.end();

  const copies = [...colours, depth]
    .filter((texture) => texture !== undefined)
    .map((texture): [GPUTextureFormat, GPUBuffer] => {
      const buffer = device.createBuffer({
        size: BYTES_PER_ROW * SIZE,
        usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.COPY_SRC,
      });
      encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: BYTES_PER_ROW }, [SIZE, SIZE]);
      return [texture.format, buffer];
    });
  device.queue.submit([encoder.finish()]);
  return copies;
}

/** Draws with a vertex or fragment entry point of `code`. The same entry always gets the same inputs. */
export async function draw(device: GPUDevice, entry: Entry, code: string): Promise<Image> {
  const copies = await withErrors(device, () => {
    const maker = new PipelineMaker(device, entry);
    const pipeline = maker.create(code) as GPURenderPipeline;
    return Array.from({ length: SCENES }, (_, seed) =>
      drawScene(device, entry, maker, pipeline, seed),
    ).flat();
  });
  const targets = await Promise.all(
    copies.map(async ([format, buffer]) => {
      const words = await readBuffer(device, buffer);
      return [...(format.endsWith('float') ? new Float32Array(words.buffer) : words)];
    }),
  );
  return targets.flat();
}

/** Whether enough was drawn for a comparison to mean something. */
export function isInformative(image: Image): boolean {
  return new Set(image.filter(Number.isFinite)).size > 8;
}

const TOLERANCE = 1e-3;
/** Rounding can move a pixel across a triangle's edge or a threshold. */
const MOST_OUTLIERS = 0.002;

/** How two images differ by more than rounding, or `undefined`. Where `before` is not finite WGSL allows anything. */
export function imageDifference(before: Image, after: Image): string | undefined {
  const outliers: number[] = [];
  let drawn = 0;
  before.forEach((value, index) => {
    if (!Number.isFinite(value)) return;
    if (value !== 0) drawn++;
    if (!(Math.abs(value - after[index]) <= TOLERANCE * Math.max(0.1, Math.abs(value)))) outliers.push(index);
  });
  if (outliers.length <= MOST_OUTLIERS * drawn) return undefined;
  const [first] = outliers;
  return `${outliers.length} of ${drawn} channels differ; the first is ${after[first]}, not ${before[first]}`;
}
