import { PUBLISHED_COUNTS } from "../../base/published.js";
import {
  type Draft,
  Gap,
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
export function takeNamed(items: Items, place: Place, options: ReadOptions): Draft[] {
  const first = asNamed(items.peek(), options)!;
  const { line, notation, n } = first;
  const squares = gather(items, first, options);
  const draft = draftOf(line, notation === "chess" ? "chess" : "pairs", {
    n,
    fallback: first.fallback,
    base: notation === "chess" ? "none" : "file",
  });
  const areBlocked = first.areBlocked || place.announced === "blocked";
  draft[areBlocked ? "blocked" : "queens"] = squares;

  // The other kind of square may follow, under its own label or heading.
  const gap = items.peek();
  const { item, distance } = items.peekPastGap(0, Gap.heading);
  const next =
    item?.kind === "named" || (item?.kind === "row" && item.numbers?.length === 2)
      ? asNamed(item, options)
      : undefined;
  const nextAreBlocked = next?.areBlocked || (gap?.kind === "gap" && gap.announces === "blocked");
  if (
    next &&
    nextAreBlocked !== areBlocked &&
    next.fallback !== "trace" &&
    first.fallback !== "trace"
  ) {
    if ((next.notation === "chess") !== (notation === "chess")) {
      throw unreadable(next.line, "Write the queens and the blocked squares in the same way.");
    }
    items.skip(distance);
    draft[areBlocked ? "queens" : "blocked"] = gather(items, next, options);
    draft.fallback &&= next.fallback;
  } else if (
    areBlocked &&
    !first.fallback &&
    (place.isAfterBoard || (item && isData(item) && !next))
  ) {
    throw unreadable(
      line,
      "These blocked squares belong to no board. Name its queens beside them, or use a grid or JSON.",
    );
  }
  const { queens } = draft;
  if (
    queens &&
    (draft.fallback === "mention" ||
      (draft.fallback === "trace" && notation !== "chess" && queens.length > 3))
  ) {
    // Sentences are a board if they give each row at most once, and a search's steps otherwise.
    draft.fallback = new Set(queens.rows.values).size < queens.length ? "trace" : "mention";
  }
  if (notation === "chess") return [draft];
  const other = draft.blocked ? undefined : otherReading(first, squares, options);
  if (other) return other;
  if (!place.isColumnFirst) return [draft];
  const notes = ["with the column first as its heading says"];
  return [{ ...draft, queens: swapped(draft.queens), blocked: swapped(draft.blocked), notes }];
}

/** What rows of two numbers are if they are not squares: lists, a matrix, or a table of counts. */
function otherReading(
  { line, notation, enclosed }: Named,
  squares: SquareList,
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

function swapped(squares: SquareList | undefined): SquareList | undefined {
  const result = squares && new SquareList();
  squares?.forEach((column, row, line) => result!.add(row, column, line));
  return result;
}

/**
 * Joins lines that name one square each, lines that end in a comma, and lines that share no row,
 * since two solutions always would. Blocked squares may share rows.
 */
function gather(items: Items, first: Named, options: ReadOptions): SquareList {
  const { squares } = first;
  const spacing = squares.length === 1 ? items.peekPastGap(1).gap : Gap.none;
  let rowsTaken: Set<number> | undefined;
  items.skip();
  for (let last = { ...first, count: squares.length }; first.n === undefined;) {
    // Each sentence comes with a heading of its own.
    const joinsSentences = first.notation === "chess" || !!first.fallback || first.areBlocked;
    const { item, distance, gap } = items.peekPastGap(
      0,
      joinsSentences ? Gap.heading : Gap.comment,
    );
    if (gap === Gap.none && last.count === 1 && !first.enclosed && !first.fallback) {
      if (item?.kind === "refusal") throw item.error;
      if (item?.kind === "row" && item.digits && first.notation === "table" && squares.length > 1) {
        throw unreadable(item.line, "This line has one number, where the lines above have two.");
      }
    }
    const next = asNamed(item, options);
    if (
      !next ||
      (next.notation === "chess") !== (first.notation === "chess") ||
      next.n !== undefined
    )
      break;
    const isAside = next.fallback !== first.fallback;
    if (
      isAside &&
      (first.notation !== "chess" || [first.fallback, next.fallback].includes("trace"))
    )
      break;
    if (gap === Gap.heading && !next.areBlocked && !(next.fallback && next.notation === "chess"))
      break;
    if (
      next.areBlocked !== undefined &&
      !next.areBlocked !== !first.areBlocked &&
      (next.areBlocked || next.fallback)
    )
      break;
    const isOneByOne = last.count === 1 && next.squares.length === 1 && !isAside;
    if (gap > spacing && gap < Gap.comment && !last.continues) {
      if (!isOneByOne || squares.length > MOST_COMPARED) break;
    }
    if (!last.continues && !first.areBlocked && (!isOneByOne || gap > spacing)) {
      if (squares.length + next.squares.length > MOST_COMPARED) break;
      rowsTaken ??= new Set(squares.rows.values);
      if (next.squares.rows.values.some((row) => rowsTaken!.has(row))) break;
    }
    next.squares.forEach((row) => rowsTaken?.add(row));
    squares.addAll(next.squares);
    if (isAside) first.fallback = undefined;
    last = { ...next, count: next.squares.length };
    items.skip(distance + 1);
  }
  return squares;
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
