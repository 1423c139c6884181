import type { Command } from "commander";
import type { CheckFlags } from "../boards/check-report.js";
import { takesBoards } from "../io/board-input.js";
import { examples } from "../options/help.js";
import { jsonOption, wholeNumber } from "../options/values.js";

export function addCheckCommand(program: Command): void {
  takesBoards(program.command("check"))
    .summary("find the queens that attack each other")
    .description(
      "Check every board in a file for queens that attack each other or stand on blocked squares, and note duplicates. The exit status is 1 if any board has a conflict.",
    )
    .option(
      "--limit <count>",
      "the most conflicts to list for a board (default: 30, or 100 in JSON)",
      wholeNumber(0),
    )
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["check homework.txt", "a grid, a list, pairs, chess names, FEN or JSON"],
        ["check pairs.csv --size 8 --base 1", "say what the file does not"],
        ["list 8 | queenside check -", "mark a program's whole output"],
      ]),
    )
    .action(async (file: string, flags: CheckFlags) => {
      const { runCheck } = await import("../boards/check-report.js");
      await runCheck(file, flags);
    });
}
