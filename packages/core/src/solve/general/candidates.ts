import { QueensideError, withCommas } from "../../base/errors.js";
import { AttackMap } from "../../rules/attacks.js";
import { rulesOf } from "../../rules/rules-of.js";
import type { Partition, Rules } from "../../rules/rules.js";
import type { OpenBoard } from "../open-board.js";

/** The tables take about 40 bytes a square. */
export const MOST_ROWS_SEARCHED = 2000;
/** Added to the size of a group that has its queen, so that it is never the tightest. */
const HELD = 1 << 28;

/**
 * The squares of an open board that can still take a queen, as queens come and go, with how many
 * each group has. Squares are numbered in reading order over the open rows and columns, and groups
 * straight through all the partitions.
 */
export class Candidates {
  readonly rules: Rules;
  /** The squares of the queens placed here, in order. */
  readonly placed: number[] = [];
  /** 1 for each square that is a candidate. */
  readonly isLive: Uint8Array;
  /** A square's groups, from `square * width`. */
  readonly groupsOf: Int32Array;
  readonly width: number;
  /** The groups that must get one of the missing queens. */
  readonly needed: Int32Array;
  /** The number of each partition's first group, and last the number of groups. */
  readonly firstGroup: number[] = [0];
  /** The board's own queens. */
  private readonly given: AttackMap;
  private readonly sizes: Int32Array;
  /** Group g's free squares are `members` from `membersFrom[g]` up to `membersFrom[g + 1]`. */
  private readonly members: Int32Array;
  private readonly membersFrom: Int32Array;
  /** Each line of the board's place among the open ones, or -1. */
  private readonly rowIndex: Int32Array;
  private readonly columnIndex: Int32Array;
  /** The squares ruled out so far, and how many there were before each queen. */
  private readonly trail: Int32Array;
  private readonly trailBefore: number[] = [];
  private trailLength = 0;

  constructor(readonly open: OpenBoard) {
    const { board, rows, columns, size } = requireSearchable(open);
    const rules = (this.rules = rulesOf(board));
    const given = (this.given = new AttackMap(rules, board.queens));
    const { partitions } = rules;
    const width = (this.width = partitions.length);
    const needed: number[] = [];
    for (const [index, { groups, filled }] of partitions.entries()) {
      const first = this.firstGroup[index];
      for (let group = 0; filled && group < groups; group++) {
        if (!given.holds(index, group)) needed.push(first + group);
      }
      this.firstGroup.push(first + groups);
    }
    this.needed = Int32Array.from(needed);
    this.rowIndex = indexOfLines(rules.n, rows);
    this.columnIndex = indexOfLines(rules.n, columns);
    this.isLive = new Uint8Array(size * size);
    this.trail = new Int32Array(size * size);
    const groupsOf = (this.groupsOf = new Int32Array(size * size * width));
    const sizes = (this.sizes = new Int32Array(this.firstGroup[width]));
    for (let square = 0; square < size * size; square++) {
      const row = this.rowOf(square);
      const column = this.columnOf(square);
      if (!open.isFree(row, column)) continue;
      this.isLive[square] = 1;
      for (let index = 0; index < width; index++) {
        const group = this.firstGroup[index] + partitions[index].groupOf(row, column);
        sizes[(groupsOf[square * width + index] = group)]++;
      }
    }
    const from = (this.membersFrom = new Int32Array(sizes.length + 1));
    for (let group = 0; group < sizes.length; group++) from[group + 1] = from[group] + sizes[group];
    this.members = new Int32Array(from[sizes.length]);
    const next = from.slice();
    for (let slot = 0; slot < groupsOf.length; slot++) {
      const square = Math.floor(slot / width);
      if (this.isLive[square]) this.members[next[groupsOf[slot]]++] = square;
    }
  }

  /** How many queens are still to be placed. */
  get missing(): number {
    return this.open.size - this.placed.length;
  }

  /** How many candidates there are. */
  get size(): number {
    return this.members.length / this.width - this.trailLength;
  }

