// What a grid's marks stand for, going by where they stand.
import { describeValue } from "../../base/errors.js";
import type { Squares } from "../../board/flat-board.js";
import { MOST_PAIRS, tooManyPairs } from "../numbers.js";
import { X_MEANINGS, ambiguous, flagOf, unreadable } from "../reading.js";
import { markOf } from "../text/marks.js";
import type { Row } from "./rows.js";
import type { Draft, Text } from "./shape.js";

type Meaning = (typeof X_MEANINGS)[number];
type Options = Text["options"];

export const PHRASES = { queen: "a queen", blocked: "a blocked square", empty: "an empty square" };
export const WHICH_X = "X could be a queen or a blocked square.";
const ADVICE = "Write Q for a queen, . for an empty square and # for a blocked one.";
const OPTIONS = { X: "xMeans", "#": "hashMeans", "%": "hashMeans", "*": "starMeans" } as const;

/** The queens and blocked squares. What is decided about their marks is noted in the draft. */
export function squaresIn(
  written: Row[],
  draft: Draft,
  options: Options,
  isPuzzle: boolean,
): Draft["drawn"] {
  // Any unknown symbol is a `?`, and all must be the same.
  let stray: { cell: string; line: number } | undefined;
  const asMark = (cell: string, line: number): string => {
    if (markOf(cell) || (stray ??= { cell, line }).cell === cell) return markOf(cell) ?? "?";
    throw unreadable(line, `${describeValue(cell)} is not a square.`);
  };
  const rows = written.map(({ cells, line }) =>
    Array.isArray(cells) ? cells.map((cell) => asMark(cell, line)).join("") : cells,
  );
  if (rows.every((row) => /^[Q.]*$/.test(row)))
    return { queens: squaresMarked(rows, "Q", draft.line) };
  const marks = { queen: "Q1!", blocked: "!", empty: "" };
  const has = (some: string): boolean =>
    [...some].some((one) => rows.some((row) => row.includes(one)));
  if (has("Q") && has("1"))
    throw unreadable(draft.line, "The grid has both Q and 1, so 1 is unclear.");
  const optionOf = (mark: string): "xMeans" => OPTIONS[mark as "X"];
  // Those that may be queens come first, since the others depend on there being some.
  const rank = (mark: string): number =>
    options[optionOf(mark)] ? 2 : Number(mark !== "#" && isOnePerRow(rows, mark));
  for (const mark of [..."X*o@+●?■%#"].filter(has).sort((a, b) => rank(b) - rank(a))) {
    const [option, shown] = [
      optionOf(mark),
      { "%": "###", "■": "each dark square", "?": stray?.cell }[mark] ?? mark,
    ];
    const meanings = options[option]
      ? [options[option]]
      : meaningsOf(mark, rows, marks.queen, has, isPuzzle);
    // An answer has no blocked squares of its own.
    const [meaning, other] =
      options.isAnswers && meanings[0] === "blocked" ? meanings.slice(-1) : meanings;
    if (!meaning && mark === "X") throw ambiguous(draft.line, WHICH_X, "xMeans", ...X_MEANINGS);
    if (!meaning && mark === "?")
      throw unreadable(stray!.line, `${describeValue(shown)} is not a square.`);
    if (!meaning)
      throw unreadable(draft.line, `It is unclear what "${mark}" stands for. ${ADVICE}`);
    marks[meaning] += mark;
    if (other) draft.doubt ??= { option, choices: [other] };
    const choice = other ? ` (${flagOf(option)} ${other} if it is ${PHRASES[other]})` : "";
    if (other || mark !== "#" || meaning !== "blocked")
      draft.notes.push(`taking ${shown} for ${PHRASES[meaning]}${choice}`);
  }
  if (has("01") && rows.every((row) => /^[01 ]*$/.test(row))) draft.format = "matrix";
  const [queens, blocked] = [marks.queen, marks.blocked].map((some) =>
    squaresMarked(rows, some, draft.line),
  );
  return { queens, blocked };
}

function isOnePerRow(rows: string[], mark: string): boolean {
  return (
    rows.length > 2 &&
    rows.every((row) => row.includes(mark) && row.indexOf(mark) === row.lastIndexOf(mark))
  );
}

/** A mark's likeliest meaning, and another that it may have. None if it is unclear. */
function meaningsOf(
  mark: string,
  rows: string[],
  queens: string,
  has: (marks: string) => boolean,
  isPuzzle: boolean,
): Meaning[] {
  const isOnlyWhere = (isThere: (row: number, column: number) => boolean): boolean =>
    rows.every((cells, row) =>
      cells
        .split("")
        .every((cell, at) => (cell === mark) === isThere(row, at) || queens.includes(cell)),
    );
  const isQueen = !has(queens) && isOnePerRow(rows, mark);
  const isChequered =
    rows.length > 2 &&
    [0, 1].some((dark) => isOnlyWhere((row, column) => (row + column) % 2 === dark));
  const isRing =
    rows.length > 2 &&
    isOnlyWhere((...sides) => sides.some((side) => side % (rows.length - 1) === 0));
  const isGround = has(queens) && !has("-._0 ");
  if (mark === "#" || (mark === "X" && (has(queens) || (isPuzzle && !isQueen)))) {
    if (isPuzzle || !(isQueen || isChequered || isGround || (isRing && has(queens))))
      return ["blocked"];
    return ["blocked", isQueen ? "queen" : "empty"];
  }
  if (mark === "%") return isChequered ? ["empty", "blocked"] : ["blocked", "empty"];
  if (isQueen || mark === "X") return isQueen ? ["queen"] : [];
  if (isGround || isOnlyWhere(() => true) || (mark === "■" && (has(queens) || isChequered)))
    return ["empty"];
  return mark === "*" ? ["blocked", has(queens) ? "empty" : "queen"] : [];
}

/** The squares with any of the marks. They are counted first, since there may be millions. */
export function squaresMarked(rows: string[], marks: string, line: number): Squares {
  // With all of them written as one, a square takes a single comparison.
  const [mark = marks[0], ...others] = [...marks].filter((one) =>
    rows.some((row) => row.includes(one)),
  );
  const plain = others.reduce((all, other) => all.map((row) => row.replaceAll(other, mark)), rows);
  const code = mark.charCodeAt(0);
  const findAll = (squares?: Squares): number => {
    let count = 0;
    for (let row = 0; row < plain.length; row++) {
      for (let column = 0, cells = plain[row]; column < cells.length; column++) {
        if (cells.charCodeAt(column) !== code) continue;
        if (squares) squares.rows[count] = row;
        if (squares) squares.columns[count] = column;
        count++;
      }
    }
    return count;
  };
  const count = findAll();
  if (count > MOST_PAIRS) throw tooManyPairs(line);
  const squares = { rows: new Int32Array(count), columns: new Int32Array(count) };
  findAll(squares);
  return squares;
}
