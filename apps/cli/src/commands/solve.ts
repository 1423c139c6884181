import { setImmediate } from "node:timers/promises";
import type { SolveProgress } from "@queenside/core";
import { OUTPUT_FORMATS, boardChunks, listChunks } from "@queenside/core/formats";
import { type FlatResult, solveFlat } from "@queenside/core/solving";
import { formatDuration, withCommas } from "@queenside/studio/wording";
import { type Command, Option } from "commander";
import { type BoardFlags, readBoard, takesBoard } from "../io/board-input.js";
import { CommandError, ExitStatus, untilInterrupted } from "../io/exit.js";
import { note, printJson, write } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import {
  type SolutionFlags,
  sayImpossible,
  solutionBoard,
  solutionFormat,
  solutionFormatOption,
} from "../io/solution-output.js";
import { examples } from "../options/help.js";
import { jsonOption, seedOption, timeOption } from "../options/values.js";

interface SolveFlags extends BoardFlags, SolutionFlags {
  first?: boolean;
  random?: boolean;
  seed?: number;
  time?: number;
}

export function addSolveCommand(program: Command): void {
  takesBoard(program.command("solve"))
    .description("find one solution, or the reason why there is none")
    .addOption(
      new Option("--first", "the lexicographically first solution").conflicts(["random", "seed"]),
    )
    .option("--random", "a solution that the seed picks")
    .addOption(seedOption())
    .addOption(timeOption("give up after this long (default: never)"))
    .addOption(solutionFormatOption(OUTPUT_FORMATS))
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["solve 8", "one solution"],
        ["solve puzzle.txt", "complete it, or learn why not"],
        ["solve 30 --first", "the one backtracking meets first"],
        ["solve 1000000 --random --seed 1", "a million queens"],
        ["solve hard.param --time 60", "give up after a minute"],
      ]),
    )
    .action(runSolve);
}

async function runSolve(argument: string, flags: SolveFlags): Promise<void> {
  const board = await readBoard(argument, flags);
  const format = solutionFormat(board.n, flags);
  const { first, random, seed, time } = flags;
  const result = await untilInterrupted((signal) =>
    withProgress((line) =>
      solveFlat(board, {
        first,
        random,
        seed,
        signal,
        timeMs: time === undefined ? undefined : 1000 * time,
        onProgress: (progress) => line.update({ text: describeProgress(board.n, progress) }),
        betweenTurns: () => setImmediate(),
      }),
    ),
  );

  if (flags.json) await printResultAsJson(result);
  if (result.status === "stopped") {
    const advice = first ? "Allow more --time, or leave out --first." : "Allow more --time.";
    throw new CommandError(
      `Stopped after ${time} s with no answer. ${advice}`,
      ExitStatus.unfinished,
    );
  }
  if (result.status === "impossible") {
    process.exitCode = ExitStatus.no;
    if (!flags.json) await sayImpossible(result.reason, flags);
    return;
  }
  if (!flags.json) {
    await writeAll(boardChunks(solutionBoard(board, result.columns, format), format));
    await write("\n");
  }
  if (result.seed !== seed) note(`Add --seed ${result.seed} to get this solution again.`);
}

function describeProgress(n: number, { elapsedMs, steps, rowsSettled }: SolveProgress): string {
  const effort = `${withCommas(steps)} squares tried in ${formatDuration(elapsedMs)}`;
  return rowsSettled === undefined
    ? `Searching: ${effort}`
    : `${withCommas(rowsSettled)} of ${withCommas(n)} rows settled, ${effort}`;
}

/** A solution is streamed, since JSON.stringify would hold millions of numbers twice over. */
async function printResultAsJson(result: FlatResult): Promise<void> {
  if (result.status !== "solved") return printJson(result);
  await write(`{"n":${result.n},"status":"solved","columns":`);
  await writeAll(listChunks(result.columns));
  await write(result.seed === undefined ? "}\n" : `,"seed":${result.seed}}\n`);
}

async function writeAll(chunks: Iterable<string | Uint8Array>): Promise<void> {
  for (const chunk of chunks) await write(chunk);
}
