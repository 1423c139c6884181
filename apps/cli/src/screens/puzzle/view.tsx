import type { Square } from "@queenside/core";
import { squareName } from "@queenside/core/board";
import {
  type Game,
  type SessionState,
  describeDeal,
  formatClock,
  puzzleScene,
  standingOf,
} from "@queenside/studio/puzzle";
import { regionName } from "@queenside/studio/regions";
import type { ReactElement } from "react";
import { BoardPanel, boardPanelWidth } from "../components/board-panel.js";
import { Lines } from "../components/lines.js";
import { Panel, inside } from "../components/panel.js";
import { useTheme } from "../components/theme-context.js";
import { drawBoard, layOutBoard } from "../drawing/board.js";
import { legendOf, looksOf } from "../drawing/looks.js";
import { type Size, centreBlock, wrap } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";

const LEAST_SIDE_WIDTH = 34;

interface PuzzleViewProps {
  size: Size;
  state: SessionState;
  cursor: Square;
}

export function PuzzleView({ size, state, cursor }: PuzzleViewProps): ReactElement {
  const theme = useTheme();
  const { game, preferences } = state;
  if (!game) {
    const room = inside(size);
    const news = newsOf(state) ?? "Press t for today's puzzle, or n for a new one.";
    return <Panel {...size} title="Puzzle" lines={centreBlock(wrap(news, room.width), room)} />;
  }
  const { n, regions } = game.deal.board;
  const title = describeDeal(game.deal);
  const scene = puzzleScene(game, preferences);
  const [letters, lookAt] = [scene.letters, looksOf(scene, cursor)];
  const framed = { ...size, width: boardPanelWidth(n, size, LEAST_SIDE_WIDTH, theme) };
  // At 80 × 24, a board of 9 has room for its borders only without a frame.
  const bareRoom = { width: size.width - LEAST_SIDE_WIDTH - 2, height: size.height - 1 };
  const bare = layOutBoard(n, bareRoom, theme, true);
  const isBare = regions && bare.ruled && !layOutBoard(n, inside(framed), theme, true).ruled;
  const side = { ...size, width: size.width - (isBare ? bare.width + 2 : framed.width) };
  const region = regions ? `, region ${regionName(regions[cursor[0]][cursor[1]])}` : "";
  return (
    <>
      {isBare ? (
        <Lines
          width={bare.width + 2}
          height={size.height}
          lines={[
            theme.strong(title),
            ...drawBoard(bare, [0, 0], lookAt, theme, { regions, letters }),
          ].map((line) => ` ${line}`)}
        />
      ) : (
        <BoardPanel {...framed} {...{ title, n, regions, letters, lookAt }} focus={cursor} />
      )}
      <Panel
        {...side}
        title={squareName(n, cursor) + region}
        note={formatClock(game.elapsedMs)}
        lines={statusLines(state, game, inside(side).width, theme)}
      />
    </>
  );
}

function newsOf({ draft, problem }: SessionState): string | undefined {
  return draft === undefined ? problem : `Making a puzzle: draft ${draft}. Esc stops it.`;
}

function statusLines(state: SessionState, game: Game, width: number, theme: Theme): string[] {
  const { tone, headline, detail } = standingOf(game);
  const { isSolved } = game.snapshot();
  const { hint } = game.tutor.snapshot();
  const paint = { good: theme.good, bad: theme.bad, neutral: theme.warm }[tone];
  const sign = { good: "✓ ", bad: "✗ ", neutral: "" }[tone];
  const news = newsOf(state);
  const onOrOff = (isOn: boolean): string => (isOn ? "on" : "off");
  const keys = [
    "enter  queen",
    "x      cross",
    "HJKL   cross a line",
    `a      automatic crosses: ${onOrOff(state.preferences.autoCrosses)}`,
    `s      letters: ${onOrOff(state.preferences.letters)}`,
    "t      today's puzzle",
    ...(state.unfinished ? ["c      the last unfinished one"] : []),
  ];
  const legend = legendOf(puzzleScene(game, {}), width, theme);
  const next = hint?.next ? [`Press i: ${hint.next.toLowerCase()}`] : keys;
  return [
    ...(news ? [...wrap(theme.accent(news), width), ""] : []),
    theme.strong(paint(sign + headline)),
    ...wrap(detail, width),
    "",
    ...legend,
    ...(isSolved ? ["Press n for a new puzzle."] : next).map((line) => theme.muted(line)),
  ];
}
