import type { Verdict } from "@queenside/profile/judge";
import { type Mark, describeFaults } from "@queenside/profile/marking";
import Papa from "papaparse";
import { asPlainText } from "../wording/index.js";

type Cell = string | number | boolean | null | undefined;

const COUNTS = ["boards", "correct", "wrong", "duplicates", "missingCount"] as const;
const FAULTS_IN_CELL = 3;
/** A spreadsheet would run such a cell, so it is written after an apostrophe. */
const FORMULA = /^\s*[=+\-@]/;
/** One that splits at semicolons heeds the quotes of a row's first cell, and of no other. */
const INNER_FORMULA = /(?<=[;\n])(?=[\s"]*[=+\-@])/g;

/** A heading, and a row for each file. */
export function marksAsCsv(marks: readonly Mark[], question: string): string {
  return asCsv(
    ["file", "passed", ...COUNTS, "error", "details", "diagnosis", "message", "question"],
    marks.map((mark) => [
      mark.file,
      mark.passed,
      ...COUNTS.map((field) => mark[field]),
      mark.error,
      describeFaults({ ...mark, error: undefined, diagnosis: undefined }, FAULTS_IN_CELL).join(" "),
      mark.diagnosis?.code,
      mark.diagnosis?.message,
      question,
    ]),
  );
}

/** A heading, and a row for each program. */
export function verdictsAsCsv(verdicts: readonly Verdict[], question: string): string {
  return asCsv(
    ["file", "language", "passed", "failedAt", "diagnosis", "work", "message", "question"],
    verdicts.map(({ file, language, passed, failedAt, diagnosis, work, error }) => [
      ...[file, language, passed, failedAt, diagnosis?.code, work?.kind],
      error ?? (diagnosis ?? work)?.message,
      question,
    ]),
  );
}

/** Names and messages stay text, in a terminal too. */
function asCsv(fields: string[], rows: Cell[][]): string {
  const asText = (cell: Cell, column: number): Cell =>
    typeof cell === "string"
      ? asPlainText(cell).replace(INNER_FORMULA, column > 0 ? "'" : "")
      : cell;
  const quotes = (cell: Cell): boolean => String(cell).includes(";");
  const data = rows.map((row) => row.map(asText));
  return `${Papa.unparse({ fields, data }, { quotes, escapeFormulae: FORMULA, newline: "\n" })}\n`;
}
