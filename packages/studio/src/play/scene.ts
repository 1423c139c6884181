import type { CheckResult, Square } from "@queenside/core";
import { checkFlat } from "@queenside/core/board";
import { reasonScene } from "../reasons/scene.js";
import { HINT_SIGNS, type Mark, type Scene, attackStrokes, piecesOf } from "../scene/index.js";
import { type AdviserState, hintedSquare, lessonStep } from "./adviser.js";
import type { Position } from "./position.js";

/** A board with its conflicts drawn, or in green if it is a solution. */
export function checkedScene(
  position: Position,
  { status, conflicts }: CheckResult = checkFlat(position.flat),
): Scene {
  const { flat: board, rules } = position;
  const sound = status === "solution" ? "good" : undefined;
  return {
    board,
    queens: piecesOf(board, (row, column) => (position.isInConflict(row, column) ? "bad" : sound)),
    marks: conflicts.flatMap(({ squares: [square, to] }) => (to ? [] : { square, tone: "bad" })),
    strokes: conflicts.flatMap(({ squares: [from, to] }) =>
      to ? attackStrokes(rules, from, to, "bad") : [],
    ),
  };
}

/** The board in Play, with its conflicts, the reason for its dead end, or its hint. */
export function playScene(state: AdviserState, showsAttacks: boolean): Scene {
  const { position, check, outlook } = state;
  const isDeadEnd = outlook.status === "impossible" && check.status !== "conflict";
  const scene = {
    ...checkedScene(position, check),
    ...(isDeadEnd && reasonScene(position.n, outlook.reason)),
  };
  const hint = hintedSquare(state);
  const step = lessonStep(state);
  const pointedAt = (squares: readonly Square[], sign: string): Mark[] =>
    squares.map((square) => ({ square, tone: "accent", sign }));
  const move = pointedAt(hint ? [hint] : [], HINT_SIGNS["the move"]);
  const evidence = pointedAt(hint ? [] : (step?.evidence ?? []), HINT_SIGNS["shows why"]);
  const ghosts = move.filter(({ square }) => !position.hasQueen(...square));
  return {
    ...scene,
    queens: [...scene.queens!, ...ghosts.map((ghost) => ({ ...ghost, ghost: true }))],
    marks: [...scene.marks!, ...move, ...evidence],
    crosses: step?.ruledOut.map((square) => ({ square, tone: "bad" })),
    spotlight: step?.area,
    // A lesson calls regions by their letters.
    letters: step !== undefined,
    isAttacked: (row, column) =>
      (showsAttacks || isDeadEnd) &&
      check.status !== "solution" &&
      position.isAttacked(row, column) &&
      !position.hasQueen(row, column) &&
      !position.isBlocked(row, column),
  };
}
