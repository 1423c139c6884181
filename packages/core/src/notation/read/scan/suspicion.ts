import { describeValue } from "../../../base/errors.js";
import { type ParseError, unreadable } from "../../reading.js";
import { markOf, wordsOf } from "./cells.js";
import { entryIn, isStatistic } from "./numbers.js";
import { namesStatistic } from "./words.js";

/*
 * A line that is not read is passed over as a title. These tests stop that from happening to a
 * board with a typing error in it, which would then vanish unnoticed.
 */

const QUEEN_AMONG_SQUARES =
  /[._#-] ?[Q♕♛] ?[._#-]|[._-] ?[._-] ?[Q♕♛](?!\w)|\bQ ?[._-] ?[._-]|\|\s?[Q♕♛]\s?\|\s{1,3}\||\|\s{1,3}\|\s?[Q♕♛]\s?\|/;
const RUN_OF_NUMBERS = /(?<!\d)\d{1,9}(?:(?:[^\p{L}\d]{1,4}|\W{0,2}\p{L}\W{0,2})\d{1,9}){2,999}/gu;
const RUN_OF_NAMES = /\b[a-h][1-8](?:\W{1,3}Q?[a-h][1-8]\b){2}/;
const NEARLY_FEN = /(?=[^\s/]{0,30}\/[^\s/]{1,30}\/)(?<!\S)(?:\S{0,30}?[\d/]Q[\d/]){2}/i;
const HALF_A_PAIR = /^(?:\d+[ ,;\t]+[^\s\ds%]|[^\s\dQ#][ ,;\t]+\d+)$/;
const SPOILT_FIELD =
  /^(?:\d{1,4}[,;\t][^,;\t]+|(?:#[^,;\t]+|n\/a|inf|[^,;\t\d]{1,9}\d+)[,;\t] ?\d{1,4})$/i;
const BOARD_FIELD = /"(?:queens|columns|blocked|blocks|solution)"?\W{0,3}\[/;

export function requireNoBrokenBoard(text: string, line: number): void {
  if (looksLikeRow(text)) throw brokenRow(line, text);
  const kind = resemblance(text);
  if (!kind) return;
  const stray = wordsOf(text).find((word) => entryIn(word) === undefined);
  const why = kind === "a list" && stray ? `${describeValue(stray)} is not a number` : "is not one";
  throw unreadable(line, `${describeValue(text)} looks like ${kind}, but ${why}.`);
}

/** Whether a line that could not be read is more likely a broken row than a title. */
export function looksLikeRow(text: string): boolean {
  if (QUEEN_AMONG_SQUARES.test(text)) return true;
  if (/\p{L}{3}/u.test(text)) return false;
  const { symbols, areSpaced } = symbolsIn(text);
  const isSquare = (symbol: string): boolean =>
    (areSpaced ? /./ : /[.Q]/).test(markOf(symbol) ?? "");
  return symbols.length > 2 && symbols.filter(isSquare).length > symbols.length / 2;
}

export function brokenRow(line: number, text: string): ParseError {
  const stray = symbolsIn(text).symbols.find((symbol) => !markOf(symbol));
  const why = stray ? `${describeValue(stray)} is not a square` : "its squares are spaced unevenly";
  return unreadable(line, `${describeValue(text)} looks like a row of a board, but ${why}.`);
}

function symbolsIn(text: string): { symbols: string[]; areSpaced: boolean } {
  const words = wordsOf(text);
  const areSpaced = words.every((word) => word.length <= 2);
  return { symbols: areSpaced ? words : [...words.join("")], areSpaced };
}

function resemblance(text: string): string | undefined {
  if (BOARD_FIELD.test(text)) return "a board in JSON";
  if (NEARLY_FEN.test(text)) return "a FEN";
  if (RUN_OF_NAMES.test(text)) return "a list of chess names";
  if (HALF_A_PAIR.test(text) || SPOILT_FIELD.test(text)) return "a pair";
  const words = wordsOf(text);
  const columns = words.filter((word) => (entryIn(word) ?? Infinity) <= words.length).length;
  if (columns > 2 && columns >= 0.75 * words.length && !namesStatistic(text.split(/\d/, 1)[0])) {
    return "a list";
  }
  for (const { 0: run, index } of text.matchAll(RUN_OF_NUMBERS)) {
    const separators = run.split(/\d+/).slice(1, -1);
    // Dates, times and versions have no commas or spaces between most of their numbers.
    const listed = separators.filter((separator) => /[\s,;]/.test(separator)).length;
    const numbers = Int32Array.from(run.split(/\D+/), Number);
    const label = `${text.slice(Math.max(0, index - 60), index)} words`;
    const isLong = numbers.length > 3 || run.length > text.length / 2;
    if (isLong && 2.5 * listed >= separators.length && !isStatistic(numbers, label))
      return "a list";
  }
  return undefined;
}
