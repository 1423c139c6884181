import type { Square } from "@queenside/core";
import { squareName } from "@queenside/core/board";
import {
  type Game,
  type SessionState,
  type ShownHint,
  describeDeal,
  formatClock,
  includesSquare,
  standingOf,
} from "@queenside/studio/puzzle";
import { regionName } from "@queenside/studio/regions";
import type { ReactElement } from "react";
import { BoardPanel, boardPanelWidth } from "../components/board-panel.js";
import { Lines } from "../components/lines.js";
import { Panel, inside } from "../components/panel.js";
import { useTheme } from "../components/theme-context.js";
import { type LookAt, drawBoard, layOutBoard } from "../drawing/board.js";
import { type HintSquares, hintLegend, hintSign } from "../drawing/hint-look.js";
import { QUEEN, type SquareLook } from "../drawing/squares.js";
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
  const letters = preferences.letters || game.tutor.snapshot().hint !== undefined;
  const lookAt: LookAt = (...square) => withCursor(lookOf(game, square), cursor, square);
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

function lookOf(game: Game, square: Square): SquareLook {
  const { position, isSolved } = game.snapshot();
  const { hint } = game.tutor.snapshot();
  const content = game.contentOf(square);
  if (position.hasQueen(...square)) {
    if (position.isInConflict(...square)) return { symbol: QUEEN, tone: "bad", flag: "!" };
    return isSolved ? { symbol: QUEEN, tone: "good" } : hintLook({ symbol: QUEEN }, hint, square);
  }
  if (isSolved) return {};
  // A hint takes attacked squares for granted, so they show while it does.
  const isAttacked = content === "auto-cross" || (hint && position.isAttacked(...square));
  const look: SquareLook =
    content === "cross" ? { symbol: "×" } : isAttacked ? { symbol: "·", tone: "faded" } : {};
  return hintLook(look, hint, square);
}

/** Each stage points at what its own words speak of. */
function pointedAt({ stage, area, evidence, changed }: ShownHint): HintSquares {
  return stage === "where" ? { area } : stage === "why" ? { evidence } : { changed, evidence };
}

function hintLook(look: SquareLook, hint: ShownHint | undefined, square: Square): SquareLook {
  const flag = hint && hintSign(pointedAt(hint), square);
  return flag ? { ...look, tone: "threat", flag } : look;
}

function hintLines(hint: ShownHint, width: number, theme: Theme): string[] {
  if (hint.stage === "none") return [];
  const next = theme.muted(`Press i: ${hint.next.toLowerCase()}`);
  return [...hintLegend(pointedAt(hint), width, theme), next];
}

function withCursor(look: SquareLook, cursor: Square, square: Square): SquareLook {
  if (!includesSquare([cursor], square)) return look;
  return { ...look, cursor: true, tone: look.tone === "bad" ? "bad" : "focus" };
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
  ];
  const after = isSolved ? ["Press n for a new puzzle."] : hint ? undefined : keys;
  return [
    ...(news ? [...wrap(theme.accent(news), width), ""] : []),
    theme.strong(paint(sign + headline)),
    ...wrap(detail, width),
    "",
    ...(after?.map((line) => theme.muted(line)) ?? hintLines(hint!, width, theme)),
  ];
}
