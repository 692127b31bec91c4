import { readDatum } from '@lanewise/interpreter';
import { F32, isFloat, type ScalarType } from '@lanewise/ir';
import { isClose, pathText, smallMagnitude, visitScalars } from '@lanewise/verify';
import { copyOf, type PlannedBuffer, toleranceOf } from './plan.js';
import type { BufferReport, PictureReport, RunReport } from './report.js';

const MAX_ROWS = 64;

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

const textOf = (value: number, scalar: ScalarType): string =>
  String(isFloat(scalar) ? Number(value.toPrecision(7)) : value);

export function compareBuffer(buffer: Compared, first: ArrayBuffer, second: ArrayBuffer): BufferReport {
  const { name, type, compare } = buffer;
  const [initial, before, after] = [copyOf(buffer.data), first, second].map((bytes) =>
    valuesOf(buffer, bytes),
  );
  if (compare === 'sorted') for (const values of [initial, before, after]) values.sort();
  const differences: BufferReport['rows'][number][] = [];
  const writes: typeof differences = [];
  const scale = smallMagnitude(before.filter((value, at) => value !== initial[at]));
  let [count, written, finite, differing] = [0, 0, 0, 0];
  visitScalars(type, first.byteLength, (_offset, scalar, path) => {
    const at = count++;
    const share = compare === 'close' ? toleranceOf(scalar) : 0;
    const differs = compare !== 'none' && !isClose(before[at], after[at], share, share * scale);
    const isWritten = !Object.is(initial[at], before[at]);
    differing += Number(differs);
    written += Number(isWritten);
    finite += Number(isWritten && Number.isFinite(before[at]));
    const rows = differs ? differences : writes;
    if ((differs || isWritten) && rows.length < MAX_ROWS) {
      const where = name + pathText(path);
      rows.push({ where, before: textOf(before[at], scalar), after: textOf(after[at], scalar), differs });
    }
    return false;
  });
  return {
    name: compare === 'sorted' ? `${name}, sorted` : name,
    count,
    written,
    finite,
    differing: compare === 'none' ? undefined : differing,
    rows: [...differences, ...writes].slice(0, MAX_ROWS),
  };
}

/** A square of texels, with `channels` numbers for each. */
export interface Picture {
  readonly name: string;
  readonly size: number;
  readonly channels: number;
  readonly values: Float32Array | Int32Array | Uint32Array;
}

/** A texel that nothing wrote stays transparent. Any other is shown opaque, whatever its alpha. */
function imageOf({ size, channels, values }: Picture): ImageData {
  const image = new ImageData(size, size);
  const scale = values instanceof Float32Array ? 255 : 1;
  for (let texel = 0; texel < size * size; texel++) {
    for (let channel = 0; channel < channels; channel++) {
      const value = values[texel * channels + channel];
      if (channel < 3) image.data[texel * 4 + channel] = value * scale;
      if (value !== 0) image.data[texel * 4 + 3] = 255;
    }
  }
  return image;
}

export function comparePicture(before: Picture, after: Picture): PictureReport {
  const { name, channels, values } = before;
  const share = values instanceof Float32Array ? 10 * toleranceOf(F32) : 0;
  const slack = share * smallMagnitude(values);
  let [finite, nonFinite, differing] = [0, 0, 0];
  for (let start = 0; start < values.length; start += channels) {
    const pixel = values.subarray(start, start + channels);
    if (!pixel.every(Number.isFinite)) nonFinite++;
    else if (pixel.some(Boolean)) finite++;
    if (pixel.some((value, at) => !isClose(value, after.values[start + at], share, slack))) differing++;
  }
  return { name, before: imageOf(before), after: imageOf(after), finite, nonFinite, differing };
}

/** Why results that do not differ show nothing, if that is so. */
export function lackOfEvidence({
  buffers,
  pictures,
  problems,
}: Pick<RunReport, 'buffers' | 'pictures' | 'problems'>): string | undefined {
  const compared = buffers.filter(({ differing }) => differing !== undefined);
  if (problems.some(({ kind }) => kind !== 'out-of-bounds'))
    return 'WGSL leaves the results of the original open.';
  if ([...compared, ...pictures].some(({ finite }) => finite > 0)) return undefined;
  return compared.some(({ written }) => written > 0) || pictures.some(({ nonFinite }) => nonFinite > 0)
    ? 'Every result is a NaN or an infinity, so there is nothing to compare. Try other inputs.'
    : 'Neither version wrote anything to compare. Try other inputs.';
}
