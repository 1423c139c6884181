// Gives each draft its size, its base and its rules, and makes it a board.
import { describeValue, withCommas } from "../base/errors.js";
import { type Squares, unflattenBoard } from "../board/flat-board.js";
import { flattenRules } from "../board/flat-rules.js";
import { ANY_BOARD, requireSize } from "../board/size.js";
import { MOST_LETTERED } from "../board/squares.js";
import {
  MOST_PAIRS,
  NO_QUEEN,
  type SquareList,
  fillsItsSquare,
  impliedChessSize,
  tooManyPairs,
} from "./numbers.js";
import {
  type Claim,
  type InputFormat,
  ParseError,
  type ParsedBoard,
  type ReadOptions,
  ambiguous,
  asRefusal,
  unreadable,
} from "./reading.js";
import type { Draft } from "./shapes/shape.js";
import type { Titled } from "./titles.js";

type Sized = Draft & { n: number };

/** How many boards may wait for a later one to show the base. */
const MOST_WAITING = 100_000;
/** The formats whose boards `from` also takes, besides the one that it names. */
const ALSO_COVERS: Partial<Record<InputFormat, string>> = {
  grid: "matrix",
  matrix: "grid",
  list: "json",
  pairs: "json lp",
  json: "list",
  param: "dzn list pairs",
  dzn: "param list matrix",
  fen: "grid",
};
const NONE = /* @__PURE__ */ new Int32Array(0);

/** Builds the boards in order. A base that nothing states is decided once for the whole text. */
export function* settle(
  entries: Iterable<Titled>,
  options: ReadOptions,
): Generator<ParsedBoard | Claim | ParseError, void, undefined> {
  let shown: { base: 0 | 1; line: number } | undefined;
  let number = 0;
  const waiting: Titled[] = [];
  const baseOf = ({ base }: Draft): 0 | 1 | undefined =>
    base === "none" ? 0 : (options.base ?? (base === "text" ? shown?.base : base));
  const measure = (unsized: Draft): Sized => {
    const draft = withSize(unsized, options);
    const base =
      draft.base === "text" && options.base === undefined
        ? baseShownBy(draft, shown?.base)
        : undefined;
    if (base === undefined || (shown ??= { base, line: draft.line }).base === base) return draft;
    const cause = `These numbers count from ${base}, but those on line ${shown.line} count from ${shown.base}.`;
    throw ambiguous(draft.line, cause, "base", 0, 1);
  };
  const build = (draft: Draft): ParsedBoard => {
    const base = baseOf(draft);
    if (base !== undefined) return buildBoard(draft as Sized, base, number, options);
    const cause = `The numbers include neither 0 nor ${withCommas(draft.n!)}, so they could count from 0 or from 1.`;
    throw ambiguous(draft.line, cause, "base", 0, 1);
  };
  const finish = (entry: Titled): ParsedBoard | Claim | ParseError => {
    if (!("claim" in entry)) number++;
    return attempt(entry, build);
  };
  for (const entry of entries) {
    waiting.push(attempt(entry, measure));
    const [first] = waiting;
    if ("format" in first && baseOf(first) === undefined && waiting.length <= MOST_WAITING)
      continue;
    for (const ready of waiting.splice(0)) yield finish(ready);
  }
  for (const left of waiting) yield finish(left);
}

function attempt<Result>(
  entry: Titled,
  work: (draft: Draft) => Result,
): Result | Claim | ParseError {
  if (!("format" in entry)) return entry;
  try {
    return work(entry);
  } catch (error) {
    return asRefusal(error, entry.line);
  }
}

/** The draft with its size: its own, the caller's, a title's, or the one that its queens imply. */
function withSize(draft: Draft, { size, diagonals, from }: ReadOptions): Sized {
  const { line, list, title, format, within } = draft;
  if (
    from &&
    ![format, within].includes(from) &&
    format !== "size" &&
    !ALSO_COVERS[from]?.includes(format)
  ) {
    throw unreadable(line, `This is written in the ${format} format, not in ${from}.`);
  }
  if (diagonals !== undefined && !draft.hasDiagonals) {
    const cause = "--diagonals is for a CSPLib diagonals file, and this is not one.";
    throw new ParseError("invalid-option", line, cause);
  }
  const own = title?.line === line && !list ? title.n : undefined;
  const n = draft.n ?? own ?? size ?? list?.length ?? title?.n ?? impliedSize(draft);
  if (n > ANY_BOARD.most) requireSize(Math.min(n, Number.MAX_VALUE));
  if (size !== undefined && size !== n) {
    throw unreadable(line, `This board has size ${withCommas(n)}, not ${withCommas(size)}.`);
  }
  if (title && title.n !== n && size === undefined) {
    const stated = `line ${title.line} gives the size ${withCommas(title.n)}`;
    if (draft.n !== undefined) draft.notes.push(`although ${stated}`);
    else throw ambiguous(line, `The list has ${withCommas(n)} entries, but ${stated}.`, "size");
  }
  if (list && (list.length > n || (list.length < n && draft.n !== undefined))) {
    const cause = `The list has ${withCommas(list.length)} entries, but the size is ${withCommas(n)}.`;
    throw unreadable(line, cause);
  }
  if (list && list.length < n) draft.notes.push("with the remaining rows empty");
  if (list?.every((column) => column === NO_QUEEN) && !draft.blocked) draft.base = "none";
  draft.n = n;
  return draft as Sized;
}

