import { describeValue } from "../../base/errors.js";
import type { Squares } from "../../board/flat-board.js";
import { type Draft, type Files, draftOf } from "../items.js";
import { type ReadOptions, unreadable } from "../reading.js";
import { MOST_PAIRS, tooManyPairs } from "../text/int-list.js";
import type { GridShape } from "./grid-shape.js";
import { Symbols } from "./grid-symbols.js";

const FEW_COLUMNS = 100;
const NO_SQUARES: Squares = { rows: new Int32Array(0), columns: new Int32Array(0) };

/** The board in a grid whose shape is known. Under a puzzle's map, an X is a cross. */
export function gridDraft(
  shape: GridShape,
  files: Files | undefined,
  options: ReadOptions,
  isPuzzle: boolean,
): Draft {
  const { n, left } = shape;
  const [{ line }] = shape.rows;
  let rows = shape.rows.map(({ marks }) => marks.slice(left, left + n));
  const draft = draftOf(line, "grid", { n });
  const symbols = new Symbols(rows, draft);
  const strays = shape.rows.filter(
    (_, index) => rows[index].includes("L") || rows[index].includes("?"),
  );
  if (strays.length > 0) {
    const isQueen = !symbols.hasQueens && n > 3 && symbols.isOnePerRow("?") && !symbols.has("L");
    const odd = strays.find(({ stray }) => stray !== strays[0].stray) ?? strays[0];
    if (!isQueen || odd !== strays[0])
      throw unreadable(odd.line, `${describeValue(odd.stray ?? odd.first)} is not a square.`);
    symbols.decide("?", "queen", odd.stray);
  }
  if (files && files.count !== n) {
    throw unreadable(files.line, `There are ${files.count} letters here for ${n} columns.`);
  }
  symbols.decideAll(options, isPuzzle);
  if (rows.every((marks) => /^[01 ]*$/.test(marks)) && rows.some((marks) => marks.trim()))
    draft.format = "matrix";
  if (startsAtRankOne(shape) && files) {
    draft.notes.push("with rank 1 on its first line");
    rows = rows.toReversed();
  }
  if (files?.reversed) {
    draft.notes.push("with file a on the right");
    rows = rows.map((marks) => [...marks].reverse().join(""));
  }
  draft.drawn = {
    queens: squaresMarked(rows, symbols.marks.queen, line),
    blocked: squaresMarked(rows, symbols.marks.blocked, line),
  };
  return draft;
}

/** The squares with any of the marks, written straight into flat arrays: there may be millions. */
export function squaresMarked(rows: string[], marks: string, line: number): Squares {
  const present = [...marks].filter((mark) => rows.some((row) => row.includes(mark)));
  if (present.length === 0) return NO_SQUARES;
  // With all of them written as one, a square takes a single comparison.
  const [mark, ...others] = present;
  const plain = others.reduce(
    (rows, other) => rows.map((row) => row.replaceAll(other, mark)),
    rows,
  );
  const code = mark.charCodeAt(0);
  // A large array's pages cost nothing until they are written, so only a small grid is counted first.
  const width = rows[0].length;
  const room =
    width > FEW_COLUMNS
      ? Math.min(rows.length * width, MOST_PAIRS + width)
      : plain.reduce((count, row) => findAll(row, code, count), 0);
  const squares = { rows: new Int32Array(room), columns: new Int32Array(room) };
  let count = 0;
  for (let row = 0; row < plain.length; row++) {
    const end = findAll(plain[row], code, count, squares.columns);
    if (end > MOST_PAIRS) throw tooManyPairs(line);
    if (end === count + 1) squares.rows[count] = row;
    else squares.rows.fill(row, count, end);
    count = end;
  }
  if (count === room) return squares;
  // A worker is sent the whole buffer, so one that is mostly unused is not kept.
  const cut = (all: Int32Array): Int32Array =>
    2 * count < room ? all.slice(0, count) : all.subarray(0, count);
  return { rows: cut(squares.rows), columns: cut(squares.columns) };
}

/** Counts on from `start`, and writes down the columns if it is given room for them. */
function findAll(marks: string, code: number, start: number, columns?: Int32Array): number {
  let end = start;
  for (let column = 0; column < marks.length; column++) {
    if (marks.charCodeAt(column) !== code) continue;
    if (columns) columns[end] = column;
    end++;
  }
  return end;
}

/** Checks the labels beside the rows, and says whether they are ranks that go up from 1. */
function startsAtRankOne({ rows, labelledLeft, labelledRight }: GridShape): boolean {
  if (!labelledLeft && !labelledRight) return false;
  const labels = rows.map((row) => (labelledLeft ? row.first : row.last).toLowerCase());
  const places = labels.map((label) =>
    /^\d/.test(label) ? parseInt(label) : label.charCodeAt(0) - 96,
  );
  const step = places.length > 1 && places[1] < places[0] ? -1 : 1;
  const wrong = places.findIndex((place, index) => place !== places[0] + step * index);
  if (wrong >= 0 || Math.min(places[0], places[places.length - 1]) > 1) {
    const at = Math.max(wrong, 0);
    const cause = `${describeValue(labels[at])} is neither a square nor this row's label in order.`;
    throw unreadable(rows[at].line, cause);
  }
  return step === 1 && labels[0].startsWith("1") && places[0] === 1;
}
