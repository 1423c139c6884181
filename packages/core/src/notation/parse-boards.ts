import { QueensideError, describeValue } from "../base/errors.js";
import { requireOneOf, requireOptions, requireWholeNumber } from "../base/options.js";
import { requireSize } from "../board/size.js";
import { RULES_NAMES } from "../rules/rules-of.js";
import { Ledger } from "./ledger.js";
import { INPUT_FORMATS, ParseError, X_MEANINGS, unreadable } from "./reading.js";
import type { ParsedBoard, ReadOptions } from "./reading.js";
import { type Answer, type Lazy, settle } from "./settle.js";
import { SHAPES } from "./shapes/all.js";
import type { Source } from "./text/decode.js";
import { lex, splitLines } from "./text/lines.js";
import { withTitles } from "./titles.js";

/**
 * Reads every board in a text, lazily, recognising each one's notation from its content. Bytes are
 * UTF-8 unless a byte order mark says otherwise. A text with no board, or with a broken or ambiguous
 * one, throws a {@link ParseError} when reading gets there.
 */
export function parseBoards(
  text: string | Uint8Array,
  options?: ReadOptions,
): Generator<ParsedBoard, void, undefined> {
  if (typeof text !== "string" && !(ArrayBuffer.isView(text) && text.BYTES_PER_ELEMENT === 1)) {
    const message = `The text must be a string or a Uint8Array, not ${describeValue(text)}.`;
    throw new QueensideError("unreadable", message);
  }
  return untilRefused(readEach(text, options));
}

/** Reads a text that holds one board. Use {@link parseBoards} to learn how it was read. */
export function parseBoard(text: string | Uint8Array, options?: ReadOptions): ParsedBoard["board"] {
  const checked = checkedOptions(options);
  return onlyBoard(parseBoards(text, { ...checked, preferMaps: checked.preferMaps ?? true })).board;
}

/**
 * Every board in a text, in order, with a {@link ParseError} in the place of each one that cannot
 * be read. A text with no board gives one such error. Only a bad option is thrown.
 */
export function readEach(source: Source, given?: ReadOptions): Lazy<ParsedBoard | ParseError> {
  return read(source, checkedOptions(given)) as Lazy<ParsedBoard | ParseError>;
}

/**
 * {@link readEach} for what a program printed. A count, or word that there is no solution, is a
 * {@link Claim}. A size alone is no board, and no square is taken for blocked if it can be empty.
 */
export function readAnswers(source: Source, given?: ReadOptions): Lazy<Answer> {
  return read(source, { ...checkedOptions(given), isAnswers: true });
}

function read(source: Source, options: Ledger["options"]): Lazy<Answer> {
  if (options.from === "regions") [options.from, options.rules] = [undefined, "regions"];
  const entries = new Ledger(lex(splitLines(source)), SHAPES, options).read();
  return settle(withTitles(entries, options), options);
}

function* untilRefused(entries: Iterable<ParsedBoard | ParseError>): Lazy<ParsedBoard> {
  for (const entry of entries) {
    if (entry instanceof ParseError) throw entry;
    yield entry;
  }
}

/** The one board among those read. More than one is refused. */
export function onlyBoard(boards: Iterable<ParsedBoard>): ParsedBoard {
  const [first, second] = boards;
  if (!second) return first;
  const cause = `A second board starts here, after the one on line ${first.line}. Give one board${first.doubt?.option === "rules" ? ", or --rules regions if this is a map" : ""}.`;
  throw unreadable(second.line, cause);
}

function checkedOptions(given: ReadOptions | undefined): ReadOptions {
  const options = requireOptions(given, {
    size: "value",
    base: "value",
    from: "value",
    diagonals: "value",
    rules: "value",
    xMeans: "value",
    hashMeans: "value",
    starMeans: "value",
    preferMaps: "boolean",
  });
  const { size, base, from, diagonals, rules, xMeans, hashMeans, starMeans, preferMaps } = options;
  if (size !== undefined) requireSize(size);
  if (base !== undefined) requireWholeNumber("base", base, 0, 1);
  if (from !== undefined) requireOneOf("from", from, INPUT_FORMATS);
  if (diagonals !== undefined) requireWholeNumber("diagonals", diagonals, 0);
  if (rules !== undefined) requireOneOf("rules", rules, from === "regions" ? [from] : RULES_NAMES);
  for (const [name, meaning] of Object.entries({ xMeans, hashMeans, starMeans })) {
    if (meaning !== undefined) requireOneOf(name, meaning, X_MEANINGS);
  }
  return { size, base, from, diagonals, rules, xMeans, hashMeans, starMeans, preferMaps };
}
