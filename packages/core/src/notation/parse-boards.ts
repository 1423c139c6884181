import { QueensideError, describeValue } from "../base/errors.js";
import { requireOneOf, requireOptions, requireWholeNumber } from "../base/options.js";
import type { Board } from "../board/board.js";
import { requireSize } from "../board/size.js";
import { RULES_NAMES } from "../rules/rules-of.js";
import { assemble } from "./lenient/assemble.js";
import {
  type Claim,
  INPUT_FORMATS,
  ParseError,
  type ParsedBoard,
  type ReadOptions,
  SELECTED_ALONE,
  X_MEANINGS,
  unreadable,
} from "./reading.js";
import { scan } from "./scan.js";
import { settle } from "./settle.js";
import type { Source } from "./text/decode.js";
import { readLines } from "./text/lines.js";

/**
 * Reads every board in a text, lazily, recognising each one's notation from its content. Bytes may
 * be UTF-8, UTF-16 or Windows-1252. A text with no board, or with a broken or ambiguous one, throws
 * a {@link ParseError} when reading gets there.
 */
export function parseBoards(
  text: string | Uint8Array,
  options?: ReadOptions,
): Generator<ParsedBoard, void, undefined> {
  if (typeof text !== "string" && !(ArrayBuffer.isView(text) && text.BYTES_PER_ELEMENT === 1)) {
    const message = `The text must be a string or a Uint8Array, not ${describeValue(text)}.`;
    throw new QueensideError("unreadable", message);
  }
  return readBoards(text, options);
}

/** Reads a text that holds one board. Use {@link parseBoards} to learn how it was read. */
export function parseBoard(text: string | Uint8Array, options?: ReadOptions): ParsedBoard["board"] {
  const checked = checkedOptions(options);
  return onlyBoard(parseBoards(text, { ...checked, preferMaps: checked.preferMaps ?? true })).board;
}

/** {@link parseBoards} for bytes that come in chunks, so that a large file is never held whole. */
export function readBoards(
  source: Source,
  given: ReadOptions | undefined,
): Generator<ParsedBoard, void, undefined> {
  return untilRefused(readEach(source, given));
}

/**
 * Every board in a text, in order, with a {@link ParseError} in the place of each one that cannot
 * be read. A text with no board gives one such error. Only a bad option is thrown.
 */
export function readEach(
  source: Source,
  given?: ReadOptions,
): Generator<ParsedBoard | ParseError, void, undefined> {
  const options = checkedOptions(given);
  if (options.from === "regions") [options.from, options.rules] = [undefined, "regions"];
  const items = scan(readLines(source), options);
  const isSelected = SELECTED_ALONE.some((name) => name === options.from);
  const rest = isSelected ? { ...options, from: undefined } : options;
  return settle(assemble(items, rest), rest);
}

/** {@link readEach} for a program's answers. */
export function readAnswers(
  source: Source,
  given?: ReadOptions,
): Generator<ParsedBoard | ParseError | Claim, void, undefined> {
  return readEach(source, given);
}

function* untilRefused(
  entries: Iterable<ParsedBoard | ParseError>,
): Generator<ParsedBoard, void, undefined> {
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
