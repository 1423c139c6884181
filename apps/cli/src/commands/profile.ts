import { type Command, Option } from "commander";
import { takesProgram } from "../io/program-input.js";
import {
  examples,
  jsonOption,
  seedOption,
  sizeRange,
  timeOption,
  wholeNumber,
} from "../options.js";
import type { ProfileFlags } from "./profile-action.js";

export function addProfileCommand(program: Command): void {
  const command = program
    .command("profile")
    .usage("[options] <program...> [-- arguments...]")
    .argument("<program...>", "files in JavaScript, TypeScript, Python, Java, C or C++")
    .summary("predict the calls, time and growth of your own recursive program")
    .description(
      "Count or predict the calls and the CPU time of a recursive program, as it is. It is run many times, where it cannot change your files.",
    )
    .option("--size <n>", "set its size, or each of FROM..TO", sizeRange);
  takesProgram(command)
    .addOption(
      new Option("--trials <count>", "sample, keeping about this many calls at each depth")
        .argParser(wholeNumber(1))
        .conflicts("time"),
    )
    .addOption(timeOption("spend about this long on a size (default: 2, or 0.7 in a range)"))
    .addOption(seedOption())
    .addOption(jsonOption())
    .addOption(new Option("--csv", "print a row for each program and size").conflicts("json"))
    .addOption(
      new Option("--format <format>", "how to draw the growth (default: text)")
        .choices(["text", "svg"])
        .conflicts(["json", "csv"]),
    )
    .addHelpText(
      "after",
      examples([
        ["profile queens.py --size 20", "will it finish?"],
        ["profile Queens.java --size 4..20", "how it grows"],
        ["profile old.cpp new.cpp --size 4..16", "which does less work"],
        ["profile queens.js -- 20", "as if by node queens.js 20"],
        ["tree --program queens.py --size 4", "draw the calls of a small run"],
      ]),
    )
    .action(async (operands: string[], flags: ProfileFlags) => {
      const { runProfile } = await import("./profile-action.js");
      await runProfile(operands, flags);
    });
}
