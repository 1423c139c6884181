import type { Square } from "@queenside/core";
import { type AdviserState, hintedSquare, lessonStep } from "@queenside/studio/play";
import { type MarkedLine, type ReasonMark, pictureOfReason } from "@queenside/studio/reasons";
import { attackStrokes } from "../../drawing/attacks.js";
import type { Band, Piece, Stroke, Tag, Tone } from "../../drawing/board.js";

/** What is drawn over the board to explain its conflicts, its hint or its dead end. */
export interface Overlay {
  marks: Piece[];
  strokes: Stroke[];
  bands: Band[];
  tags: Tag[];
  /** The squares that a hint asks the player to look at. */
  area: readonly Square[];
  /** What its colours mean. */
  legend: { tone: Tone; text: string }[];
  /** The queen that a hint would place or lift. */
  hint: Square | undefined;
}

const TONES: Record<ReasonMark, Tone> = { fault: "bad", needs: "bad", offers: "accent" };
const CROSS_REACH = 0.18;
/** On a larger board the weights would not fit on their squares. */
const LARGEST_TAGGED = 16;
/** From a line's first square to its weight, so that the four lines of a square stay apart. */
const TAG_OFFSETS = {
  row: [0, -0.25],
  column: [-0.3, 0],
  rising: [0.3, -0.2],
  falling: [0.3, 0.25],
};

export function overlayOf(state: AdviserState): Overlay {
  const overlay = state.check.status === "conflict" ? conflictsOf(state) : reasonOf(state);
  const hint = hintedSquare(state);
  const { area = [], evidence = [], ruledOut = [] } = lessonStep(state) ?? {};
  const pointedAt = (hint ? [hint] : evidence).map((square): Piece => ({ square, tone: "accent" }));
  const marks = [...(overlay.marks ?? []), ...pointedAt];
  const crosses = ruledOut.flatMap(crossOn);
  const strokes = [...(overlay.strokes ?? []), ...crosses];
  return { bands: [], tags: [], legend: [], ...overlay, marks, strokes, area, hint };
}

function crossOn([row, column]: Square): Stroke[] {
  return [CROSS_REACH, -CROSS_REACH].map((across) => ({
    from: [row - CROSS_REACH, column - across],
    to: [row + CROSS_REACH, column + across],
    tone: "bad",
  }));
}

function conflictsOf({ position, check }: AdviserState): Partial<Overlay> {
  return {
    marks: check.conflicts.flatMap(({ kind, squares: [square] }) =>
      kind === "blocked" ? { square, tone: "bad" } : [],
    ),
    strokes: check.conflicts.flatMap(({ kind, squares: [from, to] }) =>
      kind === "blocked" ? [] : attackStrokes(position.rules, from, to, "bad"),
    ),
  };
}

function reasonOf({ position: { n }, outlook }: AdviserState): Partial<Overlay> {
  const picture = outlook.status === "impossible" && pictureOfReason(n, outlook.reason);
  if (!picture) return {};
  const { squares, lines, legend } = picture;
  const isBand = ({ kind }: MarkedLine): boolean => kind === "row" || kind === "column";
  return {
    marks: squares.map((square) => ({ square, tone: "bad" })),
    bands: lines.filter(isBand).map(({ kind, from: [row, column], mark }) => ({
      ...(kind === "row" ? { row } : { column }),
      tone: TONES[mark],
    })),
    strokes: lines
      .filter((line) => !isBand(line))
      .map(({ from, to, mark }) => ({ from, to, tone: TONES[mark], wide: true })),
    tags: n <= LARGEST_TAGGED ? lines.flatMap(tagOf) : [],
    legend: legend.map(({ mark, text }) => ({ tone: TONES[mark], text })),
  };
}

function tagOf({ kind, from: [row, column], mark, weight }: MarkedLine): Tag[] {
  if (weight === undefined || kind === "attack") return [];
  const [down, across] = TAG_OFFSETS[kind];
  const text = weight < 0 ? `−${-weight}` : `+${weight}`;
  return [{ at: [row + down, column + across], text, tone: TONES[mark] }];
}
