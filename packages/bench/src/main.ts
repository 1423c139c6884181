import { Command } from "commander";
import { addAppSuite } from "./suites/app.js";
import { addCallsSuite } from "./suites/calls.js";
import { addCountSuite } from "./suites/count.js";
import { addCoverageSuite } from "./suites/coverage.js";
import { addEstimateSuite } from "./suites/estimate.js";
import { addCheckpointSuite } from "./suites/checkpoint.js";
import { addClusterSuite } from "./suites/cluster.js";
import { addCoreHoursSuite } from "./suites/core-hours.js";
import { addHardSuite } from "./suites/hard/index.js";
import { addJudgeSuite } from "./suites/judge.js";
import { addMarkingSuite } from "./suites/marking.js";
import { addProfileSuite } from "./suites/profile.js";
import { addPuzzlesSuite } from "./suites/puzzles.js";
import { addSolveSuite } from "./suites/solve.js";
import { addVariantsSuite } from "./suites/variants.js";
import { addWebSuite } from "./suites/web.js";
import { addReadSuite } from "./suites/read.js";

const program = new Command("pnpm bench").description(
  "Times Queenside in units of B: the textbook C counter's time for n = 16 in the same run.",
);

addCountSuite(program);
addSolveSuite(program);
addCallsSuite(program);
addHardSuite(program);
addVariantsSuite(program);
addPuzzlesSuite(program);
addEstimateSuite(program);
addCoverageSuite(program);
addProfileSuite(program);
addWebSuite(program);
addAppSuite(program);
addCheckpointSuite(program);
addClusterSuite(program);
addCoreHoursSuite(program);
addMarkingSuite(program);
addJudgeSuite(program);
addReadSuite(program);

await program.parseAsync();
