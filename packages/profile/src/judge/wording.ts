import type { Board } from "@queenside/core";
import { flattenBoard, isEmptyBoard } from "@queenside/core/board";
import { plural, withCommas } from "@queenside/core/messages";
import type { Expectation, Mark, Place } from "./mark.js";

export const ASKED: Record<Expectation, string> = {
  one: "One solution",
  all: "All solutions",
  count: "The number of solutions",
};

/** `All solutions of the empty board of size 8`. */
export function describeQuestion(expect: Expectation, board: Board): string {
  const flat = flattenBoard(board);
  const kind = isEmptyBoard(flat) && !flat.regions ? "empty" : "given";
  const rules = flat.rules === "classic" ? "" : `, under the rules ${flat.rules}`;
  return `${ASKED[expect]} of the ${kind} board of size ${withCommas(flat.n)}${rules}`;
}

/** `90 correct, 1 wrong, 2 missing`, or what a file with no board comes to. */
export function describeMark(mark: Mark): string {
  const { boards, correct, wrong, duplicates, missingCount, claim, error } = mark;
  if (boards === 0 || claim !== undefined) {
    return error ?? `Rightly says that there are ${claim === "0" ? "no solutions" : claim}`;
  }
  const missing = BigInt(missingCount ?? 0);
  const parts = [
    `${withCommas(correct)} correct`,
    wrong > 0 && `${withCommas(wrong)} wrong`,
    duplicates > 0 && `${withCommas(duplicates)} repeated`,
    missing > 0n && `${withCommas(missing)} missing`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** `Line 4`, or `Board 3 on line 1` where a line holds several. */
export function describePlace({ sharesLines }: Mark, { line, number }: Place): string {
  return sharesLines ? `Board ${withCommas(number)} on line ${line}` : `Line ${line}`;
}

/** A solution's columns, counted as the file counts them. */
export function describeMissing({ base = 0 }: Mark, columns: readonly number[]): string {
  return `Missing: [${columns.map((column) => column + base).join(", ")}].`;
}

/** The likely mistake, and then what is wrong, repeated and missing, with `most` of each kind. */
export function describeFaults(mark: Mark, most: number): string[] {
  const some = (sentences: string[], inAll: number | bigint, kind: string): string[] => {
    const listed = sentences.slice(0, most);
    const more = BigInt(inAll) - BigInt(listed.length);
    return more > 0n && listed.length > 0
      ? [...listed, `And ${withCommas(more)} more ${kind}.`]
      : listed;
  };
  const wrong = mark.wrongBoards
    .filter(({ problem }, at, all) => problem !== all[at - 1]?.problem)
    .map((each) => `${describePlace(mark, each)}: ${each.problem}.`);
  const repeats = mark.repeats.map((each) => {
    const first = describePlace(mark, { line: each.firstLine, number: each.firstNumber });
    return `${describePlace(mark, each)} repeats ${first.toLowerCase()}.`;
  });
  const missing = mark.correct > 0 ? mark.missing.map((each) => describeMissing(mark, each)) : [];
  const isTallied = mark.boards > 0 && mark.claim === undefined;
  return [
    ...(mark.diagnosis ? [mark.diagnosis.message] : []),
    ...(mark.error !== undefined && isTallied ? [mark.error] : []),
    ...some(wrong, mark.wrong, "wrong"),
    ...some(repeats, mark.duplicates, "repeated"),
    ...some(missing, BigInt(mark.missingCount ?? 0), "missing"),
    ...(mark.wrong > 0 && mark.reading ? [mark.reading] : []),
  ];
}

/** `28 of 30 files passed.` */
export function describeMarks(passed: number, all: number, kind: string = "file"): string {
  return `${withCommas(passed)} of ${plural(all, kind)} passed.`;
}
