// One frame of a saved animation: the board and the tree of each lane, and a sentence under them.
import type { Square } from "@queenside/core";
import { MOST_LETTERED, columnName, rowName } from "@queenside/core/board";
import type { Position } from "@queenside/studio/play";
import type { CostsState, Frame, OutlineNode, Player } from "@queenside/studio/watch";
import { keyOf, reportRace, treeTitle } from "@queenside/studio/watch";
import { plural, withCommas } from "@queenside/studio/wording";
import { Painter } from "../../drawing/paint.js";
import { circlePath } from "../../drawing/shapes.js";
import { theme } from "../../drawing/theme.svelte.js";
import { layOut } from "../../tree/layout.js";
import { shapesOf } from "../../tree/shapes.js";
import { marksOf } from "./board-marks.js";

type Context = CanvasRenderingContext2D;

export const SLIDE = { width: 960, height: 540 };
const LEFT = 44;
const FONT = '"Instrument Sans", sans-serif';

export function paintSlide(
  context: Context,
  position: Position,
  player: Player,
  costs: CostsState,
  isFinal: boolean,
): void {
  const { frame, rivalFrame } = player.snapshot();
  const race = rivalFrame && reportRace([frame, rivalFrame], player.finishLine!, costs);
  const step = `Step ${withCommas(frame.step)}${isFinal && !frame.isLast ? ", and it goes on" : ""}`;
  const lanes = race?.lanes.map(({ frame, status }) => ({
    frame,
    status: `${plural(frame.counters.checks, "check")}: ${status}`,
  }));
  const side = race ? 186 : 384;
  context.fillStyle = theme.colour("card");
  context.fillRect(0, 0, SLIDE.width, SLIDE.height);
  context.textBaseline = "middle";
  for (const [lane, { frame, status }] of (lanes ?? [{ frame, status: step }]).entries()) {
    const options = { mostUnfolded: 40, mostWaiting: position.n <= 8 ? position.n : 2 };
    context.save();
    context.translate(LEFT, 44 + lane * (side + 44));
    write(context, treeTitle(frame.title, frame.board), 0, -18, 17, "soft", "left");
    write(context, status, SLIDE.width - LEFT - 24, -18, 17, "soft", "right");
    paintBoard(context, position, frame, side);
    context.translate(side + 16, -4);
    const outline = player.outline(options, lane === 1);
    paintTree(context, frame, outline, SLIDE.width - LEFT - side - 26, side + (race ? 8 : 36));
    context.restore();
  }
  const lines = (race ?? frame).sentence.match(/\S.{0,82}(?=\s|$)/g) ?? [];
  lines.forEach((line, index) => write(context, line, LEFT, 490 + 26 * index, 20, "ink", "left"));
}

function paintBoard(context: Context, position: Position, frame: Frame, side: number): void {
  const { n } = position;
  if (n === 0) return;
  const canvas = document.createElement("canvas");
  const painter = new Painter(canvas, side, position);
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
    board.fillRect(0, row! * unit, side, unit);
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
  context.drawImage(canvas, 0, 0, side, side);
  for (let place = 0; place < n && n <= MOST_LETTERED && unit > 14 && side > 200; place++) {
    const along = (place + 0.5) * unit;
    write(context, rowName(n, place), -12, along, 13, "soft");
    write(context, columnName(n, place), along, side + 12, 13, "soft");
  }
}

function paintTree(context: Context, frame: Frame, root: OutlineNode, width: number, height: number): void {
  const current = keyOf(frame.route);
  const depth = frame.board.n - frame.board.queens.length;
  const layout = layOut(root, { width, height, ...(frame.kind !== "done" && { depth, focus: current }) });
  context.clip(new Path2D(`M0 0h${width}v${height}H0z`));
  for (const { path, stroke, fill, width: line = 1.3, dash = [], text } of shapesOf(layout, current, width)) {
    context.lineWidth = line;
    context.setLineDash(dash);
    context.fillStyle = fill ? theme.colour(fill) : "transparent";
    context.strokeStyle = stroke ? theme.colour(stroke) : "transparent";
    context.fill(new Path2D(path));
    context.stroke(new Path2D(path));
    if (text) write(context, text.value, text.x, text.y, 11, text.colour);
  }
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
