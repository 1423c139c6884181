// The scheme centre/1, as docs/counting.md defines it. Checkpoints store sums by unit number, so
// nothing here may change which solutions a number stands for.
import type { Square } from "../../board/board.js";
import type { FlatBoard } from "../../board/flat-board.js";
import { attackBetween } from "../../rules/attacks.js";
import { rulesOf } from "../../rules/rules-of.js";
import { SYMMETRIES, type Symmetry } from "../../rules/symmetry.js";
import { isSymmetricBoard } from "../../solve/fundamental.js";
import { OpenBoard, openBoard } from "../../solve/open-board.js";
import { polyaReason } from "../../solve/toroidal.js";
import type { Scheme, UnitSummer } from "../plan.js";
import { listCounter } from "../square-lists.js";
import { type Counter, generalCounter } from "./counter.js";

/** Smaller boards have too few solutions to be worth cutting up. */
const LEAST_SIZE = 11;
const MOST_SIZE = 32;

/** The columns of the queens in two rows about the centre, then the rows of those in two columns. */
type Cross = readonly [number, number, number, number];

/** One unit: some queens, and how many solutions each of their completions stands for. */
export interface Start {
  readonly queens: readonly Square[];
  readonly weight: number;
}

/**
 * Counts an empty board under any rules that keep all eight symmetries. These only shuffle the four
 * lines about the centre, so one way to fill those lines stands for all of its images.
 */
export const centreScheme: Scheme = {
  name: "centre/1",
  covers: (board) =>
    board.n >= LEAST_SIZE && board.n <= MOST_SIZE && isSymmetricBoard(board) && !polyaReason(board),
  unitCount: (board) => startsOf(board).length,
  divisor: () => 1n,
  fastSummer: (board) => summer(board, generalCounter),
  plainSummer: (board) => summer(board, listCounter),
};

function summer(board: FlatBoard, counterFor: (open: OpenBoard) => Counter): UnitSummer {
  const starts = startsOf(board);
  const countWith = counterFor(openBoard(board) as OpenBoard);
  return (unit, report) => {
    const { queens, weight } = starts[unit];
    return BigInt(weight) * BigInt(countWith(queens, report));
  };
}

/** How many solutions each one that is met stands for, at most. */
export function imagesPerSolution(board: FlatBoard): number {
  return SYMMETRIES.length * shiftsOf(board);
}

/** A solution on a torus has n shifts to the side, and just one has a queen in the centre. */
function shiftsOf({ n, rules }: FlatBoard): number {
  return rules === "toroidal" ? n : 1;
}

export function startsOf(board: FlatBoard): Start[] {
  const { n } = board;
  const rules = rulesOf(board);
  const middle = n >> 1;
  const lines = [middle - 1, n - middle];
  const shifts = shiftsOf(board);
  const starts: Start[] = [];
  const extend = (cross: number[], queens: Square[]): void => {
    if (cross.length === 4) {
      const weight = weightOf(n, cross as unknown as Cross);
      if (weight > 0) starts.push({ queens, weight: shifts * weight });
      return;
    }
    const line = lines[cross.length % 2];
    // The least of a cross's images begins with the number that is nearest to an edge.
    const margin = cross[0] ?? 0;
    for (let along = margin; along < n - margin; along++) {
      const queen: Square = cross.length < 2 ? [line, along] : [along, line];
      if (queens.some(([row, column]) => row === queen[0] && column === queen[1])) {
        extend([...cross, along], queens);
      } else if (!queens.some((other) => attackBetween(rules, other, queen))) {
        extend([...cross, along], [...queens, queen]);
      }
    }
  };
  extend([], shifts > 1 ? [[middle, middle]] : []);
  return starts;
}

/** How many different images a cross has, or 0 if it is not the least of them. */
function weightOf(n: number, cross: Cross): number {
  const numeral = (digits: Cross): number => digits.reduce((sum, digit) => sum * n + digit);
  const own = numeral(cross);
  let fixing = 0;
  for (const symmetry of SYMMETRIES) {
    const image = numeral(imageOf(n - 1, cross, symmetry));
    if (image < own) return 0;
    if (image === own) fixing++;
  }
  return SYMMETRIES.length / fixing;
}

function imageOf(last: number, cross: Cross, symmetry: Symmetry): Cross {
  let [upper, lower, left, right] = cross;
  if (symmetry.transposes) [upper, lower, left, right] = [left, right, upper, lower];
  if (symmetry.flipsRows) [upper, lower, left, right] = [lower, upper, last - left, last - right];
  return symmetry.flipsColumns
    ? [last - upper, last - lower, right, left]
    : [upper, lower, left, right];
}
