import type { Verdict } from "@queenside/profile/judge";
import { type Mark, describeFaults } from "@queenside/profile/marking";
import { asCsv } from "../csv/index.js";

const COUNTS = ["boards", "correct", "wrong", "duplicates", "missingCount"] as const;
const FAULTS_IN_CELL = 3;

/** A heading, and a row for each file. */
export function marksAsCsv(marks: readonly Mark[], question: string): string {
  return asCsv([
    ["file", "passed", ...COUNTS, "error", "details", "diagnosis", "message", "question"],
    ...marks.map((mark) => [
      mark.file,
      mark.passed,
      ...COUNTS.map((field) => mark[field]),
      mark.error,
      describeFaults({ ...mark, error: undefined, diagnosis: undefined }, FAULTS_IN_CELL).join(" "),
      mark.diagnosis?.code,
      mark.diagnosis?.message,
      question,
    ]),
  ]);
}

/** A heading, and a row for each program. */
export function verdictsAsCsv(verdicts: readonly Verdict[], question: string): string {
  return asCsv([
    ["file", "language", "passed", "failedAt", "diagnosis", "work", "message", "question"],
    ...verdicts.map(({ file, language, passed, failedAt, diagnosis, work, error }) => [
      ...[file, language, passed, failedAt, diagnosis?.code, work?.kind],
      error ?? (diagnosis ?? work)?.message,
      question,
    ]),
  ]);
}
