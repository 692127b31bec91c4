import { readDatum } from '@lanewise/interpreter';
import { F32 } from '@lanewise/ir';
import { isClose, smallMagnitude, visitScalars } from '@lanewise/verify';
import { copyOf, type PlannedBuffer, toleranceOf } from './plan.js';
import type { BufferReport, BufferValues, PictureReport, RunReport } from './report.js';
import { shapeOf } from './shape.js';

type Compared = Pick<PlannedBuffer, 'name' | 'type' | 'data' | 'compare'>;

function valuesOf({ type }: Compared, contents: ArrayBuffer): Float64Array {
  const view = new DataView(contents);
  const values: number[] = [];
  visitScalars(type, view.byteLength, (offset, scalar) => {
    const value = readDatum(view, offset, scalar);
    values.push(typeof value === 'number' ? value : Number.NaN);
    return false;
  });
  return Float64Array.from(values);
}

export function inputValues(buffer: Compared): BufferValues {
  const columns = [{ title: 'Value', values: valuesOf(buffer, copyOf(buffer.data)) }];
  return { name: buffer.name, shape: shapeOf(buffer.type, buffer.data.byteLength), columns };
}

export function compareBuffer(buffer: Compared, first: ArrayBuffer, second: ArrayBuffer): BufferReport {
  const { name, type, compare } = buffer;
  const [initial, before, after] = [copyOf(buffer.data), first, second].map((bytes) =>
    valuesOf(buffer, bytes),
  );
  const [left, right] = compare === 'sorted' ? [before.toSorted(), after.toSorted()] : [before, after];
  const changed = before.filter((value, at) => !Object.is(value, initial[at]));
  const scale = smallMagnitude(changed);
  const differences: number[] = [];
  let at = 0;
  visitScalars(type, first.byteLength, (_offset, scalar) => {
    const share = compare === 'close' ? toleranceOf(scalar) : 0;
    if (compare !== 'none' && !isClose(left[at], right[at], share, share * scale)) differences.push(at);
    at++;
    return false;
  });
  return {
    name,
    shape: shapeOf(type, first.byteLength),
    columns: [
      { title: 'At first', values: initial },
      { title: compare === 'sorted' ? 'Original (sorted)' : 'Original', values: left },
      { title: compare === 'sorted' ? 'Optimised (sorted)' : 'Optimised', values: right },
    ],
    written: changed.length,
    finite: changed.filter(Number.isFinite).length,
    differing: compare === 'none' ? undefined : differences.length,
    differences: Uint32Array.from(differences),
  };
}

/** A square of texels, with `channels` numbers for each. */
export interface Picture {
  readonly name: string;
  readonly size: number;
  readonly channels: number;
  readonly values: Float32Array | Int32Array | Uint32Array;
  /** Not zero where a fragment was drawn, whatever its colour. */
  readonly depth?: Float32Array | undefined;
}

/** A texel that nothing wrote stays transparent. Any other is shown opaque, whatever its alpha. */
function imageOf({ size, channels, values, depth }: Picture): ImageData {
  const image = new ImageData(size, size);
  const scale = values instanceof Float32Array ? 255 : 1;
  for (let texel = 0; texel < size * size; texel++) {
    for (let channel = 0; channel < channels; channel++) {
      const value = values[texel * channels + channel];
      if (channel < 3) image.data[texel * 4 + channel] = value * scale;
      if (value !== 0 || depth?.[texel]) image.data[texel * 4 + 3] = 255;
    }
  }
  return image;
}

export function comparePicture(before: Picture, after: Picture): PictureReport {
  const { name, channels, values, depth } = before;
  const share = values instanceof Float32Array ? 10 * toleranceOf(F32) : 0;
  const slack = share * smallMagnitude(values);
  let [finite, nonFinite, differing] = [0, 0, 0];
  for (let start = 0; start < values.length; start += channels) {
    const pixel = values.subarray(start, start + channels);
    const isDrawn = Boolean(depth?.[start / channels]);
    if (!pixel.every(Number.isFinite)) nonFinite++;
    else if (isDrawn || pixel.some(Boolean)) finite++;
    // Only its depth tells a fragment of zeros from one that was discarded.
    const isDrawnByOne = isDrawn !== Boolean(after.depth?.[start / channels]);
    if (isDrawnByOne || pixel.some((value, at) => !isClose(value, after.values[start + at], share, slack)))
      differing++;
  }
  return { name, before: imageOf(before), after: imageOf(after), finite, nonFinite, differing };
}

/**
 * Why results that do not differ show nothing, if that is so. A store of the value that a place already holds
 * leaves no trace, so `didStore` is asked when nothing changed.
 */
export function lackOfEvidence(
  { buffers, pictures, problems }: Pick<RunReport, 'buffers' | 'pictures' | 'problems'>,
  didStore: () => boolean = () => false,
): string | undefined {
  const compared = buffers.filter(({ differing }) => differing !== undefined);
  if (problems.some(({ kind }) => kind !== 'out-of-bounds'))
    return 'WGSL leaves the results of the original open.';
  if ([...compared, ...pictures].some(({ finite }) => finite > 0)) return undefined;
  if (compared.some(({ written }) => written > 0) || pictures.some(({ nonFinite }) => nonFinite > 0))
    return 'Every result is a NaN or an infinity, so there is nothing to compare. Try other inputs.';
  return compared.length > 0 && didStore()
    ? undefined
    : 'Neither version wrote anything to compare. Try other inputs.';
}
