import { type Command, Option } from "commander";
import { withBoardFlags } from "../io/board-input.js";
import { takesProgram } from "../io/program-input.js";
import { examples } from "../options/help.js";
import { strategyOption } from "../options/searching.js";
import { jsonOption, wholeNumber } from "../options/values.js";
import type { TreeFlags } from "../search/tree-action.js";

export function addTreeCommand(program: Command): void {
  const command = program
    .command("tree")
    .summary("count and draw a search tree")
    .description(
      "Count a search tree level by level, and draw it. With --program the tree is the calls of your own recursive program, which is run once, with your rights.",
    )
    .usage("[options] <board> | --program <file> [-- arguments...]")
    .argument("[board...]", "a size, a file, or - for standard input")
    .addOption(strategyOption())
    .option(
      "--limit <nodes>",
      "keep only the first nodes, in the order of the search",
      wholeNumber(1),
    )
    .addOption(
      new Option("--format <format>", "how to draw it (default: text, if it is small)")
        .choices(["text", "svg", "dot", "tikz"])
        .conflicts("json"),
    )
    .addOption(jsonOption())
    .addOption(
      new Option(
        "--program <file>",
        "draw the calls of a JavaScript or TypeScript program",
      ).conflicts(["strategy", "rules", "size", "base", "from", "diagonals", "xMeans"]),
    );
  withBoardFlags(takesProgram(command))
    .addHelpText(
      "after",
      examples([
        ["tree 4", "the whole tree, and its nodes at each depth"],
        ["tree 8 --strategy fewest", "how much smaller pruning makes it"],
        ["tree 5 --format svg > tree.svg", "a picture for a slide"],
        ["tree 20 --limit 60 --format tikz", "the start of a large tree, for LaTeX"],
        ["tree --program queens.js -- 4", "the calls that node queens.js 4 makes"],
      ]),
    )
    .action(async (operands: string[], flags: TreeFlags) => {
      const { runTree } = await import("../search/tree-action.js");
      await runTree(operands, flags);
    });
}
