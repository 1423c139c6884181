import type { Board, BoardInput, Square } from "@queenside/core";
import { flattenBoard } from "@queenside/core/board";
import {
  type BoardCursor,
  Placement,
  STRATEGIES,
  type Stepper,
  type StrategyName,
  StrategyCursor,
} from "@queenside/core/search";
import { describeStep, describeVariables } from "./sentences.js";

export const MOST_WATCHED = 64;
/** The nodes that a saved drawing holds, unless someone asks for more. TeX can hold this many. */
export const MOST_DRAWN = 3000;

const LIMIT = {
  most: MOST_WATCHED,
  operation: "Watching a search",
  instead: "Choose a smaller board.",
};

/** The words and the code that go with one step. */
export interface Explanation {
  readonly sentence: string;
  /** A strategy's code, or the lines of a trace around this one: at most 10, each 44 wide. */
  readonly listing: readonly string[];
  /** The index in `listing` of the running line. */
  readonly line: number;
  /** A line to set under the listing, such as `queens = 2, row = 2, col = 0`. */
  readonly variables: string;
  /** At a trace's mistake: the queens of a solution that the program passed over. */
  readonly missed?: readonly Square[] | undefined;
}

/** Something to watch: a strategy on a board, or the trace of a program. */
export interface Search {
  readonly title: string;
  readonly summary: string;
  /** A trace has none. */
  readonly strategy?: StrategyName;
  /** A trace knows its last step, and opens there if that is a mistake. */
  readonly lastStep?: number;
  readonly firstShown?: number;
  /** A new cursor on the root. */
  createCursor(): BoardCursor;
  explain(stepper: Stepper<BoardCursor>): Explanation;
}

/** Throws a QueensideError for a bad board, or one above MOST_WATCHED. */
export function requireWatchable(board: BoardInput): void {
  flattenBoard(board, LIMIT);
}

export function strategyCursor(board: BoardInput, name: StrategyName): StrategyCursor {
  return new StrategyCursor(new Placement(board), STRATEGIES[name]);
}

/** Throws as `requireWatchable` does. */
export function strategySearch(board: BoardInput, name: StrategyName): Search {
  requireWatchable(board);
  const strategy = STRATEGIES[name];
  return {
    title: strategy.title,
    summary: strategy.summary,
    strategy: name,
    createCursor: () => strategyCursor(board, name),
    explain(stepper) {
      const code = strategy.listing(stepper.cursor.placement.attacks.rules);
      return {
        sentence: describeStep(stepper, strategy),
        listing: code.map(([text]) => text),
        line: code.findIndex(([, ...kinds]) => kinds.includes(stepper.step.kind)),
        variables: describeVariables(stepper),
      };
    },
  };
}

/** The heading of a drawing: `Look ahead, n = 5, toroidal`. */
export function treeTitle(search: string, { n, rules }: Board): string {
  return `${search}, n = ${n}${rules ? `, ${rules}` : ""}`;
}
