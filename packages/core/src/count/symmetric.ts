// Solutions that a turn of the board leaves as they are, for the fundamental count and for audits.
import { lowBits, lowestBitIndex } from "../base/bits.js";
import type { Job } from "../parallel/job.js";
import { resolveThreads } from "../parallel/pool.js";
import { runAll } from "../parallel/run.js";
import { rulesOf } from "../rules/rules-of.js";
import type { Rules, RulesChoice } from "../rules/rules.js";
import { sparedMasks } from "../search/mask-search.js";
import { polyaReason } from "../solve/toroidal.js";
import type { WorkOptions } from "./planning.js";

export type Turn = "half-turn" | "quarter-turn";

const MOST_SEARCHED_IN_PLACE = 14;

/** Takes the column of the top row's queen, and counts the solutions that the turn fixes. */
export const symmetricJob: Job<{ board: RulesChoice; turn: Turn }, number, number> = {
  name: "count symmetric solutions",
  prepare({ board, turn }) {
    const search = new SymmetricSearch(rulesOf(board), turn);
    return (column) => search.countFrom(column);
  },
};

export async function countSymmetric(
  board: RulesChoice,
  turn: Turn,
  { threads, signal }: WorkOptions = {},
): Promise<bigint> {
  const { n } = board;
  if (n <= 1) return 1n;
  if (polyaReason(board)) return 0n;
  let total = 0n;
  // The mirror image of a symmetric solution is another, so half of the top row will do.
  const leftHalf = Array.from({ length: n >> 1 }, (_, column) => column);
  await runAll(symmetricJob, { board, turn }, leftHalf, {
    threads: n <= MOST_SEARCHED_IN_PLACE ? 0 : resolveThreads(threads),
    signal,
    onOutput: (found) => (total += 2n * BigInt(found)),
  });
  return total;
}

/**
 * Burnside's lemma. Above n = 1 no solution is its own reflection, since a queen would attack her
 * image, so only turns add terms. Symmetric rules without the diagonals would need more.
 */
export async function fundamentalFromTotal(
  board: RulesChoice,
  total: bigint,
  options: WorkOptions = {},
): Promise<bigint> {
  if (board.n <= 1) return total;
  const halfTurn = await countSymmetric(board, "half-turn", options);
  const quarterTurn = await countSymmetric(board, "quarter-turn", options);
  return (total + halfTurn + 2n * quarterTurn) / 8n;
}

/** Places queens together with their images. The lower half follows, so only the upper is kept. */
class SymmetricSearch {
  private readonly n: number;
  private readonly half: number;
  /** For each depth, the free columns of each row in the upper half. */
  private readonly free: Int32Array[];
  /** As `sparedMasks`, for a queen together with her half-turn image. */
  private readonly sparedByPair: Int32Array;

  constructor(
    rules: Rules,
    private readonly turn: Turn,
  ) {
    const { n } = rules;
    this.n = n;
    this.half = n >> 1;
    this.free = Array.from({ length: this.half + 1 }, () => new Int32Array(this.half));
    const lines = Int32Array.from({ length: n }, (_, line) => line);
    const spared = sparedMasks(rules, lines, lines);
    const imageOf = (square: number): number => n * n - 1 - square;
    this.sparedByPair = spared.map(
      (mask, at) => mask & spared[imageOf(Math.floor(at / n)) * n + (at % n)],
    );
    // No queen may attack her own image. The centre of an odd board is its own, and holds one.
    const centre = (n * n - 1) / 2;
    for (let square = 0; square < this.half * n; square++) {
      const row = Math.floor(square / n);
      const byCentre = n % 2 === 1 ? spared[centre * n + row] : -1;
      this.free[0][row] |= (1 << (square % n)) & spared[imageOf(square) * n + row] & byCentre;
    }
  }

  countFrom(column: number): number {
    const isFree = (this.free[0][0] >>> column) & 1;
    return isFree ? this.countAfter(0, lowBits(this.half), 0, column) : 0;
  }

  private countAfter(depth: number, emptyRows: number, row: number, column: number): number {
    const free = this.free[depth + 1];
    let rows = emptyRows ^ (1 << row);
    this.placePair(this.free[depth], free, rows, row, column);
    if (this.turn === "quarter-turn") {
      // Of the two further images, this is the one in the upper half.
      const imageRow = Math.min(column, this.n - 1 - column);
      const imageColumn = column < this.half ? this.n - 1 - row : row;
      if (!((rows >>> imageRow) & (free[imageRow] >>> imageColumn) & 1)) return 0;
      rows ^= 1 << imageRow;
      this.placePair(free, free, rows, imageRow, imageColumn);
    }
    if (rows === 0) return 1;

    // Rows near the middle have the fewest free squares.
    const next = 31 - Math.clz32(rows);
    let found = 0;
    for (let columns = free[next]; columns !== 0; columns &= columns - 1) {
      found += this.countAfter(depth + 1, rows, next, lowestBitIndex(columns));
    }
    return found;
  }

  /** Takes the attacks of a queen and of its half-turn image out of the given rows. */
  private placePair(
    from: Int32Array,
    to: Int32Array,
    rows: number,
    row: number,
    column: number,
  ): void {
    const pair = (row * this.n + column) * this.n;
    for (let rest = rows; rest !== 0; rest &= rest - 1) {
      const other = lowestBitIndex(rest);
      to[other] = from[other] & this.sparedByPair[pair + other];
    }
  }
}
