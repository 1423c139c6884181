import { statSync } from "node:fs";
import type { Board } from "../board/board.js";
import { unflattenBoard } from "../board/flat-board.js";
import { type Shard, shardSize } from "../count/unit-order.js";
import { MAGIC } from "./format.js";
import { gather } from "./gather.js";
import { identifyCount } from "./identify.js";
import { checkpointSource } from "./source.js";

/** What a checkpoint holds. */
export interface CheckpointSummary {
  /** The board that is being counted, with its rules. */
  board: Board;
  /** The part of the count that the file is for, unless that is all of it. */
  shard: Shard | undefined;
  /** How many units the count has, or the shard. */
  units: number;
  /** How many of them are done. */
  unitsDone: number;
}

/**
 * Reads a checkpoint, and changes nothing. It gives `undefined` for a file that is none, and rejects
 * for one that cannot be used, such as a later release's.
 */
export async function inspectCheckpoint(file: string): Promise<CheckpointSummary | undefined> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const source = checkpointSource(file);
  for await (const start of source.read()) {
    if (!start.includes(`${MAGIC} `)) break;
    const { format, scans, store } = await gather([source], await identifyCount([source]));
    const { plan } = format;
    const shard = scans[0].shards.length === 1 ? scans[0].shards[0] : undefined;
    const units = shardSize(plan, shard);
    return { board: unflattenBoard(plan.board), shard, units, unitsDone: store.size };
  }
  return undefined;
}
