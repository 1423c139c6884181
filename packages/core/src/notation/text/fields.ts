// Named values: the fields of an object, a data file's assignments, and a spreadsheet's cells.
import Papa from "papaparse";
import { describeValue } from "../../base/errors.js";
import { SquareList } from "../numbers.js";
import { ParseError, unreadable } from "../reading.js";
import { type Token, numbersOf, patternOf } from "./tokens.js";

export interface Field {
  /** In lower case. */
  name: string;
  value: Token;
}

/** The fields among some tokens. With `isStrict`, anything else is refused. */
export function fieldsOf(tokens: readonly Token[], isStrict: boolean = false): Field[] {
  const pattern = patternOf(tokens);
  const stray = isStrict
    ? tokens[/^(?:[^c]c[^c])*/.exec(pattern.slice(0, 1e5))![0].length]
    : undefined;
  if (stray)
    throw (
      stray.fault ??
      unreadable(stray.line, `${describeValue(stray.text)} is not a name with its value.`)
    );
  return Array.from(pattern.matchAll(/[^c]c[^c]/g), ({ index }) => ({
    name: tokens[index].text.toLowerCase(),
    value: tokens[index + 2],
  }));
}

export function sizeIn({ name, value: { text, line } }: Field): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new ParseError(
    "invalid-size",
    line,
    `${name} must be a whole number from 0 up, not ${describeValue(text)}.`,
  );
}

export function squaresIn({ name, value }: Field): SquareList {
  const [first, second] = value.tokens ?? [value];
  if (value.numbers?.length === 0) return new SquareList();
  if (value.tokens && first.squares && !second) return first.squares;
  const { fault, line } = first.squares ? (second ?? first) : first;
  throw (
    fault ??
    unreadable(line, `${name} must be a list of pairs of whole numbers, such as [[1,2],[3,4]].`)
  );
}

export function numbersIn({
  name,
  value: { numbers, squares, tokens, fault, line },
}: Field): Int32Array {
  if (squares?.length === 1) return Int32Array.of(squares.rows.at(0), squares.columns.at(0));
  if (numbers) return numbers;
  const stray = tokens?.find(({ kind }) => kind !== "number");
  if (tokens && !stray) return numbersOf(tokens);
  throw (
    fault ??
    unreadable(
      line,
      `${name} must be a list of whole numbers${stray ? `, and ${describeValue(stray.text)} is not one` : ""}.`,
    )
  );
}

/** The fields of one record of CSV, without their quotation marks and outer spaces. */
export function csvFields(record: string, delimiter: string): string[] {
  const { data } = Papa.parse<string[]>(record.replace(/^ +| +$/g, ""), {
    delimiter,
    newline: "\n",
  });
  return (data[0] ?? []).map((field) => field.trim());
}
