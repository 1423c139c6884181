import type { LineWeights, Reason, ReasonCode, Square } from "@queenside/core";

/**
 * - `fault`: a queen that cannot stand.
 * - `needs`: a line that must get a queen, or one that weighs less than 0.
 * - `offers`: one of the too few lines that can take those queens, or one that weighs more than 0.
 */
export type ReasonMark = "fault" | "needs" | "offers";

/** A whole row, column or diagonal, or the line of attack between two queens. */
export interface MarkedLine {
  kind: "row" | "column" | "rising" | "falling" | "attack";
  /** Its ends. A row starts at the left, a column at the top, and a diagonal at its left end. */
  from: Square;
  to: Square;
  mark: ReasonMark;
  /** For `line-weights`: never 0. */
  weight?: number;
}

/** What to draw over a board to show why it has no solution. */
export interface ReasonPicture {
  /** The squares to ring, as the legend's one entry says. */
  squares: Square[];
  lines: MarkedLine[];
  /** What each mark in use means, in a few words. The reason's `message` says the rest. */
  legend: { mark: ReasonMark; text: string }[];
  /** For `line-weights`: a square's four weights added, which is 0 or more on a free square. */
  weightAt?(row: number, column: number): number;
}

const SQUARES_SHOW: Partial<Record<ReasonCode, ReasonPicture["legend"][number]>> = {
  "queens-attack": { mark: "fault", text: "attack each other" },
  "queen-blocked": { mark: "fault", text: "on a blocked square" },
};

/** The picture of a reason, or `undefined` for one that has only words, such as `exhausted`. */
export function pictureOfReason(n: number, reason: Reason): ReasonPicture | undefined {
  const { squares, rows, columns, weights } = reason;
  if (weights) return pictureOfWeights(n, weights);
  if (rows ?? columns) return pictureOfShortage(n, rows ?? [], columns ?? []);
  return squares && pictureOfSquares(reason.code, squares);
}

function pictureOfSquares(code: ReasonCode, squares: Square[]): ReasonPicture {
  const [from, to] = squares;
  return {
    squares,
    lines: code === "queens-attack" ? [{ kind: "attack", from, to, mark: "fault" }] : [],
    legend:
      squares.length > 0
        ? [SQUARES_SHOW[code] ?? { mark: "needs", text: "a queen is needed here, and none fits" }]
        : [],
  };
}

function pictureOfShortage(n: number, rows: number[], columns: number[]): ReasonPicture {
  const rowsNeed = rows.length > columns.length;
  const [rowMark, columnMark] = rowsNeed
    ? (["needs", "offers"] as const)
    : (["offers", "needs"] as const);
  const [needs, offers] = rowsNeed ? [rows, columns] : [columns, rows];
  return {
    squares: [],
    lines: [
      ...rows.map((row) => ({ ...endsOf(n, "row", row), mark: rowMark })),
      ...columns.map((column) => ({ ...endsOf(n, "column", column), mark: columnMark })),
    ],
    legend:
      offers.length === 0
        ? [{ mark: "needs", text: "needs a queen, and has no free square" }]
        : [
            { mark: "needs", text: `need ${needs.length} queens` },
            { mark: "offers", text: `can take only ${offers.length}` },
          ],
  };
}

function pictureOfWeights(n: number, weights: LineWeights): ReasonPicture {
  const { rows, columns, rising, falling } = weights;
  const lines = weightedLines(n, weights);
  const totalOf = (mark: ReasonMark): number =>
    lines.reduce((total, line) => total + (line.mark === mark ? (line.weight ?? 0) : 0), 0);
  return {
    squares: [],
    lines,
    legend: [
      { mark: "needs", text: `weights below 0: ${totalOf("needs")} in all` },
      { mark: "offers", text: `weights above 0: +${totalOf("offers")} in all` },
    ],
    weightAt: (row, column) =>
      rows[row] + columns[column] + rising[row + column] + falling[row - column + n - 1],
  };
}

type LineKind = Exclude<MarkedLine["kind"], "attack">;

/** The lines that do not weigh 0. */
export function weightedLines(n: number, weights: LineWeights): Required<MarkedLine>[] {
  const { rows: row, columns: column, rising, falling } = weights;
  return Object.entries({ row, column, rising, falling }).flatMap(([kind, family]) =>
    family.flatMap((weight, index) => {
      if (weight === 0) return [];
      return {
        ...endsOf(n, kind as LineKind, index),
        mark: weight < 0 ? "needs" : "offers",
        weight,
      };
    }),
  );
}

function endsOf(n: number, kind: LineKind, index: number): Omit<MarkedLine, "mark"> {
  const last = n - 1;
  if (kind === "row") return { kind, from: [index, 0], to: [index, last] };
  if (kind === "column") return { kind, from: [0, index], to: [last, index] };
  const [top, bottom] = [Math.max(0, index - last), Math.min(index, last)];
  return kind === "rising"
    ? { kind, from: [bottom, index - bottom], to: [top, index - top] }
    : { kind, from: [top, top - index + last], to: [bottom, bottom - index + last] };
}
