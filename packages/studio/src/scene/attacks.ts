// Attacks as lines on a board, under any rules.
import type { Square } from "@queenside/core";
import { type Rules, attackBetween } from "@queenside/core/rules";
import type { Stroke, Tone } from "./scene.js";

/** The diagonals on which a queen attacks, from edge to edge, with any parts that wrap round. */
export function diagonalLines(rules: Rules, square: Square, tone: Tone): Stroke[] {
  const { n, partitions } = rules;
  const [row, column] = square;
  return [1, -1].flatMap((slope) => {
    const diagonals = partitions.find(
      (lines) => lines.kind === "diagonal" && lines.groupOf(0, 1) === lines.groupOf(1, 1 + slope),
    );
    if (!diagonals) return [];
    return [0, -n, n].flatMap((shift) => {
      const along = (at: number): Square => [at, column + shift + slope * (at - row)];
      const rowsAtSides = [0, n - 1].map((side) => row + slope * (side - column - shift));
      const top = Math.max(0, Math.min(...rowsAtSides));
      const bottom = Math.min(n - 1, Math.max(...rowsAtSides));
      const isHers = diagonals.groupOf(...along(top)) === diagonals.groupOf(...square);
      if (top > bottom || !isHers) return [];
      return { from: along(top - 0.5), to: along(bottom + 0.5), tone, weight: "thin" };
    });
  });
}

/** Every line along which a queen attacks, and a spoke to each square that she leaps to. */
export function attackLines(rules: Rules, square: Square, tone: Tone): Stroke[] {
  const { n, leaps } = rules;
  const [row, column] = square;
  const spokes = leaps
    .map(({ rows, columns }): Square => [row + rows, column + columns])
    .filter((to) => to.every((place) => place >= 0 && place < n))
    .map((to) => ({ from: square, to, tone, weight: "thin" as const }));
  return [
    { from: [row, -0.5], to: [row, n - 0.5], tone, weight: "thin" },
    { from: [-0.5, column], to: [n - 0.5, column], tone, weight: "thin" },
    ...diagonalLines(rules, square, tone),
    ...spokes,
  ];
}

/** One attack: a straight line, a knight's two legs, or a diagonal that leaves by one side. */
export function attackStrokes(rules: Rules, from: Square, to: Square, tone: Tone): Stroke[] {
  const { n } = rules;
  const kind = attackBetween(rules, from, to);
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  if (kind === "knight") {
    const corner: Square = Math.abs(down) === 2 ? [to[0], from[1]] : [from[0], to[1]];
    return [
      { from, to: corner, tone },
      { from: corner, to, tone },
    ];
  }
  if (kind !== "diagonal" || Math.abs(down) === Math.abs(across)) return [{ from, to, tone }];
  const [exit, entry] = across > 0 ? [-0.5, n - 0.5] : [n - 0.5, -0.5];
  const row = from[0] + Math.sign(down) * Math.abs(exit - from[1]);
  return [
    { from, to: [row, exit], tone },
    { from: [row, entry], to, tone },
  ];
}
