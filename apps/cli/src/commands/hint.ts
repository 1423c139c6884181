import type { Command } from "commander";
import { takesBatch } from "../io/board-input.js";
import { examples, jsonOption } from "../options.js";
import type { HintFlags } from "../puzzles/hint.js";

export function addHintCommand(program: Command): void {
  takesBatch(program.command("hint"))
    .summary("explain the next step of a puzzle")
    .description(
      "Give the easiest deduction that applies, or say where the board has gone wrong. A hint is never a guess.",
    )
    .option("--all", "go on, step by step, to the solution")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples([
        ["hint screenshot.png", "the next step in today's puzzle"],
        ["hint puzzle.txt --all", "the whole solution, worked through"],
      ]),
    )
    .action(async (boards: string[], flags: HintFlags) => {
      const { runHint } = await import("../puzzles/hint.js");
      await runHint(boards, flags);
    });
}
