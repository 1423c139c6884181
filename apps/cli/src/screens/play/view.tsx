import type { LineWeights, Square } from "@queenside/core";
import { rowName, squareName } from "@queenside/core/board";
import {
  type AdviserState,
  type Position,
  hintedSquare,
  lessonStep,
  playScene,
  verdictOf,
} from "@queenside/studio/play";
import { describeWeights, weightAt } from "@queenside/studio/reasons";
import { describeConflict, plural, withCommas } from "@queenside/studio/wording";
import { Box } from "ink";
import { type ReactElement, useMemo } from "react";
import { BoardPanel, boardPanelWidth } from "../components/board-panel.js";
import { Panel, inside } from "../components/panel.js";
import { useTheme } from "../components/theme-context.js";
import { gauge, slimBar } from "../drawing/bars.js";
import { layOutBoard } from "../drawing/board.js";
import { LOOKS, legendOf, looksOf } from "../drawing/looks.js";
import { QUEEN, swatch } from "../drawing/squares.js";
import { type Size, centreBlock, flow, padEnd, tabulate, wrap } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";
import { scatter } from "../drawing/thumbnail.js";

const LEAST_SIDE_WIDTH = 34;
const LEAST_STATUS_HEIGHT = 10;
const LEAST_MAP_HEIGHT = 6;

interface PlayViewProps {
  size: Size;
  state: AdviserState;
  cursor: Square;
  showsAttacks: boolean;
}

export function PlayView({ size, state, cursor, showsAttacks }: PlayViewProps): ReactElement {
  const theme = useTheme();
  const { position } = state;
  const { n } = position;
  const { regions } = position.flat.regions ? position.board : { regions: undefined };
  const boardSize = { ...size, width: boardPanelWidth(n, size, LEAST_SIDE_WIDTH, theme) };
  const { rows, columns } = layOutBoard(n, inside(boardSize), theme, regions !== undefined);
  const scrolls = rows < n || columns < n;
  const width = size.width - boardSize.width;
  const room = inside({ ...size, width }).width;

  const weights = state.outlook.status === "impossible" ? state.outlook.reason.weights : undefined;
  const here = wrap(describeSquare(position, cursor, weights), room);
  const key = Object.entries(LOOKS).map(([name, look]) =>
    padEnd(`${swatch(look, theme)} ${name}`, 13),
  );
  const scene = useMemo(() => playScene(state, showsAttacks), [state, showsAttacks]);
  const signs = legendOf(scene, room, theme);
  const legend = signs.length > 0 ? signs : flow(key, room);
  // The verdict comes first. The other panels stay as long as they leave it room.
  const verdictHeight = Math.max(LEAST_STATUS_HEIGHT, verdictLines(state, room, theme).length + 3);
  let spare = size.height - verdictHeight;
  const allot = (height: number): number => (height <= spare ? ((spare -= height), height) : 0);
  const lowerHeight = allot(
    scrolls ? Math.max(LEAST_MAP_HEIGHT, Math.min(spare, size.height >> 1)) : legend.length + 2,
  );
  const hereHeight = scrolls ? 0 : allot(Math.max(2, here.length) + 2);
  const rowsHeight = scrolls || n === 0 ? 0 : allot(n + 2);
  const statusSize = { width, height: verdictHeight + spare };
  const mapRoom = inside({ width, height: lowerHeight });
  const cursorName = n > 0 ? squareName(n, cursor).replace(/[()]/g, "") : "No square";

  return (
    <>
      <BoardPanel
        {...boardSize}
        title={scrolls ? cursorName : "Board"}
        n={n}
        regions={regions}
        lookAt={looksOf(scene, cursor)}
        focus={cursor}
      />
      <Box flexDirection="column">
        <Panel
          {...statusSize}
          title="Status"
          lines={statusLines(state, inside(statusSize), theme)}
        />
        {rowsHeight > 0 && (
          <Panel
            title="Free squares in each row"
            lines={rowLines(position, room, theme)}
            width={width}
            height={rowsHeight}
          />
        )}
        {hereHeight > 0 && (
          <Panel title={cursorName} lines={here} width={width} height={hereHeight} />
        )}
        {lowerHeight > 0 && (
          <Panel
            title={scrolls ? "Whole board" : "Key"}
            note={scrolls ? "+ cursor" : undefined}
            lines={scrolls ? overview(position, cursor, mapRoom, theme) : legend}
            width={width}
            height={lowerHeight}
          />
        )}
      </Box>
    </>
  );
}

