import { QueensideError } from "@queenside/core";
import { squareName } from "@queenside/core/board";
import { type Move, type Replay, replayTrace, surveyTrace } from "@queenside/core/replay";
import { type BoardCursor, Placement, type Stepper } from "@queenside/core/search";
import { type Explanation, type Search, requireWatchable } from "../watch/search.js";
import { withCommas } from "../wording/quantities.js";
import { TraceCursor, type TraceNode, type TraceStep, treeOfTrace } from "./trace-cursor.js";
import { describeReplay } from "./wording.js";

/** A program's trace, judged and ready for a `Player`. Its summary is the outcome. */
export interface OpenTrace extends Search {
  readonly replay: Replay;
  /** The number of its last step, which is the mistake if it has one. */
  readonly lastStep: number;
  /** What was assumed in reading it. */
  readonly notes: readonly string[];
}

const MOST_MOVES = 500_000;
const LISTING = { lines: 10, width: 44 };

/**
 * The board that a trace is most likely for. A program that stops a column short, or goes one too
 * far, looks like a sound one of the next size. So the board in use stays unless it is further off.
 */
export function boardForTrace(text: string, current: Placement["board"]): Placement["board"] {
  const { size, moves } = surveyTrace(text);
  const fitsAround = current.queens.length > 0 && size <= current.n;
  if (moves === 0 || fitsAround || Math.abs(size - current.n) <= 1) return current;
  const rules = current.regions ? undefined : current.rules;
  return { n: size, queens: [], blocked: [], ...(rules && { rules }) };
}

/** Throws a QueensideError for a text with no move or too many, or a board that cannot be watched. */
export function openTrace(text: string, board: Placement["board"]): OpenTrace {
  requireWatchable(board);
  const moves: Move[] = [];
  const replay = replayTrace(board, text, {
    onMove(move) {
      if (moves.push(move) <= MOST_MOVES) return;
      throw new QueensideError(
        "limit-exceeded",
        `Watch plays up to ${withCommas(MOST_MOVES)} moves. Check a longer trace with: queenside trace ${board.n} --replay FILE`,
      );
    },
  });
  const root = treeOfTrace(moves, replay.mistake, new Placement(board));
  const lines = text.split(/\r\n?|\n/);
  const createCursor = (): TraceCursor => new TraceCursor(new Placement(board), root);
  return {
    title: "Your program's trace",
    summary: describeReplay(replay),
    replay,
    lastStep: countSteps(root) - 1,
    notes: [
      `It was checked on a board of size ${board.n}. If the program's is another, change the size.`,
      ...replay.notes,
    ],
    createCursor,
    explain: (stepper) => explain(stepper, lines, replay),
  };
}

function countSteps({ steps, children }: TraceNode): number {
  return children.reduce((sum, child) => sum + countSteps(child), steps.length - children.length);
}

function explain(stepper: Stepper<BoardCursor>, lines: string[], replay: Replay): Explanation {
  const { kind, line } = stepper.step as TraceStep;
  const first = Math.max(0, Math.min(line - 1 - LISTING.lines / 2, lines.length - LISTING.lines));
  const digits = String(first + LISTING.lines).length;
  const listing = lines.slice(first, first + LISTING.lines).map((text, index) => {
    const numbered = `${String(first + index + 1).padStart(digits)}  ${text.slice(0, 200).trim()}`;
    return numbered.slice(0, LISTING.width).replace(/[\p{Cc}\p{Cf}]/gu, " ");
  });
  const { board, path } = stepper.cursor.placement;
  return {
    sentence: sentenceOf(stepper, replay),
    listing,
    line: line - 1 - first,
    variables: `queens = ${board.queens.length + path.length}`,
    missed: kind === "mistake" ? replay.mistake?.solution : undefined,
  };
}

function sentenceOf({ step, cursor, counters }: Stepper<BoardCursor>, replay: Replay): string {
  const { kind, square, line } = step as TraceStep;
  const name = square && squareName(cursor.placement.board.n, square);
  switch (kind) {
    case "start":
      return "The program starts.";
    case "place":
      return `Line ${withCommas(line)} places a queen on ${name}.`;
    case "lift":
      return `Line ${withCommas(line)} lifts the queen from ${name}.`;
    case "solution":
      return `Every row has a queen: this is solution ${withCommas(counters.solutions)}.`;
    default:
      return describeReplay(replay);
  }
}
