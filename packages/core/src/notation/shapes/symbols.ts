// What a grid's marks stand for, going by where they stand.
import { describeValue } from "../../base/errors.js";
import type { Squares } from "../../board/flat-board.js";
import { MOST_PAIRS, tooManyPairs } from "../numbers.js";
import { X_MEANINGS, ambiguous, flagOf, unreadable } from "../reading.js";
import { markOf } from "../text/marks.js";
import type { Row } from "./rows.js";
import type { Draft, Text } from "./shape.js";

type Meaning = (typeof X_MEANINGS)[number];

export const PHRASES = { queen: "a queen", blocked: "a blocked square", empty: "an empty square" };
const OPTIONS: Record<string, "xMeans" | "hashMeans" | "starMeans" | undefined> = {
  X: "xMeans",
  "#": "hashMeans",
  "%": "hashMeans",
  "*": "starMeans",
};

/** The queens and blocked squares in some rows. What is decided about their marks is noted in the draft. */
export function squaresIn(
  written: Pick<Row, "cells" | "line">[],
  draft: Draft,
  options: Text["options"],
  isPuzzle: boolean,
): Draft["drawn"] {
  // Any unknown symbol is a `?`.
  const rows = written.map(({ cells }) =>
    typeof cells === "string" ? cells : cells.map((cell) => markOf(cell) ?? "?").join(""),
  );
  const marks = { queen: "Q1!", blocked: "!", empty: "-._0 " };
  const has = (some: string): boolean =>
    [...some].some((mark) => rows.some((row) => row.includes(mark)));
  const isOnePerRow = (mark: string): boolean =>
    rows.length > 2 &&
    rows.every((row) => row.includes(mark) && row.indexOf(mark) === row.lastIndexOf(mark));
  const isOnlyWhere = (mark: string, isThere: (row: number, column: number) => boolean): boolean =>
    rows.every((cells, row) =>
      cells
        .split("")
        .every(
          (cell, column) => (cell === mark) === isThere(row, column) || marks.queen.includes(cell),
        ),
    );
  const isChequered = (mark: string): boolean =>
    [0, 1].some((dark) => isOnlyWhere(mark, (row, column) => (row + column) % 2 === dark));
  const isRing = (mark: string): boolean =>
    isOnlyWhere(mark, (...sides) => sides.some((side) => side % (rows.length - 1) === 0));
  const strays = has("?")
    ? written.flatMap(({ cells, line }) =>
        [...cells].flatMap((cell) => (markOf(cell) ? [] : { cell, line })),
      )
    : [];

  /** A mark's likeliest meaning, and another that it may have. */
  const meaningsOf = (mark: string): Meaning[] => {
    const hasQueens = has(marks.queen);
    const isQueen = !hasQueens && isOnePerRow(mark);
    const isGround = hasQueens && !has("-._0 ") && rows.length > (options.isAnswers ? 0 : 2);
    const other: Meaning[] =
      isPuzzle || rows.length < 3
        ? []
        : isQueen
          ? ["queen"]
          : isChequered(mark) || (hasQueens && isRing(mark))
            ? ["empty"]
            : [];
    if (mark === "#" || (mark === "X" && (hasQueens || (isPuzzle && !isQueen))))
      return ["blocked", ...(isGround && !isPuzzle ? (["empty"] as const) : other)];
    if (mark === "%") return isChequered(mark) ? ["empty", "blocked"] : ["blocked", "empty"];
    if (isQueen) return ["queen"];
    if (mark === "X")
      throw ambiguous(
        draft.line,
        "X could be a queen or a blocked square.",
        "xMeans",
        ...X_MEANINGS,
      );
    if (
      isGround ||
      isOnlyWhere(mark, () => true) ||
      (mark === "■" && (hasQueens || isChequered(mark)))
    )
      return ["empty"];
    if (mark === "*") return ["blocked", hasQueens ? "empty" : "queen"];
    if (mark === "?")
      throw unreadable(strays[0].line, `${describeValue(strays[0].cell)} is not a square.`);
    throw unreadable(
      draft.line,
      `It is unclear what "${mark}" stands for in this grid. Write Q for a queen, . for an empty square and # for a blocked one.`,
    );
  };

  const odd = strays.find(({ cell }) => cell !== strays[0].cell);
  if (odd) throw unreadable(odd.line, `${describeValue(odd.cell)} is not a square.`);
  if (has("Q") && has("1"))
    throw unreadable(draft.line, "The grid has both Q and 1, so 1 is unclear.");
  // Those that may be queens come first, since the others depend on there being some.
  const open = rows.every((row) => /^[Q.]*$/.test(row)) ? [] : [..."X*o@+●?■%#"].filter(has);
  const givenFor = (mark: string): Meaning | undefined => OPTIONS[mark] && options[OPTIONS[mark]];
  const rank = (mark: string): number =>
    givenFor(mark) ? 2 : Number(isOnePerRow(mark) && mark !== "#");
  for (const mark of open.sort((a, b) => rank(b) - rank(a))) {
    const [option, given] = [OPTIONS[mark], givenFor(mark)];
    const meanings = given ? [given] : meaningsOf(mark);
    // An answer has no blocked squares of its own.
    const [meaning, other] =
      options.isAnswers && meanings[0] === "blocked" ? meanings.slice(-1) : meanings;
    marks[meaning] += mark;
    const shown = { "%": "###", "■": "each dark square", "?": strays[0]?.cell }[mark] ?? mark;
    const choice = other ? ` (${flagOf(option!)} ${other} if it is ${PHRASES[other]})` : "";
    if (other) draft.doubt ??= { option: option!, choices: [other] };
    if (choice || mark + meaning !== "#blocked")
      draft.notes.push(`taking ${shown} for ${PHRASES[meaning]}${choice}`);
  }
  if (rows.every((row) => /^[01 ]*$/.test(row)) && has("01")) draft.format = "matrix";
  return {
    queens: squaresMarked(rows, marks.queen, draft.line),
    blocked: squaresMarked(rows, marks.blocked, draft.line),
  };
}

/** The squares with any of the marks. They are counted first, since there may be millions. */
function squaresMarked(rows: string[], marks: string, line: number): Squares {
  const [mark = "Q", ...others] = [...marks].filter((one) => rows.some((row) => row.includes(one)));
  // With all of them written as one, a square takes a single comparison.
  const plain = others.reduce((all, other) => all.map((row) => row.replaceAll(other, mark)), rows);
  const code = marks.includes(mark) ? mark.charCodeAt(0) : -1;
  const findAll = (squares?: Squares): number => {
    let count = 0;
    for (let row = 0; row < plain.length && code >= 0; row++) {
      for (let column = 0, cells = plain[row]; column < cells.length; column++) {
        if (cells.charCodeAt(column) !== code) continue;
        if (squares) [squares.rows[count], squares.columns[count]] = [row, column];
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
