// One frame of a saved animation: the board and the tree of each lane, and a sentence under them.
import { MOST_LETTERED, columnName, rowName } from "@queenside/core/board";
import type { CostsState, Frame, OutlineNode, Player } from "@queenside/studio/watch";
import { keyOf, reportRace, sceneOf, treeTitle } from "@queenside/studio/watch";
import { plural, withCommas } from "@queenside/studio/wording";
import { paintBoard } from "../../drawing/canvas.js";
import { theme } from "../../drawing/theme.svelte.js";
import { type Stage, layOut } from "../../tree/layout.js";
import { shapesOf } from "../../tree/shapes.js";

type Context = CanvasRenderingContext2D;

export const SLIDE = { width: 960, height: 540 };
const LEFT = 44;
const FONT = '"Instrument Sans", sans-serif';

export function paintSlide(
  context: Context,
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
  })) ?? [{ frame, status: step }];
  const { n } = frame.board;
  const side = race ? 186 : 384;
  context.fillStyle = theme.colour("card");
  context.fillRect(0, 0, SLIDE.width, SLIDE.height);
  context.textBaseline = "middle";
  for (const [lane, { frame, status }] of lanes.entries()) {
    const options = { mostUnfolded: 40, mostWaiting: n <= 8 ? n : 2 };
    context.save();
    context.translate(LEFT, 44 + lane * (side + 44));
    write(context, treeTitle(frame.title, frame.board), 0, -18, 17, "soft", "left");
    write(context, status, SLIDE.width - LEFT - 24, -18, 17, "soft", "right");
    if (n > 0) paintBoard(context, sceneOf(frame), side);
    if (!race && n <= MOST_LETTERED) paintCoordinates(context, n, side);
    context.translate(side + 16, -4);
    const stage = { width: SLIDE.width - LEFT - side - 26, height: side + (race ? 8 : 36) };
    paintTree(context, frame, player.outline(options, lane === 1), stage);
    context.restore();
  }
  const lines = (race ?? frame).sentence.match(/\S.{0,82}(?=\s|$)/g) ?? [];
  lines.forEach((line, index) => write(context, line, LEFT, 490 + 26 * index, 20, "ink", "left"));
}

function paintCoordinates(context: Context, n: number, side: number): void {
  for (let place = 0; place < n; place++) {
    const along = ((place + 0.5) * side) / n;
    write(context, rowName(n, place), -12, along, 13, "soft");
    write(context, columnName(n, place), along, side + 12, 13, "soft");
  }
}

function paintTree(context: Context, frame: Frame, root: OutlineNode, stage: Stage): void {
  const focus = keyOf(frame.route);
  const depth = frame.board.n - frame.board.queens.length;
  const layout = layOut(root, frame.kind === "done" ? stage : { ...stage, depth, focus });
  const shapes = shapesOf(layout, focus, stage.width);
  context.clip(new Path2D(`M0 0h${stage.width}v${stage.height}H0z`));
  for (const { path, stroke, fill, line = 1.3, dash = [], text } of shapes) {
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
