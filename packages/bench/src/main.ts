import { Command } from "commander";
import { addCountSuite } from "./suites/count.js";

const program = new Command("pnpm bench").description(
  "Times Queenside in units of B: the textbook C counter's time for n = 16 in the same run.",
);

addCountSuite(program);

await program.parseAsync();
