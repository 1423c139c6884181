import type { PictureReading } from "@queenside/core/puzzles";
import type { RegionMap } from "../regions/index.js";
import { plural } from "../wording/index.js";

/** What was seen in a screenshot. */
export function describePicture({ n, queens, blocked, notes }: PictureReading): string {
  const marks = `${plural(queens.length, "queen")} and ${plural(blocked.length, "cross", "crosses")}`;
  return [`The picture shows a puzzle of size ${n}, with ${marks}.`, ...notes].join(" ");
}

/** Why a map that was seen cannot be played as it is, if it cannot. */
export function pictureProblem(regions: RegionMap): string | undefined {
  const n = regions.length;
  const { size } = new Set(regions.flat());
  if (size === n) return undefined;
  return `The picture seems to have ${plural(size, "region")}, but a board of size ${n} needs ${n}.`;
}
