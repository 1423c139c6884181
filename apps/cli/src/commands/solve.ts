import { OUTPUT_FORMATS } from "@queenside/core/formats";
import { type Command, Option } from "commander";
import { takesBatch } from "../io/board-input.js";
import {
  examples,
  jsonOption,
  seedOption,
  solutionFormatOption,
  timeOption,
  wholeNumber,
} from "../options.js";
import { runSolve } from "../solving/solve.js";

export function addSolveCommand(program: Command): void {
  takesBatch(program.command("solve"))
    .description("find one solution, or the reason why there is none")
    .addOption(
      new Option("--first", "the lexicographically first solution").conflicts(["random", "seed"]),
    )
    .option("--random", "a solution that the seed picks")
    .addOption(seedOption())
    .addOption(timeOption("give up after this long (default: never)"))
    .addOption(
      new Option(
        "--threads <count>",
        "share a hard board, for the same answer (default: 1)",
      ).argParser(wholeNumber(1)),
    )
    .option("--proof <file>", "if there is no solution, write a DRAT proof of that")
    .addOption(solutionFormatOption(OUTPUT_FORMATS))
    .option("--stats", "also give the squares tried, and the time taken")
    .addOption(jsonOption())
    .addOption(
      new Option(
        "--csv",
        "print only a row for each board: its status, squares tried and time",
      ).conflicts(["json", "format"]),
    )
    .addHelpText(
      "after",
      examples([
        ["solve 8", "one solution"],
        ["solve puzzle.txt", "complete it, or learn why not"],
        ["solve 30 --first", "the one backtracking meets first"],
        ["solve 1000000 --random --seed 1", "a million queens"],
        ["solve *.param --time 60 --json", "a line for each, a minute at most"],
        ["solve boards.jsonl --csv", "how hard each board is"],
        ["solve hard.param --proof hard.drat", "a proof for a SAT checker"],
      ]),
    )
    .action(runSolve);
}
