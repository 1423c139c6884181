import { type ParseOptions, ParseError, unreadable } from "../../reading.js";
import { type Cells, Gap, type Item, type Row } from "../items.js";
import type { Lookahead } from "./lookahead.js";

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

/** A row's cells, where it can be part of the grid that starts with `first`. */
export type CellsOf = (row: Row) => Cells | undefined;

export function ruleSymbolOf({ style, cells }: Row): string | undefined {
  if (!cells) return undefined;
  const marks = cells.marks.trim();
  if (marks === "") return style === "fields" ? " " : undefined;
  const isUniform = marks === marks[0].repeat(marks.length);
  const isPlain = style === "spaced" || (style === "framed" && marks === cells.marks.slice(1, -1));
  if (!isUniform || !isPlain) return undefined;
  return "-_#*+!".includes(marks[0]) || marks === "." || marks === "..." ? marks[0] : undefined;
}

/** The grid that starts at the next item. There is none if that is only a rule. */
export function findShape(
  items: Lookahead,
  cellsOf: CellsOf,
  options: ParseOptions,
): GridShape | undefined {
  const first = items.peek() as Row;
  const { rows: window, next } = rowsAhead(items, cellsOf, options.size ?? 0);
  const firm = window.filter((row) => !row.ruleSymbol);
  const uniform = uniformSquare(window);
  if (uniform || firm.length === 0) return uniform;

  const symbols = new Set(firm.flatMap(({ marks }) => [...new Set(marks.trim())]));
  const blankIsEmpty =
    first.style !== "spaced" && !/[-._0]/.test([...symbols].join("").replace(/^0(?=.*L)/, ""));
  const isRow = ({ ruleSymbol: symbol }: GridRow): boolean =>
    !symbol || (symbol === " " ? blankIsEmpty : "#!.".includes(symbol) || symbols.has(symbol));
  if (!isRow(window[0])) return undefined;
  const rows = keepOnly(window, isRow);
  const keepsMargins = blankIsEmpty && first.style === "fields";
  const layout = layoutOf(firm, keepsMargins);
  const { n } = layout;

  if (keepsMargins && options.size !== undefined && Math.max(n, rows.length) <= options.size) {
    return { ...layout, n: options.size, rows };
  }
  if (endsAfter(rows, n)) return { ...layout, rows: rows.slice(0, n) };
  const firmRows = keepOnly(rows, (row) => !row.ruleSymbol);
  if (endsAfter(firmRows, n)) return { ...layout, rows: firmRows.slice(0, n) };
  const isStacked =
    rows.length >= 2 * n && rows.slice(1, 2 * n).every((row) => row.gap === Gap.none);
  if (isStacked && n > 2 && !blankIsEmpty) return { ...layout, rows: rows.slice(0, n) };
  const endsInDelimiter = keepsMargins && firm.every(({ marks }) => marks.endsWith(" "));
  if (endsInDelimiter && rows.length === firm.length && endsAfter(rows, n - 1)) {
    return { ...layout, n: n - 1, rows: rows.slice(0, n - 1) };
  }
  if (window[0].ruleSymbol && rows[1]?.gap > Gap.none) return undefined;
  throw notSquare(rows, n, next, cellsOf, keepsMargins);
}

/** The coming rows that are as wide as the first: enough for two boards. */
function rowsAhead(
  items: Lookahead,
  cellsOf: CellsOf,
  size: number,
): { rows: GridRow[]; next: Item | undefined } {
  const rows: GridRow[] = [];
  const width = cellsOf(items.peek() as Row)!.marks.length;
  const farthest = 6 * Math.max(width, Math.min(size, 1000)) + 8;
  let gap: number = Gap.none;
  let labelled = false;
  for (let distance = 0; distance < farthest; distance++) {
    const item = items.peek(distance);
    if (item?.kind === "gap" && item.strength < Gap.heading) {
      gap = Math.max(gap, item.strength);
      continue;
    }
    if (item?.kind !== "row") return { rows, next: undefined };
    const cells = cellsOf(item);
    const ruleSymbol = ruleSymbolOf(item);
    const isList = item.numbers && cells?.marks.includes("L") && !labelled && rows.length > 2;
    if (cells?.marks.length === width && !isList) {
      rows.push({ ...cells, line: item.line, distance, gap, ruleSymbol });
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

function layoutOf(firm: GridRow[], keepsMargins: boolean): Omit<GridShape, "rows"> {
  const width = firm[0].marks.length;
  const least = (margin: (marks: string) => number): number =>
    firm.reduce((smallest, { marks }) => Math.min(smallest, margin(marks)), width);
  const isBlank = firm.every(({ marks }) => marks.trim() === "");
  // A frame's outer bars leave one blank cell at each end, and a sheet's padding any number.
  const framed = !keepsMargins && firm.every(({ marks }) => !/[-._0]/.test(marks.slice(2)));
  const most = framed || isBlank ? 1 : width;
  const before = Math.min(
    most,
    least((marks) => width - marks.trimStart().length),
  );
  const after = Math.min(
    most,
    least((marks) => width - marks.trimEnd().length),
  );
  const top = firm.slice(0, 3);
  const labelledLeft = top.some(({ marks }) => marks[before] === "L");
  const labelledRight = top.some(({ marks }) => marks[width - 1 - after] === "L");
  const left = labelledLeft ? before + 1 : keepsMargins ? 0 : before;
  const right = labelledRight ? after + 1 : keepsMargins ? 0 : after;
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
  const stray = rows.find((row) => row.marks.includes("L"));
  if (stray && rows.length > 2 && rows.filter((row) => row.marks.includes("L")).length === 1) {
    const word = stray.marks.trimStart()[0] === "L" ? stray.first : stray.last;
    return unreadable(stray.line, `"${word}" is not a square.`);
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
