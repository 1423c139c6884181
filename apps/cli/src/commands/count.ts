import { type CountProgress, count } from "@queenside/core";
import { formatDuration } from "@queenside/studio/wording";
import type { Command } from "commander";
import { type BoardFlags, readBoard, takesBoard } from "../io/board-input.js";
import { untilInterrupted } from "../io/exit.js";
import { note, print, printJson } from "../io/output.js";
import { type ProgressLine, withProgress } from "../io/progress.js";
import { examples } from "../options/help.js";
import { jsonOption, threadsOption } from "../options/values.js";

interface CountFlags extends BoardFlags {
  fundamental?: boolean;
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
    .option("--fundamental", "count rotations and reflections once")
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["count 8", "92"],
        ["count 8 --fundamental", "12, without rotations and reflections"],
        ["count puzzle.txt", "the ways to complete a board"],
      ]),
    )
    .action(runCount);
}

async function runCount(argument: string, flags: CountFlags): Promise<void> {
  const board = await readBoard(argument, flags);
  const { fundamental, threads } = flags;
  const total = await untilInterrupted((signal) =>
    withProgress((line) =>
      count(board, { fundamental, threads, signal, onProgress: showCountProgress(line) }),
    ),
  );
  if (flags.json) return printJson({ n: board.n, count: String(total) });
  await print(String(total));
  if (total === 0n) note(`No arrangement of ${board.n} queens exists on this board.`);
}

/** Draws the bar, and says once how long a long count will take, on a terminal or not. */
function showCountProgress(line: ProgressLine): (progress: CountProgress) => void {
  let announced = false;
  return ({ fraction, elapsedMs, remainingMs }) => {
    const totalMs = elapsedMs + (remainingMs ?? -Infinity);
    if (!announced && elapsedMs >= ANNOUNCE_AFTER_MS && totalMs > LONG_COUNT_MS) {
      line.note(`This count will take about ${formatDuration(totalMs)}. Ctrl-C stops it.`);
      announced = true;
    }
    line.update({ fraction, remainingMs });
  };
}
