import type { Command } from "commander";
import { examples } from "../options.js";
import { addInstanceKinds } from "./generate-instances.js";
import { addPuzzleKinds } from "./generate-puzzles.js";

export function addGenerateCommand(program: Command): void {
  const generate = program
    .command("generate")
    .summary("make puzzles to play, or instances to test a solver on")
    .description("Make puzzles with exactly one solution, or random instances for solvers.")
    .addHelpText(
      "after",
      examples([
        ["generate regions 8", "a puzzle of coloured regions"],
        ["generate placed 100 --amount 75", "a board to complete"],
        ["generate placed 100 --amount 60..90 --json", "a board for each amount"],
      ]),
    );

  addPuzzleKinds(generate);
  addInstanceKinds(generate);
}
