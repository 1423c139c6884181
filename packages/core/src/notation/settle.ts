// Gives each draft its size and its base, and makes it a board.
import { describeValue, withCommas } from "../base/errors.js";
import { type Squares, unflattenBoard } from "../board/flat-board.js";
import { flattenRules } from "../board/flat-rules.js";
import { ANY_BOARD, requireSize } from "../board/size.js";
import { MOST_LETTERED } from "../board/squares.js";
import { MOST_PAIRS, NO_QUEEN, impliedChessSize, tooManyPairs } from "./numbers.js";
import { ParseError, ambiguous, asRefusal, unreadable } from "./reading.js";
import type { Claim, ParsedBoard, ReadOptions } from "./reading.js";
import type { Draft } from "./shapes/shape.js";
import type { Titled } from "./titles.js";

export type Lazy<Entry> = Generator<Entry, void, undefined>;
export type Answer = ParsedBoard | Claim | ParseError;

/** How many boards may wait for a later one to show the base. */
const MOST_WAITING = 100_000;
/** Pairs of a `from` and the format of a board that it also takes. */
const ALSO_TAKES =
  /^(?:(?:grid|matrix|fen) (?:grid|matrix)|(?:list|pairs|json|lp) (?:json|lp)|json list|(?:param|dzn) (?:param|dzn|list|pairs|matrix)|\w+ size)$/;
const NO_SQUARES: Squares = { rows: new Int32Array(0), columns: new Int32Array(0) };

/** Builds the boards in order. A base that nothing states is decided once for the whole text. */
export function* settle(entries: Iterable<Titled>, options: ReadOptions): Lazy<Answer> {
  let shown: { base: 0 | 1; line: number } | undefined;
  let number = 0;
  const waiting: Titled[] = [];
  const baseOf = ({ base }: Draft): 0 | 1 | undefined =>
    base === "none" ? 0 : (options.base ?? (base === "text" ? shown?.base : base));
  const measure = (draft: Draft): Draft => {
    const n = (draft.n = sizeOf(draft, options));
    if (draft.base !== "text" || options.base !== undefined) return draft;
    const base = baseShownBy(draft, n, shown?.base);
    if (base === undefined || (shown ??= { base, line: draft.line }).base === base) return draft;
    const cause = `These numbers count from ${base}, but those on line ${shown.line} count from ${shown.base}.`;
    throw ambiguous(draft.line, cause, "base", 0, 1);
  };
  const build = (draft: Draft): ParsedBoard => {
    const base = baseOf(draft);
    if (base !== undefined) return buildBoard(draft, base, number, options);
    const cause = `The numbers include neither 0 nor ${withCommas(draft.n!)}, so they could count from 0 or from 1.`;
    throw ambiguous(draft.line, cause, "base", 0, 1);
  };
  const finish = (entry: Titled): Answer => {
    if (!("claim" in entry)) number++;
    return "format" in entry ? attempt(entry, build) : entry;
  };
  for (const entry of entries) {
    waiting.push("format" in entry ? attempt(entry, measure) : entry);
    const mustWait = "format" in waiting[0] && baseOf(waiting[0]) === undefined;
    if (mustWait && waiting.length <= MOST_WAITING) continue;
    for (const ready of waiting.splice(0)) yield finish(ready);
  }
  for (const left of waiting) yield finish(left);
}

function attempt<Result>(draft: Draft, work: (draft: Draft) => Result): Result | ParseError {
  try {
    return work(draft);
  } catch (error) {
    return asRefusal(error, draft.line);
  }
}

/** A draft's size: its own, the caller's, a title's, or the one that its queens imply. */
function sizeOf(draft: Draft, { size, diagonals, from }: ReadOptions): number {
  const { line, list, title, format, within } = draft;
  if (from && from !== format && from !== within && !ALSO_TAKES.test(`${from} ${format}`)) {
    throw unreadable(line, `This is written in the ${format} format, not in ${from}.`);
  }
  if (diagonals !== undefined && !draft.hasDiagonals) {
    const cause = "--diagonals is for a CSPLib diagonals file, and this is not one.";
    throw new ParseError("invalid-option", line, cause);
  }
  const own = draft.n ?? (title?.line === line && !list ? title.n : undefined);
  const n = own ?? size ?? list?.length ?? title?.n ?? impliedSize(draft);
  if (n > ANY_BOARD.most) requireSize(Math.min(n, Number.MAX_VALUE));
  if (size !== undefined && size !== n) {
    throw unreadable(line, `This board has size ${withCommas(n)}, not ${withCommas(size)}.`);
  }
  if (title && title.n !== n && size === undefined) {
    const stated = `line ${title.line} gives the size ${withCommas(title.n)}`;
    if (own !== undefined) draft.notes.push(`although ${stated}`);
    else throw ambiguous(line, `The list has ${withCommas(n)} entries, but ${stated}.`, "size");
  }
  if (list && (list.length > n || (list.length < n && own !== undefined))) {
    const cause = `The list has ${withCommas(list.length)} entries, but the size is ${withCommas(n)}.`;
    throw unreadable(line, cause);
  }
  if (list && list.length < n) draft.notes.push("with the remaining rows empty");
  if (list?.every((column) => column === NO_QUEEN) && !draft.blocked) draft.base = "none";
  return n;
}

