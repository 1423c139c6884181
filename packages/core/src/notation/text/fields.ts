import { describeValue } from "../../base/errors.js";
import { ParseError, unreadable } from "../reading.js";
import { SquareList } from "./int-list.js";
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

export function requireCount(count: Field | undefined, list: Field, length: number): void {
  if (!count || sizeIn(count) === length) return;
  const cause = `${count.name} is ${sizeIn(count)}, but ${list.name} has ${length} entries.`;
  throw unreadable(list.line, cause);
}
