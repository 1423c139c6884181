// Finds the board among whatever else is on the screen: the evenly spaced lines, as many down as
// across, that lie on the most edges and cross the least blank space.
import { Edges } from "./edges.js";
import { type Pixels, shrunk } from "./pixels.js";

/** The n + 1 lines in one direction. */
export interface Lines {
  readonly start: number;
  readonly pitch: number;
}

export interface Grid {
  readonly n: number;
  readonly xs: Lines;
  readonly ys: Lines;
}

interface Scored extends Lines {
  /** At least what the lines can score in any grid. */
  readonly bound: number;
}

export const LEAST_SIZE = 4;
export const MOST_SIZE = 26;
/** A larger picture is shrunk to find its grid. */
const MOST_PIXELS = 2_000_000;
const LEAST_PITCH = 10;
const MOST_PEAKS = 120;
const LINES_KEPT = 60;
/** How far from its place a line may be, as a share of a square: a thick one has two edges. */
const REACH = 0.11;
const MOST_STRETCH = 1.08;
/** The share of a side that is looked at. Its ends may be rounded. */
const MIDDLE = 0.6;
/** What a missing side costs, where one that is there earns 1. Some boards draw only borders. */
const MISSING = 0.3;
/** A board shows at least this share of each of its four sides, unless it is cropped to them. */
const LEAST_OUTLINE = 0.9;
/** A grid runs on if this share of its lines does. */
const LEAST_RUNNING_ON = 0.7;

export function findGrid(picture: Pixels): Grid | "cut-off" | undefined {
  const factor = Math.max(1, Math.ceil(Math.sqrt((picture.width * picture.height) / MOST_PIXELS)));
  const small = shrunk(picture, factor);
  const vertical = new Edges(small, "vertical");
  const horizontal = new Edges(small, "horizontal");
  const [columns, rows] = [vertical, horizontal].map(likelyLines);
  const grids = columns.flatMap((options, n) =>
    options.flatMap((xs) =>
      rows[n]
        .filter((ys) => Math.max(xs.pitch / ys.pitch, ys.pitch / xs.pitch) <= MOST_STRETCH)
        .map((ys) => ({ n, xs, ys, bound: xs.bound + ys.bound })),
    ),
  );
  let best: Grid | undefined;
  let bestScore = 0;
  for (const grid of grids.sort((first, second) => second.bound - first.bound)) {
    if (grid.bound <= bestScore) break;
    const { n, xs, ys } = grid;
    const score = support(vertical, n, xs, ys) + support(horizontal, n, ys, xs);
    if (score > bestScore) [best, bestScore] = [grid, score];
  }
  if (!best) return undefined;
  const { n, xs, ys } = best;
  if (goesOn(vertical, n, xs, ys) || goesOn(horizontal, n, ys, xs)) return "cut-off";
  const enlarged = ({ start, pitch }: Lines): Lines => ({
    start: start * factor,
    pitch: pitch * factor,
  });
  return {
    n,
    xs: enlarged(centred(vertical, n, xs, ys)),
    ys: enlarged(centred(horizontal, n, ys, xs)),
  };
}

/** For each n, the most promising ways to lay lines from one strong edge to another. */
function likelyLines(edges: Edges): Scored[][] {
  const totals = Array.from({ length: edges.size }, (_, at) => edges.count(at));
  const peaks = [...totals.keys()]
    .filter((at) => totals[at] > totals[at - 1] && totals[at] >= totals[at + 1])
    .sort((first, second) => totals[second] - totals[first])
    .slice(0, MOST_PEAKS);
  // A picture may be cropped to the board's very edge.
  const ends = [0, ...peaks.sort((first, second) => first - second), edges.size];
  const mostWithin = new Map<number, Uint16Array>();
  const profile = (reach: number): Uint16Array => {
    const most = (_: unknown, at: number): number => edges.mostNear(at, reach);
    if (!mostWithin.has(reach))
      mostWithin.set(reach, Uint16Array.from({ length: edges.size + 1 }, most));
    return mostWithin.get(reach)!;
  };

  return Array.from({ length: MOST_SIZE + 1 }, (_, n) => {
    const options: Scored[] = [];
    for (const start of n < LEAST_SIZE ? [] : ends) {
      for (const end of ends) {
        const side = end - start;
        if (side < n * LEAST_PITCH || side > MOST_STRETCH * edges.length) continue;
        const pitch = side / n;
        const most = profile(reachOf(pitch));
        let bound = 0;
        for (let line = 0; line <= n; line++) {
          const found = Math.min(side, most[Math.round(start + line * pitch)] / MIDDLE);
          bound += found - MISSING * (side - found);
        }
        if (bound > 0) options.push({ start, pitch, bound });
      }
    }
    return bestDistinct(options, n);
  });
}

