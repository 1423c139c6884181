import { type Command, Option } from "commander";
import { withBoardFlags } from "../io/board-input.js";
import { takesProgram } from "../io/program-input.js";
import { examples, jsonOption, strategyOption, threadsOption, wholeNumber } from "../options.js";
import type { TreeFlags } from "../search/tree-action.js";

const DRAWING_FLAGS = ["format", "limit", "boards", "labels"];
const BOARD_FLAGS = ["strategy", "rules", "exact", "threads", "csv"];

export function addTreeCommand(program: Command): void {
  const command = program
    .command("tree")
    .summary("count and draw a search tree")
    .description(
      "Count a search tree level by level, and draw it. A tree that is too large to count in seconds is estimated. With --program the tree is the calls of your own recursive program, whose size --size sets.",
    )
    .usage("[options] <board> | --program <file> [-- arguments...]")
    .argument("[board...]", "a size, a range FROM..TO, a file, or - for standard input")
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
    .addOption(
      new Option("--boards", "draw each node as a small board, in SVG")
        .implies({ format: "svg" })
        .conflicts(["json", "program"]),
    )
    .addOption(
      new Option("--labels <names>", "name nodes as in chess, or as row,column")
        .choices(["chess", "from-0", "from-1"])
        .conflicts(["json", "program"]),
    )
    .option("--exact", "count a large tree too, however long that takes")
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addOption(
      new Option("--csv", "print a row for each size").conflicts(["json", ...DRAWING_FLAGS]),
    )
    .addOption(
      new Option(
        "--program <file>",
        "draw the calls of a program in JavaScript, TypeScript, Python, Java, C or C++",
      ).conflicts([...BOARD_FLAGS, "base", "from", "diagonals", "xMeans"]),
    );
  withBoardFlags(takesProgram(command))
    .addHelpText(
      "after",
      examples([
        ["tree 4", "the whole tree, and its nodes at each depth"],
        ["tree 8 --strategy fewest", "how much smaller pruning makes it"],
        ["tree 4..24", "how it grows with the board"],
        ["tree 4 --boards > tree.svg", "a picture for a slide"],
        ["tree 20 --limit 60 --format tikz", "the start of a large tree, for LaTeX"],
        ["tree --program queens.py --size 4", "the calls that your own program makes"],
      ]),
    )
    .action(async (operands: string[], flags: TreeFlags) => {
      const { runTree } = await import("../search/tree-action.js");
      await runTree(operands, flags);
    });
}
