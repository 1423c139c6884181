import type { AttackKind, CheckResult, Reason, Square } from "@queenside/core";
import { checkFlat } from "@queenside/core/board";
import { type MarkedLine, type ReasonMark, pictureOfReason } from "../reasons/index.js";
import {
  HINT_SIGNS,
  type Look,
  type Mark,
  type Scene,
  attackStrokes,
  piecesOf,
} from "../scene/index.js";
import { type AdviserState, hintedSquare, lessonStep } from "./adviser.js";
import type { Position } from "./position.js";

const REASON_LOOKS: Record<ReasonMark, Look> = {
  fault: { tone: "bad" },
  needs: { tone: "bad", sign: "*" },
  offers: { tone: "accent", sign: "○" },
};
/** On a larger board the weights would not fit on their squares. */
const LARGEST_TAGGED = 16;
/** From a line's first square to its weight, so that the four lines of a square stay apart. */
const TAG_OFFSETS = {
  row: [0, -0.25],
  column: [-0.3, 0],
  rising: [0.3, -0.2],
  falling: [0.3, 0.25],
};

/** A board with its conflicts drawn, or in green if it is a solution. */
export function checkedScene(
  position: Position,
  { status, conflicts }: CheckResult<AttackKind> = checkFlat(position.flat),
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
    ...(isDeadEnd && reasonDrawn(position.n, outlook.reason)),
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

function reasonDrawn(n: number, reason: Reason): Partial<Scene> | undefined {
  const picture = pictureOfReason(n, reason);
  if (!picture) return undefined;
  const { squares, lines, legend } = picture;
  return {
    marks: squares.map((square) => ({ square, ...REASON_LOOKS[legend[0].mark] })),
    // Where lines cross, a terminal shows the later one.
    strokes: lines
      .toSorted((first, second) => first.mark.localeCompare(second.mark))
      .map(({ kind, from, to, mark }) => ({
        from,
        to,
        weight: kind === "row" || kind === "column" ? "band" : "wide",
        ofFreeSquares: true,
        ...REASON_LOOKS[mark],
      })),
    tags: n <= LARGEST_TAGGED ? lines.flatMap(tagOf) : [],
    legend: legend.map(({ mark, text }) => ({ ...REASON_LOOKS[mark], text })),
  };
}

function tagOf({
  kind,
  from: [row, column],
  mark,
  weight,
}: MarkedLine): NonNullable<Scene["tags"]> {
  if (weight === undefined || kind === "attack") return [];
  const [down, across] = TAG_OFFSETS[kind];
  const text = weight < 0 ? `−${-weight}` : `+${weight}`;
  return [{ square: [row + down, column + across], text, ...REASON_LOOKS[mark] }];
}