function impliedSize({ queens, blocked, format, line, notes }: Draft): number {
  if (queens?.length && (!blocked?.length || format === "chess" || format === "pairs")) {
    const [rows, columns] = [queens.rows.values, queens.columns.values];
    const isFilled = fillsItsSquare(rows, columns, format === "chess" || rows.includes(0) ? 0 : 1);
    const n =
      format === "chess" ? impliedChessSize(rows, columns) : isFilled ? rows.length : undefined;
    if (n !== undefined && !isFilled) notes.push("assuming a chessboard");
    if (n !== undefined && !(isFilled && n < 4 && blocked?.length)) return n;
  }
  throw ambiguous(line, "Nothing shows the board's size.", "size");
}

function baseShownBy(draft: Sized, earlier: 0 | 1 | undefined): 0 | 1 | undefined {
  const { list, line, n, queens, blocked } = draft;
  let hasZero = false;
  let highest = -1;
  const sidesOf = (squares: Draft["queens"]): Int32Array[] =>
    squares ? [squares.rows.values, squares.columns.values] : [];
  for (const numbers of list ? [list] : [...sidesOf(queens), ...sidesOf(blocked)]) {
    hasZero ||= numbers.includes(0);
    for (let index = 0; index < numbers.length; index++) {
      if (numbers[index] > highest) highest = numbers[index];
    }
  }
  if (highest > n) requireOnBoard(draft, undefined);
  if (hasZero && highest === n) {
    const cause = `The numbers include both 0 and ${withCommas(n)}, on a board of size ${withCommas(n)}.`;
    throw ambiguous(line, cause, "base", 0, 1);
  }
  if (hasZero && list && earlier !== 0 && onlyZeroRepeats(list, n)) {
    throw ambiguous(line, "0 is repeated, so it could be a column or an empty row.", "base", 0, 1);
  }
  return hasZero ? 0 : highest === n ? 1 : undefined;
}

function onlyZeroRepeats(list: Int32Array, n: number): boolean {
  if (list.indexOf(0) === list.lastIndexOf(0)) return false;
  const seen = new Uint8Array(n);
  return list.every((column) => column <= 0 || seen[column]++ === 0);
}

/** Without a base, refuses only what is off the board on both. */
function requireOnBoard(draft: Sized, base: 0 | 1 | undefined): void {
  const { n, list, format } = draft;
  const [lowest, highest] = [base ?? 0, n - 1 + (base ?? 1)];
  const refuse = (line: number, what: string, wouldFit: boolean): never => {
    const counting = base === undefined || draft.base === "none" ? "" : `, counting from ${base}`;
    const cause = `${what} is off a board of size ${withCommas(n)}${counting}.`;
    const canSwitch = wouldFit && draft.base !== "none";
    const remedy = canSwitch ? ({ option: "base", choices: [1 - lowest] } as const) : undefined;
    throw new ParseError("unreadable", line, cause, remedy);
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

function buildBoard(draft: Sized, base: 0 | 1, number: number, options: ReadOptions): ParsedBoard {
  requireOnBoard(draft, base);
  const { n, list, format, line, drawn, doubt, rules = options.rules, regions } = draft;
  const notes = draft.base === "none" ? draft.notes : [`counting from ${base}`, ...draft.notes];
  if (list && base === 1) {
    if (list.includes(0)) notes.push("taking 0 for an empty row");
    for (let row = 0; row < list.length; row++) list[row] = Math.max(list[row] - 1, NO_QUEEN);
  }
  const queens = drawn?.queens ?? (draft.queens && sorted(draft.queens, draft, base));
  const blocked = drawn?.blocked ?? (draft.blocked && sorted(draft.blocked, draft, base));
  const [placed, closed] = [queens?.rows.length ?? 0, blocked?.rows.length ?? 0];
  if (placed < (draft.queens?.length ?? 0)) notes.push("counting a repeated queen once");
  if (closed < (draft.blocked?.length ?? 0) && !draft.hasDiagonals)
    notes.push("counting a repeated blocked square once");
  if (closed > MOST_PAIRS || placed > Math.max(n, MOST_PAIRS)) throw tooManyPairs(line);
  if (options.rules && rules !== options.rules) {
    throw unreadable(line, `This board's rules are ${describeValue(rules)}, not ${options.rules}.`);
  }
  const board = unflattenBoard({
    ...flattenRules(n, rules, regions),
    queens: list ?? queens ?? NONE,
    blocked: blocked ?? NONE,
  });
  if (draft.rules && board.rules && !regions) notes.push(`under the ${board.rules} rules`);
  const parsed: ParsedBoard = { board, format, notes, line, number };
  if (draft.base !== "none") parsed.base = base;
  if (draft.made) parsed.made = draft.made;
  if (doubt) parsed.doubt = doubt;
  return parsed;
}

/** The distinct squares in reading order, counted from 0 at the top. It uses up the list. */
function sorted(squares: SquareList, { n, format }: Sized, base: number): Squares {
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
  return { rows: rows.subarray(0, length), columns: columns.subarray(0, length) };
}
