/** Rows of a name, set flush left, and of numbers, each set flush right in `cellWidth` columns. */
export function numberTable(rows: readonly (readonly string[])[], cellWidth: number): string {
  const width = rows.reduce((most, [name]) => Math.max(most, name.length), 0);
  return rows
    .map(
      ([name, ...cells]) =>
        `${name.padEnd(width)}${cells.map((cell) => cell.padStart(cellWidth)).join('')}\n`,
    )
    .join('');
}
