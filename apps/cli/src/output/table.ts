type Rows = readonly (readonly string[])[];

/** Each row as a line, with the columns lined up and two spaces apart. */
export function alignedRows(rows: Rows, flush: 'left' | 'right'): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const padded = (cell: string, i: number): string =>
    flush === 'left' ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

/** Rows of a name, set flush left, and of numbers, each set flush right in `cellWidth` columns. */
export function numberTable(rows: Rows, cellWidth: number): string {
  const width = rows.reduce((most, [name]) => Math.max(most, name.length), 0);
  return rows
    .map(
      ([name, ...cells]) =>
        `${name.padEnd(width)}${cells.map((cell) => cell.padStart(cellWidth)).join('')}\n`,
    )
    .join('');
}
