import type { LineWeights, Reason, Square } from "@queenside/core";
import { columnName, rowName, squareName } from "@queenside/core/board";
import { withCommas } from "../wording/index.js";

const HEADINGS: Record<keyof LineWeights, string> = {
  rows: "Rows",
  columns: "Columns",
  rising: "Rising diagonals, by their left ends",
  falling: "Falling diagonals, by their left ends",
};

export const FAMILIES = Object.keys(HEADINGS) as (keyof LineWeights)[];

/** A row starts at the left, a column at the top, and a diagonal at its left end. */
export function endsOf(
  n: number,
  family: keyof LineWeights,
  index: number,
): { from: Square; to: Square } {
  const last = n - 1;
  if (family === "rows") return { from: [index, 0], to: [index, last] };
  if (family === "columns") return { from: [0, index], to: [last, index] };
  const [top, bottom] = [Math.max(0, index - last), Math.min(index, last)];
  return family === "rising"
    ? { from: [bottom, index - bottom], to: [top, index - top] }
    : { from: [top, top - index + last], to: [bottom, bottom - index + last] };
}

/** A square's four weights added, which is 0 or more on a free square. */
export function weightAt(
  { rows, columns, rising, falling }: LineWeights,
  [row, column]: Square,
): number {
  return (
    rows[row] + columns[column] + rising[row + column] + falling[row - column + rows.length - 1]
  );
}

/** A reason's weights, a line of text for each kind of line, naming at most `most` of each kind. */
export function describeWeights(n: number, { weights }: Reason, most: number = 12): string[] {
  if (!weights) return [];
  const texts = FAMILIES.flatMap((family) => {
    const nameOf = (index: number): string => {
      if (family === "rows") return rowName(n, index);
      return family === "columns"
        ? columnName(n, index)
        : squareName(n, endsOf(n, family, index).from);
    };
    const lines = [...weights[family].entries()].filter(([, weight]) => weight !== 0);
    const named = lines
      .slice(0, most)
      .map(([at, weight]) => `${nameOf(at)} = ${withCommas(weight)}`);
    if (lines.length > most) named.push(`and ${withCommas(lines.length - most)} more`);
    return named.length > 0 ? `${HEADINGS[family]}: ${named.join(", ")}.` : [];
  });
  return [...texts, "Every other line weighs 0."];
}
