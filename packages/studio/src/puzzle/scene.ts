import type { Square } from "@queenside/core";
import { HINT_SIGNS, type Mark, type Scene } from "../scene/index.js";
import type { Game } from "./game.js";
import { changedBy } from "./tutor.js";

/** A puzzle as it stands. Each stage of a hint points at what its own words speak of. */
export function puzzleScene(game: Game, look: Pick<Scene, "letters" | "patterns">): Scene {
  const { position, marks, isSolved } = game.snapshot();
  const hint = isSolved ? undefined : game.tutor.snapshot().hint;
  const pointedAt = (squares: readonly Square[], sign: string): Mark[] =>
    squares.map((square) => ({ square, tone: "accent", sign }));
  const solved = isSolved && !position.flat.regions ? "good" : undefined;
  return {
    board: position.flat,
    queens: position.board.queens.map((square) => {
      const isInConflict = position.isInConflict(...square);
      const bold = isInConflict || game.contentOf(square) === "given";
      return { square, bold, tone: isInConflict ? "bad" : solved };
    }),
    crosses: isSolved ? [] : marks.crosses.map((square) => ({ square })),
    // A hint takes attacked squares for granted, so they show while it does.
    isAttacked(...square) {
      const content = game.contentOf(square);
      if (content === "auto-cross") return !isSolved;
      return content === "empty" && hint !== undefined && position.isAttacked(...square);
    },
    spotlight: hint?.area,
    marks: [
      ...pointedAt(hint?.evidence ?? [], HINT_SIGNS["shows why"]),
      ...pointedAt(hint?.move ? changedBy(hint.move) : [], HINT_SIGNS["the move"]),
    ],
    letters: look.letters || hint !== undefined,
    patterns: look.patterns,
  };
}
