// One frame of a saved animation: the board, the tree, and the sentence under them.
import type { Square } from "@queenside/core";
import { MOST_LETTERED, columnName, rowName } from "@queenside/core/board";
import type { Position } from "@queenside/studio/play";
import { type Frame, type Scene, keyOf, treeTitle } from "@queenside/studio/watch";
import { withCommas } from "@queenside/studio/wording";
import { Painter } from "../../drawing/paint.js";
import { circlePath, diamondPath } from "../../drawing/shapes.js";
import { theme } from "../../drawing/theme.svelte.js";
import { marksOf } from "./board-marks.js";
import { NAMED_RADIUS, edgePath, foldedLabel, layOut, nameOf } from "./tree-layout.js";

type Context = CanvasRenderingContext2D;

export const SLIDE = { width: 960, height: 540 };
const BOARD = { x: 44, y: 50, side: 384 };
const TREE = { x: 450, y: 40, width: 500, height: 430 };
const FONT = '"Instrument Sans", sans-serif';
const TONES = {
  open: "accent",
  waiting: "faint",
  dead: "faint",
  fruitful: "good",
  solution: "good",
};

export function paintScene(context: Context, position: Position, scene: Scene): void {
  const { frame, isFinal } = scene;
  context.fillStyle = theme.colour("card");
  context.fillRect(0, 0, SLIDE.width, SLIDE.height);
  context.textBaseline = "middle";
  paintBoard(context, position, frame);
  paintTree(context, scene);
  write(context, treeTitle(frame.title, frame.board), BOARD.x, 26, 17, "soft", "left");
  const step = `Step ${withCommas(frame.step)}${isFinal && !frame.isLast ? ", and it goes on" : ""}`;
  write(context, step, SLIDE.width - 24, 26, 17, "soft", "right");
  const lines = frame.sentence.match(/\S.{0,82}(?=\s|$)/g) ?? [];
  lines.forEach((line, index) =>
    write(context, line, BOARD.x, 484 + 28 * index, 21, "ink", "left"),
  );
}

function paintBoard(context: Context, position: Position, frame: Frame): void {
  const { n } = position;
  if (n === 0) return;
  const canvas = document.createElement("canvas");
  const painter = new Painter(canvas, BOARD.side, position);
  const { context: board, unit } = painter;
  const { queens, ruledOut, marks, strokes, bands } = marksOf(frame, position.rules);
  const flat = ([row, column]: Square): Position["flat"]["queens"] => ({
    rows: Int32Array.of(row),
    columns: Int32Array.of(column),
  });
  const tint = (tone: string, alpha: number): void => {
    board.fillStyle = board.strokeStyle = painter.colour(tone);
    board.globalAlpha = alpha;
  };
  painter.squares();
  painter.fill(position.flat.blocked, "wall");
  tint("ink", 0.35);
  for (const [row, column] of ruledOut) {
    board.fill(new Path2D(circlePath((column + 0.5) * unit, (row + 0.5) * unit, unit / 14)));
  }
  for (const { row, tone } of bands) {
    tint(tone!, 0.2);
    board.fillRect(0, row! * unit, BOARD.side, unit);
  }
  for (const { square, tone } of marks) {
    tint(tone!, 0.25);
    board.fillRect(square[1] * unit, square[0] * unit, unit, unit);
  }
  board.lineWidth = unit / 14;
  for (const { from, to, tone } of strokes) {
    tint(tone, 0.75);
    const [start, end] = [from, to].map(
      ([row, column]) => `${(column + 0.5) * unit} ${(row + 0.5) * unit}`,
    );
    board.stroke(new Path2D(`M${start}L${end}`));
  }
  for (const { square, tone, ghost } of queens) {
    board.globalAlpha = ghost ? 0.42 : 1;
    painter.queens(flat(square), tone === "plain" ? "ink" : tone!);
  }
  context.drawImage(canvas, BOARD.x, BOARD.y, BOARD.side, BOARD.side);
  for (let place = 0; place < n && n <= MOST_LETTERED; place++) {
    const along = (place + 0.5) * unit;
    write(context, rowName(n, place), BOARD.x - 12, BOARD.y + along, 13, "soft");
    write(context, columnName(n, place), BOARD.x + along, BOARD.y + BOARD.side + 12, 13, "soft");
  }
}

function paintTree(context: Context, { frame, outline }: Scene): void {
  const { n, queens } = frame.board;
  const focus = keyOf(frame.route);
  const { nodes, room } = layOut(outline, { ...TREE, depth: n - queens.length, focus, fit: false });
  context.save();
  context.translate(TREE.x, TREE.y);
  context.clip(new Path2D(`M0 0h${TREE.width}v${TREE.height}H0z`));
  for (const at of nodes.values()) {
    context.strokeStyle = theme.colour(TONES[at.node.state]);
    context.lineWidth = at.node.state === "open" ? 2.5 : 1.3;
    context.setLineDash(at.node.state === "waiting" ? [2, 4] : []);
    context.stroke(new Path2D(edgePath(at, nodes)));
  }
  context.setLineDash([]);
  context.lineWidth = 1.5;
  for (const { node, x, y } of nodes.values()) {
    const { state, folded, key } = node;
    const isNamed = !folded && (room >= 2 * NAMED_RADIUS + 2 || state === "open" || key === focus);
    const radius = isNamed ? NAMED_RADIUS : 4;
    const round =
      state === "solution" ? diamondPath(x, y, 1.35 * radius) : circlePath(x, y, radius);
    const shape = new Path2D(folded ? `M${x} ${y - 4}l8 16h-16z` : round);
    const isFilled = key === focus || state === "solution" || (!isNamed && state !== "waiting");
    context.strokeStyle = theme.colour(TONES[state]);
    context.fillStyle = theme.colour(isFilled ? TONES[state] : "card");
    context.fill(shape);
    context.stroke(shape);
    if (folded) write(context, foldedLabel(folded), x, y + 22, 11, "soft");
    else if (isNamed) write(context, nameOf(n, node), x, y, 11, isFilled ? "card" : "ink");
  }
  context.restore();
}

function write(
  context: Context,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: CanvasTextAlign = "center",
): void {
  context.font = `500 ${size}px ${FONT}`;
  context.fillStyle = theme.colour(colour);
  context.textAlign = align;
  context.fillText(text, x, y);
}
