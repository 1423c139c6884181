import { type ParseOptions, ambiguous, unreadable } from "../../reading.js";
import { SquareList } from "../int-list.js";
import { type Draft, Gap, type Item, type Named, type Row, listDraft } from "../items.js";
import type { Lookahead } from "./lookahead.js";

/** A `Set` cannot hold many more rows. */
const MOST_COMPARED = 10_000_000;

/** Whether a row of numbers names squares. */
export function isNamed({ numbers }: Row, { from }: ParseOptions): boolean {
  return numbers !== undefined && (from === "pairs" || (numbers.length === 2 && from !== "list"));
}

/** The board that the coming pairs or chess names make. */
export function* readNamed(
  items: Lookahead,
  columnFirst: boolean,
  options: ParseOptions,
): Generator<Draft, void, undefined> {
  const first = asNamed(items.peek(), options)!;
  const { line, notation } = first;
  const queens = gather(items, first, options);
  if (notation === "chess") {
    return yield { kind: "draft", line, format: "chess", notes: [], queens, base: "none" };
  }
  const { from, size } = options;
  const [rows, columns] = [queens.rows.values, queens.columns.values];
  if (from === "list") {
    const lines = queens.lines.values;
    for (let index = 0; index < rows.length; index++) {
      yield listDraft(lines[index], Int32Array.of(rows[index], columns[index]));
    }
    return;
  }
  const couldBeOther = notation === "table" && from !== "pairs" && rows.length <= 2;
  const numbers = couldBeOther ? [...rows, ...columns] : [];
  if (couldBeOther && rows.length === 2 && numbers.every((value) => value >>> 1 === 0)) {
    if ((size ?? 2) === 2) return yield smallestMatrix(rows, columns, line);
  }
  if (couldBeOther && rows.length === 1 && !first.enclosed && (size ?? 2) === 2) {
    if (numbers.includes(-1)) return yield listDraft(line, Int32Array.from(numbers));
    const cause = "Two numbers could be a list of columns, or one queen's row and column.";
    if (numbers.every((value) => value <= 2)) throw ambiguous(line, cause, "from", "list", "pairs");
  }
  const draft: Draft = { kind: "draft", line, format: "pairs", notes: [], queens, base: "file" };
  if (!columnFirst) return yield draft;
  const swapped = new SquareList();
  queens.forEach((column, row, at) => swapped.add(row, column, at));
  yield { ...draft, queens: swapped, notes: ["with the column first as its heading says"] };
}

/**
 * Joins lines that name one square each, lines that end in a comma, and lines that share no row,
 * since two solutions always would.
 */
function gather(items: Lookahead, first: Named, options: ParseOptions): SquareList {
  const { squares } = first;
  const spacing = squares.length === 1 ? items.peekPastGap(1).gap : Gap.none;
  let rowsTaken: Set<number> | undefined;
  items.skip();
  for (let last = { ...first, count: squares.length }; ;) {
    const { item, distance, gap } = items.peekPastGap(0);
    if (item?.kind === "refusal" && gap === Gap.none && last.count === 1) throw item.error;
    const next = asNamed(item, options);
    if (item?.kind === "row" && item.digits && gap === Gap.none && first.notation === "table") {
      if (last.count === 1 && !first.enclosed && squares.length > 1) {
        throw unreadable(item.line, "This line has one number, where the lines above have two.");
      }
    }
    if (!next || (next.notation === "chess") !== (first.notation === "chess")) return squares;
    const isOneByOne = last.count === 1 && next.squares.length === 1;
    if (gap > spacing && gap !== Gap.comment && !last.continues) {
      if (!isOneByOne || squares.length > MOST_COMPARED) return squares;
    }
    if (!last.continues && (!isOneByOne || gap > spacing)) {
      if (squares.length + next.squares.length > MOST_COMPARED) return squares;
      rowsTaken ??= new Set(squares.rows.values);
      if (next.squares.rows.values.some((row) => rowsTaken!.has(row))) return squares;
    }
    next.squares.forEach((row) => rowsTaken?.add(row));
    squares.addAll(next.squares);
    last = { ...next, count: next.squares.length };
    items.skip(distance + 1);
  }
}

function asNamed(item: Item | undefined, options: ParseOptions): Named | undefined {
  if (item?.kind === "named") return item;
  if (item?.kind !== "row" || !isNamed(item, options)) return undefined;
  const { line, numbers } = item as Row & { numbers: Int32Array };
  if (numbers.length % 2 === 1) {
    throw unreadable(line, `${numbers.length} numbers cannot be read as pairs.`);
  }
  const squares = new SquareList();
  for (let at = 0; at < numbers.length; at += 2) squares.add(numbers[at], numbers[at + 1], line);
  return { kind: "named", line, notation: "table", squares };
}

/** Two pairs of zeros and ones are a square array of them. */
function smallestMatrix(left: Int32Array, right: Int32Array, line: number): Draft {
  const queens = new SquareList();
  for (const row of [0, 1]) {
    if (left[row]) queens.add(row, 0, line);
    if (right[row]) queens.add(row, 1, line);
  }
  return { kind: "draft", line, format: "matrix", notes: [], n: 2, queens, base: "none" };
}
