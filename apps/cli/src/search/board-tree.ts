import type { Board } from "@queenside/core";
import { measureTree } from "@queenside/core/counting";
import { type Cursor, type StrategyName, depthFirst, recordSearch } from "@queenside/core/search";
import { strategyCursor, treeTitle } from "@queenside/studio/watch";
import { type ProgressLine, withProgress } from "../io/progress.js";
import type { FoundTree, TreeCounts, Wanted } from "./found-tree.js";

export interface BoardTreeFlags {
  strategy?: StrategyName;
  exact?: boolean;
  threads?: number;
}

const NODES_BETWEEN_REPORTS = 1 << 16;

/** A strategy's tree on a board. */
export async function boardTree(
  board: Board,
  flags: BoardTreeFlags,
  wanted: Wanted,
): Promise<FoundTree> {
  const { strategy = "scan", exact, threads } = flags;
  const cursor = strategyCursor(board, strategy);
  const { n, rules } = cursor.placement.board;
  const count = async (line: ProgressLine): Promise<FoundTree["counts"]> => {
    if (wanted.counted < Infinity) return countFirstNodes(cursor, wanted.counted, line);
    const started = performance.now();
    const onProgress = (fraction: number): void =>
      line.update({ fraction, remainingMs: (performance.now() - started) * (1 / fraction - 1) });
    return measureTree(board, strategy, { exact, threads, onProgress });
  };
  return {
    title: treeTitle(cursor.strategy.title, cursor.placement.board),
    noun: "node",
    about: { n, rules, strategy },
    drawn: recordSearch(cursor, wanted.drawn),
    counts: await withProgress(count),
  };
}

function countFirstNodes(cursor: Cursor, limit: number, line: ProgressLine): TreeCounts {
  const levels: number[] = [];
  let [nodes, solutions] = [0, 0];
  for (const depth of depthFirst(cursor)) {
    if (nodes === limit) return { levels, solutions, cut: true };
    levels[depth] = (levels[depth] ?? 0) + 1;
    if (cursor.isSolution()) solutions++;
    if (++nodes % NODES_BETWEEN_REPORTS === 0) line.update({ fraction: nodes / limit });
  }
  return { levels, solutions };
}
