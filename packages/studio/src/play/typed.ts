// Numbers and squares as a person types them, or as a link spells them.
import type { Square } from "@queenside/core";
import { describeValue, withCommas } from "@queenside/core/messages";

/** A whole number, with or without commas or spaces between its thousands. A refusal names `most`. */
export function parseWholeNumber(text: string, what: string, most?: number): number {
  const digits = text.trim();
  if (/^(\d{1,15}|\d{1,3}([, ]\d{3}){1,4})$/.test(digits)) return Number(digits.replace(/\D/g, ""));
  const end = most === undefined ? "up" : `to ${withCommas(most)}`;
  throw new Error(`${what} must be a whole number from 0 ${end}, not ${describeValue(text)}.`);
}

/** A chess name such as `b4`, or a row and a column from 1 at the top left, as `20.7` or `20 7`. */
export function parseSquare(n: number, text: string): Square {
  const square = squareNamed(n, text.trim().toLowerCase());
  if (square?.every((place) => place >= 0 && place < n)) return square;
  throw new Error(`${describeValue(text)} is not a square on a board of size ${n}.`);
}

function squareNamed(n: number, name: string): Square | undefined {
  const [, letter, rank] = /^([a-z])\s*(\d+)$/.exec(name) ?? [];
  if (letter) return [n - Number(rank), letter.charCodeAt(0) - "a".charCodeAt(0)];
  const [, row, column] = /^(\d+)[\s,.]+(\d+)$/.exec(name) ?? [];
  return row ? [Number(row) - 1, Number(column) - 1] : undefined;
}
