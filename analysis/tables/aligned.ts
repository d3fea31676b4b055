/** Lines of cells, padded into columns. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number =>
    rows.reduce(
      (widest, row) => Math.max(widest, column < row.length - 1 ? row[column].length : 0),
      0,
    );
  const widths = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, column) =>
    width(column),
  );
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, column) => cell.padEnd(widths[column]))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}