function reachOf(pitch: number): number {
  return Math.max(2, Math.round(REACH * pitch));
}

function bestDistinct(options: Scored[], n: number): Scored[] {
  const kept: Scored[] = [];
  for (const option of options.sort((first, second) => second.bound - first.bound)) {
    const isLike = ({ start, pitch }: Lines): boolean =>
      Math.abs(start - option.start) + n * Math.abs(pitch - option.pitch) < REACH * pitch;
    if (!kept.some(isLike) && kept.push(option) === LINES_KEPT) break;
  }
  return kept;
}

/** Whether one square's side lies on an edge. */
function hasSide(edges: Edges, lines: Lines, crossing: Lines, line: number, side: number): boolean {
  const length = MIDDLE * crossing.pitch;
  const from = crossing.start + (side + 0.5) * crossing.pitch - length / 2;
  if (from < 0 || from + length > edges.length) return false;
  const across = lines.start + line * lines.pitch;
  return edges.mostNear(across, reachOf(lines.pitch), from, from + length) >= 0.75 * length;
}

/** Whether the lines run on past either end of the grid, which is then only part of a board. */
function goesOn(edges: Edges, n: number, lines: Lines, crossing: Lines): boolean {
  const inner = Array.from({ length: n - 1 }, (_, index) => index + 1);
  const linesAt = (side: number): number =>
    inner.filter((line) => hasSide(edges, lines, crossing, line, side)).length;
  return Math.max(linesAt(-1), linesAt(n)) >= LEAST_RUNNING_ON * inner.length;
}

/** The length of the squares' sides that lie on an edge, less a price for those that do not. */
function support(edges: Edges, n: number, lines: Lines, crossing: Lines): number {
  let score = 0;
  for (let line = 0; line <= n; line++) {
    const across = lines.start + line * lines.pitch;
    const reach = reachOf(lines.pitch);
    let found = 0;
    for (let side = 0; side < n; side++) if (hasSide(edges, lines, crossing, line, side)) found++;
    const isOutline = line % n === 0 && across > reach && across < edges.size - reach;
    if (isOutline && found < LEAST_OUTLINE * n) return -Infinity;
    score += found - MISSING * (n - found);
  }
  return score * crossing.pitch;
}

/** Fits the lines to the middles of the inner ones by least squares. The outer may be a frame's. */
function centred(edges: Edges, n: number, lines: Lines, crossing: Lines): Lines {
  const sums = { weight: 0, line: 0, at: 0, lineLine: 0, lineAt: 0 };
  for (let line = 1; line < n; line++) {
    const across = lines.start + line * lines.pitch;
    const reach = 2 * REACH * lines.pitch;
    for (let at = Math.ceil(across - reach); at <= across + reach; at++) {
      const weight = edges.count(at, crossing.start, crossing.start + n * crossing.pitch) ** 2;
      sums.weight += weight;
      sums.line += weight * line;
      sums.at += weight * at;
      sums.lineLine += weight * line * line;
      sums.lineAt += weight * line * at;
    }
  }
  const pitch =
    (sums.weight * sums.lineAt - sums.line * sums.at) /
    (sums.weight * sums.lineLine - sums.line ** 2);
  const isSound = n * Math.abs(pitch - lines.pitch) < lines.pitch / 2;
  return isSound ? { start: (sums.at - pitch * sums.line) / sums.weight + 0.5, pitch } : lines;
}
