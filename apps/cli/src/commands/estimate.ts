import { ESTIMATE_METHODS } from "@queenside/core/estimating";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { EstimateFlags } from "../estimating/estimate-action.js";
import { takesBatch } from "../io/board-input.js";
import {
  examples,
  jsonOption,
  seedOption,
  threadsOption,
  timeOption,
  wholeNumber,
} from "../options.js";

export function addEstimateCommand(program: Command): void {
  takesBatch(program.command("estimate"))
    .summary("estimate the number of solutions, with a 95% interval")
    .description(
      "Estimate the number of solutions, with a 95% interval, for n up to 10,000. Without a limit " +
        "it runs for about a second, or for 30 trials where those take longer. Ctrl-C prints the " +
        "estimate so far.",
    )
    .addOption(
      new Option("--method <method>", "guided replicates, or Knuth's random paths")
        .choices(ESTIMATE_METHODS)
        .default("guided"),
    )
    .addOption(
      new Option("--trials <count>", "stop after this many replicates or paths")
        .argParser(wholeNumber(1))
        .conflicts("time"),
    )
    .addOption(timeOption("start no trial after this long"))
    .option(
      "--precision <share>",
      "stop once the interval is this close, as in 0.1%",
      parsePrecision,
    )
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(
      new Option("--levels", "also show the nodes at each depth, by Knuth's method").implies({
        method: "knuth",
      }),
    )
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["estimate 100", "for about a second"],
        ["estimate 28 --precision 0.1%", "until it is ±0.1%"],
        ["estimate 19 --method knuth", "the textbook's method"],
        ["estimate 12 --levels", "the size of the search tree"],
        ["estimate 50 --seed 1 --trials 99", "the same result every time"],
        ["estimate board.txt --time 10", "a board from a file"],
      ]),
    )
    .action(async (boards: string[], flags: EstimateFlags) => {
      const { runEstimate } = await import("../estimating/estimate-action.js");
      await runEstimate(boards, flags);
    });
}

/** `0.1%`, or the same as `0.001`. */
function parsePrecision(text: string): number {
  const [, number, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(text) ?? [];
  const share = Number(number) / (percent ? 100 : 1);
  if (share > 0 && share < 1) return share;
  throw new InvalidArgumentError("It must be above 0 and below 100%, such as 0.1% or 0.001.");
}
