import { withCommas } from "../base/errors.js";
import type { BoardInput, Square } from "../board/board.js";
import { type FlatBoard, flattenBoard, hasSquare } from "../board/flat-board.js";
import { squareName } from "../board/squares.js";
import { AttackMap, attackBetween } from "../rules/attacks.js";
import { rulesOf } from "../rules/rules-of.js";
import type { Reason } from "./reasons.js";

/** Whether a reason's witness proves that a board has no solution. */
export type ReasonCheck =
  | { status: "valid" }
  | {
      status: "invalid";
      /** The first fault found in the witness. */
      message: string;
    }
  /** The reason carries nothing that can be checked, as `exhausted` does not. */
  | { status: "no-witness" };

type Witness = Omit<Reason, "message">;
/** What is wrong with a witness, or `undefined` if nothing is. */
type Fault = string | undefined;

/** Four such weights add up exactly. */
const LARGEST_WEIGHT = 2 ** 50;

/**
 * Checks a reason against a board, exactly and without a search. The reason may come from anywhere,
 * such as a file of JSON. On purpose, this shares no code with the solver.
 */
export function checkReason(board: BoardInput, reason: Omit<Reason, "message">): ReasonCheck {
  return checkWitness(flattenBoard(board), reason);
}

export function checkWitness(board: FlatBoard, reason: Witness): ReasonCheck {
  if (typeof reason?.code !== "string") return verdict("A reason must be an object with a code.");
  switch (reason.code) {
    case "queens-attack":
      return verdict(faultInAttack(board, reason));
    case "queen-blocked":
      return verdict(faultInBlocked(board, reason));
    case "row-closed":
    case "too-few-columns":
      return verdict(faultInShortage(board, "rows", reason.rows, reason.columns ?? []));
    case "column-closed":
    case "too-few-rows":
      return verdict(faultInShortage(board, "columns", reason.columns, reason.rows ?? []));
    case "line-weights":
      return verdict(faultInWeights(board, reason));
    default:
      return { status: "no-witness" };
  }
}

function verdict(message: Fault): ReasonCheck {
  return message === undefined ? { status: "valid" } : { status: "invalid", message };
}

function faultInAttack(board: FlatBoard, { squares }: Witness): Fault {
  if (!areQueens(board, squares, 2)) return "squares must be two of the board's queens.";
  const attack = attackBetween(rulesOf(board), squares[0], squares[1]);
  return attack ? undefined : "Those two queens do not attack each other.";
}

function faultInBlocked(board: FlatBoard, { squares }: Witness): Fault {
  if (!areQueens(board, squares, 1)) return "squares must be one of the board's queens.";
  return hasSquare(board.blocked, ...squares[0])
    ? undefined
    : "That queen's square is not blocked.";
}

function areQueens({ queens }: FlatBoard, squares: unknown, count: number): squares is Square[] {
  return (
    Array.isArray(squares) &&
    squares.length === count &&
    new Set(squares.map(String)).size === count &&
    squares.every(
      (square) => areWhole(square, 0, Infinity, 2) && hasSquare(queens, square[0], square[1]),
    )
  );
}

/** The `many` lines have a free square or a queen only where they meet the `few`. */
function faultInShortage(
  board: FlatBoard,
  kind: "rows" | "columns",
  many: unknown,
  few: unknown,
): Fault {
  const { n } = board;
  if (!areWhole(many, 0, n - 1) || !areWhole(few, 0, n - 1)) {
    return `rows and columns must be lists of numbers from 0 to ${n - 1}.`;
  }
  const allowed = new Set(few);
  if (new Set(many).size <= allowed.size) return `The ${kind} do not outnumber the other lines.`;
  const isOpen = openSquares(board);
  for (const line of many) {
    for (let across = 0; across < n; across++) {
      const square: Square = kind === "rows" ? [line, across] : [across, line];
      if (allowed.has(across) || !isOpen(...square)) continue;
      return `Those ${kind} can also have a queen on ${squareName(n, square)}.`;
    }
  }
  return undefined;
}

function faultInWeights(board: FlatBoard, { weights }: Witness): Fault {
  const { n, queens } = board;
  const { rows, columns, rising, falling } = weights ?? {};
  const most = rulesOf(board).partitions.some(({ kind }) => kind === "diagonal")
    ? LARGEST_WEIGHT
    : 0;
  if (
    !areWhole(rows, -LARGEST_WEIGHT, LARGEST_WEIGHT, n) ||
    !areWhole(columns, -LARGEST_WEIGHT, LARGEST_WEIGHT, n)
  ) {
    return `weights.rows and weights.columns must each be ${withCommas(n)} whole numbers, of at most 2^50 in size.`;
  }
  if (!areWhole(rising, 0, most, 2 * n - 1) || !areWhole(falling, 0, most, 2 * n - 1)) {
    const what = most > 0 ? "whole numbers from 0 to 2^50" : "zeros under these rules";
    return `weights.rising and weights.falling must each be ${withCommas(2 * n - 1)} ${what}.`;
  }
  let total = 0n;
  for (const family of [rows, columns, rising, falling]) {
    for (const weight of family) if (weight !== 0) total += BigInt(weight);
  }
  if (total >= 0n) return `The weights add up to ${withCommas(total)}, which is not below 0.`;

  for (const [index, row] of queens.rows.entries()) {
    const column = queens.columns[index];
    if (rows[row] || columns[column] || rising[row + column] || falling[row - column + n - 1]) {
      return `The lines of the queen on ${squareName(n, [row, column])} must weigh 0.`;
    }
  }
  const isOpen = openSquares(board);
  const openColumns = linesWithout(n, queens.columns);
  for (const row of linesWithout(n, queens.rows)) {
    for (const column of openColumns) {
      const sum =
        rows[row] + columns[column] + rising[row + column] + falling[row - column + n - 1];
      if (sum >= 0 || !isOpen(row, column)) continue;
      return `The four weights of the free square ${squareName(n, [row, column])} add up to ${withCommas(sum)}.`;
    }
  }
  return undefined;
}

/** Tells whether a square is unblocked, and attacked by no queen on another square. */
function openSquares(board: FlatBoard): (row: number, column: number) => boolean {
  const { queens, blocked } = board;
  const attacks = new AttackMap(rulesOf(board), queens);
  return (row, column) => !hasSquare(blocked, row, column) && !attacks.isAttacked(row, column);
}

function linesWithout(n: number, taken: Int32Array): number[] {
  const isTaken = new Uint8Array(n);
  for (const line of taken) isTaken[line] = 1;
  return [...isTaken.keys()].filter((line) => !isTaken[line]);
}

function areWhole(list: unknown, least: number, most: number, length?: number): list is number[] {
  if (!Array.isArray(list) || list.length !== (length ?? list.length)) return false;
  const isBad = (value: number): boolean =>
    !Number.isInteger(value) || value < least || value > most;
  return (list as number[]).findIndex(isBad) < 0;
}
