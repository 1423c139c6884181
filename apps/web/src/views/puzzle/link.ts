import type { Board } from "@queenside/core";
import { flattenBoard } from "@queenside/core/board";
import type { Deal } from "@queenside/studio/puzzle";
import { messageOf } from "@queenside/studio/store";
import { plural } from "@queenside/studio/wording";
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

/** The puzzle in a link, if it has one. One that is not whole throws. */
export function dealOf({ map, size, given = "", difficulty, day }: Settings): Deal | undefined {
  if (map === undefined && size === undefined) return undefined;
  try {
    const board =
      map === undefined
        ? { n: size!, queens: readSquares(size!, given.replaceAll(BETWEEN, ",")) }
        : mapOf(map);
    // The day is only the puzzle's title.
    return { board, difficulty, day: day?.match(/^\d{4}-\d\d-\d\d$/)?.[0] };
  } catch (error) {
    const advice = "It may have been cut short as it was copied, so ask for it again.";
    throw new Error(`This link does not hold a whole puzzle. ${messageOf(error)} ${advice}`, {
      cause: error,
    });
  }
}

function mapOf(map: string): Board {
  const rows = map.split(BETWEEN).filter((row) => row !== "");
  if (rows.length === 0) throw new Error("Its map is empty.");
  const regions = readRegions(rows.join(","));
  const [n, squares] = [regions[0].length, regions.flat().length];
  if (regions.length !== n || regions.some((row) => row.length !== n)) {
    const needed = regions.length > 1 ? `, where ${n} rows of ${n} need ${n * n}` : "";
    throw new Error(
      `Its map has ${plural(squares, "square")} in ${plural(regions.length, "row")}${needed}.`,
    );
  }
  return { n, regions };
}
