import { QueensideError, describeValue, withCommas } from "../../base/errors.js";
import { requireOptions, requireWholeNumber } from "../../base/options.js";
import type { BoardInput, Square } from "../../board/board.js";
import { Placement } from "../placement.js";
import { describeFault } from "./describe-fault.js";
import { type Lines, type Move, readMoves, surveyTrace } from "./read-trace.js";
import { type Fault, Referee } from "./referee.js";

/** Options for {@link replayTrace}. */
export interface ReplayOptions {
  /** The number of the first row and column. The default is 0, or 1 if the trace has no 0. */
  base?: 0 | 1 | undefined;
  /** Hears of each move before it is judged. */
  onMove?: ((move: Move) => void) | undefined;
}

/** Where a program first goes wrong. */
export interface Mistake {
  /** The line of the trace, from 1. */
  readonly line: number;
  /** What sort of mistake it is. More kinds may come. */
  readonly kind: Fault["kind"];
  /** The mistake in words. */
  readonly message: string;
  /** For `attacked`: the queen who attacks. */
  readonly attacker?: Square;
  /** For `passed-over` and `unfinished`: a solution that was missed. */
  readonly solution?: readonly Square[];
}

/** What a replay found. */
export interface Replay {
  /** The first mistake, if there is one. */
  readonly mistake: Mistake | undefined;
  /** The solutions reached, up to any mistake. */
  readonly solutions: number;
  /** Whether the program stopped at its first solution, with others still to find. */
  readonly stoppedAtFirst: boolean;
  /** If it searched half of the board: the solutions that it left out, as mirror images of its own. */
  readonly mirrored: number;
  /** False if some branch was too large to search, so that a missed solution may have gone unseen. */
  readonly fullyChecked: boolean;
  /** What was assumed or left out in reading the trace. */
  readonly notes: readonly string[];
}

/**
 * Follows the `place` and `lift` lines that a backtracking program printed, and finds the first one
 * that is wrong. Any order of rows and columns is allowed, and so is stopping at the first solution.
 * No line is blamed after one that may be a move and was not understood: that throws `unreadable`.
 */
export function replayTrace(board: BoardInput, text: string, options: ReplayOptions = {}): Replay {
  const { base: stated, onMove } = requireOptions(options, { base: "value", onMove: "function" });
  const placement = new Placement(board);
  const { n, queens } = placement.board;
  if (placement.hasConflict) {
    throw new QueensideError(
      "unsupported",
      "There is no search to replay: one of the board's own queens is attacked or blocked.",
    );
  }
  const { moves, size, lacksZero, unread } = surveyTrace(text);
  if (moves === 0 && !placement.isSolution()) throw unreadable("The trace has no move.", unread);
  // The board's own queens may be what keeps a program off row and column 0.
  const countsFromOne = lacksZero && moves > 1 && (queens.length === 0 || size === n);
  const base = requireWholeNumber("base", stated ?? Number(countsFromOne), 0, 1);
  const notes = unread ? [describeUnread(unread)] : [];
  if (stated === undefined && base === 1)
    notes.push("Rows and columns were read as counting from 1.");

  const referee = new Referee(placement);
  const given = new Set(queens.map(String));
  const report = (mistake?: Mistake, stoppedAtFirst: boolean = false): Replay => {
    if (mistake && unread && (unread.line < mistake.line || mistake.kind === "unfinished")) {
      throw unreadable("The trace cannot be judged.", unread);
    }
    const { solutions, gaveUp } = referee;
    const mirrored = mistake || stoppedAtFirst ? 0 : referee.mirrored;
    return { mistake, solutions, stoppedAtFirst, mirrored, fullyChecked: !gaveUp, notes };
  };
  const blame = (fault: Fault, move: Move): Mistake => ({
    ...fault,
    line: move.line,
    message: describeFault(fault, move, placement.attacks.rules, base),
  });

  let last: Move = { line: 1, action: "place", square: [0, 0] };
  /** Whether nothing has been placed since the first solution, so that the program may be stopping. */
  let mayBeStopping = false;
  /** A solution passed over while it may be stopping. It is a mistake if the search goes on. */
  let pending: Mistake | undefined;
  for (const move of readMoves(text, n, base)) {
    // Some programs print the board's own queens too.
    if (given.size > 0 && given.has(String(move.square))) continue;
    onMove?.(move);
    last = move;
    if (pending && move.action === "place") return report(pending);
    const fault = referee.judge(move);
    if (fault?.kind === "passed-over" && mayBeStopping) pending ??= blame(fault, move);
    else if (fault) return report(blame(fault, move));
    if (move.action === "place") mayBeStopping = referee.solutions === 1 && placement.isSolution();
  }
  if (pending) return report(undefined, true);
  const fault = referee.finish();
  if (mayBeStopping) return report(undefined, Boolean(fault) || referee.mirrored > 0);
  return report(fault && blame(fault, last));
}

function unreadable(problem: string, unread: Lines | undefined): QueensideError {
  const advice = 'Print a line such as "place 0 1" or "lift 0 1" for each move.';
  const parts = unread ? [describeUnread(unread), advice, "Start any other with #."] : [advice];
  return new QueensideError("unreadable", [problem, ...parts].join(" "));
}

function describeUnread({ count, line, text }: Lines): string {
  const others = count > 1 ? `, like ${withCommas(count - 1)} more` : "";
  return `Line ${withCommas(line)}, ${describeValue(text)}, may be a move but was not understood${others}.`;
}
