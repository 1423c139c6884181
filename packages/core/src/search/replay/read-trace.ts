import type { Square } from "../../board/board.js";
import { type Action, type TraceLine, readLine } from "./read-line.js";

/** A line of a trace that places a queen or lifts one. */
export interface Move {
  /** Its line in the text, from 1. */
  readonly line: number;
  /** What the program did. */
  readonly action: Action;
  /** Where, counted from 0. It may be off the board. */
  readonly square: Square;
}

/** Some lines of a trace: how many, and the first. */
export interface Lines {
  count: number;
  readonly line: number;
  readonly text: string;
}

/** What one look through a trace tells, before any board is known. */
export interface TraceSurvey {
  /** How many lines are moves. */
  readonly moves: number;
  /** The smallest board that holds them all, if numbers count from 1 where none is 0. */
  readonly size: number;
  /** The size that a line such as `n = 6` gives before the first move. */
  readonly statedSize: number | undefined;
  /** Whether its squares are numbers, and none is 0. */
  readonly lacksZero: boolean;
  /** The lines that may be moves, and were not understood. */
  readonly unread: Lines | undefined;
}

/** A long trace repeats a few hundred lines but for a step's number, so each is read once. */
const MOST_REMEMBERED = 20_000;

function* linesOf(trace: string): Generator<[line: number, text: string, read: TraceLine]> {
  const known = new Map<string, TraceLine>();
  let line = 0;
  for (const [, whole] of trace.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const text = whole.split(" # ", 1)[0].trim();
    const key = text.replace(/\bstep\W+\d+/i, "");
    const read = known.get(key) ?? readLine(key);
    if (known.size < MOST_REMEMBERED) known.set(key, read);
    yield [++line, text, read];
  }
}

/** The moves of a trace for a board of size n, whose numbers count from `base`. */
export function* readMoves(trace: string, n: number, base: number): Generator<Move> {
  for (const [line, , read] of linesOf(trace)) {
    if (read.kind !== "move") continue;
    const { isChessName, first, second } = read.square;
    const square: Square = isChessName ? [n - second, first] : [first - base, second - base];
    yield { line, action: read.action, square };
  }
}

/** Whether a text has a move, or repeats what may be one. Its start is enough to tell. */
export function looksLikeTrace(text: string): boolean {
  const lines = Array.from(linesOf(text), ([, , read]) => read);
  const doubtful = lines.filter((read) => read.kind === "unclear" && read.action);
  return doubtful.length > 2 || lines.some(({ kind }) => kind === "move");
}

/** Looks through a trace. */
export function surveyTrace(trace: string): TraceSurvey {
  const moves = { place: 0, lift: 0 };
  const skipped: Partial<Record<Action | "unclear", Lines>> = {};
  let [least, most, named] = [Infinity, -1, 0];
  let statedSize: number | undefined;
  for (const [line, text, read] of linesOf(trace)) {
    if (read.kind === "move") {
      const { isChessName, first, second } = read.square;
      moves[read.action]++;
      if (isChessName) named = Math.max(named, first + 1, second);
      else [least, most] = [Math.min(least, first, second), Math.max(most, first, second)];
    } else if (read.kind !== "other") {
      const group = read.kind === "unclear" ? "unclear" : (read.action ?? "lift");
      (skipped[group] ??= { count: 0, line, text }).count++;
    } else if (moves.place === 0) statedSize ??= read.size;
  }
  const lacksZero = least > 0 && least < Infinity;
  // Where no move of one kind was understood, the remarks may be how the program prints it.
  const mayPlace = moves.place === 0 ? (skipped.place ?? skipped.lift) : undefined;
  const mayLift = moves.lift === 0 ? skipped.lift : undefined;
  return {
    moves: moves.place + moves.lift,
    size: Math.max(named, lacksZero ? most : most + 1),
    statedSize,
    lacksZero,
    unread: [skipped.unclear, mayPlace, mayLift]
      .filter((lines) => lines !== undefined)
      .sort((a, b) => a.line - b.line)[0],
  };
}
