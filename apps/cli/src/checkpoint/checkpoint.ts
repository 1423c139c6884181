import type { BoardLike } from "@queenside/core";
import {
  type CountPlan,
  type Shard,
  WHOLE,
  planCount,
  shardSize,
  type Gathered,
  type Tally,
  formatToResume,
  gather,
  liesWithin,
  requireAgreement,
  shardName,
} from "@queenside/core/counting";
import { plural, withCommas } from "@queenside/studio/wording";
import { CommandError } from "../io/exit.js";
import { Appender, type AppenderOptions } from "./appender.js";
import { checkpointSource } from "./source.js";
import { describeDamage } from "./wording.js";

/** A checkpoint that is open for work. */
export interface Checkpoint {
  plan: CountPlan;
  /** Units that are added to it are saved. */
  tally: Tally;
  /** The caller's signal, which also aborts when the file fails. */
  signal: AbortSignal | undefined;
}

export interface CheckpointOptions extends AppenderOptions {
  shard?: Shard | undefined;
}

/**
 * Opens or resumes a board's checkpoint, runs the work, and closes the file however that ends. A
 * file that is refused is left as it was.
 */
export async function withCheckpoint<Result>(
  path: string,
  board: BoardLike,
  options: CheckpointOptions,
  work: (checkpoint: Checkpoint) => Promise<Result>,
): Promise<Result> {
  const { shard = WHOLE, onNote = () => {} } = options;
  // Planned first, so that a board that cannot be counted leaves no file behind.
  const fastest = await planCount(board, undefined, options.signal);
  const appender = await Appender.open(path, options);
  try {
    const signal = AbortSignal.any([appender.failed, ...(options.signal ? [options.signal] : [])]);
    const source = checkpointSource(path, signal);
    const found = await gather([source], await formatToResume(source, fastest));
    requireAgreement(found);
    requireShard(found, shard);
    const { format, tally } = found;
    const { plan } = format;
    describeDamage(found.scans[0]).forEach((note) => onNote(note));
    if (tally.size > 0) onNote(describeResume(path, tally.size, shardSize(plan, shard)));
    prepareToAppend(appender, found, shard);
    tally.onAdd = (unit, sum) => appender.append(`${format.record(unit, sum)}\n`);
    return await work({ plan, tally, signal });
  } finally {
    await appender.close();
  }
}

/** A slip of `--shard` in a batch script would otherwise spend days on the wrong work. */
function requireShard(found: Gathered, wanted: Shard): void {
  const [{ file, shards }] = found.scans;
  const [stated] = shards;
  if (shards.length === 1 && liesWithin(found, stated)) {
    if (shardName(stated) === shardName(wanted)) return;
    const name = shardName(stated);
    const asked = wanted.of === 1 ? "the whole count" : `shard ${shardName(wanted)}`;
    throw new CommandError(
      `${file} holds shard ${name}, not ${asked}. Resume it with --shard ${name}, or choose ` +
        "another file. `queenside merge --output` turns shards into a whole count's checkpoint.",
    );
  }
  if (wanted.of === 1 || (shards.length === 0 && liesWithin(found, wanted))) return;
  throw new CommandError(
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
    : `Resuming ${path}, with ${withCommas(done)} of ${plural(units, "unit")} done.`;
}
