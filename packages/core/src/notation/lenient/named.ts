import { PUBLISHED_COUNTS } from "../../base/published.js";
import {
  type Draft,
  type Fallback,
  Gap,
  type Hint,
  type Item,
  type Named,
  type Row,
  type Separator,
  draftOf,
  isData,
  listDraft,
} from "../items.js";
import { type ReadOptions, ambiguous, unreadable } from "../reading.js";
import { SquareList } from "../text/int-list.js";
import { isArrangement } from "../text/numbers.js";
import type { Items } from "./item-queue.js";

/** A `Set` cannot hold many more rows. */
const MOST_COMPARED = 10_000_000;

/** What the lines above say of the next item. */
export interface Place {
  announced: Separator["announces"];
  isColumnFirst: boolean;
  /** Whether a board has come since the last stated size. */
  isAfterBoard: boolean;
}

/** Whether a row of numbers names squares. */
export function isNamed({ numbers }: Row, { from }: ReadOptions): boolean {
  return numbers !== undefined && (from === "pairs" || (numbers.length === 2 && from !== "list"));
}

/** The board that the coming pairs or chess names make. */
export function takeNamed(items: Items, place: Place, options: ReadOptions): (Draft | Hint)[] {
  const first = asNamed(items.peek(), options)!;
  first.areBlocked ||= place.announced === "blocked";
  const one = gather(items, first, options);
  return [...noteIfCut(items, one, options), ...draftsOf(items, one, place, options)];
}

/** Among lines of one square each, a spoilt one passes for a title, and cuts the board in two. */
function noteIfCut(items: Items, { squares, fallback }: Named, options: ReadOptions): Hint[] {
  const { item, distance } = items.peekPastGap(0, Gap.heading);
  const isSquare = item?.kind === "named" || (item?.kind === "row" && item.numbers?.length === 2);
  const next = isSquare && !fallback ? asNamed(item, options) : undefined;
  if (next?.squares.length !== 1 || next.fallback || next.areBlocked) return [];
  const lines = squares.lines.values;
  const line = lines[lines.length - 1] + 1;
  const gap = items.peek(distance - 1);
  const isTitle = gap?.kind === "gap" && gap.announces !== undefined;
  if (isTitle || next.line !== line + 1 || lines[lines.length - 2] === line - 1) return [];
  if (squares.rows.values.includes(next.squares.rows.values[0])) return [];
  return [{ kind: "hint", line, note: `ending a board at line ${line}, which names no square` }];
}

function draftsOf(items: Items, one: Named, place: Place, options: ReadOptions): Draft[] {
  const other = takeOtherKind(items, one, options);
  const { line, notation, n, squares } = one;
  const [queens, blocked] = one.areBlocked ? [other?.squares, squares] : [squares, other?.squares];
  const fallback = other && !other.fallback ? undefined : rankOf(one);
  if (!queens && !fallback) requireNoOtherBoard(items, place, line);
  if (notation === "chess") return [draftOf(line, "chess", { n, queens, blocked, fallback })];
  const drafts = blocked ? undefined : otherReading(one, options);
  if (drafts) return drafts;
  const draft = draftOf(line, "pairs", { n, queens, blocked, fallback, base: "file" });
  if (!place.isColumnFirst) return [draft];
  const notes = ["with the column first as its heading says"];
  return [{ ...draft, queens: swapped(queens), blocked: swapped(blocked), notes }];
}

/** The blocked squares after the queens, or the other way round, under their own label or heading. */
function takeOtherKind(items: Items, one: Named, options: ReadOptions): Named | undefined {
  const gap = items.peek();
  const { item, distance } = items.peekPastGap(0, Gap.heading);
  const isPair = item?.kind === "row" && item.numbers?.length === 2;
  const next = item?.kind === "named" || isPair ? asNamed(item, options) : undefined;
  if (!next || next.fallback === "trace" || one.fallback === "trace") return undefined;
  const areBlocked = next.areBlocked || (gap?.kind === "gap" && gap.announces === "blocked");
  if (areBlocked === !!one.areBlocked) return undefined;
  if ((next.notation === "chess") !== (one.notation === "chess")) {
    throw unreadable(next.line, "Write the queens and the blocked squares in the same way.");
  }
  items.skip(distance);
  return gather(items, { ...next, areBlocked }, options);
}

/** Beside a list or a grid, blocked squares alone would pass for a second board. */
function requireNoOtherBoard(items: Items, { isAfterBoard }: Place, line: number): void {
  const { item } = items.peekPastGap(0, Gap.heading);
  if (!isAfterBoard && !(item && isData(item) && item.kind !== "named")) return;
  const cause =
    "These blocked squares belong to no board. Name its queens beside them, or use a grid or JSON.";
  throw unreadable(line, cause);
}

/** Sentences are a board if they give each row at most once, and a search's steps otherwise. */
function rankOf({ fallback, squares, notation, areBlocked }: Named): Fallback | undefined {
  const mayBeBoard =
    fallback === "mention" || (fallback === "trace" && notation !== "chess" && squares.length > 3);
  if (!mayBeBoard || areBlocked) return fallback;
  return new Set(squares.rows.values).size < squares.length ? "trace" : "mention";
}

