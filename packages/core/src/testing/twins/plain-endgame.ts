import type { Endgame } from "../../estimate/guided/engine.js";
import type { PlainBoard } from "./plain-board.js";
import { MOST_COUNT, countScore, STEPS, spreadScores } from "../../estimate/guided/score.js";

/** A free square, as its row's, column's and two diagonals' lines. */
type Lines = readonly [row: number, column: number, falling: number, rising: number];

interface Node {
  squares: Lines[];
  /** The row or column with the fewest free squares. Each of them makes a child. */
  branchLine: number;
  weight: number;
  promise: number;
}

/** The endgame on lists of squares. */
export class PlainEndgame implements Endgame {
  private readonly board: PlainBoard;
  private readonly spreads: Int32Array[] = [];
  private nodes: Node[] = [];

  constructor(board: PlainBoard) {
    this.board = board;
  }

  beginEndgame(rows: number): boolean {
    const squares: Lines[] = [];
    const columns = this.board.freeColumns();
    for (const row of this.board.freeRows()) {
      this.board.visit(row, columns, (_, ...lines) => squares.push([row, ...lines]));
    }
    this.nodes = this.nodeIfAlive(squares, rows, 1);
    return this.nodes.length > 0;
  }

  expand(rowsLeft: number): number {
    this.nodes = this.nodes.flatMap(({ squares, branchLine, weight }) =>
      squares
        .filter((square) => square.includes(branchLine))
        .flatMap((queen) => {
          const safe = squares.filter((square) => square.every((line, at) => line !== queen[at]));
          return this.nodeIfAlive(safe, rowsLeft, weight);
        }),
    );
    return this.nodes.reduce((total, { promise }) => total + promise, 0);
  }

  childCount(): number {
    return this.nodes.length;
  }

  thin(rate: number, offset: number): number {
    this.nodes = this.nodes.filter((node) => {
      const chance = Math.min(1, node.promise * rate);
      const picksBefore = Math.floor(offset);
      offset += chance;
      node.weight /= chance;
      return Math.floor(offset) > picksBefore;
    });
    return offset % 1;
  }

  private nodeIfAlive(squares: Lines[], rows: number, weight: number): Node[] {
    const counts = new Map<number, number>();
    for (const [row, column] of squares) {
      counts.set(row, (counts.get(row) ?? 0) + 1).set(column, (counts.get(column) ?? 0) + 1);
    }
    if (counts.size < 2 * rows) return [];
    let [branchLine, fewest, score, total] = [Infinity, Infinity, 0, 0];
    for (const [line, count] of counts) {
      if (count < fewest || (count === fewest && line < branchLine)) {
        [branchLine, fewest] = [line, count];
      }
      score += countScore(Math.min(count, MOST_COUNT));
      total += Math.min(count, MOST_COUNT);
    }
    score -= (this.spreads[rows] ??= spreadScores(rows))[total];
    return [{ squares, branchLine, weight, promise: weight * fromScore(score) }];
  }
}

/** 2^(score/64), straight between whole powers. */
function fromScore(score: number): number {
  const doublings = Math.floor(score / STEPS);
  return 2 ** doublings * (1 + score / STEPS - doublings);
}
