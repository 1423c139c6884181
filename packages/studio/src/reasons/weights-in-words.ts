import type { Reason } from "@queenside/core";
import { columnName, rowName, squareName } from "@queenside/core/board";
import { withCommas } from "../wording/index.js";
import { type MarkedLine, weightedLines } from "./picture.js";

const HEADINGS = {
  row: "Rows",
  column: "Columns",
  rising: "Rising diagonals, by their left ends",
  falling: "Falling diagonals, by their left ends",
};

/** A reason's weights, a line of text for each kind of line, naming at most `most` of each kind. */
export function describeWeights(n: number, { weights }: Reason, most: number = 12): string[] {
  if (!weights) return [];
  const lines = weightedLines(n, weights);
  const texts = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const ofKind = lines.filter((line) => line.kind === kind);
    if (ofKind.length === 0) return [];
    const named = ofKind
      .slice(0, most)
      .map((line) => `${nameOf(n, line)} = ${withCommas(line.weight)}`);
    if (ofKind.length > most) named.push(`and ${withCommas(ofKind.length - most)} more`);
    return `${heading}: ${named.join(", ")}.`;
  });
  return [...texts, "Every other line weighs 0."];
}

function nameOf(n: number, { kind, from }: MarkedLine): string {
  if (kind === "row") return rowName(n, from[0]);
  return kind === "column" ? columnName(n, from[1]) : squareName(n, from);
}
