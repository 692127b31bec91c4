/** NumPy's `.npy` format: a magic string, a Python dictionary that describes the array, and then its bytes. */

import { F16, scalarFromBits } from '@lanewise/ir';
import { bytesOf } from '../layout.js';
import { JobError } from './fields.js';

const MAGIC = [0x93, ...'NUMPY'].map((part) => (typeof part === 'string' ? part.charCodeAt(0) : part));
const ALIGNMENT = 64;

type Reader = (view: DataView, at: number, isLittleEndian: boolean) => number;

const READERS: Readonly<Record<string, Reader>> = {
  b1: (view, at) => view.getUint8(at),
  u1: (view, at) => view.getUint8(at),
  i1: (view, at) => view.getInt8(at),
  u2: (view, at, little) => view.getUint16(at, little),
  i2: (view, at, little) => view.getInt16(at, little),
  u4: (view, at, little) => view.getUint32(at, little),
  i4: (view, at, little) => view.getInt32(at, little),
  u8: (view, at, little) => Number(view.getBigUint64(at, little)),
  i8: (view, at, little) => Number(view.getBigInt64(at, little)),
  f2: (view, at, little) => {
    const value = scalarFromBits(F16, view.getUint16(at, little));
    return typeof value === 'number' ? value : Number.NaN;
  },
  f4: (view, at, little) => view.getFloat32(at, little),
  f8: (view, at, little) => view.getFloat64(at, little),
};

/** The numbers of an array, with the last index changing fastest whichever way the file stores them. */
export function readNpy(bytes: Uint8Array, name: string): Float64Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 12 || MAGIC.some((byte, i) => bytes[i] !== byte))
    throw new JobError(`${name} is not a .npy file`);
  const start = bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
  const header = new TextDecoder().decode(bytes.subarray(10, start));
  const [, order, kind = ''] = /'descr':\s*'([<>|=])([a-z]\d)'/.exec(header) ?? [];
  const axes = /'shape':\s*\((.*?)\)/.exec(header)?.[1];
  const read = READERS[kind];
  if (!read || axes === undefined) throw new JobError(`${name} must hold an array of integers or floats`);
  const shape = (axes.match(/\d+/g) ?? []).map(Number);
  const count = shape.reduce((product, length) => product * length, 1);
  const size = Number(kind[1]);
  if (start + count * size > bytes.length)
    throw new JobError(`${name} is cut short: its header promises ${count} numbers`);
  const transposed = (index: number): number => {
    let [rest, place] = [index, 0];
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      place = place * shape[axis] + (rest % shape[axis]);
      rest = Math.floor(rest / shape[axis]);
    }
    return place;
  };
  const isByColumn = /'fortran_order':\s*True/.test(header);
  const numbers = new Float64Array(count);
  for (let i = 0; i < count; i++)
    numbers[i] = read(view, start + (isByColumn ? transposed(i) : i) * size, order !== '>');
  return numbers;
}

export function writeNpy(values: Float32Array | Float64Array | Int32Array | Uint32Array): Uint8Array {
  const kind = values instanceof Int32Array ? 'i' : values instanceof Uint32Array ? 'u' : 'f';
  const fields = `{'descr': '<${kind}${values.BYTES_PER_ELEMENT}', 'fortran_order': False, 'shape': (${values.length},), }`;
  const start = Math.ceil((10 + fields.length + 1) / ALIGNMENT) * ALIGNMENT;
  const bytes = new Uint8Array(start + values.byteLength);
  bytes.set([...MAGIC, 1, 0, start - 10, 0, ...new TextEncoder().encode(`${fields.padEnd(start - 11)}\n`)]);
  bytes.set(bytesOf(values), start);
  return bytes;
}
