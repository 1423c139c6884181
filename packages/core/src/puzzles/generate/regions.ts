import type { Random } from "../../base/random.js";
import type { Board } from "../../board/board.js";
import { Draft } from "./draft.js";
import type { Difficulty } from "./difficulty.js";
import { grow } from "./grow.js";
import { fillHole, harden, smooth } from "./reshape.js";

/**
 * One attempt. Each queen of a planted solution starts a region, and a square joins a region only
 * if it can be shown to be empty there. So the solution is the only one at every stage.
 */
export function attemptRegions(
  n: number,
  difficulty: Difficulty,
  random: Random,
): (Required<Pick<Board, "n" | "queens" | "blocked">> & Board) | undefined {
  const draft = new Draft(n, difficulty, random);
  grow(draft, random);
  if (draft.sizes.some((size) => size < draft.leastSize)) return undefined;
  for (let hole; (hole = draft.firstHole()) !== undefined;) {
    if (!fillHole(draft, hole, random)) return undefined;
  }
  if (!harden(draft, random)) return undefined;
  smooth(draft);
  return { n, queens: [], blocked: [], rules: "regions", regions: draft.regions() };
}
