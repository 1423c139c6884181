import { type RulesName, solve } from "@queenside/core";
import { type SolutionPager, openSolutionPager } from "@queenside/core/solving";
import type { Position } from "../play/index.js";
import { pause } from "../store/index.js";

/** With more rows than this to fill, even the first solution in order can take hours. */
const MOST_ROWS_IN_ORDER = 24;
const MORE_ROWS_IN_ORDER: Partial<Record<RulesName, number>> = { classic: 32, regions: 32 };
const MOST_REPEATS = 20;
/** Every solution that was shown is kept, so those of a huge board come to an end. */
const MOST_QUEENS = 10_000_000;

export type Order = "lexicographic" | "random";

export function orderFor({ n, queenCount, flat }: Position): Order {
  const most = MORE_ROWS_IN_ORDER[flat.rules] ?? MOST_ROWS_IN_ORDER;
  return n - queenCount > most ? "random" : "lexicographic";
}

/** A board's solutions from the first, the same ones each time. */
export function openSource(
  position: Position,
  { order, fundamental, signal }: { order: Order; fundamental: boolean; signal: AbortSignal },
): SolutionPager {
  return order === "lexicographic"
    ? openSolutionPager(position.board, { fundamental, signal })
    : randomSource(position, signal);
}

/** The solutions of seeds 0, 1, 2 and so on. It ends when they only repeat each other, or fill memory. */
function randomSource({ n, board }: Position, signal: AbortSignal): SolutionPager {
  const seen = new Set<string>();
  let seed = 0;
  return {
    async next() {
      for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
        await pause(signal);
        const result = await solve(board, { seed: seed++, signal });
        if (result.status !== "solved") break;
        const key = result.columns.join();
        if (seen.has(key)) continue;
        seen.add(key);
        return { solutions: [result.columns], done: seen.size * n >= MOST_QUEENS };
      }
      return { solutions: [], done: true };
    },
    close() {},
  };
}
