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

export interface FoundGrid extends Grid {
  /** Whether its lines run on past it, so that it is only part of a board. */
  readonly isCutOff: boolean;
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
/** In pixels. Less of a line than this may be the corner of a frame. */
const LEAST_STUB = 3;
const MOST_PEAKS = 120;
/** For each size and pitch, so that the wide rules of a page do not crowd out a small board. */
const LINES_KEPT = 8;
const MOST_GRIDS = 4;
/** How far from its place a line may be, as a share of a square: a thick one has two edges. */
const REACH = 0.11;
const MOST_STRETCH = 1.08;
/** The share of a side that is looked at. Its ends may be rounded. */
const MIDDLE = 0.6;
/** What a missing side costs, where one that is there earns 1. Some boards draw only borders. */
const MISSING = 0.3;
/** A board shows at least this share of each of its four sides, unless it is cropped to them. */
const LEAST_OUTLINE = 0.9;
/** Lines that run on are sought a little nearer than the next square, which may be another board's. */
const NEXT_SIDE = 0.92;
/** A grid runs on if this share of its lines does. */
const LEAST_RUNNING_ON = 0.7;

/** The grids that do not overlap, the clearest first. */
export function* findGrids(picture: Pixels): Generator<FoundGrid> {
  const factor = Math.max(1, Math.ceil(Math.sqrt((picture.width * picture.height) / MOST_PIXELS)));
  const small = shrunk(picture, factor);
  const vertical = new Edges(small, "vertical");
  const horizontal = new Edges(small, "horizontal");
  const [columns, rows] = [vertical, horizontal].map(likelyLines);
  let grids = columns.flatMap((options, n) =>
    options.flatMap((xs) =>
      rows[n]
        .filter((ys) => Math.max(xs.pitch / ys.pitch, ys.pitch / xs.pitch) <= MOST_STRETCH)
        .map((ys) => ({ n, xs, ys, bound: xs.bound + ys.bound })),
    ),
  );
  grids.sort((first, second) => second.bound - first.bound);
  const enlarged = ({ start, pitch }: Lines): Lines => ({
    start: start * factor,
    pitch: pitch * factor,
  });
  for (let found = 0; found < MOST_GRIDS; found++) {
    let best: Grid | undefined;
    let bestScore = 0;
    for (const grid of grids) {
      if (grid.bound <= bestScore) break;
      const { n, xs, ys } = grid;
      const score = support(vertical, n, xs, ys) + support(horizontal, n, ys, xs);
      if (score > bestScore) [best, bestScore] = [grid, score];
    }
    if (!best) return;
    const { n, xs, ys } = best;
    yield {
      n,
      xs: enlarged(centred(vertical, n, xs, ys)),
      ys: enlarged(centred(horizontal, n, ys, xs)),
      isCutOff: goesOn(vertical, n, xs, ys) || goesOn(horizontal, n, ys, xs),
    };
    grids = grids.filter((grid) => !overlap(grid, best));
  }
}

function overlap(first: Grid, second: Grid): boolean {
  const startsBefore = (one: Grid, other: Grid, axis: "xs" | "ys"): boolean =>
    one[axis].start < other[axis].start + other.n * other[axis].pitch;
  return (["xs", "ys"] as const).every(
    (axis) => startsBefore(first, second, axis) && startsBefore(second, first, axis),
  );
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
  const before = [0];
  for (const total of totals) before.push(before.at(-1)! + total);
  /** A line may jog where a thick border meets a thin one. An edge shows in two positions. */
  const lengthNear = (at: number, reach: number): number =>
    (before[Math.min(edges.size, at + reach + 1)] - before[Math.max(0, at - reach)]) / 2;

  return Array.from({ length: MOST_SIZE + 1 }, (_, n) => {
    const options: Scored[] = [];
    for (const start of n < LEAST_SIZE ? [] : ends) {
      for (const end of ends) {
        const side = end - start;
        if (side < n * LEAST_PITCH || side > MOST_STRETCH * edges.length) continue;
        const pitch = side / n;
        let bound = 0;
        for (let line = 0; line <= n; line++) {
          const length = lengthNear(Math.round(start + line * pitch), reachOf(pitch));
          const found = Math.min(side, length / MIDDLE);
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
  const byPitch: Scored[][] = [];
  for (const option of options.sort((a, b) => b.bound / b.pitch - a.bound / a.pitch)) {
    const kept = (byPitch[Math.round(Math.log(option.pitch) / Math.log(MOST_STRETCH))] ??= []);
    const isLike = ({ start, pitch }: Lines): boolean =>
      Math.abs(start - option.start) + n * Math.abs(pitch - option.pitch) < REACH * pitch;
    if (kept.length < LINES_KEPT && !kept.some(isLike)) kept.push(option);
  }
  return byPitch.flat();
}

/** Whether one square's side lies on an edge, as far as it is in the picture. */
function hasSide(edges: Edges, lines: Lines, crossing: Lines, line: number, side: number): boolean {
  const middle = crossing.start + (side + 0.5) * crossing.pitch;
  const from = Math.max(0, middle - (MIDDLE * crossing.pitch) / 2);
  const to = Math.min(edges.length, middle + (MIDDLE * crossing.pitch) / 2);
  if (to - from < LEAST_STUB) return false;
  const across = lines.start + line * lines.pitch;
  return edges.mostNear(across, reachOf(lines.pitch), from, to) >= 0.75 * (to - from);
}

function goesOn(edges: Edges, n: number, lines: Lines, crossing: Lines): boolean {
  const inner = Array.from({ length: n - 1 }, (_, index) => index + 1);
  const linesAt = (side: number): number =>
    inner.filter((line) => hasSide(edges, lines, crossing, line, side)).length;
  return (
    Math.max(linesAt(-NEXT_SIDE), linesAt(n - 1 + NEXT_SIDE)) >= LEAST_RUNNING_ON * inner.length
  );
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
