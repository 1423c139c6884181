import { Command } from "commander";

const program = new Command("pnpm bench").description(
  "Times Queenside in units of B: the textbook C counter's time for n = 16 in the same run.",
);

await program.parseAsync();
