import { type Board, type CountProgress, count } from "@queenside/core";
import type { CheckpointCountOptions, Shard } from "@queenside/core/checkpoint";
import { formatDuration, plural, withCommas } from "@queenside/studio/wording";
import type { Command } from "commander";
import { type BoardFlags, readBoard, takesBoard } from "../io/board-input.js";
import { printCount, untilInterruptedSaving } from "../io/counting.js";
import { CommandError } from "../io/exit.js";
import { note, print, printJson } from "../io/output.js";
import type { ProgressLine } from "../io/progress.js";
import { checkpointOption, fundamentalOption, shardOption } from "../options/counting.js";
import { examples } from "../options/help.js";
import { jsonOption, threadsOption } from "../options/values.js";

interface CountFlags extends BoardFlags {
  fundamental?: boolean;
  checkpoint?: string;
  shard?: Shard;
  threads?: number;
  json?: boolean;
}

const LONG_COUNT_MS = 60_000;
/** The first guesses at the time left are too rough to announce. */
const ANNOUNCE_AFTER_MS = 2000;

export function addCountCommand(program: Command): void {
  takesBoard(program.command("count"))
    .summary("count the solutions exactly")
    .description("Count a board's solutions exactly. An empty board may have n up to 32.")
    .addOption(fundamentalOption())
    .addOption(checkpointOption("save the work in this file as it goes, or resume from it"))
    .addOption(shardOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["count 8", "92"],
        ["count 8 --fundamental", "12, without rotations and reflections"],
        ["count puzzle.txt", "the ways to complete a board"],
        ["count 24 --checkpoint q24.txt", "save the work, or resume it"],
        ["count 25 --shard 3/7 --checkpoint s3.txt", "one part of seven, for merge"],
      ]),
    )
    .action(runCount);
}

async function runCount(argument: string, flags: CountFlags): Promise<void> {
  const { checkpoint, shard } = flags;
  if (shard && flags.fundamental) {
    throw new CommandError(
      "A shard has no fundamental count. Give --fundamental to merge instead.",
    );
  }
  const board = await readBoard(argument, flags);
  if (shard) return runShard(board, shard, flags);
  const total = await follow(flags, async (options) => {
    if (checkpoint === undefined) return count(board, options);
    const { countWithCheckpoint } = await import("@queenside/core/checkpoint");
    return countWithCheckpoint(board, checkpoint, options);
  });
  await printCount(board, total, flags.json);
}

async function runShard(board: Board, shard: Shard, flags: CountFlags): Promise<void> {
  const { checkpoint, json } = flags;
  const { countShard, shardName } = await import("@queenside/core/checkpoint");
  if (checkpoint === undefined) note("Without --checkpoint, this shard leaves nothing to merge.");
  const { plan, units, sum } = await follow(flags, (options) =>
    countShard(board, shard, { ...options, file: checkpoint }),
  );
  const name = shardName(shard);
  const divisor = String(plan.divisor);
  if (json) return printJson({ n: board.n, shard: name, units, sum: String(sum), divisor });
  const share = `${withCommas(units)} of ${plural(plan.units, "unit")}`;
  await print(`Shard ${name} of n = ${board.n} is done: ${share}, with the sum ${sum}.`);
  if (checkpoint !== undefined)
    note("When every shard is done, `queenside merge` gives the count.");
}

/** Runs a count with a progress line, until it ends or Ctrl-C stops it. */
function follow<Result>(
  { fundamental, threads, checkpoint }: CountFlags,
  work: (options: CheckpointCountOptions) => Promise<Result>,
): Promise<Result> {
  return untilInterruptedSaving(checkpoint, (signal, line) =>
    work({
      fundamental,
      threads,
      signal,
      onProgress: showCountProgress(line, checkpoint),
      onNote: (message) => line.note(message),
    }),
  );
}

/** Draws the bar, and says once how long a long count will take, on a terminal or not. */
function showCountProgress(
  line: ProgressLine,
  checkpoint: string | undefined,
): (progress: CountProgress) => void {
  let announced = false;
  return ({ fraction, elapsedMs, remainingMs }) => {
    const totalMs = elapsedMs + (remainingMs ?? -Infinity);
    if (!announced && elapsedMs >= ANNOUNCE_AFTER_MS && totalMs > LONG_COUNT_MS) {
      const saving = checkpoint === undefined ? " With --checkpoint FILE it could be resumed." : "";
      line.note(`This count will take about ${formatDuration(totalMs)}. Ctrl-C stops it.${saving}`);
      announced = true;
    }
    line.update({ fraction, remainingMs });
  };
}
