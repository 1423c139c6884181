import { RULES_NAMES } from "@queenside/core/rules";
import { type Command, Option } from "commander";
import type { JudgeFlags } from "../boards/judge-report.js";
import { examples, jsonOption, sizeRange, threadsOption, timeOption } from "../options.js";

export function addJudgeCommand(program: Command): void {
  program
    .command("judge")
    .summary("run N-Queens programs, and name their mistakes")
    .description(
      "Run N-Queens programs in Python, Java, C, C++, JavaScript or TypeScript at each size, and mark what they return or print. The exit status is 1 if any fails.",
    )
    .argument("<program...>", "programs, patterns or folders")
    .addOption(
      new Option("--size <n|from..to>", "the sizes to try (default: 1..8)").argParser(sizeRange),
    )
    .addOption(
      new Option("--expect <what>", "all solutions, one, or their count")
        .choices(["all", "one", "count"])
        .default("all"),
    )
    .addOption(
      new Option("--rules <rules>", "which squares attack each other").choices(
        RULES_NAMES.filter((name) => name !== "regions"),
      ),
    )
    .option("--call <expression>", "how to start a file that has no call, with n for the size")
    .addOption(timeOption("each program's CPU time, for all sizes (default: 10)"))
    .option("--unconfined", "run programs that this system cannot keep from your files")
    .addOption(threadsOption())
    .addOption(new Option("--csv", "print CSV, a row for each program").conflicts("json"))
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["judge queens.py", "is it right, and if not, why?"],
        ["judge class/ --csv > marks.csv", "a class, for a gradebook"],
        ["judge class/ --expect count --size 4..10", "programs that only count"],
      ]),
    )
    .action(async (names: string[], flags: JudgeFlags) => {
      const { runJudge } = await import("../boards/judge-report.js");
      await runJudge(names, flags);
    });
}
