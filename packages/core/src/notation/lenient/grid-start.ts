import type { ReadOptions } from "../reading.js";
import { type Cells, type Files, Gap, type Row } from "../items.js";
import { isArrangement } from "../text/numbers.js";
import { cellsOfNumbers } from "./cells.js";
import type { Items } from "./item-queue.js";

/** A row's cells, where it can be a part of the grid at hand. */
export type CellsOf = (row: Row) => Cells | undefined;

/** The one symbol of a line such as `----`, which could be a row or a rule. */
export function ruleSymbolOf({ style, cells }: Row): string | undefined {
  if (!cells) return undefined;
  const marks = cells.marks.trim();
  if (marks === "") return style === "fields" ? " " : undefined;
  if (marks !== "." && marks !== "..." && !"-_#*+".includes(marks[0])) return undefined;
  const isBare = style === "spaced" || (style === "framed" && marks === cells.marks.slice(1, -1));
  return isBare && marks === marks[0].repeat(marks.length) ? marks[0] : undefined;
}

/** Whether the item at this distance is a row of squares, rather than a list, a pair or a size. */
export function startsGrid(items: Items, distance: number, { from }: ReadOptions): boolean {
  const row = items.peek(distance);
  if (row?.kind !== "row") return false;
  if (!row.numbers && row.style !== "digits") return true;
  if (from === "matrix") return matrixCells(row) !== undefined;
  if (!row.cells || from === "list" || from === "pairs" || from === "size") return false;
  const { item } = items.peekPastGap(distance + 1);
  const below = item?.kind === "row" && !ruleSymbolOf(item) ? item : undefined;
  const { marks } = row.cells;
  const marksBelow = below?.cells?.marks;
  if (!row.numbers) {
    const continues = below?.style === "digits" && marksBelow?.length === marks.length;
    return marks.length > 1 && (continues || marks[0] === "0");
  }
  if (!below || !marksBelow || below.style === "digits") return false;
  if (!below.numbers) return marksBelow.length === marks.length || !marks.includes("L");
  if (row.numbers.length < 3) return false;
  if (!marks.includes("L") && !marksBelow.includes("L")) return true;
  // Labels that count on, before rows that are mostly zeros.
  const hasLabel = (cells: string): boolean => cells.lastIndexOf("L") <= 0 && /0.*0/.test(cells);
  return (
    Math.abs(row.numbers[0] - below.numbers[0]) === 1 && hasLabel(marks) && hasLabel(marksBelow)
  );
}

/** How the grid that starts at the next item reads each row. */
export function cellsReader(items: Items, options: ReadOptions): CellsOf {
  const first = items.peek() as Row;
  // After a rule, numbers are only a matrix if they would have started one themselves.
  const takesNumbers =
    !ruleSymbolOf(first) || startsGrid(items, items.peekPastGap(1).distance, options);
  return (row) => {
    if (row.style === "digits") return first.style === "digits" ? row.cells : undefined;
    if (!row.numbers) return row.cells;
    if (!takesNumbers) return undefined;
    return options.from === "matrix" ? matrixCells(row) : row.cells;
  };
}

/** Whether the next item is a row such as `0 1 2 3` that numbers the columns of a grid. */
export function isRuler(items: Items): boolean {
  const count = columnsNumbered(items.peek() as Row);
  if (count === undefined) return false;
  let next = items.peekPastGap(1);
  if (next.item?.kind === "row" && ruleSymbolOf(next.item)) {
    next = items.peekPastGap(next.distance + 1);
  }
  // A table of lists has its rows numbered too.
  const below = next.item?.kind === "row" ? next.item.numbers : undefined;
  if (below?.length === count + 1 && below[0] <= 1 && isArrangement(below.subarray(1))) return true;
  if (next.item?.kind === "draft" && next.item.list?.length === count && next.gap === Gap.rule)
    return true;
  const width = next.item?.kind === "row" ? (next.item.cells?.marks.length ?? 0) : 0;
  const labelsAndBars = 4;
  return width >= count && width <= count + labelsAndBars && startsGrid(items, next.distance, {});
}

/** Takes the letters or numbers under a grid, past any frame. */
export function takeFilesBelow(items: Items, n: number): Files | undefined {
  for (let distance = 0; distance < 3; distance++) {
    const item = items.peek(distance);
    if (item?.kind === "files" || (item?.kind === "row" && columnsNumbered(item) === n)) {
      items.skip(distance + 1);
      return item.kind === "files" ? item : undefined;
    }
    const isRule = item?.kind === "gap" && item.strength === Gap.rule;
    if (!isRule && !(item?.kind === "row" && ruleSymbolOf(item))) break;
  }
  return undefined;
}

function matrixCells({ cells, numbers }: Row): Cells | undefined {
  return numbers && (!cells || cells.marks.includes("L")) ? cellsOfNumbers(numbers, true) : cells;
}

function columnsNumbered({ numbers, style }: Row): number | undefined {
  if (!numbers || numbers.length < 3 || style === "bracketed" || numbers[0] >>> 1) return undefined;
  return numbers.every((value, index) => value === numbers[0] + index) ? numbers.length : undefined;
}
