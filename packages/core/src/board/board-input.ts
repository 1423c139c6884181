// The shapes in which a caller may give a board, and the slips that would pass for an empty one.
import { QueensideError, describeValue } from "../base/errors.js";
import { isNearMiss } from "../base/near-miss.js";
import { RULES_NAMES } from "../rules/rules-of.js";
import type { Board, Square } from "./board.js";

const FIELDS = ["n", "queens", "blocked", "columns", "regions", "rules"];
/** How names such as `queenPositions` and `blockedSquares` begin. */
const STEMS: Readonly<Record<string, string>> = { queens: "queen", blocked: "block" };

/** Refuses a field that was meant to be one of a board's. Unrelated ones, such as `title`, pass. */
export function requireKnownFields(board: object): void {
  const fields = board as Record<string, unknown>;
  for (const key of Object.keys(fields)) {
    if (FIELDS.includes(key)) continue;
    const meant = FIELDS.find((field) => standsFor(field, key, fields));
    if (meant)
      throw invalid(`A board has no field ${describeValue(key)}. Did you mean "${meant}"?`);
  }
  const isUnsolved = fields.status === "impossible" || fields.status === "stopped";
  if (isUnsolved && !("queens" in fields || "blocked" in fields)) {
    throw invalid(`This result of solve holds no board: its status is "${String(fields.status)}".`);
  }
}

function standsFor(field: string, key: string, fields: Record<string, unknown>): boolean {
  const value = fields[key];
  const isMissing = !(field in fields);
  if (field === "n") return isMissing && (key === "N" || key === "size");
  if (field === "rules") {
    const namesVariant = value !== "classic" && RULES_NAMES.some((name) => name === value);
    return typeof value === "string" && (isNearMiss(key, field) || (isMissing && namesVariant));
  }
  const isList = typeof value === "object" && value !== null;
  if (field === "regions") {
    const isMap = Array.isArray(value) && Array.isArray(value[0]);
    return isMap && (isNearMiss(key, field) || (isMissing && /regions$/i.test(key)));
  }
  if (isNearMiss(key, field)) return isList || (typeof value === "string" && field in STEMS);
  if (field === "columns") return isList && isMissing && key === "cols";
  return isList && isMissing && key.toLowerCase().startsWith(STEMS[field]);
}

/** Whether a list is rows of squares, as `solveNQueens` gives them, rather than columns. */
export function isRowsOfText(list: ArrayLike<unknown>): boolean {
  const first: unknown = Array.isArray(list[0]) ? list[0][0] : list[0];
  return typeof first === "string" && !/^-?\d+$/.test(first);
}

/** The board that rows such as `".Q.."` show. */
export function boardOfRows(rows: readonly unknown[]): Board {
  const n = rows.length;
  const queens: Square[] = [];
  const blocked: Square[] = [];
  for (let row = 0; row < n; row++) {
    const squares = rows[row] as string | unknown[];
    if ((typeof squares !== "string" && !Array.isArray(squares)) || squares.length !== n) {
      throw invalid(
        `Row ${row} must have ${n} squares, as there are ${n} rows, but is ${describeValue(squares)}. parseBoard reads other layouts.`,
      );
    }
    for (let column = 0; column < n; column++) {
      const square = squares[column];
      if (square === "Q") queens.push([row, column]);
      else if (square === "#") blocked.push([row, column]);
      else if (square !== ".") {
        throw invalid(
          `Row ${row} has ${describeValue(square)} where "Q", "." or "#" must be. parseBoard reads other symbols.`,
        );
      }
    }
  }
  return { n, queens, blocked };
}

function invalid(message: string): QueensideError {
  return new QueensideError("invalid-board", message);
}
