import { flattenBoard } from "@queenside/core/board";
import type { Deal } from "@queenside/studio/puzzle";
import { readRegions, writeRegions } from "../../address/regions.js";
import type { Settings } from "../../address/settings.js";
import { readSquares, writeSquares } from "../../address/squares.js";

/** A comma would be escaped, which makes a link ugly. */
const BETWEEN = "-";

/** A link holds the puzzle itself and none of the player's marks, so it spoils nothing. */
export function linkOf({ board, difficulty, day }: Deal): Settings {
  const { n, regions } = board;
  return {
    map: regions && writeRegions(regions).replaceAll(",", BETWEEN),
    size: regions ? undefined : n,
    given: regions
      ? undefined
      : writeSquares(n, flattenBoard(board).queens).replaceAll(",", BETWEEN),
    difficulty,
    day,
  };
}

/** The puzzle in a link, if it has one. One that makes no sense throws. */
export function dealOf({ map, size, given = "", difficulty, day }: Settings): Deal | undefined {
  if (day !== undefined && !/^\d{4}-\d\d-\d\d$/.test(day)) {
    throw new Error("The link's day must be a date such as 2026-12-25.");
  }
  if (map !== undefined) {
    const regions = readRegions(map.replaceAll(BETWEEN, ","));
    return { board: { n: regions.length, regions }, difficulty, day };
  }
  if (size === undefined) return undefined;
  return {
    board: { n: size, queens: readSquares(size, given.replaceAll(BETWEEN, ",")) },
    difficulty,
  };
}
