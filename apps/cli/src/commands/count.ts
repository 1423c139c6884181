import { type Command, Option } from "commander";
import type { CountFlags } from "../counting/count-action.js";
import { withBoardFlags } from "../io/board-input.js";
import {
  checkpointOption,
  examples,
  fundamentalOption,
  jsonOption,
  shardOption,
  threadsOption,
  timeOption,
} from "../options.js";

export function addCountCommand(program: Command): void {
  withBoardFlags(program.command("count"))
    .summary("count the solutions exactly")
    .description("Count each board's solutions exactly. An empty board may have n up to 32.")
    .argument("<board...>", "sizes, files, - for standard input, or one range FROM..TO")
    .addOption(fundamentalOption())
    .addOption(
      new Option("--per-square", "also count the solutions with a queen on each square").conflicts([
        "fundamental",
        "checkpoint",
        "shard",
      ]),
    )
    .addOption(checkpointOption("save the work in this file as it goes, or resume from it"))
    .addOption(shardOption())
    .addOption(timeOption("give up on a board after this long (default: never)"))
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["count 8", "92"],
        ["count 8 --fundamental", "12, without rotations and reflections"],
        ["count 1..13 --rules toroidal", "each size, beside the published count"],
        ["count puzzle.txt --per-square", "the completions, and where they go"],
        ["count 24 --checkpoint q24.txt", "save the work, or resume it"],
        ["count 25 --shard 3/7 --checkpoint s3.txt", "one part of seven, for merge"],
      ]),
    )
    .action(async (boards: string[], flags: CountFlags) => {
      const { runCountCommand } = await import("../counting/count-action.js");
      await runCountCommand(boards, flags);
    });
}
