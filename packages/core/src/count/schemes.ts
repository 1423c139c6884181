import { QueensideError, describeValue } from "../base/errors.js";
import type { FlatBoard } from "../board/flat-board.js";
import { measureSplitSeconds } from "./colour-split/forecast.js";
import { colourSplitScheme } from "./colour-split/scheme.js";
import { centreScheme } from "./general/centre-scheme.js";
import type { CountPlan, Scheme } from "./plan.js";
import { fastestScheme } from "./scheme-choice/choose.js";
import { measureSearchSeconds } from "./search-forecast.js";
import { searchScheme } from "./search-scheme.js";

const SCHEMES: readonly Scheme[] = [colourSplitScheme, centreScheme, searchScheme];

/** Up to this size any board takes a few milliseconds: less than starting a worker. */
export const MOST_COUNTED_IN_PLACE = 13;

export function schemeNamed(name: string): Scheme {
  const scheme = SCHEMES.find((known) => known.name === name);
  if (scheme) return scheme;
  throw new QueensideError(
    "unsupported",
    `The counting scheme ${describeValue(name)} is unknown to this version of Queenside. A later version may have it.`,
  );
}

export function makePlan(board: FlatBoard, name: string | undefined): CountPlan {
  const scheme = name === undefined ? fastestScheme(board) : schemeNamed(name);
  if (!scheme.covers(board)) {
    throw new QueensideError(
      "unsupported",
      `The counting scheme ${scheme.name} does not cover this board of size ${board.n} under the rules ${board.rules}.`,
    );
  }
  return {
    board,
    scheme: scheme.name,
    units: scheme.unitCount(board),
    divisor: scheme.divisor(board),
  };
}

/** The seconds that one thread of this machine takes, where that can be told beforehand. */
export function measureSeconds(plan: CountPlan): number | undefined {
  return plan.scheme === colourSplitScheme.name
    ? measureSplitSeconds(plan.board)
    : measureSearchSeconds(plan);
}
