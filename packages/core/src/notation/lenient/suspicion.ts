import { describeValue } from "../../base/errors.js";
import type { Item } from "../items.js";
import { type ParseError, unreadable } from "../reading.js";
import { entryIn } from "../text/numbers.js";
import { markOf, wordsOf } from "../text/symbols.js";
import { areFigures, namesStatistic } from "./labels.js";

/*
 * A line that is not read is passed over as a title. These tests stop that from happening to a
 * board with a typing error in it, which would then vanish unnoticed.
 */

/** `.Q.`, `- - Q`, `Q..` or `| Q |   |`. */
const QUEEN_AMONG_SQUARES =
  /[._#-] ?[Q♕♛] ?[._#-]|[._-] ?[._-] ?[Q♕♛](?!\w)|\bQ ?[._-] ?[._-]|\|\s?[Q♕♛]\s?\|\s{1,3}\||\|\s{1,3}\|\s?[Q♕♛]\s?\|/;
/** What other notations look like when they are broken, each with an example. */
const RESEMBLANCES: [kind: string, pattern: RegExp][] = [
  ["a board in JSON", /"(?:queens|columns|blocked|blocks|solution)"?\W{0,3}\[/], // "queens" [
  ["a FEN", /(?=[^\s/]{0,30}\/[^\s/]{1,30}\/)(?<!\S)(?:\S{0,30}?[\d/]Q[\d/]){2}/i], // 1Q2/3Q?Q3/2Q1
  ["a list of chess names", /\b[a-h][1-8](?:\W{1,3}Q?[a-h][1-8]\b){2}/], // a2-b4/c1
  ["a pair", /^(?:\d+[ ,;\t]+[^\s\ds%]|[^\s\dQ#][ ,;\t]+\d+)$/], // 3 ?
  [
    "a pair",
    /^(?:\d{1,4}[,;\t][^,;\t]+|(?:#[^,;\t]+|n\/a|inf|[^,;\t\d]{1,9}\d+)[,;\t] ?\d{1,4})$/i,
  ], // #N/A,4
];
/** A line of its own such as `aa2`, `2a`, `a2x`, `a?` or `a`. */
const SPOILT_SQUARE = /^(?:[a-z][a-h]\d\d?|\d\d?[a-h]|[a-h]\d\d?[a-z]|[a-h]\??)$/;
/** Numbers with anything short between them: `1, 3, O, 2`. */
const ROUGH_LIST = /(?<!\d)\d{1,9}(?:(?:[^\p{L}\d]{1,4}|\W{0,2}\p{L}\W{0,2})\d{1,9}){2,999}/gu;

export function requireNoBrokenBoard(text: string, line: number): void {
  if (looksLikeRow(text)) throw brokenRow(line, text);
  const kind = RESEMBLANCES.find(([, pattern]) => pattern.test(text))?.[0];
  if (kind) throw unreadable(line, `${describeValue(text)} looks like ${kind}, but is not one.`);
  if (!looksLikeList(text)) return;
  const stray = wordsOf(text).find((word) => entryIn(word) === undefined) ?? text;
  throw unreadable(
    line,
    `${describeValue(text)} looks like a list, but ${describeValue(stray)} is not a number.`,
  );
}

/** A note for a line that is passed over, if its numbers could hold a board in some other notation. */
export function noteIfData(text: string, line: number): Item[] {
  if (SPOILT_SQUARE.test(text)) return [{ kind: "hint", line, resembles: "a mistyped square" }];
  const numbers = (text.match(/\d+(?:\.\d+)?/g) ?? []).filter((word) =>
    /^(0|[1-9]\d?)$/.test(word),
  );
  const small = new Set(numbers.map(Number).filter((value) => value <= numbers.length));
  const isData = small.size > 3 && Math.max(...small) <= small.size;
  return isData
    ? [{ kind: "hint", line, resembles: "a board in a notation that is not read" }]
    : [];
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

function looksLikeList(text: string): boolean {
  const words = wordsOf(text);
  const columns = words.filter((word) => (entryIn(word) ?? Infinity) <= words.length).length;
  if (namesStatistic(text.split(/\d/, 1)[0])) return false;
  if (columns > 2 && columns >= 0.75 * words.length) return true;
  return Array.from(text.matchAll(ROUGH_LIST)).some(({ 0: run, index }) => {
    const separators = run.split(/\d+/).slice(1, -1);
    // Dates, times and versions have no commas or spaces between most of their numbers.
    const listed = separators.filter((separator) => /[\s,;]/.test(separator)).length;
    const numbers = Int32Array.from(run.split(/\D+/), Number);
    const label = `${text.slice(Math.max(0, index - 60), index)} words`;
    const isLong = numbers.length > 3 || run.length > text.length / 2;
    return (
      isLong &&
      2.5 * listed >= separators.length &&
      !areFigures(numbers, label) &&
      !namesStatistic(label)
    );
  });
}
