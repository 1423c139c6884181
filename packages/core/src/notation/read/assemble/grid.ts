import { describeValue } from "../../../base/errors.js";
import { type ParseOptions, ambiguous, unreadable } from "../../reading.js";
import { SquareList } from "../int-list.js";
import type { Draft, Files } from "../items.js";
import type { GridShape } from "./grid-shape.js";

type Meaning = "queen" | "blocked" | "empty";

const PHRASES = { queen: "a queen", blocked: "a blocked square", empty: "an empty square" };
/** Symbols that some programs use for a queen, and others for an empty square. */
const TWO_FACED = "*o@+●";

/** The board in a grid whose shape is known. */
export function gridDraft(
  shape: GridShape,
  files: Files | undefined,
  options: ParseOptions,
): Draft {
  const { n, left } = shape;
  const [{ line }] = shape.rows;
  const rows = shape.rows.map(({ marks }) => marks.slice(left, left + n));
  const stray = shape.rows.find((_, index) => rows[index].includes("L"));
  if (stray) {
    const word =
      stray.marks.trimStart()[0] === "L" && !shape.labelledLeft ? stray.first : stray.last;
    throw unreadable(stray.line, `${describeValue(word)} is not a square.`);
  }
  if (files && files.count !== n) {
    throw unreadable(files.line, `There are ${files.count} letters here for ${n} columns.`);
  }
  const notes: string[] = [];
  const meanings = meaningsIn(rows, line, options, notes);
  const bottomUp = startsAtRankOne(shape) && files !== undefined;
  if (bottomUp) notes.push("with rank 1 on its first line");
  if (files?.reversed) notes.push("with file a on the right");

  const queens = new SquareList();
  const blocked = new SquareList();
  rows.forEach((marks, index) => {
    const row = bottomUp ? n - 1 - index : index;
    for (const { 0: mark, index: at } of marks.matchAll(/[^-._0 ]/g)) {
      const column = files?.reversed ? n - 1 - at : at;
      const meaning = meanings.get(mark);
      if (meaning === "queen" || mark === "!") queens.add(row, column, line);
      if (meaning === "blocked") blocked.add(row, column, line);
    }
  });
  const format =
    rows.every((marks) => /^[01 ]*$/.test(marks)) && rows.some((marks) => marks.trim())
      ? "matrix"
      : "grid";
  return { kind: "draft", line, format, notes, n, queens, blocked, base: "none" };
}

function meaningsIn(
  rows: string[],
  line: number,
  { xMeans }: ParseOptions,
  notes: string[],
): Map<string, Meaning> {
  const has = (mark: string): boolean => rows.some((marks) => marks.includes(mark));
  const onePerRow = (mark: string): boolean =>
    rows.every((marks) => marks.includes(mark) && marks.indexOf(mark) === marks.lastIndexOf(mark));
  const meanings = new Map<string, Meaning>([
    ["Q", "queen"],
    ["1", "queen"],
    ["#", "blocked"],
    ["!", "blocked"],
  ]);
  const decide = (mark: string, meaning: Meaning): void => {
    meanings.set(mark, meaning);
    hasQueens ||= meaning === "queen";
    notes.push(`taking ${mark} for ${PHRASES[meaning]}`);
  };
  let hasQueens = has("Q") || has("1") || has("!");
  if (has("Q") && has("1")) throw unreadable(line, "The grid has both Q and 1, so 1 is unclear.");
  if (has("X")) {
    const meaning = xMeans ?? (hasQueens ? "blocked" : onePerRow("X") ? "queen" : undefined);
    const cause = "X could be a queen or a blocked square.";
    if (!meaning) throw ambiguous(line, cause, "xMeans", "queen", "blocked", "empty");
    decide("X", meaning);
  }
  const unclear = [...TWO_FACED].filter(has);
  const candidates = [...unclear, "■"].filter((mark) => rows.length > 2 && onePerRow(mark));
  if (!hasQueens && candidates.length === 1) decide(candidates[0], "queen");
  const rest = unclear.filter((mark) => !meanings.has(mark));
  const isBackground = rest.length === 1 && ![..."-._0 "].some(has);
  const isEverywhere = rows.every((marks) => marks === rest[0]?.repeat(marks.length));
  if (isBackground && (hasQueens || isEverywhere)) decide(rest[0], "empty");
  else if (rest.length > 0) {
    const cause = `It is unclear what "${rest[0]}" stands for in this grid. Write Q for a queen, . for an empty square and # for a blocked one.`;
    throw unreadable(line, cause);
  }
  return meanings;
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
