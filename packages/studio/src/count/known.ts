import { type CountOptions, count } from "@queenside/core";
import { EMPTY_COUNT_LIMIT, publishedCount } from "@queenside/core/counting";
import type { ExactSource } from "@queenside/core/estimating";
import type { Position } from "../play/position.js";
import { withCommas } from "../wording/index.js";

export interface KnownCount {
  value: bigint;
  source: ExactSource;
}

const MOST_QUICK_EMPTY = 16;
const MOST_QUICK_ROWS = 13;
/** Regions that are stripes rule out next to nothing, and leave about n! solutions. */
const MOST_QUICK_REGIONS = 11;

/** Whether the board is sure to be counted in a moment. */
export function isQuickToCount({ n, queenCount, isEmpty, flat }: Position): boolean {
  if (flat.regions) return n - queenCount <= MOST_QUICK_REGIONS;
  if (isEmpty && flat.rules === "classic") return n <= MOST_QUICK_EMPTY;
  return n - queenCount <= MOST_QUICK_ROWS;
}

/** The count, if it takes only a moment. */
export async function quickCount(
  position: Position,
  options: Pick<CountOptions, "fundamental" | "signal">,
): Promise<bigint | undefined> {
  return isQuickToCount(position) ? count(position.board, { ...options, threads: 1 }) : undefined;
}

/** Why an exact count of the board is not offered, if it is not. */
export function whyUncountable({ n, isEmpty, flat }: Position): string | undefined {
  const { most } = EMPTY_COUNT_LIMIT;
  return isEmpty && !flat.regions && n > most
    ? `An empty board is counted exactly up to n = ${most}.`
    : undefined;
}

/** Why the board's solutions do not fall into sets by turning and flipping, if they do not. */
export function whyNoSymmetry({ isEmpty, rules }: Position): string | undefined {
  if (isEmpty && rules.symmetries.length > 1) return undefined;
  const need = isEmpty ? "a board without regions" : "an empty board";
  return `Fundamental solutions need ${need}, since turning this one gives another board.`;
}

/** What others have found for this very board. Only the totals of empty boards are published. */
export function publishedFor(
  position: Position,
  fundamental: boolean = false,
): KnownCount | undefined {
  const { n, isEmpty, flat } = position;
  return isEmpty && !fundamental ? publishedCount(n, flat.rules) : undefined;
}

/** A count beside the published one, in a sentence. */
export function compareWithPublished(
  counted: bigint,
  { value, source }: KnownCount,
): { agrees: boolean; sentence: string } {
  const agrees = counted === value;
  const sentence = agrees
    ? `That matches the ${source} count.`
    : `That differs from the ${source} count, ${withCommas(value)}.`;
  return { agrees, sentence };
}
