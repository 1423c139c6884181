import { MOST_LETTERED, columnName, rowName } from "@queenside/core/board";
import type { HeatMap } from "@queenside/studio/solutions";
import { plural, withCommas } from "@queenside/studio/wording";
import type { ReactElement } from "react";
import { Panel, inside } from "../components/panel.js";
import { Refusal } from "../components/refusal.js";
import { useTheme } from "../components/theme-context.js";
import { type Size, centre, centreBlock, clamp, spaces } from "../drawing/text.js";
import { END_COLOURS, type Theme, inColours } from "../drawing/theme.js";

const PAPERS = [254, 230, 229, 222, 221, 215, 209, 203];
const SHADES = " .:-=+*#";
const TITLE = "Where the queens stand";

export function HeatView({ size, heat }: { size: Size; heat: HeatMap }): ReactElement {
  const theme = useTheme();
  const { n } = heat.position;
  const { status, tallies, solutions, sampled, error } = heat.snapshot();
  const room = inside(size);
  if (error || solutions === 0 || n === 0) {
    const text = error ?? (status === "done" ? "There is no queen to map." : "Searching…");
    return <Refusal size={size} title={TITLE} text={text} />;
  }

  const basis = sampled ? plural(solutions, "random solution") : plural(solutions, "solution");
  const note = status === "done" ? basis : `${basis} so far`;
  return (
    <Panel
      {...size}
      title={TITLE}
      note={note}
      lines={centreBlock(heatLines(n, tallies, room, theme), room)}
    />
  );
}

/** A board too tall for the window shrinks: each cell then shows the mean of several squares. */
function heatLines(n: number, tallies: Uint32Array, room: Size, theme: Theme): string[] {
  const merged = Math.max(1, Math.ceil(n / (room.height - 2)));
  const side = Math.ceil(n / merged);
  const cells = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) =>
      meanOfBlock(n, tallies, row * merged, column * merged, merged),
    ),
  );
  const least = Math.min(...cells.flat());
  const most = Math.max(...cells.flat());
  const height = clamp(Math.floor((room.height - 2) / side), 1, 5);
  const wanted = Math.max(2 * height + 1, String(Math.round(most)).length + 1);
  const numbered = merged === 1 && wanted * side + 3 <= room.width;
  const width = numbered ? wanted : 2 * height;

  const paint = (level: number, text: string | undefined, cellWidth: number): string => {
    const shade = SHADES[level].repeat(cellWidth);
    const face = text === undefined ? shade : centre(text, cellWidth);
    return theme.colours === 256 ? inColours(face, 16, PAPERS[level]) + END_COLOURS : face;
  };
  const levelOf = (value: number): number =>
    Math.round((7 * (value - least)) / (most - least || 1));
  const lines = cells.flatMap((values, row) =>
    Array.from({ length: height }, (_, line) => {
      const middle = line === (height - 1) >> 1;
      const textOf = (value: number): string | undefined =>
        numbered ? (middle ? String(value) : "") : undefined;
      const label = theme.muted((middle ? rowName(n, row * merged) : "").padStart(2));
      return `${label} ${values.map((value) => paint(levelOf(value), textOf(value), width)).join("")}`;
    }),
  );
  const letters =
    n <= MOST_LETTERED ? cells.map((_, at) => centre(columnName(n, at * merged), width)) : [];
  const scale = PAPERS.map((_, level) => paint(level, undefined, 2)).join("");
  const [low, high] = [least, most].map((value) => withCommas(Math.round(value)));
  const key = numbered ? "" : `${low} ${scale} ${high}`;
  return [...lines, spaces(3) + theme.muted(letters.join("")), spaces(3) + key];
}

function meanOfBlock(
  n: number,
  tallies: Uint32Array,
  top: number,
  left: number,
  side: number,
): number {
  const [bottom, right] = [Math.min(n, top + side), Math.min(n, left + side)];
  let sum = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) sum += tallies[row * n + column];
  }
  return sum / ((bottom - top) * (right - left));
}
