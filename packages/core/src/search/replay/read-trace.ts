import { withoutTerminalColours } from "../../base/terminal-colours.js";
import type { Square } from "../../board/board.js";

/** One `place` or `lift` line of a trace. */
export interface Move {
  /** Its line in the text, from 1. */
  readonly line: number;
  /** What the program did. */
  readonly action: "place" | "lift";
  /** Where, counted from 0. It may be off the board. */
  readonly square: Square;
}

/** A move as it was written: two numbers, or a chess name's letter, from 0, and its rank. */
export interface WrittenMove {
  readonly line: number;
  readonly action: Move["action"];
  readonly isChessName: boolean;
  readonly first: number;
  readonly second: number;
}

/** `place 0 1`, `Lift (0, 1)` or `place b4`, perhaps indented or followed by a `#` comment. */
const MOVE = /^(place|lift)[\s:([]+(?:(-?\d+)[\s,]+(-?\d+)|([a-z])(\d+))[\s)\].;]*(?:#.*)?$/i;
/** A line of `trace --json`. */
const JSON_MOVE = /^\{.*?"action": ?"(place|lift)", ?"square": ?\[(-?\d+), ?(-?\d+)\]/;
/** `place queen at 0 1`: chatter, but perhaps meant as a move. */
const NEAR_MISS = /^(?:place|lift)(?:d|ed)?\b.*\d/i;

/** The moves of a text in order. `onNearMiss` hears of each other line that looks like one. */
function* writtenMoves(text: string, onNearMiss?: (line: number) => void): Generator<WrittenMove> {
  let line = 0;
  for (const [, whole] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    const content = withoutTerminalColours(whole).trim();
    const match = MOVE.exec(content) ?? JSON_MOVE.exec(content);
    if (!match) {
      if (NEAR_MISS.test(content)) onNearMiss?.(line);
      continue;
    }
    const [, word, row, column, letter, rank] = match;
    const action = word.toLowerCase() as Move["action"];
    const isChessName = letter !== undefined;
    const first = isChessName ? letter.toLowerCase().charCodeAt(0) - 97 : Number(row);
    yield { line, action, isChessName, first, second: Number(isChessName ? rank : column) };
  }
}

/** The moves of a trace for a board of size n, whose numbers count from `base`. */
export function* readMoves(text: string, n: number, base: number): Generator<Move> {
  for (const { line, action, isChessName, first, second } of writtenMoves(text)) {
    yield {
      line,
      action,
      square: isChessName ? [n - second, first] : [first - base, second - base],
    };
  }
}

/** What one look through a trace tells, before any board is known. */
export interface TraceSurvey {
  /** How many lines are moves. */
  readonly moves: number;
  /** The smallest board that holds them all, if numbers count from 1 where none is 0. */
  readonly size: number;
  /** Whether its squares are numbers, and none is 0. */
  readonly lacksZero: boolean;
  /** How many lines start like a move and are not one, and the first of them. */
  readonly nearMisses: { readonly count: number; readonly firstLine: number } | undefined;
}

/** Looks through a trace. */
export function surveyTrace(text: string): TraceSurvey {
  let nearMisses: TraceSurvey["nearMisses"];
  const onNearMiss = (line: number): void => {
    nearMisses = { count: (nearMisses?.count ?? 0) + 1, firstLine: nearMisses?.firstLine ?? line };
  };
  let [moves, least, most, named] = [0, Infinity, -1, 0];
  for (const { isChessName, first, second } of writtenMoves(text, onNearMiss)) {
    moves++;
    if (isChessName) named = Math.max(named, first + 1, second);
    else [least, most] = [Math.min(least, first, second), Math.max(most, first, second)];
  }
  const lacksZero = least > 0 && least < Infinity;
  return { moves, size: Math.max(named, lacksZero ? most : most + 1), lacksZero, nearMisses };
}
