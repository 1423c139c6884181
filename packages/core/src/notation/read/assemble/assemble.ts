import type { ParseOptions } from "../../reading.js";
import { type Files, Gap, type Item, type Row } from "../items.js";
import { cellsOfNumbers } from "../scan/cells.js";
import { gridDraft } from "./grid.js";
import { type CellsOf, findShape, ruleSymbolOf } from "./grid-shape.js";
import { Lookahead } from "./lookahead.js";
import { ListReader } from "./lists.js";
import { isNamed, readNamed } from "./named.js";

export type Assembled = Extract<Item, { kind: "draft" | "size" | "base" }>;

/** Joins the items that belong to one board. */
export function* assemble(source: Iterator<Item>, options: ParseOptions): Generator<Assembled> {
  const items = new Lookahead(source);
  const lists = new ListReader(options);
  let files: Files | undefined;
  let announced = false;
  let columnFirst = false;
  for (let item = items.peek(); item; item = items.peek()) {
    if (item.kind === "gap") {
      if (item.strength === Gap.heading) files = undefined;
      announced = item.announcesBoard ?? false;
      columnFirst ||= item.columnFirst ?? false;
      items.skip();
    } else if (item.kind === "files") {
      files = item;
      items.skip();
    } else if (item.kind === "row" && isRuler(items, 0, 1)) {
      items.skip();
    } else if (item.kind === "row" && startsGrid(items, 0, options)) {
      const grid = readGrid(items, files, options);
      if (!grid) continue;
      yield { ...grid, doubtful: grid.doubtful === true && !announced };
      files = undefined;
    } else if (item.kind === "named" || (item.kind === "row" && isNamed(item, options))) {
      yield* readNamed(items, columnFirst, options);
    } else if (item.kind === "row") {
      const list = lists.read(items);
      if (list) yield list;
    } else {
      items.skip();
      yield item;
    }
  }
}

function readGrid(
  items: Lookahead,
  above: Files | undefined,
  options: ParseOptions,
): Extract<Item, { kind: "draft" }> | undefined {
  const first = items.peek() as Row;
  const symbol = ruleSymbolOf(first);
  const cellsOf = cellsReader(items, first, options);
  const shape = findShape(items, cellsOf, options);
  if (!shape) {
    items.skip();
    return undefined;
  }
  items.skip(shape.rows[shape.rows.length - 1].distance + 1);
  const below = filesBelow(items, shape.n);
  const isUniform = symbol !== undefined && shape.rows.every((row) => row.ruleSymbol);
  const doubtful = isUniform && (shape.n === 1 || symbol === " ");
  return { ...gridDraft(shape, above ?? below, options), doubtful };
}

function cellsReader(items: Lookahead, first: Row, options: ParseOptions): CellsOf {
  // After a rule, numbers are only a matrix if they would have started one themselves.
  const next = items.peekPastGap(1);
  const takesNumbers = !ruleSymbolOf(first) || startsGrid(items, next.distance, options);
  return (row) => {
    if (row.style === "digits") return first.style === "digits" ? row.cells : undefined;
    if (!row.numbers) return row.cells;
    if (!takesNumbers) return undefined;
    const isPlain = row.cells && !row.cells.marks.includes("L");
    return options.from === "matrix" && !isPlain ? cellsOfNumbers(row.numbers, true) : row.cells;
  };
}

/** Takes the letters or numbers under a grid, past any frame. */
function filesBelow(items: Lookahead, n: number): Files | undefined {
  for (let distance = 0; distance < 3; distance++) {
    const item = items.peek(distance);
    if (item?.kind === "files" || (item?.kind === "row" && countsColumns(item) === n)) {
      items.skip(distance + 1);
      return item.kind === "files" ? item : undefined;
    }
    const isRule =
      item?.kind === "row"
        ? ruleSymbolOf(item)
        : item?.kind === "gap" && item.strength === Gap.rule;
    if (!isRule) break;
  }
  return undefined;
}

/** How many columns a row such as `0 1 2 3` numbers. */
function countsColumns({ numbers, style }: Row): number | undefined {
  if (!numbers || numbers.length < 3 || style === "bracketed" || numbers[0] >>> 1) return undefined;
  return numbers.every((value, index) => value === numbers[0] + index) ? numbers.length : undefined;
}

/** Whether the row at this distance numbers the columns of a grid under it. */
function isRuler(items: Lookahead, distance: number, rules: number): boolean {
  const count = countsColumns(items.peek(distance) as Row);
  if (count === undefined) return false;
  let next = items.peekPastGap(distance + 1);
  if (rules > 0 && next.item?.kind === "row" && ruleSymbolOf(next.item)) {
    next = items.peekPastGap(next.distance + 1);
  }
  const width = next.item?.kind === "row" ? (next.item.cells?.marks.length ?? 0) : 0;
  return width >= count && width <= count + 4 && startsGrid(items, next.distance, {});
}

/** Whether the item at this distance is a row of squares, rather than a list, a pair or a size. */
function startsGrid(items: Lookahead, distance: number, { from }: ParseOptions): boolean {
  const row = items.peek(distance);
  if (row?.kind !== "row") return false;
  if (!row.numbers && row.style !== "digits") return true;
  if (from === "matrix")
    return row.numbers
      ? row.numbers.every((value) => value >= 0) &&
          row.numbers.length > 0 &&
          !!cellsOfNumbers(row.numbers, true)
      : !!row.cells;
  if (!row.cells || from === "list" || from === "pairs" || from === "size") return false;
  const second = items.peekPastGap(distance + 1);
  const below = second.item?.kind === "row" ? second.item : undefined;
  const { marks } = row.cells;
  if (row.digits) {
    const continues = below?.style === "digits" && below.cells?.marks.length === marks.length;
    return marks.length > 1 && (continues || marks[0] === "0");
  }
  if (!below?.cells || below.style === "digits" || ruleSymbolOf(below)) return false;
  if (!below.numbers) return below.cells.marks.length === marks.length || !marks.includes("L");
  if (row.numbers!.length < 3) return false;
  if (!marks.includes("L")) return !below.cells.marks.includes("L") || countsOn(row, below);
  return (
    row.numbers!.length > 3 &&
    countsOn(row, below) &&
    marks.lastIndexOf("L") === 0 &&
    below.cells.marks.lastIndexOf("L") <= 0 &&
    marks.split("0").length > 2
  );
}

function countsOn(row: Row, below: Row): boolean {
  return Math.abs(row.numbers![0] - below.numbers![0]) === 1;
}
