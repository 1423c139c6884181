import type { LineWeights, Reason } from "@queenside/core";
import type { Look, Scene, Stroke } from "../scene/index.js";
import { FAMILIES, endsOf } from "./weights.js";

/** Where a queen is needed, or a weight is below 0. */
const NEEDS: Look = { tone: "bad", sign: "!" };
/** The too few lines that can take those queens, or a weight above 0. */
const OFFERS: Look = { tone: "accent", sign: "○" };
/** On a larger board the weights would not fit on their squares. */
const LARGEST_TAGGED = 16;
/** From a line's first square to its weight, so that the four lines of a square stay apart. */
const TAG_OFFSETS = {
  rows: [0, -0.25],
  columns: [-0.3, 0],
  rising: [0.3, -0.2],
  falling: [0.3, 0.25],
};

/** What to draw over a board without conflicts, to show why it has no solution. It may be nothing. */
export function reasonScene(n: number, reason: Reason): Partial<Scene> {
  const { squares = [], rows = [], columns = [], weights } = reason;
  if (weights) return weightsScene(n, weights);
  if (rows.length + columns.length > 0) return shortageScene(n, { rows, columns });
  if (squares.length === 0) return {};
  const legend = [{ ...NEEDS, text: "a queen is needed here, and none fits" }];
  return { marks: squares.map((square) => ({ square, ...NEEDS })), legend };
}

function strokeOf(n: number, family: keyof LineWeights, index: number, look: Look): Stroke {
  const weight = family === "rows" || family === "columns" ? "band" : "wide";
  return { ...endsOf(n, family, index), weight, ofFreeSquares: true, ...look };
}

function shortageScene(n: number, lines: Pick<LineWeights, "rows" | "columns">): Partial<Scene> {
  const [many, few] = (["rows", "columns"] as const).toSorted(
    (a, b) => lines[b].length - lines[a].length,
  );
  const isClosed = lines[few].length === 0;
  return {
    // Where lines cross, a terminal shows the later one.
    strokes: [
      ...lines[many].map((index) => ({
        ...strokeOf(n, many, index, NEEDS),
        ofFreeSquares: !isClosed,
      })),
      ...lines[few].map((index) => strokeOf(n, few, index, OFFERS)),
    ],
    legend: isClosed
      ? [{ ...NEEDS, text: "needs a queen, and has no free square" }]
      : [
          { ...NEEDS, text: `need ${lines[many].length} queens` },
          { ...OFFERS, text: `can take only ${lines[few].length}` },
        ],
  };
}

function weightsScene(n: number, weights: LineWeights): Partial<Scene> {
  const lines = FAMILIES.flatMap((family) =>
    weights[family].flatMap((weight, index) => (weight === 0 ? [] : { family, index, weight })),
  ).sort((first, second) => first.weight - second.weight);
  const lookOf = (weight: number): Look => (weight < 0 ? NEEDS : OFFERS);
  const totalOf = (look: Look): number =>
    lines.reduce((total, { weight }) => total + (lookOf(weight) === look ? weight : 0), 0);
  return {
    strokes: lines.map(({ family, index, weight }) => strokeOf(n, family, index, lookOf(weight))),
    tags: (n <= LARGEST_TAGGED ? lines : []).map(({ family, index, weight }) => {
      const [[row, column], [down, across]] = [endsOf(n, family, index).from, TAG_OFFSETS[family]];
      const text = weight < 0 ? `−${-weight}` : `+${weight}`;
      return { square: [row + down, column + across], text, ...lookOf(weight) };
    }),
    legend: [
      { ...NEEDS, text: `weights below 0: ${totalOf(NEEDS)} in all` },
      { ...OFFERS, text: `weights above 0: +${totalOf(OFFERS)} in all` },
    ],
  };
}
