import type { Board } from "@queenside/core";
import {
  type Cursor,
  type StrategyName,
  depthFirst,
  estimateNodes,
  recordSearch,
} from "@queenside/core/search";
import { strategyCursor, treeTitle } from "@queenside/studio/watch";
import { formatCompact, plural } from "@queenside/studio/wording";
import { CommandError } from "../io/exit.js";
import { type ProgressLine, withProgress } from "../io/progress.js";
import type { FoundTree, TreeCounts, Wanted } from "./found-tree.js";

/** About two hours' work. */
const MOST_COUNTED = 1e10;
const FORECAST_PATHS = 200;
const NODES_BETWEEN_REPORTS = 1 << 16;

/** A strategy's tree on a board. */
export async function boardTree(
  board: Board,
  strategy: StrategyName,
  wanted: Wanted,
): Promise<FoundTree> {
  const cursor = strategyCursor(board, strategy);
  const { n, rules } = cursor.placement.board;
  return {
    title: treeTitle(cursor.strategy.title, cursor.placement.board),
    noun: "node",
    about: { n, rules, strategy },
    drawn: recordSearch(cursor, wanted.drawn),
    counts: await withProgress((line) =>
      Promise.resolve(countLevels(cursor, wanted.counted, line)),
    ),
  };
}

function countLevels(cursor: Cursor, limit: number, line: ProgressLine): TreeCounts {
  const expected = Math.min(limit, estimateNodes(cursor, FORECAST_PATHS));
  if (expected > MOST_COUNTED) {
    throw new CommandError(
      `This tree has about ${formatCompact(Math.min(expected, Number.MAX_VALUE), 6)} nodes, too many to count. Use --limit for its first nodes, or "queenside estimate" for its size.`,
    );
  }
  const levels: number[] = [];
  let [nodes, solutions] = [0, 0];
  for (const depth of depthFirst(cursor)) {
    if (nodes === limit) return { levels, solutions, cut: true };
    levels[depth] = (levels[depth] ?? 0) + 1;
    if (cursor.isSolution()) solutions++;
    if (++nodes % NODES_BETWEEN_REPORTS > 0) continue;
    line.update({
      text: `${plural(nodes, "node")} so far, of about ${formatCompact(expected, 6)}`,
    });
  }
  return { levels, solutions, cut: false };
}
