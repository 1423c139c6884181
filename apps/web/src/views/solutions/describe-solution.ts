import { squareName } from "@queenside/core/board";

const MOST_NAMED = 26;
const NAMED_OF_MANY = 3;

/** The queens' squares from the top, or the first few of very many. */
export function describeSolution(columns: readonly number[]): string {
  const n = columns.length;
  const named = n > MOST_NAMED ? columns.slice(0, NAMED_OF_MANY) : columns;
  const names = named.map((column, row) => squareName(n, [row, column])).join(" ");
  return n > MOST_NAMED ? `${names} and so on` : names || "no queens";
}
