import { type Cells, Gap, type Row } from "../items.js";
import type { ReadOptions } from "../reading.js";
import { ruleSymbolOf } from "./grid-start.js";
import type { Items } from "./item-queue.js";

/* Grids whose rows are not the text's lines. Each function takes nothing unless it is sure. */

interface BandRow extends Row {
  cells: Cells;
  /** How many items there are up to and with it. */
  end: number;
  isAfterRule: boolean;
}

/** The coming rows that pass, up to a blank line. Rules may lie between them. */
function bandAhead(items: Items, most: number, passes: (row: Row) => boolean): BandRow[] {
  const band: BandRow[] = [];
  for (let end = 0, isAfterRule = false; band.length < most;) {
    const { item, distance, gap } = items.peekPastGap(end, Gap.rule);
    if (item?.kind !== "row" || !item.cells) break;
    end = distance + 1;
    isAfterRule ||= gap > Gap.none;
    if (passes(item)) band.push({ ...item, cells: item.cells, end, isAfterRule });
    else if (!ruleSymbolOf(item)) break;
    isAfterRule = band.at(-1)?.end !== end;
  }
  return band;
}

function piece({ line }: Row, marks: string, style: Row["style"] = "fields"): Row {
  return { kind: "row", line, style, cells: { marks, first: "", last: "" } };
}

/** Lines of n² cells, each of which is a whole board. */
export function takeFlatBoards(items: Items, { from, size }: ReadOptions): Row[][] | undefined {
  const width = (items.peek() as Row).cells?.marks.length ?? 0;
  const n = Math.sqrt(width);
  if (n < 3 || n % 1 !== 0 || from === "list" || from === "pairs" || (size ?? n) !== n)
    return undefined;
  const queensIn = ({ cells }: Row): number => cells!.marks.split(/[1Q]/).length - 1;
  const isFlat = (row: Row): boolean =>
    /^(?:[01]+|[-._Q]+)$/.test(row.cells!.marks) && queensIn(row) >= Math.max(2, n - 2);
  if (!isFlat(items.peek() as Row) || (items.peek() as Row).panels) return undefined;
  const band = bandAhead(items, width, ({ cells }) => cells!.marks.length === width);
  const isMatrix =
    band.length === width &&
    !band.every((row) => queensIn(row) === n && /^[01]/.test(row.cells.marks));
  if (isMatrix || !band.every(isFlat)) return undefined;
  items.skip(band[band.length - 1].end);
  return band.map((row) =>
    Array.from({ length: n }, (_, at) => piece(row, row.cells.marks.slice(at * n, at * n + n))),
  );
}

/** The rows of each of the boards that stand side by side. */
export function takePanels(items: Items, { from }: ReadOptions): Row[][] | undefined {
  const first = items.peek() as Row;
  if (!first.cells || from === "list") return undefined;
  const boards = first.panels ? apartByGaps(items, first.panels) : undefined;
  return (
    boards ??
    (first.style === "framed" || first.style === "fields"
      ? apartByBlankCells(items, first)
      : undefined)
  );
}

function apartByGaps(items: Items, panels: Cells[]): Row[][] | undefined {
  const width = panels[0].marks.length;
  const band = bandAhead(
    items,
    width + 1,
    (row) => row.panels?.length === panels.length && row.panels[0].marks.length === width,
  );
  const rowOf = ({ line }: Row, cells: Cells): Row => ({
    kind: "row",
    line,
    style: cells.marks[0] === " " ? "framed" : "spaced",
    cells,
  });
  // A frame and labels take up to four cells. One line may be the rows of one board.
  const isBand = band.length > 3 && band.length <= width && band.length >= width - 4;
  if (!isBand && !(panels.length === width && band.length > 0)) return undefined;
  items.skip(band[isBand ? band.length - 1 : 0].end);
  if (!isBand) return [panels.map((cells) => rowOf(band[0], cells))];
  return panels.map((_, at) => band.map((row) => rowOf(row, row.panels![at])));
}

/** Between two frames, or two boards on a sheet, the gap looks like a column of empty cells. */
function apartByBlankCells(items: Items, { cells, style }: Row): Row[][] | undefined {
  const { marks } = cells!;
  if (marks.length < 9) return undefined;
  const band = bandAhead(
    items,
    marks.length / 2,
    (row) => row.cells!.marks.length === marks.length,
  );
  const [n, margin] = [band.length, style === "framed" && marks[0] === " " ? 1 : 0];
  const step = [n + 1, n + 2].find((step) => (marks.length - 2 * margin - n) % step === 0);
  if (n < 4 || !step || 2 * n >= marks.length - 2 * margin) return undefined;
  const starts = Array.from(
    { length: (marks.length - 2 * margin - n) / step + 1 },
    (_, at) => margin + at * step,
  );
  const isApart = ({ cells: { marks } }: BandRow): boolean =>
    starts.every(
      (start) =>
        marks.slice(start, start + n).trim() && !marks.slice(start + n, start + step).trim(),
    );
  if (!band.every(isApart)) return undefined;
  items.skip(band[n - 1].end);
  return starts.map((start) =>
    band.map((row) => piece(row, row.cells.marks.slice(start, start + n))),
  );
}

/** One row for each row of a frame whose cells are several lines tall. */
export function withoutTallCells(items: Items): Row[] | undefined {
  const { style, cells } = items.peek() as Row;
  const width = cells?.marks.length ?? 0;
  if (style !== "framed" || items.peek(1)?.kind !== "row") return undefined;
  const groups: BandRow[][] = [];
  for (const row of bandAhead(items, 4 * width, (row) => row.cells!.marks.length === width)) {
    if (row.isAfterRule || groups.length === 0) groups.push([]);
    groups[groups.length - 1].push(row);
  }
  const drawn = groups
    .slice(0, width - 2)
    .map((lines) => lines.filter((row) => /[^ ■%.]/.test(row.cells.marks)));
  const isTall = (lines: BandRow[], at: number): boolean =>
    lines.length <= 1 && groups[at].length === groups[0].length;
  if (drawn.length < Math.max(4, width - 2) || groups[0].length < 2 || !drawn.every(isTall))
    return undefined;
  items.skip(groups[drawn.length - 1].at(-1)!.end);
  return drawn.map((lines, at) => lines[0] ?? groups[at][0]);
}