function impliedSize({ queens, blocked, format, line, notes }: Draft): number {
  const isEnough = queens && queens.length > (blocked?.length ? 3 : 0);
  if (isEnough && format === "pairs" && queens.fillsItsSquare()) return queens.length;
  const isChess = format === "chess" && queens!.length > 0;
  const n = isChess && impliedChessSize(queens!.rows.values, queens!.columns.values);
  if (n && n !== queens!.length) notes.push("assuming a chessboard");
  if (n && (isEnough || n > 3)) return n;
  throw ambiguous(line, "Nothing shows the board's size.", "size");
}

function baseShownBy(draft: Draft, n: number, earlier: 0 | 1 | undefined): 0 | 1 | undefined {
  const { list, line, queens, blocked } = draft;
  const lists = list ? [] : [queens?.rows, queens?.columns, blocked?.rows, blocked?.columns];
  const has = (value: number): boolean =>
    list?.includes(value) ?? lists.some((numbers) => numbers?.values.includes(value));
  requireOnBoard(draft, undefined);
  if (!has(0)) return has(n) ? 1 : undefined;
  if (has(n)) {
    const cause = `The numbers include both 0 and ${withCommas(n)}, on a board of size ${withCommas(n)}.`;
    throw ambiguous(line, cause, "base", 0, 1);
  }
  if (!list || earlier === 0 || list.indexOf(0) === list.lastIndexOf(0)) return 0;
  const seen = new Uint8Array(n);
  if (list.some((column) => column > 0 && seen[column]++ > 0)) return 0;
  throw ambiguous(line, "0 is repeated, so it could be a column or an empty row.", "base", 0, 1);
}

/** Without a base, refuses only what is off the board on both. */
function requireOnBoard(draft: Draft, base: 0 | 1 | undefined): void {
  const { n = 0, list, format } = draft;
  const [lowest, highest] = [base ?? 0, n - 1 + (base ?? 1)];
  const refuse = (line: number, what: string, wouldFit: boolean): never => {
    const counting = base === undefined || draft.base === "none" ? "" : `, counting from ${base}`;
    const cause = `${what} is off a board of size ${withCommas(n)}${counting}.`;
    const remedy = { option: "base", choices: [1 - lowest] } as const;
    throw new ParseError("unreadable", line, cause, wouldFit && counting ? remedy : undefined);
  };
  for (let row = 0; list && row < list.length; row++) {
    const column = list[row];
    if (column >= NO_QUEEN && column <= highest) continue;
    refuse(draft.line, `Column ${column}, entry ${withCommas(row + 1)} of the list,`, column === n);
  }
  const requireSquare = (row: number, column: number, line: number): void => {
    const [least, most] = [Math.min(row, column), Math.max(row, column)];
    if (least >= lowest && most <= highest) return;
    const file = column < MOST_LETTERED ? String.fromCharCode(97 + column) : "";
    const name = format === "chess" ? `${file}${row + 1}` : `(${row}, ${column})`;
    refuse(line, name, least >= 1 - lowest && most <= n - lowest);
  };
  draft.queens?.forEach(requireSquare);
  draft.blocked?.forEach(requireSquare);
}

function buildBoard(draft: Draft, base: 0 | 1, number: number, options: ReadOptions): ParsedBoard {
  requireOnBoard(draft, base);
  const { n = 0, list, format, line, drawn, doubt, notes, rules = options.rules } = draft;
  if (draft.base !== "none") notes.unshift(`counting from ${base}`);
  if (list && base === 1) {
    if (list.includes(0)) notes.push("taking 0 for an empty row");
    for (let row = 0; row < list.length; row++) list[row] = Math.max(list[row] - 1, NO_QUEEN);
  }
  const queens = drawn?.queens ?? sorted(draft, "queens", base);
  const blocked = drawn?.blocked ?? sorted(draft, "blocked", base);
  if (blocked.rows.length > MOST_PAIRS || queens.rows.length > Math.max(n, MOST_PAIRS)) {
    throw tooManyPairs(line);
  }
  if (options.rules && rules !== options.rules) {
    throw unreadable(line, `This board's rules are ${describeValue(rules)}, not ${options.rules}.`);
  }
  const choice = flattenRules(n, rules, draft.regions);
  const board = unflattenBoard(Object.assign(choice, { queens: list ?? queens, blocked }));
  if (draft.rules && board.rules && !draft.regions) notes.push(`under the ${board.rules} rules`);
  const parsed: ParsedBoard = { board, format, notes, line, number };
  if (draft.base !== "none") parsed.base = base;
  if (doubt) parsed.doubt = doubt;
  return parsed;
}

/** The distinct squares in reading order, counted from 0 at the top. It uses up the list. */
function sorted(draft: Draft, kind: "queens" | "blocked", base: number): Squares {
  const { n = 0, format, notes, [kind]: squares } = draft;
  if (!squares?.length) return NO_SQUARES;
  const [rows, columns] = [squares.rows.values, squares.columns.values];
  const places = new Float64Array(rows.length);
  rows.forEach((row, at) => {
    places[at] = (format === "chess" ? n - 1 - row : row - base) * n + columns[at] - base;
  });
  let length = 0;
  places.sort().forEach((place, at) => {
    if (place === places[at - 1]) return;
    rows[length] = Math.floor(place / n);
    columns[length++] = place % n;
  });
  if (length === rows.length) return { rows, columns };
  if (!draft.hasDiagonals) notes.push("counting a repeated square once");
  return { rows: rows.subarray(0, length), columns: columns.subarray(0, length) };
}
