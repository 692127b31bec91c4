/** What a job leaves, and how that is compared with another run or with the values that it expects. */

import { datumText, F16, isFloat, type ScalarType, type Type } from '@lanewise/ir';
import { bytesOf, pathText, visitScalars } from '../layout.js';
import { isClose, smallMagnitude } from '../outputs.js';
import { JobError } from './fields.js';
import type { BindingValues } from './job.js';
import { writeNpy } from './npy.js';
import { type Resource, Resources } from './resources.js';
import { pngOf, toStored } from './textures.js';
import { type BufferValues, type PlainValue, readerOf, scalarsOf, unpack } from './unpack.js';

/** One buffer or texture of a job, after its dispatches. */
export interface JobOutput extends Readonly<Resource> {
  readonly values: BufferValues;
  /** The values before the first dispatch. */
  readonly initial: () => BufferValues;
  /** The same by member name, with arrays cut short after `limit` scalars. */
  readonly value: (limit?: number) => PlainValue;
}

export interface JobDifference {
  /** Such as `result[12]` or `particles[3].mass`. */
  readonly where: string;
  readonly a: number;
  readonly b: number;
}

/** The first value in a binding that is not what the job expects. */
export interface JobMismatch {
  readonly where: string;
  readonly found: number;
  readonly expected: number;
  readonly message: string;
}

/** How far apart `close` lets two floats be, as a share of the larger, or of a small value that the run wrote. */
export const CLOSE = 1e-4;
const F16_ROUNDING = 2 ** -9;

/** What each resource holds now. */
export function outputsOf(resources: Resources): JobOutput[] {
  const { module, job, used, seed } = resources;
  let before: Resources | undefined;
  return resources.all.map((resource, i) => ({
    ...resource,
    values: scalarsOf(resource.type, resource.data),
    initial: () => {
      before ??= new Resources(module, job, used, seed);
      return scalarsOf(resource.type, before.all[i].data);
    },
    value: (limit) => unpack(resource.shownAs, resource.data.byteLength, readerOf(resource.data), limit),
  }));
}

/** An output as a file of the kind that `name` ends in: `.npy`, `.png`, or else its bytes. */
export function outputFile({ name: binding, image, data, values }: JobOutput, name: string): Uint8Array {
  if (/\.npy$/i.test(name)) return writeNpy(values);
  if (!/\.png$/i.test(name)) return image ? bytesOf(toStored(image, data)) : new Uint8Array(data);
  if (image) return pngOf(image, data);
  throw new JobError(`'${binding}' is no texture, so it cannot be written as a PNG`);
}

function placeText({ name, image }: Resource, path: readonly (string | number)[]): string {
  if (!image) return name + pathText(path);
  const [texel, channel] = path as number[];
  const [width, height, depth] = image.size;
  const position = [texel % width, Math.floor(texel / width) % height, Math.floor(texel / width / height)];
  return `${name}(${position.slice(0, depth > 1 ? 3 : 2).join(', ')})${channel === undefined ? '' : `.${'rgba'[channel]}`}`;
}

type Differences = JobDifference & { readonly scalar: ScalarType; count: number };

/** The first place where two sets of values differ, and how many do. `agree` judges floats that are not equal. */
function differences(
  resource: Resource,
  type: Type,
  lists: readonly BufferValues[],
  agree: (a: number, b: number, scalar: ScalarType) => boolean,
): Differences | undefined {
  const isSorted = resource.compare === 'sorted';
  const [left, right] = lists.map((list) => (isSorted ? list.toSorted() : list));
  if (left.every((value, i) => isClose(value, right[i], 0, 0))) return undefined;
  const isExact = isSorted || resource.compare === 'exact';
  let first: Differences | undefined;
  let next = 0;
  visitScalars(type, resource.data.byteLength, (_, scalar, path) => {
    const [a, b] = [left[next], right[next++]];
    if (isClose(a, b, 0, 0) || (!isExact && isFloat(scalar) && agree(a, b, scalar))) return false;
    first ??= {
      where: isSorted ? `sorted ${resource.name}[${next - 1}]` : placeText(resource, path),
      a,
      b,
      scalar,
      count: 0,
    };
    first.count++;
    return false;
  });
  return first;
}

/** A value that rounds the other way moves a texel by one step of its format, which lies between 0 and 1. */
function texelStep({ image }: Resource): number {
  if (!image?.format.name.includes('norm')) return 0;
  const { format } = image;
  const top = format.encode(1, 0);
  return 1.001 * (1 - format.decode(top - 1, 0));
}

/** The first place where two runs of a job differ, comparing each buffer as the job says. */
export function compareJobOutputs(
  a: readonly JobOutput[],
  b: readonly JobOutput[],
  tolerance?: number,
): JobDifference | undefined {
  for (const [position, output] of a.entries()) {
    const { compare, type, values, initial } = output;
    if (compare === 'none') continue;
    const share = tolerance ?? output.tolerance ?? CLOSE;
    let slack: number | undefined;
    const smallChange = (before: BufferValues): number =>
      smallMagnitude(values.filter((value, i) => value !== before[i]));
    const found = differences(output, type, [values, b[position].values], (x, y) => {
      slack ??= Math.max(share * smallChange(initial()), texelStep(output));
      return isClose(x, y, share, slack);
    });
    if (found) return { where: found.where, a: found.a, b: found.b };
  }
  return undefined;
}

/** Where the resources do not hold what `expect` gives. What it leaves out may be anything. */
export function mismatchesOf(resources: Resources, expect: BindingValues, path: string): JobMismatch[] {
  return Object.entries(expect).flatMap(([name, value]) => {
    const resource = resources.named(name, path);
    const { shownAs, data, image, tolerance } = resource;
    const expected = scalarsOf(shownAs, resources.overlaid(resource, value, `${path}.${name}`));
    const small = smallMagnitude(expected) || 1;
    const found = differences(resource, shownAs, [scalarsOf(shownAs, data), expected], (a, b, scalar) => {
      const share = tolerance ?? (scalar === F16 || image?.format.bits === 16 ? F16_ROUNDING : CLOSE);
      return isClose(a, b, share, Math.max(share * small, texelStep(resource)));
    });
    if (!found) return [];
    const { where, a, b, scalar, count } = found;
    const others =
      count > 1 ? `, and ${count - 1} more ${count > 2 ? 'values differ' : 'value differs'}` : '';
    const when = path === 'expect' ? '' : `after ${path.replace('.expect', '')}, `;
    const message = `${when}${where} is ${datumText(scalar, a)}, but ${datumText(scalar, b)} is expected${others}`;
    return [{ where, found: a, expected: b, message }];
  });
}
