import { DIFFICULTIES, type PuzzleKind } from "@queenside/core/puzzles";
import { type Command, Option } from "commander";
import { addKind, examples } from "../options.js";
import type { PuzzleFlags } from "../puzzles/generate.js";

const PUZZLE_FORMATS = ["grid", "svg", "tikz", "sheet"] as const;

const DESCRIPTIONS: Readonly<Record<PuzzleKind, string>> = {
  regions: "a puzzle of coloured regions, with one solution",
  classic: "a chessboard with some queens given, and one way to complete it",
};

export function addPuzzleKinds(generate: Command): void {
  for (const kind of ["regions", "classic"] as const) {
    addKind(generate, kind)
      .description(DESCRIPTIONS[kind])
      .addOption(
        new Option("--difficulty <grade>", "the hardest deduction needed")
          .choices(DIFFICULTIES)
          .default("medium"),
      )
      .addOption(
        new Option("--format <format>", "sheet is a web page to print, with the answers")
          .choices(PUZZLE_FORMATS)
          .conflicts("json"),
      )
      .addHelpText(
        "after",
        examples([
          [`generate ${kind} 8 > puzzle.txt`, "one to solve, or to give to hint"],
          [`generate ${kind} 9 --difficulty hard --seed 1`, "the same on every machine"],
          [`generate ${kind} 7 --count 6 --format sheet > sheet.html`, "a page for a class"],
        ]),
      )
      .action(async (n: number, flags: PuzzleFlags) => {
        const { runGeneratePuzzles } = await import("../puzzles/generate.js");
        await runGeneratePuzzles(kind, n, flags);
      });
  }
}
