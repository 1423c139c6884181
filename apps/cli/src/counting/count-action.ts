import { existsSync } from "node:fs";
import { type Board, count, countPerSquare } from "@queenside/core";
import type { CheckpointCountOptions, Shard } from "@queenside/core/checkpoint";
import { EMPTY_COUNT_LIMIT, publishedCount } from "@queenside/core/counting";
import { plural, withCommas } from "@queenside/studio/wording";
import { Reply, answerEach, raiseStatus } from "../io/batch.js";
import { type BoardFlags, readBoard } from "../io/board-input.js";
import { CommandError, ExitStatus } from "../io/exit.js";
import { note, print, printJson } from "../io/output.js";
import { type Range, rangeIn } from "../options.js";
import { showCountProgress } from "./progress.js";
import { nameCount, printCount, printPerSquare, sizeAndRules } from "./results.js";
import { type StoppingFlags, untilStopped } from "./stopping.js";

export interface CountFlags extends BoardFlags, StoppingFlags {
  fundamental?: boolean;
  perSquare?: boolean;
  shard?: Shard;
  threads?: number;
  json?: boolean;
}

export async function runCountCommand(boards: string[], flags: CountFlags): Promise<void> {
  const { checkpoint, shard } = flags;
  const range = boards.map((name) => !existsSync(name) && rangeIn(name)).find(Boolean);
  if (checkpoint === undefined && !shard) {
    if (!range) return answerEach(boards, flags, (board, reply) => countBoard(board, flags, reply));
    if (boards.length > 1)
      throw new CommandError(`Give the range ${range.from}..${range.to} by itself.`);
    return countRange(range, flags);
  }
  if (range || boards.length > 1) {
    throw new CommandError(
      `${shard ? "--shard" : "--checkpoint"} is for one board. Count each by itself.`,
    );
  }
  if (shard && flags.fundamental) {
    throw new CommandError(
      "A shard has no fundamental count. Give --fundamental to merge instead.",
    );
  }
  const board = await readBoard(boards[0], flags);
  await (shard ? countOneShard(board, shard, flags) : countBoard(board, flags, new Reply()));
}

async function countBoard(board: Board, flags: CountFlags, reply: Reply): Promise<void> {
  const { checkpoint, fundamental, json } = flags;
  if (flags.perSquare) {
    const counts = await follow(board, flags, reply, (options) => countPerSquare(board, options));
    return printPerSquare(board, counts, json, reply);
  }
  const total = await follow(board, flags, reply, async (options) => {
    if (checkpoint === undefined) return count(board, { ...options, fundamental });
    const { countWithCheckpoint } = await import("@queenside/core/checkpoint");
    return countWithCheckpoint(board, checkpoint, { ...options, fundamental });
  });
  await printCount(board, total, json, reply);
}

/** A line for each size as it finishes. It ends at the first that runs out of time. */
async function countRange({ from, to }: Range, flags: CountFlags): Promise<void> {
  const { fundamental, perSquare, json } = flags;
  const { most, instead } = EMPTY_COUNT_LIMIT;
  if (to > most)
    throw new CommandError(
      `An exact count takes n up to ${most}, so ${from}..${to} goes too far. ${instead}`,
    );
  for (let n = from; n <= to; n++) {
    const board = await readBoard(String(n), flags);
    const reply = new Reply(`n = ${String(n).padStart(String(to).length)}`);
    if (perSquare) {
      await countBoard(board, flags, reply);
      continue;
    }
    const total = await follow(board, flags, reply, (options) =>
      count(board, { ...options, fundamental }),
    );
    const known = fundamental ? undefined : publishedCount(n, board.rules);
    if (json || !known) await printCount(board, total, json, reply);
    else await reply.print(`${total} (${known.source}: ${known.value})`);
    if (known && known.value !== total) {
      reply.note(`This DIFFERS from the ${known.source} count. Please report it.`);
      raiseStatus(ExitStatus.no);
    }
  }
}

async function countOneShard(board: Board, shard: Shard, flags: CountFlags): Promise<void> {
  const { checkpoint: file, json } = flags;
  const { countShard, shardName } = await import("@queenside/core/checkpoint");
  if (file === undefined) note("Without --checkpoint, this shard leaves nothing to merge.");
  const { plan, units, sum } = await follow(board, flags, new Reply(), (options) =>
    countShard(board, shard, { ...options, file }),
  );
  const name = shardName(shard);
  const divisor = String(plan.divisor);
  if (json)
    return printJson({ ...sizeAndRules(board), shard: name, units, sum: String(sum), divisor });
  const share = `${withCommas(units)} of ${plural(plan.units, "unit")}`;
  await print(`Shard ${name} of ${nameCount(board)} is done: ${share}, with the sum ${sum}.`);
  if (file !== undefined) note("When every shard is done, `queenside merge` gives the count.");
}

/** Runs one count with its progress and notes. In JSON, one that runs out of time has a line too. */
async function follow<Result>(
  board: Board,
  flags: CountFlags,
  reply: Reply,
  work: (options: CheckpointCountOptions) => Promise<Result>,
): Promise<Result> {
  const { threads, checkpoint, perSquare, json } = flags;
  const canSave = checkpoint === undefined && !perSquare && !reply.label;
  try {
    return await untilStopped(flags, (signal, line) => {
      const onNote = (message: string): void => line.note(reply.labelled(message));
      const shown = { note: onNote, update: line.update.bind(line) };
      return work({ threads, signal, onNote, onProgress: showCountProgress(shown, canSave) });
    });
  } catch (error) {
    if (json && error instanceof CommandError && error.status === ExitStatus.unfinished) {
      await reply.printJson({ ...sizeAndRules(board), status: "stopped" });
    }
    throw error;
  }
}