/** What rows of two numbers are if they are not squares: lists, a matrix, or a table of counts. */
function otherReading(
  { line, notation, enclosed, squares }: Named,
  { from, size }: ReadOptions,
): Draft[] | undefined {
  const [rows, columns, lines] = [
    squares.rows.values,
    squares.columns.values,
    squares.lines.values,
  ];
  if (from === "list")
    return Array.from(rows, (row, at) => listDraft(lines[at], Int32Array.of(row, columns[at])));
  if (from === "pairs") return undefined;
  const isCount = (n: number, at: number): boolean =>
    n === rows[0] + at && Number(PUBLISHED_COUNTS[n]) === columns[at];
  if (rows.length > 2 && rows[rows.length - 1] > 4 && rows.every(isCount)) return [];
  const packed = notation === "table" && !enclosed && numberedLists(squares);
  if (packed) return packed;
  if (notation !== "table" || rows.length > 2 || (size ?? 2) !== 2) return undefined;
  const numbers = [...rows, ...columns];
  if (rows.length === 2 && numbers.every((value) => value >>> 1 === 0)) {
    const queens = new SquareList();
    numbers.forEach((value, at) => value && queens.add(at % 2, at >> 1, line));
    return [draftOf(line, "matrix", { n: 2, queens })];
  }
  if (rows.length === 2 || enclosed) return undefined;
  if (numbers.includes(-1)) return [listDraft(line, Int32Array.from(numbers))];
  if (numbers.some((value) => value > 2)) return undefined;
  const cause = "Two numbers could be a list of columns, or one queen's row and column.";
  throw ambiguous(line, cause, "from", "list", "pairs");
}

/** A table of lists with no separators, each after its own number: `1 2413` above `2 3142`. */
function numberedLists({ rows, columns, lines }: SquareList): Draft[] | undefined {
  const [numbers, packed] = [rows.values, columns.values];
  if (packed[0] < 100 || numbers.some((number, at) => number !== numbers[0] + at)) return undefined;
  const n = String(packed.reduce((most, list) => Math.max(most, list))).length;
  const drafts: Draft[] = [];
  for (const [at, digits] of packed.entries()) {
    // As a number, a list has lost any 0 at its start.
    const list = Int32Array.from(String(digits).padStart(n, "0"), Number);
    if (n < 4 || !isArrangement(list)) return undefined;
    drafts.push({ ...listDraft(lines.values[at], list), notes: ["each after its own number"] });
  }
  return drafts;
}

function swapped(squares: SquareList | undefined): SquareList | undefined {
  const result = squares && new SquareList();
  squares?.forEach((column, row, line) => result!.add(row, column, line));
  return result;
}

/**
 * Joins lines that name one square each, lines that end in a comma, and lines that share no row,
 * since two solutions always would. Blocked squares may share rows.
 */
function gather(items: Items, first: Named, options: ReadOptions): Named {
  const all = { ...first };
  const { squares } = all;
  const spacing = squares.length === 1 ? items.peekPastGap(1).gap : Gap.none;
  let rowsTaken: Set<number> | undefined;
  items.skip();
  for (let last = { ...first, count: squares.length }; first.n === undefined;) {
    const { item, distance, gap } = items.peekPastGap(0, Gap.heading);
    if (gap === Gap.none && last.count === 1) requireNoBrokenPair(item, all);
    const next = gap < Gap.heading || item?.kind === "named" ? asNamed(item, options) : undefined;
    if (!next || !isSameKind(all, next, gap)) break;
    const isOneByOne =
      last.count === 1 && next.squares.length === 1 && next.fallback === all.fallback;
    const isApart = gap > spacing && !last.continues;
    if (isApart && gap < Gap.comment && !isOneByOne) break;
    if (!all.areBlocked && (isApart || (!isOneByOne && !last.continues))) {
      if (squares.length + next.squares.length > MOST_COMPARED) break;
      rowsTaken ??= new Set(squares.rows.values);
      if (next.squares.rows.values.some((row) => rowsTaken!.has(row))) break;
    }
    next.squares.forEach((row) => rowsTaken?.add(row));
    squares.addAll(next.squares);
    all.fallback &&= next.fallback;
    last = { ...next, count: next.squares.length };
    items.skip(distance + 1);
  }
  return all;
}

/** Whether more squares could go on from those before them, across such a gap. */
function isSameKind(before: Named, next: Named, gap: number): boolean {
  const isChess = next.notation === "chess";
  if (isChess !== (before.notation === "chess") || next.n !== undefined) return false;
  // A chess name in a sentence may add to the others. A pair there is more likely a search's step.
  const isTrace = [before.fallback, next.fallback].includes("trace");
  if (next.fallback !== before.fallback && (!isChess || isTrace)) return false;
  const isLabelled = next.areBlocked || next.fallback;
  if (isLabelled && !next.areBlocked !== !before.areBlocked) return false;
  return gap < Gap.heading || !!next.areBlocked || (isChess && !!next.fallback);
}

/** Among lines of one square each, a bad line spoils the whole board. */
function requireNoBrokenPair(item: Item | undefined, before: Named): void {
  if (before.enclosed || before.fallback) return;
  if (item?.kind === "refusal") throw item.error;
  if (
    item?.kind === "row" &&
    item.digits &&
    before.notation === "table" &&
    before.squares.length > 1
  ) {
    throw unreadable(item.line, "This line has one number, where the lines above have two.");
  }
}

function asNamed(item: Item | undefined, options: ReadOptions): Named | undefined {
  if (item?.kind === "named") return item;
  if (item?.kind !== "row" || !isNamed(item, options)) return undefined;
  const { line, numbers, fallback } = item as Row & { numbers: Int32Array };
  if (numbers.length % 2 === 1) {
    throw unreadable(line, `${numbers.length} numbers cannot be read as pairs.`);
  }
  const squares = new SquareList();
  for (let at = 0; at < numbers.length; at += 2) squares.add(numbers[at], numbers[at + 1], line);
  return { kind: "named", line, notation: "table", squares, fallback };
}