  rowOf(square: number): number {
    return this.open.rows[Math.floor(square / this.open.size)];
  }

  columnOf(square: number): number {
    return this.open.columns[square % this.open.size];
  }

  /** The number of a square of the board, or -1 if its row or column is not open. */
  squareAt(row: number, column: number): number {
    const { n } = this.rules;
    if (row < 0 || row >= n || column < 0 || column >= n) return -1;
    const down = this.rowIndex[row];
    const across = this.columnIndex[column];
    return down < 0 || across < 0 ? -1 : down * this.open.size + across;
  }

  /** The first of the groups that need a queen and have the fewest candidates. One must be missing. */
  tightestGroup(): number {
    const { needed, sizes } = this;
    let tightest = needed[0];
    let fewest = sizes[tightest];
    for (let index = 1; index < needed.length && fewest > 0; index++) {
      if (sizes[needed[index]] < fewest) fewest = sizes[(tightest = needed[index])];
    }
    return tightest;
  }

  /** A group's candidates, in reading order. */
  squaresIn(group: number): number[] {
    const { members, membersFrom, isLive } = this;
    const squares: number[] = [];
    for (let at = membersFrom[group]; at < membersFrom[group + 1]; at++) {
      if (isLive[members[at]]) squares.push(members[at]);
    }
    return squares;
  }

  /** A group as the rules know it. */
  describe(group: number): [partition: Partition, group: number] {
    const index = this.firstGroup.findIndex((first) => first > group) - 1;
    return [this.rules.partitions[index], group - this.firstGroup[index]];
  }

  /** Puts a queen on a candidate, and rules out all that she attacks. */
  place(square: number): void {
    const { members, membersFrom, isLive, width } = this;
    this.placed.push(square);
    this.trailBefore.push(this.trailLength);
    for (let index = 0; index < width; index++) {
      const group = this.groupsOf[square * width + index];
      for (let at = membersFrom[group], end = membersFrom[group + 1]; at < end; at++) {
        if (isLive[members[at]]) this.ruleOut(members[at]);
      }
    }
    this.resize(square, HELD);
    const row = this.rowOf(square);
    const column = this.columnOf(square);
    for (const leap of this.rules.leaps) {
      const other = this.squareAt(row + leap.rows, column + leap.columns);
      if (other >= 0 && isLive[other]) this.ruleOut(other);
    }
  }

  /** Takes back the last queen. */
  lift(): void {
    this.resize(this.placed.pop() as number, -HELD);
    for (const before = this.trailBefore.pop() as number; this.trailLength > before;) {
      const square = this.trail[--this.trailLength];
      this.isLive[square] = 1;
      this.resize(square, 1);
    }
  }

  /** The board's `columns`: its own queens and those placed here, with -1 for an empty row. */
  columns(): Int32Array {
    const columns = this.given.columns.slice();
    for (const square of this.placed) columns[this.rowOf(square)] = this.columnOf(square);
    return columns;
  }

  private ruleOut(square: number): void {
    this.isLive[square] = 0;
    this.trail[this.trailLength++] = square;
    this.resize(square, -1);
  }

  private resize(square: number, change: number): void {
    const { sizes, groupsOf, width } = this;
    for (let slot = square * width, end = slot + width; slot < end; slot++) {
      sizes[groupsOf[slot]] += change;
    }
  }
}

function requireSearchable(open: OpenBoard): OpenBoard {
  if (open.size <= MOST_ROWS_SEARCHED) return open;
  throw new QueensideError(
    "limit-exceeded",
    `Under the rules ${open.board.rules}, searching and the guided sampler take up to ${withCommas(MOST_ROWS_SEARCHED)} rows without a queen, not ${withCommas(open.size)}. Use a smaller board, or give more of its queens.`,
  );
}

function indexOfLines(n: number, lines: Int32Array): Int32Array {
  const indexes = new Int32Array(n).fill(-1);
  lines.forEach((line, index) => (indexes[line] = index));
  return indexes;
}
