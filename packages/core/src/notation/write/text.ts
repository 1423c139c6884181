import { QueensideError, withCommas } from "../../base/errors.js";
import type { FlatBoard, Squares } from "../../board/flat-board.js";
import { rulesFields } from "../../board/flat-rules.js";
import { squareName } from "../../board/squares.js";
import { impliedChessSize } from "../sizes.js";

/** Pieces of text to be joined, so that a huge board never has to be one string. */
export type Pieces = Iterable<string>;

export function cannotHold(format: string, reason: string, instead: string): QueensideError {
  return new QueensideError("unsupported", `${format} cannot hold ${reason}. Use ${instead}.`);
}

export function requireAtMost(most: number, n: number, format: string): void {
  if (n <= most) return;
  const reason = `a board of size ${withCommas(n)}, only up to ${withCommas(most)}`;
  throw cannotHold(format, reason, "the json format");
}

export function* gridPieces({ n, queens, blocked }: FlatBoard): Pieces {
  if (n === 0) yield sizeLabel(0);
  let queen = 0;
  let block = 0;
  for (let row = 0; row < n; row++) {
    const cells = new Array<string>(n).fill(".");
    for (; blocked.rows[block] === row; block++) cells[blocked.columns[block]] = "#";
    for (; queens.rows[queen] === row; queen++) {
      const column = queens.columns[queen];
      cells[column] = cells[column] === "#" ? "!" : "Q";
    }
    yield (row > 0 ? "\n" : "") + cells.join(" ");
  }
}

export function* jsonPieces(board: FlatBoard): Pieces {
  const { n, queens, blocked } = board;
  yield `{"n":${n},"queens":[`;
  yield* pairPieces(queens);
  yield `],"blocked":[`;
  yield* pairPieces(blocked);
  const fields = JSON.stringify(rulesFields(board));
  yield fields === "{}" ? "]}" : `],${fields.slice(1)}`;
}

function* pairPieces({ rows, columns }: Squares): Pieces {
  for (let index = 0; index < rows.length; index++) {
    yield `${index > 0 ? "," : ""}[${rows[index]},${columns[index]}]`;
  }
}

export function* chessPieces({ n, queens }: FlatBoard): Pieces {
  const { rows, columns } = queens;
  const names = Array.from(rows, (row, index) => squareName(n, [row, columns[index]]));
  const ranks = rows.map((row) => n - 1 - row);
  if (names.length === 0) yield emptyLabel(n);
  else if (impliedChessSize(ranks, columns) !== n) yield `${sizeLabel(n)}: `;
  const byFileThenRank = (a: string, b: string): number =>
    a.charCodeAt(0) - b.charCodeAt(0) || Number(a.slice(1)) - Number(b.slice(1));
  yield names.sort(byFileThenRank).join(" ");
}

export function* fenPieces({ n, queens }: FlatBoard): Pieces {
  // A lone "1" among other boards would pass for a count.
  if (n < 2 && queens.rows.length === 0) {
    yield emptyLabel(n);
    return;
  }
  let queen = 0;
  for (let row = 0; row < n; row++) {
    let text = row > 0 ? "/" : "";
    let written = 0;
    for (; queens.rows[queen] === row; queen++) {
      const column = queens.columns[queen];
      text += `${column - written || ""}Q`;
      written = column + 1;
    }
    yield `${text}${n - written || ""}`;
  }
}

/** What follows a list that would not show by itself that it is one, and that it counts from 0. */
export function listSuffix(columns: Int32Array): string {
  const firstZero = columns.indexOf(0);
  const showsItsBase = firstZero >= 0 && !columns.includes(0, firstZero + 1);
  const couldBeMatrixRow = columns.length > 1 && columns.every((column) => column >>> 1 === 0);
  return columns.length === 0 || (showsItsBase && !couldBeMatrixRow) ? "" : " (0-based)";
}

function emptyLabel(n: number): string {
  return n === 0 ? sizeLabel(0) : `${sizeLabel(n)}: no queens`;
}

function sizeLabel(n: number): string {
  return `n = ${n}`;
}
