import Papa from "papaparse";
import { asPlainText } from "../wording/index.js";
import type { Mark } from "./mark.js";
import { describeFaults } from "./wording.js";

const COUNTS = ["boards", "correct", "wrong", "duplicates", "missingCount"] as const;
const FAULTS_IN_CELL = 3;
/** A spreadsheet would run such a cell, so it is written after an apostrophe. */
const FORMULA = /^\s*[=+\-@]/;

/** A heading, and a row for each file. Names and messages stay text, in a terminal too. */
export function marksAsCsv(marks: readonly Mark[]): string {
  const data = marks.map((mark) => [
    asPlainText(mark.file),
    mark.passed,
    ...COUNTS.map((field) => mark[field]),
    asPlainText(mark.error ?? ""),
    asPlainText(describeFaults({ ...mark, error: undefined }, FAULTS_IN_CELL).join(" ")),
  ]);
  const fields = ["file", "passed", ...COUNTS, "error", "details"];
  return `${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}
