import { withoutTerminalColours } from "../../base/terminal-colours.js";
import { unreadable } from "../reading.js";
import { type Source, binaryInput, decode } from "./decode.js";
import { Lookahead } from "./lookahead.js";
import { LIFTED, LongRun, startOfLongRun } from "./long-run.js";

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Cleaned and trimmed. */
  readonly text: string;
  /** Not trimmed, since tabs at the ends can be empty cells. */
  readonly raw: string;
  /** The numbers that {@link LIFTED} stands for in the text. */
  readonly lifted?: Int32Array | undefined;
}

export type Lines = Lookahead<Line>;

/** Longer than any row of a grid. */
export const LONG_LINE = 1 << 18;

/** The lines of a text, without what editors, terminals and block comments add to them. */
export function readLines(source: Source): Lines {
  return new Lookahead(cleanLines(source));
}

/** The lines of a text that is quoted on one line of another. */
export function linesOf(text: string, number: number): Lines {
  return new Lookahead(
    text
      .split("\n")
      .map((raw) => ({ number, text: raw.trim(), raw }))
      .values(),
  );
}

function* cleanLines(source: Source): Generator<Line, undefined> {
  let comment: { line: number; end: string } | undefined;
  let isEmpty = true;
  for (const line of splitLines(decode(source))) {
    let text = /[^ -~\t]/.test(line.text) ? clean(line.text) : line.text;
    const opening = comment ? null : /^\s*(\/\*|%\*(?!\S))/.exec(text);
    if (opening) {
      comment = { line: line.number, end: `*${opening[1][0]}` };
      text = text.slice(opening[0].length);
    }
    if (comment) {
      const end = text.indexOf(comment.end);
      if (end < 0) continue;
      text = text.slice(end + comment.end.length);
      comment = undefined;
    }
    const trimmed = text.trim();
    isEmpty &&= trimmed === "";
    yield { number: line.number, text: trimmed, raw: text, lifted: line.lifted };
  }
  if (comment) throw unreadable(comment.line, "The comment that starts here is never closed.");
  if (isEmpty) throw unreadable(undefined, "The input is empty.");
}

function* splitLines(pieces: Iterable<string>): Generator<Omit<Line, "raw">> {
  let number = 1;
  let pending = "";
  let run: LongRun | undefined;
  let stage: "short" | "lifting" | "long" = "short";
  let afterReturn = false;
  for (let piece of pieces) {
    if (piece === "") continue;
    if (afterReturn && piece[0] === "\n") piece = piece.slice(1);
    afterReturn = piece.endsWith("\r");
    piece = piece.replaceAll(LIFTED, "\uFFFD");
    if (run && stage === "lifting") {
      if (run.take(piece)) continue;
      piece = run.rest;
      stage = "long";
    }
    if (piece.includes("\0")) throw binaryInput();
    const parts = piece.split(/\r\n?|[\n\f\u2028\u2029]/);
    pending += parts[0];
    for (let index = 1; index < parts.length; index++) {
      yield { number: number++, text: pending, lifted: run?.numbers.values };
      pending = parts[index];
      run = undefined;
      stage = "short";
    }
    if (stage !== "short" || pending.length < LONG_LINE) continue;
    stage = "long";
    const start = startOfLongRun(pending, LONG_LINE / 2);
    const candidate = new LongRun();
    if (start === undefined || !candidate.take(pending.slice(start))) continue;
    [run, stage, pending] = [candidate, "lifting", pending.slice(0, start) + LIFTED];
  }
  if (run && stage === "lifting") {
    run.take("\n");
    pending += run.rest.trimEnd();
  }
  yield { number, text: pending, lifted: run?.numbers.values };
}

function clean(text: string): string {
  if (text.length > LONG_LINE) return text.replace(/^\uFEFF/, "");
  return withoutTerminalColours(text)
    .replace(/[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}\p{Mn}]|(?!\t)\p{Cc}/gu, "")
    .normalize("NFKC")
    .replace(/[\p{Dash_Punctuation}\u2212]/gu, "-")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'");
}
