import { squareName } from "@queenside/core/board";
import {
  type Frame,
  STRATEGIES,
  STRATEGY_NAMES,
  type StrategyName,
  type SearchCost,
} from "@queenside/studio/watch";
import { formatCompact } from "@queenside/studio/wording";
import { asPlainText } from "../../io/output.js";
import { slimBar } from "../drawing/bars.js";
import {
  type Size,
  padEnd,
  spread,
  tabulate,
  widest,
  widthOf,
  windowStart,
  wrap,
} from "../drawing/text.js";
import type { Theme } from "../drawing/theme.js";

export type WorkTable = Partial<Record<StrategyName, SearchCost>>;

export function counterLines({ counters }: Frame, width: number, theme: Theme): string[] {
  const half = Math.min(26, (width - 2) >> 1);
  const cell = (name: keyof Frame["counters"]): string => {
    const value = formatCompact(counters[name], half - name.length - 1);
    return spread(theme.muted(name), theme.strong(value), half);
  };
  return [`${cell("nodes")}  ${cell("backtracks")}`, `${cell("checks")}  ${cell("solutions")}`];
}

/** The code, with long lines folded. Where it is taller than `height`, the part round the running line. */
export function codeLines(
  { listing, line: running }: Frame,
  { width, height }: Size,
  theme: Theme,
): string[] {
  // Halving the indent lets most code fit beside the board in a narrow window.
  const narrow = widest(listing) + 2 > width;
  const gap = narrow ? "" : " ";
  const blocks = listing.map((full, index) => {
    const code = asPlainText(narrow ? full.replace(/^( +)\1/, "$1") : full);
    const indent = gap + /^ */.exec(code)![0];
    const room = width - 1 - indent.length;
    const folded = widthOf(code.trim()) <= room ? [code.trim()] : wrap(code.trim(), room - 2);
    return folded.map((part, at) => {
      const text = indent + (at > 0 ? "  " : "") + part;
      if (index === running) return theme.selected(padEnd((at > 0 ? " " : "▶") + text, width));
      return ` ${text.replace(/\/\/.*/, (comment) => theme.muted(comment))}`;
    });
  });
  const lines = blocks.flat();
  const first = windowStart(blocks.slice(0, running).flat().length, height, lines.length);
  return lines.slice(first, first + height);
}

/** The path on one line. A long one keeps its end. */
export function pathLine({ board, path }: Frame, width: number, theme: Theme): string {
  const names = path.map((square) => shortName(board.n, square));
  const label = theme.muted("path ");
  if (names.length === 0) return `${label}the root`;
  let first = 0;
  while (names.slice(first).join(" ").length > width - 6) first++;
  return label + (first > 0 ? "…" : "") + theme.accent(names.slice(first).join(" "));
}

function shortName(n: number, square: Frame["path"][number]): string {
  return squareName(n, square).replace(/\(row (\d+), column (\d+)\)/, "$1,$2");
}

/** A line for each node of the path: which of its parent's children it is. */
export function treeLines(frame: Frame, { width, height }: Size, theme: Theme): string[] {
  const { board, path, branches } = frame;
  const first = Math.max(0, path.length - height + 1);
  const indent = [2, 1].find((step) => step * Math.min(height, board.n) + 36 <= width) ?? 0;
  const rows = path.slice(first).map((square, index) => {
    const { taken, of } = branches[first + index];
    const gap = of * 2 + 30 <= width ? " " : "";
    const children =
      theme.muted(`○${gap}`.repeat(taken - 1)) +
      theme.accent("●") +
      theme.muted(`${gap}·`.repeat(of - taken));
    const name = theme.strong(shortName(board.n, square));
    const branch = " ".repeat(indent * index) + theme.muted("└");
    return [`${branch} ${name}`, theme.muted(`${taken} of ${of}`), children];
  });
  return tabulate([[theme.muted(first > 0 ? `${first} above` : "root")], ...rows], "lrl").map(
    (line) => line.trimEnd(),
  );
}

export function workLines(
  work: WorkTable,
  current: StrategyName | undefined,
  width: number,
  theme: Theme,
): string[] {
  const room = width < 46 ? 7 : 10;
  const figure = (one: SearchCost | undefined, key: "nodes" | "checks"): string =>
    one ? (one.exact ? "" : "≈") + formatCompact(one[key], room - Number(!one.exact)) : "…";
  const rows = STRATEGY_NAMES.map((name) => {
    const title =
      width < 46 ? STRATEGIES[name].title.replace(/ first$/, "") : STRATEGIES[name].title;
    const cells = [
      `${name === current ? "▶" : " "} ${title}`,
      figure(work[name], "nodes"),
      figure(work[name], "checks"),
    ];
    return name === current ? cells.map((cell) => theme.strong(cell)) : cells;
  });
  const lines = tabulate([["", theme.muted("nodes"), theme.muted("checks")], ...rows], "lrr");
  const barWidth = width - widest(lines) - 2;
  const most = Math.max(...Object.values(work).map(({ checks }) => checks));
  return lines.map((line, index) => {
    const name = STRATEGY_NAMES[index - 1];
    const paint = name === current ? theme.accent : theme.muted;
    const checks = work[name]?.checks ?? 0;
    return barWidth < 4 ? line : `${line}  ${paint(slimBar(checks / most, barWidth, theme))}`;
  });
}
