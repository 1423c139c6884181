import type { Square } from "@queenside/core";
import { attackLines } from "../../drawing/attacks.js";
import type { Stroke } from "../../drawing/board.js";
import type { Painter } from "../../drawing/paint.js";
import type { EditableProps } from "./squares.js";

/** The fewest pixels to a square at which it can be picked out and clicked. */
export const SMALLEST_EDITABLE = 9;

type Scene = Omit<EditableProps, "onuse" | "showsLetters"> & { cursor: Square | undefined };

export function paintPosition(painter: Painter, scene: Scene): void {
  const { position, overlay, showsAttacks, cursor } = scene;
  const { context, unit } = painter;
  const { n, flat } = position;
  const isClose = unit >= SMALLEST_EDITABLE;
  painter.squares();

  context.globalAlpha = 0.2;
  for (const { row, column, tone } of overlay.bands) {
    context.fillStyle = painter.colour(tone ?? "ink");
    const [across, down] = row === undefined ? [1, n] : [n, 1];
    const [width, height] = [across, down].map((squares) => Math.max(2, squares * unit));
    context.fillRect(painter.x(column ?? 0), painter.y(row ?? 0), width, height);
  }
  context.globalAlpha = 0.5;
  context.fillStyle = painter.colour("ink");
  if (showsAttacks && isClose) {
    painter.forEachInSight((row, column) => {
      if (!position.isAttacked(row, column) || position.hasQueen(row, column)) return;
      context.fillRect(painter.x(column + 0.43), painter.y(row + 0.43), 0.14 * unit, 0.14 * unit);
    });
  }
  context.globalAlpha = 1;

  painter.fill(flat.blocked, "wall");
  const sight =
    cursor && position.hasQueen(...cursor) ? attackLines(position.rules, cursor, "accent") : [];
  for (const stroke of [...sight, ...overlay.strokes]) paintStroke(painter, stroke);
  painter.queens(flat.queens, "ink");
  painter.queens(position.queensInConflict, "bad");
  for (const { square, tone } of overlay.marks) paintRing(painter, square, tone ?? "ink");
  if (cursor) paintRing(painter, cursor, "accent");
}

function paintStroke(painter: Painter, { from, to, tone, thin, wide }: Stroke): void {
  const { context } = painter;
  context.strokeStyle = painter.colour(tone);
  context.lineWidth = wide ? Math.max(1, 0.3 * painter.unit) : thin ? 1 : 2;
  context.globalAlpha = wide ? 0.3 : 1;
  context.beginPath();
  for (const [row, column] of [from, to])
    context.lineTo(painter.x(column + 0.5), painter.y(row + 0.5));
  context.stroke();
  context.globalAlpha = 1;
}

function paintRing(painter: Painter, [row, column]: Square, colour: string): void {
  const { context } = painter;
  const size = Math.max(painter.unit, 10);
  context.strokeStyle = painter.colour(colour);
  context.lineWidth = 2;
  context.strokeRect(
    painter.x(column + 0.5) - size / 2,
    painter.y(row + 0.5) - size / 2,
    size,
    size,
  );
}
