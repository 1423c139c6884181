import { describeValue, withCommas } from "../../../base/errors.js";
import { requireSize } from "../../../board/size.js";
import { type InputFormat, ParseError, type ParseOptions, unreadable } from "../../reading.js";
import { SquareList } from "../int-list.js";
import type { Draft } from "../items.js";
import { listIn, pairsIn, textOf } from "./groups.js";
import { wholeNumberIn } from "./numbers.js";
import { Group, Key, Pairs, type Value } from "./values.js";

export interface Field {
  name: string;
  line: number;
  value: Value | undefined;
}

/** Named values, from a JSON object or from a data file's assignments. Names are in lower case. */
export type Fields = Map<string, Field>;

/** Diagonals are the one notation that a few bytes can blow up into millions of squares. */
const MOST_EXCLUDED = 1_000_000;

export function fieldsIn({ values }: Group): Field[] {
  return values.flatMap((key, index) =>
    key instanceof Key
      ? [{ name: key.name.toLowerCase(), line: key.line, value: values[index + 1] }]
      : [],
  );
}

/** A stray bracket or quotation mark would otherwise hide a field, or cut it short, unnoticed. */
export function requireOnlyFields({ values, line, bracket }: Group): void {
  const alternates = values.every((value, index) => value instanceof Key === (index % 2 === 0));
  if (alternates && values.length % 2 === 0) return;
  const form = bracket === "{" ? '"name": value' : "name = value";
  throw unreadable(line, `Something here is not of the form ${form}.`);
}

export function sizeIn({ name, line, value }: Field): number {
  if (/^\d+$/.test(typeof value === "object" ? "" : String(value))) return Number(value);
  const shown =
    typeof value === "object" || value === undefined ? "" : `, not ${describeValue(value)}`;
  throw new ParseError("invalid-size", line, `${name} must be a whole number from 0 up${shown}.`);
}

export function squaresIn({ name, line, value }: Field): SquareList {
  const squares = value instanceof Group ? (pairsIn(value) ?? quotedPairsIn(value)) : undefined;
  if (squares) return squares;
  throw unreadable(
    line,
    `${name} must be a list of pairs of whole numbers, such as [[1,2],[3,4]].`,
  );
}

/** `[["1","2"]]`, from a program that writes its numbers as text. */
function quotedPairsIn({ values }: Group): SquareList | undefined {
  const squares = new SquareList();
  for (const pair of values) {
    if (!(pair instanceof Group) || pair.values.length !== 2) return undefined;
    const [row, column] = pair.values.map((value) => wholeNumberIn(textOf(value)));
    if (row === undefined || column === undefined) return undefined;
    squares.add(row, column, pair.line);
  }
  return squares;
}

export function numbersIn({ name, line, value }: Field): Int32Array {
  if (value instanceof Group) return listIn(value);
  if (value instanceof Pairs && value.squares.length === 1) {
    return Int32Array.of(value.squares.rows.values[0], value.squares.columns.values[0]);
  }
  throw unreadable(line, `${name} must be a list of whole numbers, such as [1,2,3].`);
}

/** The board in a CSPLib parameter file or in MiniZinc data. */
export function dataFileDraft(fields: Fields, line: number, options: ParseOptions): Draft {
  const size = fields.get("n");
  const n = size && sizeIn(size);
  const draft = (format: InputFormat, rest: Partial<Draft>): Draft => {
    return { kind: "draft", line, format, notes: [], n, base: 1, ...rest };
  };
  const [init, blocks, diags, ...coordinates] = ["init", "blocks", "diags", "row", "col"].map(
    (name) => fields.get(name),
  );
  const given = [init, blocks, diags, coordinates[0] ?? coordinates[1]].filter((field) => !!field);
  if (given.length > 1) {
    const [first, second] = given;
    const cause = `${first.name} and ${second.name} belong to different formats, which count differently. Use JSON or a grid for a board with both.`;
    throw unreadable(second.line, cause);
  }
  if (init) return draft("param", { queens: squaresIn(init), base: 0 });
  if (blocks) return draft("param", { blocked: squaresIn(blocks) });
  if (!diags) return draft("dzn", { blocked: zipped(fields, line) });
  const entries = squaresIn(diags);
  requireCount(fields.get("numdiags"), diags, entries.length);
  const used = options.diagonals ?? entries.length;
  const blocked = excludedSquares(n ?? options.size, entries, used, diags.line);
  const notes = [`excluding ${used} of its ${entries.length} diagonals`];
  return draft("param", { blocked, notes, base: "none", hasDiagonals: true });
}

function zipped(fields: Fields, line: number): SquareList {
  const [row, col] = [fields.get("row"), fields.get("col")];
  if (!row || !col) throw unreadable(line, "Blocked squares need both row and col.");
  const [rows, columns] = [numbersIn(row), numbersIn(col)];
  if (rows.length !== columns.length) {
    throw unreadable(col.line, `row has ${rows.length} entries, but col has ${columns.length}.`);
  }
  requireCount(fields.get("m"), row, rows.length);
  const squares = new SquareList();
  rows.forEach((value, index) => squares.add(value, columns[index], row.line));
  return squares;
}

function requireCount(count: Field | undefined, list: Field, length: number): void {
  if (!count || sizeIn(count) === length) return;
  const cause = `${count.name} is ${sizeIn(count)}, but ${list.name} has ${length} entries.`;
  throw unreadable(list.line, cause);
}

/** `[d,1]` is the diagonal with r + c = d, and `[d,0]` the one with r − c = d − (n − 1). */
function excludedSquares(
  size: number | undefined,
  entries: SquareList,
  used: number,
  line: number,
): SquareList {
  if (used > entries.length) {
    const cause = `There are only ${entries.length} diagonals here, not ${used}.`;
    throw new ParseError("invalid-option", line, cause, { option: "diagonals", choices: [] });
  }
  const squares = new SquareList();
  if (size === undefined) return squares;
  const n = requireSize(size);
  const seen = new Set<number>();
  let index = 0;
  entries.forEach((diagonal, kind, at) => {
    if (diagonal < 0 || diagonal > 2 * n - 2 || kind >>> 1 !== 0) {
      const cause = `[${diagonal},${kind}] is not a diagonal of a board of size ${n}: the first number must be from 0 to ${2 * n - 2}, and the second 0 or 1.`;
      throw unreadable(at, cause);
    }
    if (index++ >= used || seen.has(2 * diagonal + kind)) return;
    seen.add(2 * diagonal + kind);
    const [top, bottom] = [Math.max(0, diagonal - n + 1), Math.min(n - 1, diagonal)];
    if (squares.length + bottom - top >= MOST_EXCLUDED) {
      const cause = `These diagonals cover more than ${withCommas(MOST_EXCLUDED)} squares, which is the limit.`;
      throw new ParseError("limit-exceeded", at, cause, { option: "diagonals", choices: [] });
    }
    for (let row = top; row <= bottom; row++) {
      squares.add(row, kind === 1 ? diagonal - row : row - diagonal + n - 1, at);
    }
  });
  return squares;
}
