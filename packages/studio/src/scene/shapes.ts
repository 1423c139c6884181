// What lies under a scene's queens, as paths in units of a square, for SVG and for canvas alike.
import type { Square } from "@queenside/core";
import { hasSquare, regionColour, squareName } from "@queenside/core/board";
import { regionPattern } from "./patterns.js";
import { type Mark, type Scene, type Stroke, allSquares, isDark } from "./scene.js";

export interface Shape {
  readonly path: string;
  /** The name of one of the page's colours, or `#` and a colour of its own. */
  readonly colour: string;
  /** The width of its outline. Without one it is filled. */
  readonly width?: number;
  readonly opacity?: number;
  /** The name of the square that it marks. */
  readonly marks?: string;
}

export const WHOLE_SQUARE = "h1v1h-1z";
const SMALL_CROSS = "m.41 .41l.18 .18m0 -.18l-.18 .18";
const LARGE_CROSS = "m.35 .35l.3 .3m0 -.3l-.3 .3";
const HATCH = "m0 .5l.5 -.5m-.5 1l1 -1m-.5 1l.5 -.5";
const WEIGHTS = {
  thin: { width: 0.04, opacity: 0.5 },
  usual: { width: 0.07, opacity: 0.75 },
  wide: { width: 0.3, opacity: 0.3 },
  band: { width: 1, opacity: 0.16 },
};

/** One path that repeats a shape on each square. */
export function stamp(squares: readonly Square[], shape: string): string {
  return squares.map(([row, column]) => `M${column} ${row}${shape}`).join("");
}

/** `inSight` are the squares to draw one by one. No mark is less than `leastMark` squares wide. */
export function shapesOf(
  scene: Scene,
  inSight: readonly Square[] = allSquares(scene.board.n),
  leastMark: number = 0,
): Shape[] {
  const { board, isAttacked, crosses = [], marks = [], spotlight = [], strokes = [] } = scene;
  const { n } = board;
  const blocked = inSight.filter((square) => hasSquare(board.blocked, ...square));
  const attacked = isAttacked ? inSight.filter((square) => isAttacked(...square)) : [];
  const dimmed = spotlight.length > 0 ? `M0 0V${n}H${n}V0z${stamp(spotlight, WHOLE_SQUARE)}` : "";
  return [
    ...(board.regions ? regionShapes(scene, inSight) : [darkSquares(n, inSight)]),
    ...strokes.filter(({ weight }) => weight === "band").map(lineOf),
    { path: stamp(blocked, WHOLE_SQUARE), colour: "wall" },
    { path: stamp(blocked, HATCH), colour: "faint", width: 0.03 },
    { path: stamp(attacked, SMALL_CROSS), colour: "ink", width: 0.035, opacity: 0.42 },
    { path: dimmed, colour: "#000", opacity: 0.3 },
    ...marks.flatMap((mark) => boxOf(n, mark, Math.max(0.94, leastMark))),
    ...crosses.map(({ square, tone = "ink" }) => ({
      path: stamp([square], LARGE_CROSS),
      colour: tone,
      width: 0.065,
    })),
    ...strokes.filter(({ weight }) => weight !== "band").map(lineOf),
  ];
}

function darkSquares(n: number, squares: readonly Square[]): Shape {
  const dark = squares.filter((square) => isDark(n, ...square));
  return { path: stamp(dark, WHOLE_SQUARE), colour: "dark-square" };
}

function regionShapes(
  { board: { n, regions }, patterns }: Scene,
  squares: readonly Square[],
): Shape[] {
  const regionAt = ([row, column]: Square): number => regions![row * n + column];
  const areas = new Map<number, string>();
  let borders = `M0 0H${n}V${n}H0z`;
  for (const square of squares) {
    const [[row, column], region] = [square, regionAt(square)];
    areas.set(region, (areas.get(region) ?? "") + stamp([square], WHOLE_SQUARE));
    if (row > 0 && regionAt([row - 1, column]) !== region) borders += stamp([square], "h1");
    if (column > 0 && regionAt([row, column - 1]) !== region) borders += stamp([square], "v1");
  }
  const lines = patterns ? squares.map((at) => regionPattern(regionAt(at), at)).join("") : "";
  return [
    ...Array.from(areas, ([region, path]) => ({ path, colour: regionColour(region) })),
    { path: stamp(squares, "m0 1v-1h1"), colour: "ink", width: 0.015, opacity: 0.4 },
    { path: lines, colour: "ink", width: 0.03, opacity: 0.3 },
    { path: borders, colour: "ink", width: 0.07 },
  ];
}

function lineOf({ from, to, tone, weight }: Stroke): Shape {
  const path = `M${from[1] + 0.5} ${from[0] + 0.5}L${to[1] + 0.5} ${to[0] + 0.5}`;
  return { path, colour: tone ?? "ink", ...WEIGHTS[weight ?? "usual"] };
}

function boxOf(n: number, { square, tone }: Mark, side: number): Shape[] {
  const path = stamp([square], `m${(1 - side) / 2} ${(1 - side) / 2}h${side}v${side}h${-side}z`);
  const colour = tone ?? "ink";
  return [
    { path, colour, opacity: 0.16 },
    { path, colour, width: 0.06, marks: squareName(n, square) },
  ];
}
