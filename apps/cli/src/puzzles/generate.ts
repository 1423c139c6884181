import { formatBoard } from "@queenside/core";
import { headingAmongMany } from "@queenside/core/formats";
import {
  type Difficulty,
  type Puzzle,
  type PuzzleKind,
  generatePuzzle,
} from "@queenside/core/puzzles";
import { resolveSeed } from "@queenside/core/search";
import { puzzleSheet } from "@queenside/studio/puzzle";
import { note, print, printJson } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import type { GenerateFlags } from "../options.js";

export interface PuzzleFlags extends GenerateFlags {
  difficulty: Difficulty;
  format?: "grid" | "svg" | "tikz" | "sheet";
}

export async function runGeneratePuzzles(
  kind: PuzzleKind,
  n: number,
  flags: PuzzleFlags,
): Promise<void> {
  const { count, difficulty, json, format = "grid" } = flags;
  const seed = resolveSeed(flags.seed);
  const sheet: Puzzle[] = [];
  await withProgress(async (line) => {
    for (let made = 0; made < count; made++) {
      const heading = count > 1 && format !== "sheet" ? headingAmongMany(format, made + 1) : "";
      const which = count > 1 ? `puzzle ${made + 1} of ${count}` : "the puzzle";
      const puzzle = await generatePuzzle(kind, n, {
        difficulty,
        seed: seed + made,
        onProgress: ({ attempt }) =>
          line.update({
            fraction: count > 1 ? made / count : undefined,
            text: `Making ${which}: draft ${attempt}`,
          }),
      });
      if (format === "sheet") {
        sheet.push(puzzle);
        continue;
      }
      line.clear();
      const written = format === "grid" && kind === "regions" ? "regions" : format;
      await (json ? printJson(puzzle) : print(heading + formatBoard(puzzle, written)));
    }
  });
  if (format === "sheet") await print(await puzzleSheet(sheet));
  if (flags.seed === undefined) note(`Add --seed ${seed} to get the same again.`);
}
