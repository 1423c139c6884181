import type { Square } from "@queenside/core";
import { type Scene, shapesOf } from "@queenside/studio/scene";
import { QUEEN_PATH } from "./queen.js";
import { theme } from "./theme.svelte.js";

/** The fewest pixels to a square at which each thing is worth drawing. */
const LEGIBLE = { squares: 3, queens: 7, crosses: 9 };
const LEAST_MARK_PIXELS = 10;
const MOST_DRAWN_BOLDLY = 500;

/** Gives a canvas of `side` CSS pixels the screen's resolution, and clears it. */
export function contextOf(canvas: HTMLCanvasElement, side: number): CanvasRenderingContext2D {
  canvas.width = canvas.height = Math.round(side * devicePixelRatio);
  const context = canvas.getContext("2d")!;
  context.scale(canvas.width / side, canvas.width / side);
  return context;
}

/**
 * Draws a scene of any size in the square from the context's origin to `side`, zoomed `k` times and
 * moved by `x` and `y`. Only what is in sight costs time.
 */
export function paintBoard(
  context: CanvasRenderingContext2D,
  scene: Scene,
  side: number,
  { x, y, k } = { x: 0, y: 0, k: 1 },
): void {
  const { board, queens = [] } = scene;
  const unit = (side * k) / board.n;
  const [top, left] = [y, x].map((shift) => Math.max(0, Math.floor(-shift / unit)));
  const span = Math.ceil(side / unit) + 1;
  const isInSight = (row: number, column: number): boolean =>
    row >= top && row < top + span && column >= left && column < left + span;
  const use = (colour = "ink", opacity = 1): void => {
    const css = colour.startsWith("#") ? colour : theme.colour(colour, board.regions !== undefined);
    context.fillStyle = context.strokeStyle = css;
    context.globalAlpha = opacity;
  };
  /** Squares too small to draw are dots, each large enough to be seen. */
  const dotSize = (count: number): number =>
    Math.max(1, (count <= MOST_DRAWN_BOLDLY ? 2.5 : board.n > 5000 ? 0.75 : 1.5) / unit);

  context.save();
  context.clip(new Path2D(`M0 0h${side}v${side}H0z`));
  use("light-square");
  context.fillRect(0, 0, side, side);
  context.transform(unit, 0, 0, unit, x, y);
  context.lineCap = "round";

  const inSight: Square[] = [];
  const hasSquares = unit >= LEGIBLE.squares || (board.regions && unit >= 1);
  for (let row = top; hasSquares && row < Math.min(board.n, top + span); row++) {
    for (let at = left; at < Math.min(board.n, left + span); at++) inSight.push([row, at]);
  }
  const legible = unit < LEGIBLE.crosses ? { ...scene, isAttacked: undefined } : scene;
  for (const { path, colour, width, opacity } of shapesOf(
    legible,
    inSight,
    LEAST_MARK_PIXELS / unit,
  )) {
    use(colour, opacity);
    // Hatching and the lines between squares may fade away, but no line that says something.
    if (width) context.lineWidth = width < 0.04 ? width : Math.max(width, 1.5 / unit);
    context[width ? "stroke" : "fill"](new Path2D(path));
  }

  const { rows, columns } = board.blocked;
  const wall = dotSize(rows.length);
  use("wall");
  for (let at = 0; !hasSquares && at < rows.length; at++) {
    if (isInSight(rows[at], columns[at])) context.fillRect(columns[at], rows[at], wall, wall);
  }

  const [outline, dot] = [new Path2D(QUEEN_PATH), dotSize(queens.length)];
  for (const [at, { square, tone, ghost }] of queens.entries()) {
    const [row, column] = square;
    const before = queens[at - 1];
    if (!before || before.tone !== tone || before.ghost !== ghost) use(tone, ghost ? 0.42 : 1);
    if (!isInSight(row, column)) continue;
    if (unit < LEGIBLE.queens) {
      context.fillRect(column, row, dot, dot);
      continue;
    }
    const queen = new Path2D();
    queen.addPath(outline, { a: 0.01, d: 0.01, e: column, f: row });
    context.fill(queen);
  }
  context.restore();
}
