import { Random, withoutSpinning } from '@lanewise/oracles';
import { createPipeline, type Drawing, outputsOnDevice, withErrors } from '@lanewise/webgpu/runtime';
import type { Entry } from './interface.js';
import { pipelineShape } from './pipelines.js';
import { resourcesFor, vertexData } from './resources.js';

/** Each scene has other uniforms, textures and vertices, and so takes other branches. */
const SCENES = 4;

/** Every channel of every target of every scene. */
export type Image = number[];

/** Draws with a vertex or fragment entry point of `code`. The same entry always gets the same inputs. */
export async function draw(device: GPUDevice, entry: Entry, code: string): Promise<Image> {
  const shape = { ...pipelineShape(device, entry), code };
  const drawing = shape.draw as Drawing;
  const pipeline = await withErrors(device, () => createPipeline(device, shape));
  const drawScene = async (seed: number): Promise<Image> => {
    const random = new Random(seed);
    const resources = resourcesFor(entry, random);
    const vertices = drawing.vertices && {
      ...drawing.vertices,
      data: vertexData(entry, drawing.vertices.data.byteLength, random),
    };
    const job = { ...shape, ...resources, draw: { ...drawing, vertices } };
    const { targets, depth } = await outputsOnDevice(device, job, pipeline);
    return [...targets, depth].flatMap((texels, index) => {
      const isInteger = drawing.targets[index]?.endsWith('int');
      return texels ? [...(isInteger ? new Uint32Array(texels) : new Float32Array(texels))] : [];
    });
  };
  const scenes = Array.from({ length: SCENES }, (_, seed) => drawScene(seed));
  return (await withoutSpinning(Promise.all(scenes))).flat();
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
