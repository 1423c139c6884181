import { describeValue } from "../../base/errors.js";
import { type ReadOptions, ParseError, unreadable } from "../reading.js";
import { type Cells, Gap, type Item, type Row } from "../items.js";
import { LABEL, WIDEST_GRID } from "./cells.js";
import { type CellsOf, cellsReader, ruleSymbolOf } from "./grid-start.js";
import type { Items } from "./item-queue.js";

export interface GridRow extends Cells {
  line: number;
  /** How far ahead it is among the items. */
  distance: number;
  /** The strongest gap between it and the row before. */
  gap: number;
  /** Its one symbol, if it is a line such as `----` that could as well be a rule. */
  ruleSymbol: string | undefined;
}

/** Which rows make the grid, and which of their cells are squares. */
export interface GridShape {
  n: number;
  rows: GridRow[];
  /** The first cell that is a square. */
  left: number;
  labelledLeft: boolean;
  labelledRight: boolean;
}

/** How far past a spreadsheet's width `size` makes the reader look for its rows. */
const LARGEST_SHEET = 100;

/** The grid that starts at the next item. There is none if that is only a rule. */
export function findShape(items: Items, options: ReadOptions): GridShape | undefined {
  const { style } = items.peek() as Row;
  const { size } = options;
  const cellsOf = cellsReader(items, options);
  const { rows: window, next } = rowsAhead(items, cellsOf, Math.min(size ?? 0, LARGEST_SHEET));
  const firm = window.filter((row) => !row.ruleSymbol);
  const uniform = window[0].ruleSymbol ? uniformSquare(window) : undefined;
  if (uniform || firm.length === 0) return uniform;

  const uses = (symbol: string): boolean => firm.some(({ marks }) => marks.includes(symbol));
  const blankIsEmpty = style !== "spaced" && !firm.some(showsEmptySquares);
  const isRow = ({ ruleSymbol: symbol }: GridRow): boolean =>
    !symbol || (symbol === " " ? blankIsEmpty : "#.".includes(symbol) || uses(symbol));
  if (!isRow(window[0])) return undefined;
  const rows = keepOnly(window, isRow);
  const isSheet = blankIsEmpty && style === "fields";
  const { n, ...layout } = layoutOf(firm, blankIsEmpty, isSheet);
  const shape = (side: number, from: GridRow[]): GridShape => ({
    n: side,
    rows: from.slice(0, side),
    ...layout,
  });

  // A spreadsheet leaves out the empty rows and columns at its end.
  if (isSheet && size !== undefined && Math.max(n, rows.length) <= size) return shape(size, rows);
  // A frame of * or #. One that is as wide as the rows may be a ring of blocked squares.
  const isInFrame = (edge: string): boolean =>
    firm.every(({ marks }) => marks[layout.left] === edge && marks[layout.left + n - 1] === edge);
  const mayBeFrame =
    isInFrame("*") || (isInFrame("#") && (options.hashMeans === "empty" || !endsAfter(rows, n)));
  const inner = mayBeFrame && n > 5 ? keepOnly(rows, (row) => !row.ruleSymbol) : [];
  if (endsAfter(inner, n - 2)) return { ...shape(n - 2, inner), left: layout.left + 1 };
  if (endsAfter(rows, n)) return shape(n, rows);
  const withoutRules = keepOnly(rows, (row) => !row.ruleSymbol);
  if (endsAfter(withoutRules, n)) return shape(n, withoutRules);
  const isStacked =
    rows.length >= 2 * n && rows.slice(1, 2 * n).every(({ gap }) => gap === Gap.none);
  if (isStacked && n > 2 && !blankIsEmpty) return shape(n, rows);
  const endsInDelimiter = isSheet && firm.every(({ marks }) => marks.endsWith(" "));
  if (endsInDelimiter && rows.length === firm.length && endsAfter(rows, n - 1)) {
    return shape(n - 1, rows);
  }
  if (window[0].ruleSymbol && rows[1]?.gap > Gap.none) return undefined;
  throw notSquare(rows, n, next, cellsOf, isSheet);
}

/** A leading 0 may be a label, and so does not count. */
function showsEmptySquares({ marks }: GridRow): boolean {
  return /[-._]/.test(marks) || marks.trimStart().includes("0", 1);
}

