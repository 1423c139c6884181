import { requireWholeNumber } from "../../base/options.js";
import { Random } from "../../base/random.js";
import { aboutBoard } from "../../board/about-board.js";
import type { BoardInput } from "../../board/board.js";
import { flattenBoard } from "../../board/flat-board.js";
import type { SizeLimit } from "../../board/size.js";
import type { RulesName } from "../../rules/rules.js";
import { pathWalker } from "./path-walker.js";

/** A record lists every safe square, so its size grows as n². */
const RECORD_LIMIT: SizeLimit = {
  most: 1000,
  operation: "Following one path",
  instead: "Use estimate, which keeps no record of its paths.",
};

/** What a path did in one row. */
export interface KnuthStep {
  row: number;
  /** The row's safe squares, from the left. A row that was given a queen has only that one. */
  safeColumns: number[];
  /** The one chosen, or `null` at a dead end. */
  column: number | null;
  /** The product of the numbers of safe squares so far: the estimate for depth row + 1. */
  nodes: bigint;
}

/** One of Knuth's paths, step by step. */
export interface KnuthPath {
  n: number;
  rules?: RulesName;
  seed: number;
  index: number;
  /** A step for each row reached. A dead end is the last. */
  steps: KnuthStep[];
  solved: boolean;
  /** This path's estimate of the number of solutions. */
  estimate: bigint;
}

/**
 * Path `index`, counted from 0, of those that Knuth's method averages for a seed. It is the same
 * in every release.
 */
export function knuthPath(board: BoardInput, seed: number, index: number): KnuthPath {
  const flat = flattenBoard(board, RECORD_LIMIT);
  const random = new Random(
    requireWholeNumber("seed", seed, 0),
    requireWholeNumber("index", index, 0),
  );
  const walker = pathWalker(flat);
  const rows: number[][] = [];
  const depth = walker.walk(random, (safeColumns) => rows.push(safeColumns));
  let nodes = 1n;
  const steps = rows.map((safeColumns, row) => {
    nodes *= BigInt(safeColumns.length);
    return { row, safeColumns, column: row < depth ? walker.chosen[row] : null, nodes };
  });
  return { ...aboutBoard(flat), seed, index, steps, solved: depth === flat.n, estimate: nodes };
}
