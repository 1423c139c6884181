import { withoutTerminalColours } from "../../base/terminal-colours.js";
import type { IntList } from "../numbers.js";
import { notABoard, unreadable } from "../reading.js";
import { Brackets } from "./brackets.js";
import { type Source, decodeInPieces } from "./decode.js";
import { lexLine } from "./lexer.js";
import { LIFTED, LONG_LINE, LongRun } from "./long-run.js";
import { requireText } from "./other-files.js";
import { type Token, patternOf, textOf } from "./tokens.js";

/** A line of the text. Brackets that it leaves open make the next lines a part of it. */
export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly tokens: readonly Token[];
  /** The first letter of each token's kind. */
  readonly pattern: string;
  /** The text before any comment or line break. Tabs at its ends may be empty cells. */
  readonly raw: string;
  /** The same, trimmed. */
  readonly text: string;
  readonly remark: string;
}

/** A line as it stands in the text. `run` holds the numbers that {@link LIFTED} stands for. */
export type Written = [number: number, text: string, run?: IntList | undefined];

/** A prompt with no line break, which runs into the output. A short number may be what was typed. */
const PROMPT =
  /^\s*(?:please |enter|input|give |type )(?![^:]{0,80}block)[^:?>]{0,80}[:?>] ?(?!\s*\d{0,3}\s*$)/i;

export function lineOf(
  tokens: readonly Token[],
  number: number = tokens[0].line,
  raw: string = textOf(tokens),
  remark: string = "",
): Line {
  return { number, tokens, pattern: patternOf(tokens), raw, text: raw.trim(), remark };
}

/** Lines as tokens. A block comment becomes a remark on each of its lines. */
export function* lex(lines: Iterable<Written>): Generator<Line, undefined> {
  let comment: { line: number; end: string } | undefined;
  let brackets = new Brackets();
  let first: [number: number, raw: string, remark: string] | undefined;
  for (const [number, written, run] of lines) {
    let text = /[^ -~\t]/.test(written) ? clean(written) : written;
    text = text.replace(PROMPT, "");
    const opening = comment ? undefined : /^\s*(\/\*|%\*(?!\S))/.exec(text)?.[1];
    if (opening) comment = { line: number, end: `*${opening[0]}` };
    if (comment) {
      const [inside, ...rest] = text.split(comment.end);
      text = `${rest.join(comment.end)} % ${inside}`;
      if (rest.length > 0) comment = undefined;
    }
    if (first && !(brackets.isOpen && brackets.takes(text))) {
      yield lineOf(brackets.finish(), ...first);
      [brackets, first] = [new Brackets(), undefined];
    }
    const end = lexLine(text, number, brackets, run);
    if (first && first[2].length < 999) first[2] += text.slice(end);
    first ??= [number, text.slice(0, end), text.slice(end)];
  }
  if (first) yield lineOf(brackets.finish(), ...first);
  if (comment) throw unreadable(comment.line, "The comment that starts here is never closed.");
}

export function* splitLines(source: Source): Generator<Written> {
  let [number, pending] = [1, ""];
  let run: LongRun | undefined;
  let [isEmpty, isAfterReturn] = [true, false];
  for (let piece of decodeInPieces(source)) {
    if (piece === "") continue;
    if (isEmpty) requireText(piece);
    if (isAfterReturn && piece[0] === "\n") piece = piece.slice(1);
    [isEmpty, isAfterReturn] = [isEmpty && !/\S/.test(piece), piece.endsWith("\r")];
    piece = piece.replaceAll(LIFTED, "\uFFFD");
    if (run?.goesOn) piece = run.take(piece);
    if (piece.includes("\0")) throw unreadable(undefined, "The input is binary data, not text.");
    const parts = piece.split(/\r\n?|[\n\f\u2028\u2029]/);
    pending += parts[0];
    for (let index = 1; index < parts.length; index++) {
      yield [number++, pending, run?.numbers];
      [pending, run] = [parts[index], undefined];
    }
    if (!run && pending.length > LONG_LINE) pending = (run = new LongRun()).liftFrom(pending);
  }
  if (isEmpty) throw notABoard("nothing", undefined, "The input is empty.");
  yield [number, pending + (run?.goesOn ? run.take(" \r").trim() : ""), run?.numbers];
}

/** A line without what editors and terminals add to it. */
function clean(text: string): string {
  if (text.length > LONG_LINE) return text.replace(/^\uFEFF/, "");
  return withoutTerminalColours(text)
    .replace(/[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}\p{Mn}]|(?!\t)\p{Cc}/gu, "")
    .normalize("NFKC")
    .replace(/[\p{Dash_Punctuation}\u2212]/gu, "-")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'");
}
