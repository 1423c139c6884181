import { type Command, Option } from "commander";
import { takesBoard } from "../io/board-input.js";
import { examples, jsonOption, strategyOption, wholeNumber } from "../options.js";
import type { TraceFlags } from "../search/trace-action.js";

export function addTraceCommand(program: Command): void {
  const command = program
    .command("trace")
    .summary("print a search's steps, or check your program's")
    .description(
      'Print the steps of a search. With --replay, follow the moves that a program printed, such as "place 0 1" and "Removing queen from (0, 1)", and name the first line at which it goes wrong.',
    )
    .addOption(strategyOption())
    .option("--limit <steps>", "stop after this many steps", wholeNumber(0))
    .addOption(
      new Option("--replay <file>", "check a program's trace; - for standard input").conflicts([
        "strategy",
        "limit",
      ]),
    )
    .addOption(jsonOption());
  takesBoard(command)
    .addHelpText(
      "after",
      examples([
        ["trace 4", "every step, with its reason"],
        ["trace 8 --strategy ahead --limit 40", "how looking ahead begins"],
        ["trace 6 --replay output.txt", "where your program goes wrong"],
      ]),
    )
    .action(async (board: string, flags: TraceFlags) => {
      const { runTrace } = await import("../search/trace-action.js");
      await runTrace(board, flags);
    });
}