/** The coming rows that are as wide as the first: enough for two boards. */
function rowsAhead(
  items: Items,
  cellsOf: CellsOf,
  size: number,
): { rows: GridRow[]; next: Item | undefined } {
  const rows: GridRow[] = [];
  const width = cellsOf(items.peek() as Row)!.marks.length;
  const farthest = 6 * Math.min(Math.max(width, size), WIDEST_GRID) + 8;
  let gap: number = Gap.none;
  let labelled = false;
  for (let distance = 0; distance < farthest; distance++) {
    const item = items.peek(distance);
    if (item?.kind === "gap" && item.strength < Gap.heading) {
      gap = Math.max(gap, item.strength);
      continue;
    }
    if (item?.kind !== "row") return { rows, next: gap < Gap.blank ? item : undefined };
    const cells = cellsOf(item);
    const ruleSymbol = ruleSymbolOf(item);
    const isList = item.numbers && cells?.marks.includes("L") && !labelled && rows.length > 2;
    if (cells?.marks.length === width && !isList) {
      const { marks, first, last, stray } = cells;
      rows.push({ marks, first, last, stray, line: item.line, distance, gap, ruleSymbol });
      labelled ||= cells.marks.includes("L");
      gap = Gap.none;
    } else if (ruleSymbol) gap = Math.max(gap, ruleSymbol === " " ? Gap.blank : Gap.rule);
    else return { rows, next: gap === Gap.none || rows.length < width ? item : undefined };
  }
  return { rows, next: undefined };
}

/** A whole board of one symbol, such as four lines of `- - - -`. */
function uniformSquare(window: GridRow[]): GridShape | undefined {
  const [{ marks, ruleSymbol }] = window;
  const n = marks.trim().length || marks.length;
  const isUniform = window.slice(0, n).every((row) => row.marks === marks);
  if (!ruleSymbol || !isUniform || !endsAfter(window, n)) return undefined;
  const left = Math.max(0, marks.search(/\S/));
  return { n, rows: window.slice(0, n), left, labelledLeft: false, labelledRight: false };
}

/** The rows that pass. Those that do not are rules between them. */
function keepOnly(rows: GridRow[], passes: (row: GridRow) => boolean): GridRow[] {
  if (rows.every(passes)) return rows;
  let gap: number = Gap.none;
  return rows.flatMap((row) => {
    gap = Math.max(gap, row.gap, passes(row) ? Gap.none : Gap.rule);
    if (!passes(row)) return [];
    const kept = { ...row, gap };
    gap = Gap.none;
    return [kept];
  });
}

/** Whether n rows are followed by a gap at least as strong as any between them. */
function endsAfter(rows: GridRow[], n: number): boolean {
  if (n < 1 || rows.length <= n) return n > 0 && rows.length === n;
  const { gap } = rows[n];
  return gap > Gap.none && rows.slice(1, n).every((row) => row.gap <= gap);
}

function layoutOf(
  firm: GridRow[],
  blankIsEmpty: boolean,
  isSheet: boolean,
): Omit<GridShape, "rows"> {
  const width = firm[0].marks.length;
  const least = (margin: (marks: string) => number): number =>
    firm.reduce((smallest, { marks }) => Math.min(smallest, margin(marks)), width);
  // A frame's outer bars leave one blank cell at each end, and a sheet's padding any number.
  const most = blankIsEmpty && !isSheet ? 1 : width;
  const before = Math.min(
    most,
    least((marks) => width - marks.trimStart().length),
  );
  const after = Math.min(
    most,
    least((marks) => width - marks.trimEnd().length),
  );
  const top = firm.slice(0, 3);
  // A lone capital there is a queen, or a slip.
  const isLabelled = (at: number, side: "first" | "last"): boolean =>
    top.some(({ marks }) => marks[at] === "L") ||
    (top.some(({ marks }) => marks[at] === "?") &&
      new Set(top.map((row) => row[side]).filter((word) => LABEL.test(word))).size === top.length);
  const labelledLeft = isLabelled(before, "first");
  const labelledRight = isLabelled(width - 1 - after, "last");
  const left = labelledLeft ? before + 1 : isSheet ? 0 : before;
  const right = labelledRight ? after + 1 : isSheet ? 0 : after;
  return { n: width - left - right, left, labelledLeft, labelledRight };
}

function notSquare(
  rows: GridRow[],
  n: number,
  next: Item | undefined,
  cellsOf: CellsOf,
  isSheet: boolean,
): ParseError {
  const [{ line, marks }] = rows;
  if (next?.kind === "refusal" && rows.length < n) return next.error;
  const strays = rows.filter((row) => row.stray);
  if (strays.length === 1 && rows.length > 2) {
    return unreadable(strays[0].line, `${describeValue(strays[0].stray)} is not a square.`);
  }
  if (next?.kind === "row" && rows.length < n) {
    const width = cellsOf(next)?.marks.length;
    const cause =
      width === undefined
        ? `The grid that starts on line ${line} needs another row of squares here.`
        : `This row has ${width - marks.length + n} squares, but the row on line ${line} has ${n}.`;
    return unreadable(next.line, cause);
  }
  const end = rows.findIndex((row, index) => index > 1 && row.gap > rows[1].gap);
  const height = end < 0 ? rows.length : end;
  const size = `${height > 2 * n ? "too many" : height} ${height === 1 ? "row" : "rows"}`;
  const cause = `The grid that starts here has ${size} of ${n} ${n === 1 ? "square" : "squares"}, but a board must be square.`;
  const remedy = isSheet ? ({ option: "size", choices: [] } as const) : undefined;
  return new ParseError("unreadable", line, cause, remedy);
}
