/** Prints a Markdown table, ready for the docs. */
export function printTable(
  headings: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const cells = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) =>
    Math.max(3, ...cells.map((row) => row[column].length)),
  );
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  for (const row of cells) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
  console.log();
}
