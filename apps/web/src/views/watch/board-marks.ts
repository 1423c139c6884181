import type { Square } from "@queenside/core";
import type { Rules } from "@queenside/core/rules";
import type { Frame, StepKind } from "@queenside/studio/watch";
import { attackStrokes } from "../../drawing/attacks.js";
import {
  type Band,
  type Piece,
  type Stroke,
  type Tone,
  isSameSquare,
} from "../../drawing/board.js";

export interface BoardMarks {
  readonly queens: readonly Piece[];
  readonly ruledOut: readonly Square[];
  readonly marks: readonly Piece[];
  readonly strokes: readonly Stroke[];
  readonly bands: readonly Band[];
}

const TONES: Partial<Record<StepKind, Tone>> = {
  reject: "bad",
  accept: "accent",
  place: "accent",
  lift: "gold",
  choose: "accent",
  prune: "bad",
  exhausted: "bad",
  mistake: "bad",
};

/** What to draw on the board at one step of a search. */
export function marksOf(frame: Frame, rules: Rules): BoardMarks {
  const { board, kind, square, attacker, conflicts, path, row, missed = [] } = frame;
  const tone = TONES[kind];
  const standing = [...board.queens, ...path];
  const isStanding = (at: Square): boolean => standing.some((queen) => isSameSquare(queen, at));
  const toneOf = (at: Square, index: number): Tone => {
    if (kind === "solution") return "good";
    if ([attacker, ...conflicts].some((queen) => isSameSquare(queen, at))) return "bad";
    if (index < board.queens.length) return "gold";
    return isSameSquare(at, square) ? tone! : "plain";
  };
  const ghosts: Piece[] = [
    ...(square ? [{ square, tone }] : []),
    ...missed.map((at): Piece => ({ square: at, tone: "good" })),
  ].filter((ghost) => !isStanding(ghost.square));
  return {
    queens: [
      ...standing.map((at, index) => ({ square: at, tone: toneOf(at, index) })),
      ...ghosts.map((ghost) => ({ ...ghost, ghost: true })),
    ],
    ruledOut: frame.ruledOut.filter(
      (at) => !ghosts.some((ghost) => isSameSquare(at, ghost.square)),
    ),
    marks: square ? [{ square, tone }] : [],
    strokes: square && attacker ? attackStrokes(rules, attacker, square, "bad") : [],
    bands: !square && row !== undefined ? [{ row, tone }] : [],
  };
}
