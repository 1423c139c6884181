import { describeValue } from "../../base/errors.js";
import { type ParseError, unreadable } from "../reading.js";
import { isPermutation } from "../sizes.js";

/** In a list of columns, a row with no queen. */
export const NO_QUEEN = -1;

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

/** Whether the numbers take each column once, counting from 0 or from 1. */
export function isArrangement(numbers: Int32Array): boolean {
  return isPermutation(numbers) || isPermutation(numbers.map((value) => value - 1));
}

/** Whether the numbers never go down, as row numbers do and the columns of an answer do not. */
export function isSorted(numbers: Int32Array): boolean {
  return numbers.every((value, index) => index === 0 || value >= numbers[index - 1]);
}
