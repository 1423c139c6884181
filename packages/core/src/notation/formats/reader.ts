import type { Item } from "../items.js";
import type { ReadFormat, ReadOptions } from "../reading.js";
import { isComment } from "../text/hints.js";
import type { Lines } from "../text/lines.js";
import type { Group } from "../text/values.js";

/** A format that can be told for certain. */
export interface Reader {
  readonly name: ReadFormat;
  /** Whether the format starts at the next line, whose text this is. It takes no line. */
  recognises(text: string, lines: Lines, options: ReadOptions): boolean;
  /** Takes the lines that belong together, and refuses whatever in them it does not understand. */
  read(lines: Lines, reading: Reading): Iterable<Item>;
}

/** The options, and the lenient reader, for a format that holds boards written in other ways. */
export interface Reading {
  readonly options: ReadOptions;
  readLine(lines: Lines): Iterable<Item>;
  readText(text: string, line: number): Iterable<Item>;
  readValue(group: Group, label: string): Iterable<Item>;
}

const MOST_PASSED = 1000;
/** Words with at most one number among them, which can hold no board. */
const PROSE = /^(?=.*\p{L}{3})[^\d([{|]*(?:\b\d+\b[^\d([{|]*)?$/u;

/** Moves on to a line of the same format, if only blank lines, comments and perhaps prose come first. */
export function skipTo(
  lines: Lines,
  isOwn: (text: string) => boolean,
  overProse: boolean,
): boolean {
  for (let distance = 0; distance < MOST_PASSED; distance++) {
    const text = lines.peek(distance)?.text;
    if (text === undefined) break;
    if (text === "" || isComment(text)) continue;
    if (isOwn(text)) {
      lines.skip(distance);
      return true;
    }
    if (!overProse || text.length > MOST_PASSED || !PROSE.test(text)) break;
  }
  return false;
}
