import type { BufferValues } from './report.js';
import { scalarAt } from './shape.js';

/** The fewest digits that name this very `f32`. A whole number is written in full. */
function floatText(value: number): string {
  if (!Number.isFinite(value) || Number.isSafeInteger(value)) return String(value);
  let digits = 1;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return String(Number(value.toPrecision(digits)));
}

/** The place of one scalar, and then its value in each column. */
export function rowAt({ name, shape, columns }: BufferValues, index: number): string[] {
  const { path, scalar } = scalarAt(shape, index);
  const textOf = scalar.startsWith('f') ? floatText : String;
  return [name + path, ...columns.map(({ values }) => textOf(values[index]))];
}

export function csvOf(buffer: BufferValues): string {
  const head = ['Place', ...buffer.columns.map(({ title }) => title)];
  const rows = Array.from({ length: buffer.shape.scalars }, (_, index) => rowAt(buffer, index));
  return [head, ...rows].map((cells) => `${cells.join(',')}\n`).join('');
}
