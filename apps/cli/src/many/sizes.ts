import { numberTable } from '../output/table.js';

/** The bytes of one input and of its output. */
export interface Size {
  readonly file: string;
  readonly output: string;
  readonly before: number;
  readonly after: number;
}

function change(before: number, after: number): string {
  if (before === 0) return '';
  return `${after > before ? '+' : ''}${((100 * (after - before)) / before).toFixed(1)}%`;
}

/** A row for each output, and a total if there are several. */
export function sizeTable(sizes: readonly Size[]): string {
  const sum = (key: 'before' | 'after'): number => sizes.reduce((total, size) => total + size[key], 0);
  const total = sizes.length > 1 ? [{ output: 'Total', before: sum('before'), after: sum('after') }] : [];
  const rows = [
    ['Output', 'Bytes in', 'Bytes out', 'Change'],
    ...[...sizes, ...total].map(({ output, before, after }) => [
      output,
      `${before}`,
      `${after}`,
      change(before, after),
    ]),
  ];
  return numberTable(rows, 11);
}
