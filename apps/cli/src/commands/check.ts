import { type Command, Option } from "commander";
import type { MarkFlags } from "../boards/mark-report.js";
import { withBoardFlags } from "../io/board-input.js";
import { CommandError } from "../io/exit.js";
import { expandFiles } from "../io/file-patterns.js";
import { examples, jsonOption, wholeNumber } from "../options.js";

export function addCheckCommand(program: Command): void {
  withBoardFlags(program.command("check"))
    .summary("find the queens that attack each other, or mark a class's answers")
    .description(
      "Check every board in a file for queens that attack each other or stand on blocked squares, and note duplicates. With --expect, pass or fail each file as an answer. The exit status is 1 if any board has a conflict, or any file fails.",
    )
    .argument("<file...>", "files of boards, patterns or folders, or - for standard input")
    .addOption(
      new Option(
        "--expect <what>",
        "mark each file: it must hold one solution, all, or their count",
      ).choices(["one", "all", "count"]),
    )
    .option(
      "--against <board>",
      "the size or the file that was set (default: the size of most files)",
    )
    .addOption(new Option("--csv", "print the marks as CSV, a row for each file").conflicts("json"))
    .option(
      "--limit <count>",
      "the most conflicts to list for a board, or faults of each kind for a marked file (default: 30 and 3, or 100 in JSON)",
      wholeNumber(0),
    )
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["check homework.txt", "a board in any notation"],
        ["check pairs.csv --size 8 --base 1", "say what the file does not"],
        ["list 8 | queenside check -", "a program's whole output"],
        ["check answers/ --expect all --against 8", "mark a class"],
      ]),
    )
    .action(runCheckCommand);
}

async function runCheckCommand(names: string[], flags: Partial<MarkFlags>): Promise<void> {
  const files = await expandFiles(names);
  const { expect, against, csv } = flags;
  if (expect) {
    const { runMarking } = await import("../boards/mark-report.js");
    return runMarking(files, { ...flags, expect });
  }
  if (against !== undefined || csv) {
    const flag = csv ? "--csv" : "--against";
    throw new CommandError(`${flag} is for marking. Add --expect one or --expect all.`);
  }
  const { runCheck } = await import("../boards/check-report.js");
  await runCheck(files, flags);
}
