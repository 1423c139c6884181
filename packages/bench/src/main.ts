import { Argument, Command } from "commander";
import { type Flags, type Suite, timeCases } from "./cases.js";
import { addAppSuite } from "./suites/app.js";
import { addCoreHoursSuite } from "./suites/core-hours.js";
import { count, long, textbook } from "./suites/count.js";
import { addCoverageSuite, estimate } from "./suites/estimate.js";
import { judge } from "./suites/judge.js";
import { marking } from "./suites/marking.js";
import { addProfileSuite } from "./suites/profile.js";
import { puzzles } from "./suites/puzzles.js";
import { read } from "./suites/read.js";
import { hard, solve } from "./suites/solve.js";
import { addWebSuite } from "./suites/web.js";
import { measureYardstick } from "./yardstick.js";

const SUITES: Record<string, Suite> = {
  count,
  long,
  textbook,
  solve,
  hard,
  estimate,
  puzzles,
  read,
  marking,
  judge,
};

const program = new Command("pnpm bench").description(
  "Times Queenside in units of B: the textbook C counter's time for n = 16 in the same run.",
);

program
  .command("times", { isDefault: true })
  .description(`whole commands, with every answer checked: ${Object.keys(SUITES).join(", ")}`)
  .addArgument(new Argument("[suites...]", "by default, all").choices(Object.keys(SUITES)))
  .option("--beside <file>", "another build's queenside.js, to time in the same run")
  .option("--rounds <count>", "the least runs of each command, of which the best counts", Number, 2)
  .option("--full", "add the long cases")
  .option("--only <pattern>", "only the cases whose names match")
  .option("--peer <commands...>", "count: other counters, as shell commands with {n} for the size")
  .option("--instances <folder>", "hard: add the boards that its answers.json lists")
  .option("--levels <file>", "puzzles: solve these, given as JSON lines with letters in `rows`")
  .action(async (names: string[], flags: Flags) => {
    const yardstick = measureYardstick(flags.rounds);
    for (const name of names.length > 0 ? names : Object.keys(SUITES)) {
      timeCases(name, await SUITES[name](flags), flags, yardstick);
    }
  });
addProfileSuite(program);
addWebSuite(program);
addAppSuite(program);
addCoverageSuite(program);
addCoreHoursSuite(program);

await program.parseAsync();
// A suite may have left its Redis server running, which stops when this process does.
process.exit();
