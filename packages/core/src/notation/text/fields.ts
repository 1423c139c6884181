// Named values: the fields of an object, a data file's assignments, and a spreadsheet's cells.
import Papa from "papaparse";
import { describeValue } from "../../base/errors.js";
import { SquareList } from "../numbers.js";
import { ParseError, unreadable } from "../reading.js";
import { type Token, numbersOf } from "./tokens.js";

export interface Field {
  /** In lower case. */
  name: string;
  value: Token;
}

/** The fields among some tokens. With `isStrict`, anything else is refused. */
export function fieldsOf(tokens: readonly Token[], isStrict: boolean = false): Field[] {
  const fields: Field[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { text, line, fault } = tokens[at];
    const value = tokens[at + 1]?.kind === "colon" ? tokens[at + 2] : undefined;
    if (value) fields.push({ name: text.toLowerCase(), value });
    if (value) at += 2;
    else if (isStrict) throw fault ?? unreadable(line, `${describeValue(text)} has no name.`);
  }
  return fields;
}

export function sizeIn({ name, value: { text, line } }: Field): number {
  if (/^\d+(?:\.0)?$/.test(text)) return Number(text);
  const cause = `${name} must be a whole number from 0 up, not ${describeValue(text)}.`;
  throw new ParseError("invalid-size", line, cause);
}

export function squaresIn({ name, value }: Field): SquareList {
  const [first, second] = value.tokens ?? [value];
  if (value.numbers?.length === 0) return new SquareList();
  if (value.tokens && first.squares && !second) return first.squares;
  const { fault, line } = first.squares ? (second ?? first) : first;
  throw fault ?? unreadable(line, `${name} must be a list of pairs, such as [[1,2],[3,4]].`);
}

export function numbersIn({ name, value }: Field): Int32Array {
  const { numbers, squares, tokens = [value] } = value;
  if (squares?.length === 1) return Int32Array.of(squares.rows.at(0), squares.columns.at(0));
  const stray = value.tokens ? tokens.find(({ kind }) => kind !== "number") : !numbers && value;
  if (!stray) return numbers ?? numbersOf(tokens);
  const cause = `${name} must be a list of numbers, and ${describeValue(stray.text)} is not one.`;
  throw stray.fault ?? unreadable(stray.line, cause);
}

/** The fields of one record of CSV, without their quotation marks and outer spaces. */
export function csvFields(record: string, delimiter: string): string[] {
  const options = { delimiter, newline: "\n" } as const;
  const [fields = []] = Papa.parse<string[]>(record.replace(/^ +| +$/g, ""), options).data;
  return fields.map((field) => field.trim());
}
