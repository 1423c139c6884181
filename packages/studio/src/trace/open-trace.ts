import { type Board, QueensideError } from "@queenside/core";
import { squareName } from "@queenside/core/board";
import { type Move, type Replay, replayTrace } from "@queenside/core/replay";
import { type BoardCursor, Placement, type Stepper } from "@queenside/core/search";
import { type Explanation, type Search, requireWatchable } from "../watch/search.js";
import { plural, withCommas } from "../wording/quantities.js";
import { describeBoard } from "./boards-for-trace.js";
import { TraceCursor, type TraceNode, type TraceStep, treeOfTrace } from "./trace-cursor.js";

/** A program's trace, judged and ready for a `Player`. Its summary is the outcome. */
export interface OpenTrace extends Search {
  readonly replay: Replay;
  /** What was assumed in reading it. */
  readonly notes: readonly string[];
}

const MOST_MOVES = 500_000;
const LISTING = { lines: 10, width: 44 };

/** Throws a QueensideError for a text with no move or too many, or a board that cannot be watched. */
export function openTrace(text: string, board: Board): OpenTrace {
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
  const lastStep = countSteps(root) - 1;
  const lines = text.split(/\r\n?|\n/);
  return {
    title: "Your program's trace",
    summary: describeReplay(replay),
    replay,
    lastStep,
    firstShown: replay.mistake ? lastStep : 0,
    notes: [`It was checked for ${describeBoard(board)}.`, ...replay.notes],
    createCursor: () => new TraceCursor(new Placement(board), root),
    explain: (stepper) => explain(stepper, lines, replay),
  };
}

/** A replay's outcome in a sentence or two. */
export function describeReplay(replay: Replay): string {
  const { mistake, solutions, stoppedAtFirst, mirrored, fullyChecked } = replay;
  const reached = plural(solutions, "solution");
  if (mistake) return `Line ${withCommas(mistake.line)}: ${mistake.message}`;
  if (!fullyChecked) {
    return `No mistake was found, and the program reached ${reached}. Some branches were too large to search, so one may have been passed over.`;
  }
  if (stoppedAtFirst) return "No mistake: the program stops at its first solution.";
  if (mirrored > 0) {
    const [some, all] = [mirrored, solutions + mirrored].map(withCommas);
    const middle = mirrored < solutions ? " Those that start in the middle are not doubled." : "";
    return `No mistake: the program searches half of the board, and reaches ${reached}. It leaves out ${some} more, their mirror images, which makes ${all}.${middle}`;
  }
  return solutions === 0
    ? "No mistake: this board has no solution, and the program reaches none."
    : `No mistake: the program reaches ${reached}, and there is no other.`;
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