function verdictLines(state: AdviserState, width: number, theme: Theme): string[] {
  const { n, queenCount } = state.position;
  const { tone, headline, detail } = verdictOf(state);
  const paint = { good: theme.good, bad: theme.bad, neutral: theme.warm }[tone];
  const sign = { good: "✓ ", bad: "✗ ", neutral: "" }[tone];
  const placed = `${withCommas(queenCount)} of ${plural(n, "queen")} `;
  const lines = [
    placed + gauge(n === 0 ? 1 : queenCount / n, width - placed.length, theme.accent, theme),
    "",
    ...wrap(theme.strong(paint(sign + headline)), width),
  ];
  lines.push(...wrap(detail, width));
  if (hintedSquare(state)) lines.push(theme.muted("Press i again to do it."));
  else if (lessonStep(state)) lines.push(theme.muted("Press i for more."));
  return lines;
}

function statusLines(state: AdviserState, { width, height }: Size, theme: Theme): string[] {
  const { check } = state;
  const { n } = state.position;
  const lines = verdictLines(state, width, theme);
  const { outlook } = state;
  const weights = (
    outlook.status === "impossible" ? describeWeights(n, outlook.reason) : []
  ).flatMap((line) => wrap(theme.muted(line), width));
  if (lines.length + weights.length <= height) lines.push(...weights);
  if (check.conflictCount > 0 && lines.length + 2 <= height) lines.push("");
  for (const [index, conflict] of check.conflicts.entries()) {
    const entry = wrap(describeConflict(n, conflict), width);
    const left = check.conflictCount - index;
    if (lines.length + entry.length + Number(left > 1) > height) {
      return [...lines, theme.muted(`and ${withCommas(left)} more`)];
    }
    lines.push(...entry);
  }
  return lines;
}

function rowLines(position: Position, width: number, theme: Theme): string[] {
  const { n } = position;
  const places = Array.from({ length: n }, (_, place) => place);
  const rows = places.map((row) => {
    const name = theme.muted(rowName(n, row));
    if (position.flat.queens.rows.includes(row)) return [name, QUEEN];
    const free = places.filter(
      (column) => !position.isAttacked(row, column) && !position.isBlocked(row, column),
    ).length;
    const length = slimBar(free / n, Math.min(width - 8, 4 * n), theme);
    return [name, String(free), free === 0 ? theme.bad("no square left") : theme.accent(length)];
  });
  return tabulate(rows, "rrl");
}

function describeSquare(
  position: Position,
  square: Square,
  weights: LineWeights | undefined,
): string {
  if (!position.contains(square)) return "";
  const { queen, blocked } = position.contentOf(square);
  if (blocked) return queen ? "A queen on a blocked square." : "Blocked: no queen may stand here.";
  const attackers = position.attackersOf(square).map((one) => squareName(position.n, one));
  const weight = queen || attackers.length > 0 ? undefined : weights && weightAt(weights, square);
  if (weight !== undefined) return `Free. Its lines weigh ${withCommas(weight)} in all.`;
  if (attackers.length === 0) return queen ? "A queen, and a safe one." : "Free.";
  const from =
    attackers.length > 4 ? `by ${attackers.length} queens` : `from ${attackers.join(", ")}`;
  return `${queen ? "A queen, attacked" : "Attacked"} ${from}.`;
}

function overview({ n, flat }: Position, cursor: Square, room: Size, theme: Theme): string[] {
  const height = Math.min(room.height, (room.width - 2) >> 1);
  const size = { width: 2 * height, height };
  const dots = scatter(n, flat.queens.rows, flat.queens.columns, size, theme);
  const sign = theme.strong(theme.warm("+"));
  dots.set((cursor[1] * dots.width) / n, (cursor[0] * dots.height) / n, {
    paint: () => sign,
    mark: "+",
  });
  const edge = theme.muted("│");
  return centreBlock(
    dots.lines().map((line) => edge + line + edge),
    room,
  );
}
