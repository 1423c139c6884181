import type { Square } from "@queenside/core";
import { withCommas } from "@queenside/studio/wording";
import { type ReactElement, useRef } from "react";
import {
  type LookAt,
  type RegionsShown,
  drawBoard,
  layOutBoard,
  scrollTo,
} from "../drawing/board.js";
import { type Size, centreBlock, clamp } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";
import { Panel, around, inside } from "./panel.js";
import { useTheme } from "./theme-context.js";

const LEAST_WIDTH = 30;

interface BoardPanelProps extends Size, RegionsShown {
  title: string;
  note?: string | undefined;
  n: number;
  lookAt: LookAt;
  /** The square that scrolling keeps in view. */
  focus: Square;
}

/** The width that the board's panel wants, leaving at least `beside` for its neighbours. */
export function boardPanelWidth(n: number, body: Size, beside: number, theme: Theme): number {
  const most = body.width - beside;
  const layout = layOutBoard(n, inside({ width: most, height: body.height }), theme);
  const snug = around(layout).width + 1; // The spare column also holds a last border.
  return clamp(Math.max(snug, Math.min(2 * body.height - 4, body.width >> 1)), LEAST_WIDTH, most);
}

export function BoardPanel({
  n,
  lookAt,
  focus,
  note,
  regions,
  letters,
  ...panel
}: BoardPanelProps): ReactElement {
  const theme = useTheme();
  const origin = useRef<Square>([0, 0]);
  const room = inside(panel);
  if (n === 0) {
    const lines = centreBlock([theme.muted("A board with no squares.")], room);
    return <Panel {...panel} note={note} lines={lines} />;
  }
  const layout = layOutBoard(n, room, theme, regions !== undefined);
  origin.current = scrollTo(focus, origin.current, layout);
  const lines = centreBlock(
    drawBoard(layout, origin.current, lookAt, theme, { regions, letters }),
    room,
  );
  const scrolls = layout.rows < n || layout.columns < n;
  const part = `${layout.rows} × ${layout.columns} of ${withCommas(n)} × ${withCommas(n)}`;
  return <Panel {...panel} note={scrolls ? part : note} lines={lines} />;
}
