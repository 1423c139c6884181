import { describeValue } from "../../../base/errors.js";
import { type ParseError, unreadable } from "../../reading.js";
import { NO_QUEEN, type Row } from "../items.js";
import { cellsOfNumbers } from "./cells.js";
import { isTrusted, namesStatistic } from "./words.js";

/** `3`, or `3.`, `3.0` and `3.000e+00` as numerical libraries write it. */
export function wholeNumberIn(word: string): number | undefined {
  if (/^-?\d{1,9}(\.0*)?$/.test(word)) return Number(word) | 0;
  const value = /^-?\d(\.\d+)?e\+0\d$/i.test(word) ? Number(word) : NaN;
  return value === (value | 0) ? value | 0 : undefined;
}

/** An entry in a list of columns. */
export function entryIn(word: string): number | undefined {
  return wholeNumberIn(word) ?? (/^(none|null|nil|nan|na|_)$/i.test(word) ? NO_QUEEN : undefined);
}

export function notAnEntry(line: number, word: string): ParseError {
  const cause =
    word === ""
      ? "The list has a gap between two separators. Write -1 for an empty row."
      : `${describeValue(word)} is not a column's number.`;
  return unreadable(line, cause);
}

/** Whether the numbers could be a board's columns. */
export function fitsItsLength(numbers: Int32Array): boolean {
  return numbers.every((value) => value >= NO_QUEEN && value <= numbers.length);
}

/** Whether the numbers after a label are something other than a board, even a faulty one. */
export function isStatistic(numbers: Int32Array, label: string): boolean {
  if (label === "") return false;
  const isThousands = numbers.length < 6 && numbers.subarray(1).every((value) => value > 26);
  if (isThousands || namesStatistic(label)) return true;
  const misfits = numbers.reduce((count, value) => count + Number(value > numbers.length), 0);
  return !isTrusted(label) && misfits > numbers.length / 4;
}

export function numberRow(line: number, style: Row["style"], numbers: Int32Array): Row {
  return { kind: "row", line, style, numbers, cells: cellsOfNumbers(numbers, false) };
}
