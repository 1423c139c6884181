import { OUTPUT_FORMATS } from "@queenside/core/formats";
import { FUNDAMENTAL_SYMMETRIES } from "@queenside/core/solving";
import type { Command } from "commander";
import { takesBoard } from "../io/board-input.js";
import {
  examples,
  jsonOption,
  solutionFormatOption,
  threadsOption,
  wholeNumber,
} from "../options.js";
import type { ListFlags } from "../solving/list.js";

export function addListCommand(program: Command): void {
  takesBoard(program.command("list"))
    .description("print every solution, in lexicographic order")
    .option("--limit <count>", "stop after this many", wholeNumber(0))
    .option(
      "--fundamental",
      `only the first of each set of like solutions, by ${FUNDAMENTAL_SYMMETRIES}`,
    )
    // One SVG file holds one picture.
    .addOption(solutionFormatOption(OUTPUT_FORMATS.filter((format) => format !== "svg")))
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["list 4", "both solutions, as grids"],
        ["list 8 --fundamental --format chess", "the 12 that differ, in chess names"],
        ["list 30 --limit 5", "the first five"],
        ["list 10 --rules superqueens", "with knights' moves too"],
        ["list puzzle.txt --json", "every way to complete a board"],
      ]),
    )
    .action(async (board: string, flags: ListFlags) => {
      const { runList } = await import("../solving/list.js");
      await runList(board, flags);
    });
}
