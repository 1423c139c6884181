import { WRITTEN_FORMATS } from "@queenside/core/formats";
import { type Command, Option } from "commander";
import type { ConvertFlags } from "../boards/conversion.js";
import { takesBoards } from "../io/board-input.js";
import { examples, jsonOption } from "../options.js";

export function addConvertCommand(program: Command): void {
  takesBoards(program.command("convert"))
    .summary("write boards in another format")
    .description(
      "Write every board in a file in another format. A format that cannot hold a board is refused.",
    )
    .addOption(
      new Option("--format <format>", "how to write them (default: grid)").choices(WRITTEN_FORMATS),
    )
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["convert instance.param", "see a research instance as a grid"],
        ["convert homework.txt --format svg > board.svg", "a picture, with any attacks drawn"],
        ["convert instance.param --format cnf | cadical", "hand it to a SAT solver"],
        ["convert 8 > puzzle.txt", "an empty grid to fill in"],
      ]),
    )
    .action(async (file: string, flags: ConvertFlags) => {
      const { runConvert } = await import("../boards/conversion.js");
      await runConvert(file, flags);
    });
}
