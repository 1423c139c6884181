import { QueensideError, type Square } from "@queenside/core";
import {
  PathWalk,
  type PathWalkState,
  type Truth,
  type TruthState,
  describePathStep,
  pathScene,
  trueWidth,
} from "@queenside/studio/estimate";
import { formatCompact, withCommas } from "@queenside/studio/wording";
import { Box } from "ink";
import type { ReactElement } from "react";
import { BoardPanel, boardPanelWidth } from "../components/board-panel.js";
import { Panel, inside } from "../components/panel.js";
import { Refusal } from "../components/refusal.js";
import { useTheme } from "../components/theme-context.js";
import { looksOf } from "../drawing/looks.js";
import { type Size, atLeast, clamp, clip, tabulate, widest, wrap } from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";
import { type Saving, savingBoards } from "../shell/saving.js";
import { type Binding, arrows, bind } from "../shell/screen.js";
import type { Page, PageContext } from "./page.js";

const LEAST_SIDE_WIDTH = 41;

export class PathPage implements Page {
  private readonly truth: Truth;
  private readonly seed: number | undefined;
  private walk: PathWalk | undefined;

  constructor({ truth, seed }: PageContext) {
    this.truth = truth;
    this.seed = seed;
  }

  show(): void {
    try {
      this.walk ??= new PathWalk(this.truth.position, this.seed);
    } catch (error) {
      if (!(error instanceof QueensideError && error.code === "limit-exceeded")) throw error;
    }
  }

  hide(): void {}

  bindings(): Binding[] {
    const { walk } = this;
    if (!walk) return [];
    const forward = (): void => walk.forward();
    return [
      {
        shown: "↓↑",
        label: "row",
        help: "one row on, or one back",
        actions: { ...arrows({ down: forward, up: () => walk.back() }), " ": forward },
      },
      bind("enter", "whole path", "this path's end, or the next's", () => walk.finish()),
    ];
  }

  saving(): Saving | undefined {
    if (!this.walk) return undefined;
    const { board } = this.walk.position;
    const { path, shown } = this.walk.snapshot();
    const placed = path.steps
      .slice(0, shown)
      .flatMap(({ row, column }): Square[] => (column === null ? [] : [[row, column]]));
    return savingBoards("this path's board", [{ ...board, queens: [...board.queens, ...placed] }]);
  }

  view(size: Size): ReactElement {
    if (this.walk) return <PathView size={size} walk={this.walk} truth={this.truth.snapshot()} />;
    const text = "This board is too large to follow one path. The other views still work.";
    return <Refusal size={size} title="One path" text={text} />;
  }
}

interface PathViewProps {
  size: Size;
  walk: PathWalk;
  truth: TruthState;
}

function PathView({ size, walk, truth }: PathViewProps): ReactElement {
  const theme = useTheme();
  const state = walk.snapshot();
  const { path, shown } = state;
  const boardWidth = boardPanelWidth(path.n, size, LEAST_SIDE_WIDTH, theme);
  const width = size.width - boardWidth;
  const room = inside({ ...size, width }).width;
  const story = atLeast(size.height < 28 ? 3 : 4, wrap(describePathStep(state), room));
  story.push(...tallyLines(state, truth, room, theme));
  const product = { width, height: size.height - story.length - 2 };
  const last = path.steps[shown - 1];

  return (
    <>
      <BoardPanel
        title={`Path ${withCommas(path.index + 1)}`}
        note={`seed ${path.seed}`}
        n={path.n}
        regions={walk.position.board.regions}
        lookAt={looksOf(pathScene(walk.position, path, shown))}
        focus={last ? [last.row, last.column ?? path.steps[shown - 2]?.column ?? 0] : [0, 0]}
        width={boardWidth}
        height={size.height}
      />
      <Box flexDirection="column">
        <Panel
          {...product}
          title="Running product"
          lines={productLines(state, truth, inside(product), theme)}
        />
        <Panel title="What it says" lines={story} width={width} height={story.length + 2} />
      </Box>
    </>
  );
}

function productLines(
  { path, shown }: PathWalkState,
  truth: TruthState,
  room: Size,
  theme: Theme,
): string[] {
  const { n, steps } = path;
  const died = shown === steps.length && !path.solved;
  const figureWidth = room.width < 50 ? 9 : 15;
  const visible = room.height - 1;
  const first = clamp(shown + 2 - visible, 0, n + 1 - visible);
  const rows = Array.from({ length: Math.min(visible, n + 1) }, (_, offset) => {
    const depth = first + offset;
    const step = depth <= shown ? steps[depth - 1] : undefined;
    const nodes = depth === 0 ? 1n : (step?.nodes ?? (died ? 0n : undefined));
    const actual = trueWidth(truth, n, depth);
    const cells = [
      depth === shown ? "▶" : "",
      String(depth),
      step ? `× ${step.safeColumns.length}` : "",
      nodes === undefined ? "" : formatCompact(nodes, figureWidth),
    ];
    const choices = step?.safeColumns
      .slice(0, room.width)
      .map((column) => (column === step.column ? theme.accent("●") : theme.muted("○")));
    return {
      cells: [
        ...cells.map((cell) => (depth === shown ? theme.strong(cell) : cell)),
        theme.muted(actual === undefined ? "" : formatCompact(actual, figureWidth)),
      ],
      choices: choices?.join(" ") ?? "",
    };
  });
  const headings = [" ", "depth", "safe", "estimate".padStart(figureWidth), "true"].map((it) =>
    theme.muted(it),
  );
  const lines = tabulate(
    [headings, ...rows.map(({ cells }) => cells)],
    "lrrrr",
    room.width < 50 ? 1 : 2,
  );
  const spare = room.width - widest(lines) - 3;
  return lines.map((line, index) =>
    spare < 8 ? line : `${line}   ${clip(rows[index - 1]?.choices ?? "", spare)}`,
  );
}

function tallyLines(
  { estimates }: PathWalkState,
  truth: TruthState,
  width: number,
  theme: Theme,
): string[] {
  const count = estimates.length;
  if (count === 0) return ["", theme.muted("No path has ended yet.")];
  const sum = estimates.reduce((total, next) => total + next);
  const mean =
    sum < 1000 * count
      ? String(Number((Number(sum) / count).toFixed(1)))
      : formatCompact(sum / BigInt(count), 9);
  const actual = truth.solutions
    ? theme.muted(`, true ${formatCompact(truth.solutions.value, 8)}`)
    : "";
  const latest = estimates
    .slice(-width)
    .reverse()
    .map((value) => formatCompact(value, 8));
  return [
    clip(`${theme.muted("latest")} ${latest.join(theme.muted(" · "))}`, width),
    `${theme.muted(`mean of ${withCommas(count)}:`)} ${theme.strong(mean)}${actual}`,
  ];
}
