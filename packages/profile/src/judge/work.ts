import { type FlatBoard, unflattenBoard } from "@queenside/core/board";
import { plural, withCommas } from "@queenside/core/messages";
import {
  Placement,
  STRATEGIES,
  type Strategy,
  StrategyCursor,
  depthFirst,
} from "@queenside/core/search";
import { type Search, isSameTree } from "./backtracker.js";

/** How much a right program searched, beside the built-in strategies. */
export interface Work {
  /** The last two made no recursive call. `no-search` also has the answer in its source. */
  kind: "textbook" | "smaller" | "larger" | "permutations" | "no-search" | "no-recursion";
  /** The same in words, with the figures. */
  message: string;
}

/** The built-in strategies' trees are walked up to this size. */
export const LARGEST_COMPARED = 9;

/** Describes programs' calls on one board. */
export class Yardstick {
  private readonly n: number;
  private readonly textbook: Search;
  private readonly fewest: Search;

  constructor(board: FlatBoard, stopsAtFirst: boolean) {
    this.n = board.n;
    this.textbook = walk(board, STRATEGIES.scan, stopsAtFirst);
    this.fewest = walk(board, STRATEGIES.fewest, stopsAtFirst);
  }

  describe(calls: number, source: string): Work {
    const { n, textbook, fewest } = this;
    const made = `${plural(calls, "call")} at n = ${n}`;
    const beside = `the textbook makes ${withCommas(textbook.calls)}, and fewest choices first ${withCommas(fewest.calls)}`;
    let permutations = 1;
    for (let factor = 2; factor <= n; factor++) permutations *= factor;

    if (isSameTree([[calls, textbook]])) {
      return { kind: "textbook", message: `${made}: the textbook's tree.` };
    }
    if (calls > textbook.calls) {
      return calls >= permutations
        ? { kind: "permutations", message: `${made}, enough for every permutation: ${beside}.` }
        : { kind: "larger", message: `${made}, a larger tree: ${beside}.` };
    }
    if (calls > 0) return { kind: "smaller", message: `${made}, a smaller tree: ${beside}.` };
    // Without calls to go by, there is only the source.
    if (/permutations?\b/.test(source)) {
      return { kind: "permutations", message: "No recursion: it seems to try every permutation." };
    }
    if (textbook.found > n && new RegExp(`\\b${textbook.found}\\b`).test(source)) {
      const message = `It made no search that could be seen, and ${textbook.found} is in its source. Read it.`;
      return { kind: "no-search", message };
    }
    const message = "No recursion, so no search was seen. It may use loops, or hold its answers.";
    return { kind: "no-recursion", message };
  }
}

function walk(board: FlatBoard, strategy: Strategy, stopsAtFirst: boolean): Search {
  const cursor = new StrategyCursor(new Placement(unflattenBoard(board)), strategy);
  let calls = 0;
  let found = 0;
  for (const depth of depthFirst(cursor)) {
    calls++;
    if (depth === board.n && ++found && stopsAtFirst) break;
  }
  return { found, calls, leaves: found };
}
