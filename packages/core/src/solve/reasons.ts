import { withCommas } from "../base/errors.js";
import type { Square } from "../board/board.js";
import { type FlatBoard, isEmptyBoard } from "../board/flat-board.js";
import { regionName } from "../board/region-look.js";
import { columnName, rowName, squareName } from "../board/squares.js";
import type { AttackKind, Partition } from "../rules/rules.js";

/**
 * How a board was shown to have no solution. A square is *free* when it is neither blocked nor
 * attacked by one of the board's queens.
 *
 * - `queens-attack`: two of the board's queens attack each other.
 * - `queen-blocked`: one of its queens stands on a blocked square.
 * - `row-closed`, `column-closed`: a line that needs a queen has no free square.
 * - `too-few-columns`: the free squares of k rows lie in fewer than k columns.
 * - `too-few-rows`: the free squares of k columns lie in fewer than k rows.
 * - `line-weights`: the lines can be given weights that no solution could add up to.
 * - `diagonal-sums`: the diagonals that are left cannot have the sums that a solution's have.
 * - `group-closed`: a region, or a diagonal of a torus, needs a queen and has no free square.
 * - `polya`: a torus has no solution when n shares a factor with 6.
 * - `exhausted`: a complete search found nothing.
 */
export type ReasonCode =
  | "queens-attack"
  | "queen-blocked"
  | "row-closed"
  | "column-closed"
  | "too-few-columns"
  | "too-few-rows"
  | "line-weights"
  | "diagonal-sums"
  | "group-closed"
  | "polya"
  | "exhausted";

/** Why a board has no solution. */
export interface Reason {
  /** The kind of proof. Codes are stable, and later releases may add more. */
  code: ReasonCode;
  /** The proof in words, with squares named as people see them. The wording may change. */
  message: string;
  /** The queens at fault, or the squares of a group that is closed. */
  squares?: Square[];
  /** The rows that the message names, counted from 0. */
  rows?: number[];
  /** The columns that the message names, counted from 0. */
  columns?: number[];
  /** The witness of `line-weights`. */
  weights?: LineWeights;
}

/**
 * A whole number for each line of the board. The four of each free square add up to 0 or more, and
 * all of them together to less than 0. A line that holds one of the board's queens weighs 0.
 */
export interface LineWeights {
  /** By row. */
  rows: number[];
  /** By column. */
  columns: number[];
  /** By row + column. None is negative. */
  rising: number[];
  /** By row − column + n − 1. None is negative. */
  falling: number[];
}

/** Lines of one kind whose free squares all lie in fewer lines of the other kind. */
export interface HallViolation {
  rows: number[];
  columns: number[];
}

/** Why the rest of a board cannot be filled, before it is put into words. */
export type Refutation = HallViolation | LineWeights | "diagonal-sums" | "exhausted";

const MOST_NAMED = 12;

const ATTACKS: Readonly<Record<AttackKind, string>> = {
  row: "attack each other along a row",
  column: "attack each other along a column",
  diagonal: "attack each other along a diagonal",
  region: "are in the same region",
  knight: "attack each other by a knight's move",
  touch: "touch each other",
};

export function queensAttack(n: number, first: Square, second: Square, kind: AttackKind): Reason {
  return {
    code: "queens-attack",
    message: `The queens on ${squareName(n, first)} and ${squareName(n, second)} ${ATTACKS[kind]}.`,
    squares: [first, second],
  };
}

export function queenIsBlocked(n: number, queen: Square): Reason {
  return {
    code: "queen-blocked",
    message: `The queen on ${squareName(n, queen)} stands on a blocked square.`,
    squares: [queen],
  };
}

export function explain(board: FlatBoard, refutation: Refutation): Reason {
  if (refutation === "diagonal-sums") return sumsCannotBeMet();
  if (refutation === "exhausted") return searchIsExhausted(board);
  return "rising" in refutation
    ? weightsFallShort(refutation)
    : linesAreCrowded(board.n, refutation);
}

function weightsFallShort(weights: LineWeights): Reason {
  const { rows, columns, rising, falling } = weights;
  let total = 0;
  for (const family of [rows, columns, rising, falling])
    for (const weight of family) total += weight;
  const message = `The lines can be weighted so that the four through any free square add up to 0 or more. A solution would use each row and column once and each diagonal at most once, so all the weights would add up to 0 or more too. They add up to ${withCommas(total)}.`;
  return { code: "line-weights", message, weights };
}

function linesAreCrowded(n: number, { rows, columns }: HallViolation): Reason {
  const namedRows = nameLines("row", rows, (row) => rowName(n, row));
  const namedColumns = nameLines("column", columns, (column) => columnName(n, column));
  const closed = (line: string): string =>
    `There is no free square in ${line}: each one is attacked or blocked.`;
  if (columns.length === 0) return { code: "row-closed", message: closed(namedRows), rows };
  if (rows.length === 0) return { code: "column-closed", message: closed(namedColumns), columns };
  const [code, many, few] =
    rows.length > columns.length
      ? (["too-few-columns", namedRows, namedColumns] as const)
      : (["too-few-rows", namedColumns, namedRows] as const);
  const queens = withCommas(Math.max(rows.length, columns.length));
  const message = `There must be ${queens} queens in ${many}, but all their free squares lie in ${few}.`;
  return { code, message, rows, columns };
}

function sumsCannotBeMet(): Reason {
  return {
    code: "diagonal-sums",
    message:
      "Number the diagonals outwards from the centre, with signs. Those that a solution uses have a fixed sum and a fixed sum of squares, and no choice among the diagonals left here has both.",
  };
}

function searchIsExhausted(board: FlatBoard): Reason {
  const { n } = board;
  const message =
    isEmptyBoard(board) && !board.regions
      ? `No arrangement of ${n} queens exists on a ${n} × ${n} board${board.rules === "classic" ? "" : ` under the rules ${board.rules}`}.`
      : `A complete search ruled out every way to place the ${withCommas(n - board.queens.rows.length)} missing queens.`;
  return { code: "exhausted", message };
}

function nameLines(kind: string, lines: number[], nameOf: (line: number) => string): string {
  const names = lines.slice(0, MOST_NAMED).map(nameOf);
  if (lines.length === 1) return `${kind} ${names[0]}`;
  const last =
    lines.length > MOST_NAMED ? `${withCommas(lines.length - MOST_NAMED)} more` : names.pop();
  return `${kind}s ${names.join(", ")} and ${last}`;
}

/** A group other than a row or a column needs a queen, and has no free square. */
export function closedGroupReason(n: number, partition: Partition, group: number): Reason {
  const squares: Square[] = [];
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      if (partition.groupOf(row, column) === group) squares.push([row, column]);
    }
  }
  const name =
    partition.kind === "region"
      ? `region ${regionName(group)}`
      : `the ${partition.kind} through ${squareName(n, squares[0])} and ${squareName(n, squares[1])}`;
  return {
    code: "group-closed",
    message: `There is no free square in ${name}: each one is attacked or blocked.`,
    squares,
  };
}
