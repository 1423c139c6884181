import { QueensideError, withCommas } from "../base/errors.js";
import { RUN_OPTIONS, requireOptions, requireWholeNumber } from "../base/options.js";
import type { BoardInput } from "../board/board.js";
import { COUNT_OPTIONS, type CountOptions, runCount, runShard } from "../count/count.js";
import {
  type CountPlan,
  type Shard,
  type UnitStore,
  WHOLE,
  shardName,
  shardOf,
  shardSize,
} from "../count/plan.js";
import { planCount } from "../count/planning.js";
import { resolveThreads } from "../parallel/pool.js";
import { requireSymmetry } from "../solve/fundamental.js";
import { Appender } from "./appender.js";
import { type FileOptions, checkpointSource } from "./file.js";
import { type Gathered, gather, requireAgreement } from "./gather.js";
import { formatToResume } from "./identify.js";
import { describeDamage } from "./scan.js";

/** Options of {@link countWithCheckpoint}. */
export type CheckpointCountOptions = CountOptions & FileOptions;

/** Options of {@link countShard}. */
export interface ShardOptions extends Omit<CheckpointCountOptions, "fundamental"> {
  /** The shard's checkpoint. Without one, it leaves nothing to merge. */
  file?: string | undefined;
}

/** A finished shard. The count is the sum over all shards, divided by the plan's divisor. */
export interface ShardSum {
  /** The whole count. */
  plan: CountPlan;
  /** How many of its units are the shard's. */
  units: number;
  /** What they add up to. */
  sum: bigint;
}

/**
 * Counts a board's solutions, saving the work in a file as it goes. The same call resumes it.
 *
 * @example
 * ```ts
 * await countWithCheckpoint(24, "q24.txt"); // 227514171973736n
 * ```
 */
export async function countWithCheckpoint(
  board: BoardInput,
  file: string,
  options: CheckpointCountOptions = {},
): Promise<bigint> {
  const given = requireOptions(options, { ...COUNT_OPTIONS, onNote: "function" });
  const { fundamental, signal, onProgress, onNote } = given;
  const threads = resolveThreads(given.threads);
  return withCheckpoint(board, file, { fundamental, signal, onNote }, ({ plan, store, signal }) =>
    runCount(plan, { fundamental, threads, store, signal, onProgress }),
  );
}

/** Does one part of a count, or resumes it. {@link mergeCheckpoints} adds the parts' files up. */
export async function countShard(
  board: BoardInput,
  shard: Shard,
  options: ShardOptions = {},
): Promise<ShardSum> {
  const given = requireOptions(options, {
    ...RUN_OPTIONS,
    file: "value",
    threads: "value",
    onNote: "function",
  });
  const { file, signal, onProgress, onNote } = given;
  const threads = resolveThreads(given.threads);
  requireWholeNumber("shard.index", shard?.index, 1, requireWholeNumber("shard.of", shard?.of, 1));
  const run = async (plan: CountPlan, checkpoint?: Checkpoint): Promise<ShardSum> => ({
    plan,
    units: shardSize(plan, shard),
    sum: await runShard(plan, shard, { threads, signal, onProgress, ...checkpoint }),
  });
  if (file === undefined) return run(await planCount(board, undefined, signal));
  return withCheckpoint(board, file, { shard, signal, onNote }, (open) => run(open.plan, open));
}

/** A checkpoint that is open for work. */
export interface Checkpoint {
  /** The count that it holds. */
  plan: CountPlan;
  /** Units that are added to it are saved. */
  store: UnitStore;
  /** The caller's signal, which also aborts when the file fails. */
  signal: AbortSignal;
}

/** Options of {@link withCheckpoint}. */
export interface CheckpointOptions extends FileOptions {
  /** The part of the count that the file is for. The default is all of it. */
  shard?: Shard | undefined;
  /** Refuse a board that has no fundamental count, before a file is made for it. */
  fundamental?: boolean | undefined;
}

/**
 * Opens or resumes a board's checkpoint, runs the work, and closes the file however that ends. A
 * file that is refused is left as it was.
 */
export async function withCheckpoint<Result>(
  board: BoardInput,
  path: string,
  options: CheckpointOptions,
  work: (checkpoint: Checkpoint) => Promise<Result>,
): Promise<Result> {
  const { shard = WHOLE, onNote = () => {} } = options;
  // Planned first, so that a board that cannot be counted leaves no file behind.
  const fastest = await planCount(board, undefined, options.signal);
  if (options.fundamental) requireSymmetry(fastest.board);
  const appender = await Appender.open(path, options);
  try {
    const signal = AbortSignal.any([appender.failed, ...(options.signal ? [options.signal] : [])]);
    const source = checkpointSource(path, signal);
    const found = await gather([source], await formatToResume(source, fastest));
    requireAgreement(found);
    requireShard(found, shard);
    const { format, store } = found;
    const { plan } = format;
    describeDamage(found.scans[0]).forEach((note) => onNote(note));
    if (store.size > 0) onNote(describeResume(path, store.size, shardSize(plan, shard)));
    prepareToAppend(appender, found, shard);
    store.onAdd = (unit, sum) => appender.append(`${format.record(unit, sum)}\n`);
    return await work({ plan, store, signal });
  } finally {
    await appender.close();
  }
}

/** A slip of `--shard` in a batch script would otherwise spend days on the wrong work. */
function requireShard({ scans: [{ file, shards }], store }: Gathered, wanted: Shard): void {
  const liesWithin = ({ index, of }: Shard): boolean => {
    for (const unit of store.done) if (shardOf(unit, of) !== index) return false;
    return true;
  };
  const [stated] = shards;
  if (shards.length === 1 && liesWithin(stated)) {
    if (shardName(stated) === shardName(wanted)) return;
    const name = shardName(stated);
    const asked = wanted.of === 1 ? "the whole count" : `shard ${shardName(wanted)}`;
    throw new QueensideError(
      "unsupported",
      `${file} holds shard ${name}, not ${asked}. Resume it with --shard ${name}, or choose ` +
        "another file. `queenside merge --output` turns shards into a whole count's checkpoint.",
    );
  }
  if (wanted.of === 1 || (shards.length === 0 && liesWithin(wanted))) return;
  throw new QueensideError(
    "unsupported",
    `${file} holds work from outside shard ${shardName(wanted)}. ` +
      "Resume it without --shard, or choose another file.",
  );
}

function prepareToAppend(appender: Appender, { format, scans }: Gathered, shard: Shard): void {
  const [{ tornBytes, lacksLineBreak, hasHeader, shards }] = scans;
  if (tornBytes > 0) appender.dropLast(tornBytes);
  let text = lacksLineBreak ? "\n" : "";
  if (!hasHeader) text += `${format.header}\n`;
  if (shard.of > 1 && shards.length === 0) text += `${format.shard(shard)}\n`;
  if (text !== "") appender.append(text);
}

function describeResume(path: string, done: number, units: number): string {
  return done === units
    ? `${path} is already finished.`
    : `Resuming ${path}, with ${withCommas(done)} of ${withCommas(units)} units done.`;
}
