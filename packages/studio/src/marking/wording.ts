import { plural, withCommas } from "../wording/index.js";
import type { Mark } from "./mark.js";

/** `90 correct, 1 wrong, 2 missing`, or why nothing could be read. */
export function describeMark(mark: Mark): string {
  const { boards, correct, wrong, duplicates, missingCount, error } = mark;
  if (boards === 0) return error ?? "";
  const missing = BigInt(missingCount ?? 0);
  const parts = [
    `${withCommas(correct)} correct`,
    wrong > 0 && `${withCommas(wrong)} wrong`,
    duplicates > 0 && `${withCommas(duplicates)} repeated`,
    missing > 0n && `${withCommas(missing)} missing`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** What is wrong, repeated and missing, a sentence for each, with `most` of each kind. */
export function describeFaults(mark: Mark, most: number): string[] {
  const some = (sentences: string[], inAll: number | bigint, kind: string): string[] => {
    const listed = sentences.slice(0, most);
    const more = BigInt(inAll) - BigInt(listed.length);
    return more > 0n && listed.length > 0
      ? [...listed, `And ${withCommas(more)} more ${kind}.`]
      : listed;
  };
  const wrong = mark.wrongBoards.map(({ line, problem }) => `Line ${line}: ${problem}.`);
  const repeats = mark.repeats.map(
    ({ line, firstLine }) => `Line ${line} repeats line ${firstLine}.`,
  );
  const missing = mark.missing.map((columns) => `Missing: [${columns.join(", ")}].`);
  return [
    ...(mark.error !== undefined && mark.boards > 0 ? [mark.error] : []),
    ...some(wrong, mark.wrong, "wrong"),
    ...some(repeats, mark.duplicates, "repeated"),
    ...some(missing, BigInt(mark.missingCount ?? 0), "missing"),
    ...(mark.wrong > 0 && mark.reading ? [mark.reading] : []),
  ];
}

/** `28 of 30 files passed.` */
export function describeMarks(passed: number, files: number): string {
  return `${withCommas(passed)} of ${plural(files, "file")} passed.`;
}
