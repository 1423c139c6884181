import { type Command, Option } from "commander";
import { measureYardstick } from "../../yardstick.js";
import { checkCoverage, timeEstimates } from "./estimates.js";
import { type ImpossibleFlags, checkProofs, timeThreads } from "./impossible.js";
import { timeTargets } from "./targets.js";

const PARTS = ["targets", "estimates", "coverage", "threads", "proofs"] as const;

interface HardFlags extends ImpossibleFlags {
  only: (typeof PARTS)[number][];
  runs: string;
}

export function addHardSuite(program: Command): void {
  program
    .command("hard")
    .description("sparse boards, weights, the cut staircase, threads and proofs")
    .addOption(
      new Option("--only <parts...>", "what to run")
        .choices(PARTS)
        .default(["targets", "estimates", "threads"]),
    )
    .option("--rounds <count>", "runs of each command, of which the best is kept", "1")
    .option("--runs <count>", "for coverage: estimates for each row", "100")
    .option("--instances <folder>", "for threads and proofs: the cases in its answers.json")
    .option("--beside <file>", "for threads: another build's queenside.js, to time in the same run")
    .option(
      "--checker <program>",
      "for proofs: drat-trim, or one that is called like it",
      "drat-trim",
    )
    .action(async (flags: HardFlags) => {
      const parts = new Set(flags.only);
      const yardstick = parts.has("targets") || parts.has("estimates") ? measureYardstick(1) : 0;
      if (parts.has("targets")) await timeTargets(Number(flags.rounds), yardstick);
      if (parts.has("estimates")) timeEstimates(yardstick);
      if (parts.has("coverage")) await checkCoverage(Number(flags.runs));
      if (parts.has("threads")) timeThreads(flags);
      if (parts.has("proofs")) checkProofs(flags);
    });
}
