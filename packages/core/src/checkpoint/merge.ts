// What some checkpoints hold, told without locking or changing them.
import { statSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { requireOptions } from "../base/options.js";
import type { Board } from "../board/board.js";
import { unflattenBoard } from "../board/flat-board.js";
import { type CountOptions, countOfSum } from "../count/count.js";
import { type CountPlan, type Shard, UnitSet, shardSize } from "../count/plan.js";
import { requireSymmetry } from "../solve/fundamental.js";
import { checkpointSource, fileFailure } from "./file.js";
import { MAGIC } from "./format.js";
import {
  type FilesOptions,
  type Gathered,
  type Missing,
  findMissing,
  gatherFiles,
  requireAgreement,
} from "./gather.js";
import { scanCheckpoint } from "./scan.js";

/** Options of {@link mergeCheckpoints}. */
export interface MergeOptions extends FilesOptions, Pick<CountOptions, "fundamental" | "threads"> {
  /** A new file for all the records. */
  output?: string | undefined;
}

/** The count that some files belong to, and its total or what they lack. */
export type Merged = { plan: CountPlan } & ({ count: bigint } | { missing: Missing });

/** Adds up one count's checkpoints. It takes no lock, so it can look at a count that is running. */
export async function mergeCheckpoints(
  files: readonly string[],
  options: MergeOptions = {},
): Promise<Merged> {
  const { fundamental, rules, output, threads, signal, onNote } = requireOptions(options, {
    fundamental: "boolean",
    rules: "value",
    output: "value",
    threads: "value",
    signal: "signal",
    onNote: "function",
  });
  const found = await gatherFiles(files, { rules, signal, onNote });
  const { plan } = found.format;
  if (fundamental) requireSymmetry(plan.board);
  requireAgreement(found);
  if (output !== undefined) await combine(output, found);
  if (found.store.size < plan.units) return { plan, missing: findMissing(found) };
  return { plan, count: await countOfSum(plan, found.store.sum, { fundamental, threads, signal }) };
}

/** Writes a new checkpoint of the whole count, with one record for each unit in the sources. */
async function combine(path: string, { sources, format }: Gathered): Promise<void> {
  const file = await open(path, "ax").catch((error: unknown) => {
    throw fileFailure(error, `create ${path}`);
  });
  const written = new UnitSet(format.plan.units);
  try {
    await file.appendFile(`${format.header}\n`);
    for (const source of sources) {
      await scanCheckpoint(source, format, (records) => {
        const unseen = records.filter(({ unit }) => written.add(unit));
        return file.appendFile(
          unseen.map(({ unit, sum }) => `${format.record(unit, sum)}\n`).join(""),
        );
      });
    }
    await file.datasync();
    await file.close();
  } catch (error) {
    await file.close();
    await rm(path, { force: true });
    throw fileFailure(error, `write to ${path}`);
  }
}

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
  for await (const start of checkpointSource(file).read()) {
    if (!start.includes(`${MAGIC} `)) break;
    const { format, scans, store } = await gatherFiles([file]);
    const { plan } = format;
    const shard = scans[0].shards.length === 1 ? scans[0].shards[0] : undefined;
    const units = shardSize(plan, shard);
    return { board: unflattenBoard(plan.board), shard, units, unitsDone: store.size };
  }
  return undefined;
}
