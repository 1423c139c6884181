import Papa from "papaparse";
import { asPlainText } from "../wording/index.js";

export type Cell = string | number | boolean | null | undefined;

/** A spreadsheet would run such a cell, so it is written after an apostrophe. */
const FORMULA = /^\s*[=+\-@]/;
/** One that splits at semicolons heeds the quotes of a row's first cell, and of no other. */
const INNER_FORMULA = /(?<=[;\n])(?=[\s"]*[=+\-@])/g;

/** Rows as CSV, each with its line break. Names and messages stay text, in a terminal too. */
export function asCsv(rows: readonly (readonly Cell[])[]): string {
  const asText = (cell: Cell, column: number): Cell =>
    typeof cell === "string"
      ? asPlainText(cell).replace(INNER_FORMULA, column > 0 ? "'" : "")
      : cell;
  const quotes = (cell: Cell): boolean => String(cell).includes(";");
  const data = rows.map((row) => row.map(asText));
  return `${Papa.unparse(data, { quotes, escapeFormulae: FORMULA, newline: "\n" })}\n`;
}
