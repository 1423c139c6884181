import type { Square } from "@queenside/core";
import { type ShownHint, includesSquare } from "@queenside/studio/puzzle";
import { type SquareLook, swatch } from "../drawing/squares.js";
import { flow } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";

/** Each has a sign as well as a colour. The first that a square is among counts. */
const PARTS = [
  { squares: "changed", name: "the move", sign: "+" },
  { squares: "evidence", name: "shows why", sign: "*" },
  { squares: "area", name: "look here", sign: "?" },
] as const;

/** A square's look, with whatever part it has in a hint. */
export function hintLook(
  look: SquareLook,
  hint: ShownHint | undefined,
  square: Square,
): SquareLook {
  const part = hint && partsOf(hint).find(({ squares }) => includesSquare(hint[squares], square));
  return part ? { ...look, tone: "threat", flag: part.sign } : look;
}

/** What the signs mean, and what the hint's key does next. */
export function hintLegend(hint: ShownHint, width: number, theme: Theme): string[] {
  if (hint.stage === "none") return [];
  const signs = partsOf(hint).map(
    ({ name, sign }) => `${swatch({ tone: "threat", symbol: sign }, theme)} ${name}`,
  );
  return [...flow(signs, width), theme.muted(`Press i: ${hint.next.toLowerCase()}`)];
}

function partsOf({ stage }: ShownHint): (typeof PARTS)[number][] {
  return stage === "where" ? [PARTS[2]] : stage === "why" ? [PARTS[1]] : [PARTS[0], PARTS[1]];
}
