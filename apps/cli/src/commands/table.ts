import { TABLE_DEFAULTS } from "@queenside/core/estimating";
import { type Command, Option } from "commander";
import type { TableFlags } from "../estimating/table-action.js";
import {
  type Range,
  examples,
  jsonOption,
  seedOption,
  sizeOrRange,
  threadsOption,
  wholeNumber,
} from "../options.js";

export function addTableCommand(program: Command): void {
  const { from, to, countTo } = TABLE_DEFAULTS;
  program
    .command("table")
    .summary("set Knuth's estimates beside the exact counts")
    .description(
      "Reproduce Table 10-2 of Algorithms in a Nutshell: for each n the exact count, Knuth's " +
        "estimates from 1,024, 8,192 and 65,536 paths, and their errors.",
    )
    .argument("[range]", `FROM..TO, or one size (default: ${from}..${to})`, sizeOrRange)
    .option(
      "--count-to <n>",
      "count up to this n, and show published counts above it",
      wholeNumber(0),
      countTo,
    )
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(new Option("--csv", "print CSV, with intervals").conflicts("json"))
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["table", "the book's table"],
        ["table 8..12 --seed 1", "five rows, repeatably"],
        ["table --csv > table.csv", "for a spreadsheet"],
      ]),
    )
    .action(async (range: Range | undefined, flags: TableFlags) => {
      const { runTable } = await import("../estimating/table-action.js");
      await runTable(range, flags);
    });
}
