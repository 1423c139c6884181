// What a grid's marks stand for, going by where they stand.
import { describeValue } from "../../base/errors.js";
import type { Squares } from "../../board/flat-board.js";
import { MOST_PAIRS, tooManyPairs } from "../numbers.js";
import { X_MEANINGS, ambiguous, flagOf, unreadable } from "../reading.js";
import { markOf } from "../text/marks.js";
import type { Row } from "./rows.js";
import type { Draft, Text } from "./shape.js";

type Meaning = (typeof X_MEANINGS)[number];
/** Under a puzzle's map, an X is a cross. */
type Options = Text["options"] & { isPuzzle: boolean };

export const PHRASES = { queen: "a queen", blocked: "a blocked square", empty: "an empty square" };
export const WHICH_X = "X could be a queen or a blocked square.";
const ADVICE =
  "is unclear here. Write Q for a queen, . for an empty square and # for a blocked one.";
const OPTIONS: Record<string, `${"x" | "hash" | "star"}Means`> = {
  X: "xMeans",
  "#": "hashMeans",
  "%": "hashMeans",
  "*": "starMeans",
};

/** The queens and blocked squares. What is decided about their marks is noted in the draft. */
export function squaresIn(written: Row[], draft: Draft, options: Options): Draft["drawn"] {
  const { line, notes } = draft;
  // Any unknown symbol is a `?`, and all must be the same.
  let stray: [cell: string, fault: Error] | undefined;
  const asMark = (cell: string, at: number): string => {
    const fault = markOf(cell)
      ? undefined
      : unreadable(at, `${describeValue(cell)} is not a square.`);
    if (fault && (stray ??= [cell, fault])[0] !== cell) throw fault;
    return markOf(cell) ?? "?";
  };
  const rows = written.map(({ cells, line }) =>
    Array.isArray(cells) ? cells.map((cell) => asMark(cell, line)).join("") : cells,
  );
  const marks = { queen: "Q1!", blocked: "!", empty: "" };
  if (has(rows, "Q") && has(rows, "1")) throw unreadable(line, "The grid has both Q and 1.");
  const givenFor = (mark: string): Meaning | undefined => options[OPTIONS[mark]];
  // Those that may be queens come first, since the others depend on there being some.
  const rank = (mark: string): number =>
    givenFor(mark) ? 2 : +(mark !== "#" && isInEach(rows, mark));
  const open = [..."X*o@+●?■%#"].filter((mark) => has(rows, mark));
  for (const mark of open.sort((a, b) => rank(b) - rank(a))) {
    const given = givenFor(mark);
    const meanings = given ? [given] : meaningsOf(mark, rows, marks.queen, options);
    // An answer has no blocked squares of its own.
    const [meaning, other] = meanings.slice(
      options.isAnswers && meanings[0] === "blocked" ? -1 : 0,
    );
    if (!meaning && mark === "X") throw ambiguous(line, WHICH_X, "xMeans", ...X_MEANINGS);
    if (!meaning) throw mark === "?" ? stray![1] : unreadable(line, `"${mark}" ${ADVICE}`);
    marks[meaning] += mark;
    if (other) draft.doubt ??= { option: OPTIONS[mark], choices: [other] };
    const shown = { "%": "###", "■": "each dark square", "?": stray?.[0] }[mark] ?? mark;
    const choice = other ? ` (${flagOf(OPTIONS[mark])} ${other} if it is ${PHRASES[other]})` : "";
    const note = `taking ${shown} for ${PHRASES[meaning]}${choice}`;
    if (note !== "taking # for a blocked square") notes.push(note);
  }
  if (has(rows, "01") && rows.every((row) => /^[01 ]*$/.test(row))) draft.format = "matrix";
  const blocked = has(rows, marks.blocked) ? squaresMarked(rows, marks.blocked, line) : undefined;
  return { queens: squaresMarked(rows, marks.queen, line), blocked };
}

function has(rows: string[], marks: string): boolean {
  return [...marks].some((mark) => rows.some((row) => row.includes(mark)));
}

/** Whether a mark stands once in every row. */
function isInEach(rows: string[], mark: string): boolean {
  return rows.length > 2 && rows.every((row) => row.split(mark, 3).length === 2);
}

/** A mark's likeliest meaning, and another that it may have. None if it is unclear. */
function meaningsOf(mark: string, rows: string[], queens: string, options: Options): Meaning[] {
  const isOnlyWhere = (isThere: (row: number, column: number) => boolean): boolean =>
    rows.length > 2 &&
    rows.every((cells, row) =>
      [...cells].every((one, at) => (one === mark) === isThere(row, at) || queens.includes(one)),
    );
  const hasQueens = has(rows, queens);
  const isQueen = !hasQueens && isInEach(rows, mark);
  const isChequered = [0, 1].some((dark) => isOnlyWhere((row, at) => (row + at) % 2 === dark));
  const isRing = isOnlyWhere((...sides) => sides.some((side) => side % (rows.length - 1) === 0));
  const isGround = hasQueens && !has(rows, "-._0 ");
  if (mark === "#" || (mark === "X" && (hasQueens || (options.isPuzzle && !isQueen)))) {
    const isInDoubt = isQueen || isChequered || isGround || (isRing && hasQueens);
    return isInDoubt && !options.isPuzzle ? ["blocked", isQueen ? "queen" : "empty"] : ["blocked"];
  }
  if (mark === "%") return isChequered ? ["empty", "blocked"] : ["blocked", "empty"];
  if (isQueen || mark === "X") return isQueen ? ["queen"] : [];
  const isShading = mark === "■" && (hasQueens || isChequered);
  if (isGround || isShading || isOnlyWhere(() => true)) return ["empty"];
  return mark === "*" ? ["blocked", hasQueens ? "empty" : "queen"] : [];
}

/** The squares with any of the marks, written straight into flat arrays: there may be millions. */
export function squaresMarked(rows: string[], marks: string, line: number): Squares {
  // With all of them written as one, a square takes a single comparison.
  const [mark = marks[0], ...others] = [...marks].filter((one) => has(rows, one));
  const plain = others.reduce((all, other) => all.map((row) => row.replaceAll(other, mark)), rows);
  // A large array's pages cost nothing until they are written, so only a small grid is counted.
  const room =
    rows.length > 100 ? MOST_PAIRS + rows[0].length : plain.join("").split(mark).length - 1;
  const [tops, lefts] = [new Int32Array(room), new Int32Array(room)];
  let count = 0;
  for (let row = 0, code = mark.charCodeAt(0); row < plain.length; row++) {
    const [cells, start] = [plain[row], count];
    for (let at = cells.indexOf(mark); at >= 0 && at < cells.length; at++) {
      if (cells.charCodeAt(at) === code) lefts[count++] = at;
    }
    if (count > MOST_PAIRS) throw tooManyPairs(line);
    tops.fill(row, start, count);
  }
  // A worker is sent the whole buffer, so one that is mostly unused is not kept.
  const cut = 2 * count < room ? "slice" : "subarray";
  if (count === room) return { rows: tops, columns: lefts };
  return { rows: tops[cut](0, count), columns: lefts[cut](0, count) };
}
