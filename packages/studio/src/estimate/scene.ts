import type { KnuthPath } from "@queenside/core/estimating";
import type { Position } from "../play/position.js";
import { type Scene, rowBand, sceneOfColumns } from "../scene/index.js";

/** A random path's first rows, with the squares that its last queen was chosen from. */
export function pathScene({ flat: board }: Position, path: KnuthPath, shown: number): Scene {
  const steps = path.steps.slice(0, shown);
  const last = steps.at(-1);
  const isSolved = path.solved && shown === path.n;
  const { queens } = sceneOfColumns(
    board,
    steps.flatMap(({ column }) => column ?? []),
  );
  return {
    board,
    queens: queens!.map(({ square, tone }) => ({
      square,
      tone: tone ?? (isSolved ? "good" : square[0] === last?.row ? "accent" : undefined),
    })),
    marks: (isSolved ? [] : (last?.safeColumns ?? [])).map((column) => ({
      square: [last!.row, column],
      tone: "accent",
      sign: column === last!.column ? undefined : "○",
    })),
    strokes: last?.column === null ? [rowBand(board.n, last.row, { tone: "bad", sign: "×" })] : [],
  };
}
