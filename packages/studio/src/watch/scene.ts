import type { Square } from "@queenside/core";
import { flattenBoard } from "@queenside/core/board";
import { rulesOf } from "@queenside/core/rules";
import type { StepKind } from "@queenside/core/search";
import type { Look, Piece, Scene, Stroke, Tone } from "../scene/index.js";
import { attackStrokes, isSameSquare, rowBand } from "../scene/index.js";
import type { Frame } from "./frame.js";

/** For a step's square, or its row if it has none. */
const LOOKS: Partial<Record<StepKind, Look>> = {
  choose: { tone: "accent" },
  accept: { tone: "accent", sign: "?" },
  place: { tone: "accent" },
  lift: { tone: "gold", sign: "↑" },
  reject: { tone: "bad", sign: "×" },
  prune: { tone: "bad", sign: "×" },
  exhausted: { tone: "bad" },
  mistake: { tone: "bad", sign: "×" },
};

/** The board at one step of a search. */
export function sceneOf(frame: Frame): Scene {
  const { kind, square, row, attacker, conflicts, missed = [] } = frame;
  const board = flattenBoard(frame.board);
  const look = LOOKS[kind] ?? {};
  const toneOf = (at: Square, index: number): Tone | undefined => {
    if (kind === "solution") return "good";
    if ([attacker, ...conflicts].some((queen) => isSameSquare(queen, at))) return "bad";
    if (index < frame.board.queens.length) return "gold";
    return isSameSquare(at, square) ? look.tone : undefined;
  };
  const standing = [...frame.board.queens, ...frame.path];
  const marks = square ? [{ square, ...look }] : [];
  const ghosts = [...marks, ...missed.map((at): Piece => ({ square: at, tone: "good", sign: "○" }))]
    .filter((ghost) => !standing.some((queen) => isSameSquare(queen, ghost.square)))
    .map((ghost) => ({ ...ghost, ghost: true }));
  const crossed = new Set(frame.ruledOut.map(String));
  for (const ghost of ghosts) crossed.delete(String(ghost.square));
  const attack = square && attacker ? attackStrokes(rulesOf(board), attacker, square, "bad") : [];
  return {
    board,
    queens: [...standing.map((at, index) => ({ square: at, tone: toneOf(at, index) })), ...ghosts],
    isAttacked: (...at) => crossed.has(String(at)),
    marks,
    strokes: !square && row !== undefined ? [rowBand(board.n, row, look)] : attack.map(stopShort),
  };
}

/** The last leg of an attack ends before the middle of its square, which has a sign of its own. */
function stopShort({ from, to, tone }: Stroke, leg: number, legs: readonly Stroke[]): Stroke {
  const gap = leg === legs.length - 1 ? 0.25 : 0;
  const short = (axis: number): number => to[axis] - gap * Math.sign(to[axis] - from[axis]);
  return { from, to: [short(0), short(1)], tone, sign: "·" };
}
