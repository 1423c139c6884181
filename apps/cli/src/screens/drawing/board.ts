import type { Square } from "@queenside/core";
import { MOST_LETTERED, columnName, rowName } from "@queenside/core/board";
import type { RegionMap } from "@queenside/studio/regions";
import { letteredRegions, ruledRegions } from "./region-squares.js";
import { type SquareLook, faceOf, inkOf, paintOf, paperOf } from "./squares.js";
import { type Size, clamp, spaces } from "./text.js";
import { END_COLOURS, type Theme, inColours } from "./theme.js";

/** The sizes of a square in characters, largest first. A character is twice as tall as wide. */
const PITCHES: readonly Size[] = [
  { width: 12, height: 6 },
  { width: 10, height: 5 },
  { width: 8, height: 4 },
  { width: 6, height: 3 },
  { width: 4, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];
const SCROLL_MARGIN = 2;

/** How a board fits an area. Its size includes the labels. */
export interface BoardLayout extends Size {
  n: number;
  pitch: Size;
  /** Whether lines are drawn between the squares. */
  ruled: boolean;
  /** How many rows and columns show. A board that is too large scrolls. */
  rows: number;
  columns: number;
}

export type LookAt = (row: number, column: number) => SquareLook;

/** A board's regions, and whether their letters show even where colour and borders do. */
export interface RegionsShown {
  regions?: RegionMap | undefined;
  letters?: boolean | undefined;
}

export function layOutBoard(
  n: number,
  room: Size,
  theme: Theme,
  hasRegions: boolean = false,
): BoardLayout {
  const measure = (pitch: Size, rows: number, columns: number): BoardLayout => {
    const ruled = pitch.height > 1 && (hasRegions || !isPainted(pitch, theme));
    const width = labelWidth(n) + columns * pitch.width + Number(ruled);
    const height = 1 + rows * pitch.height + Number(ruled || pitch.height === 2);
    return { n, pitch, ruled, rows, columns, width, height };
  };
  const fits = ({ width, height }: Size): boolean => width <= room.width && height <= room.height;
  const smallest = PITCHES[PITCHES.length - 1];
  const columns = Math.floor((room.width - labelWidth(n)) / smallest.width);
  return (
    PITCHES.map((pitch) => measure(pitch, n, n)).find(fits) ??
    measure(smallest, clamp(room.height - 1, 1, n), clamp(columns, 1, n))
  );
}

/** The top left square after scrolling as little as keeps the focus in view. */
export function scrollTo(focus: Square, origin: Square, layout: BoardLayout): Square {
  const follow = (at: number, start: number, shown: number): number => {
    const margin = Math.min(SCROLL_MARGIN, (shown - 1) >> 1);
    return clamp(clamp(start, at + margin + 1 - shown, at - margin), 0, layout.n - shown);
  };
  return [follow(focus[0], origin[0], layout.rows), follow(focus[1], origin[1], layout.columns)];
}

export function drawBoard(
  layout: BoardLayout,
  [top, left]: Square,
  lookAt: LookAt,
  theme: Theme,
  { regions, letters = false }: RegionsShown = {},
): string[] {
  const { n, pitch, ruled } = layout;
  const looks = Array.from({ length: layout.rows }, (_, row) =>
    Array.from({ length: layout.columns }, (_, column) => lookAt(top + row, left + column)),
  );
  const inView = regions
    ?.slice(top, top + layout.rows)
    .map((row) => row.slice(left, left + layout.columns));
  const lines = inView
    ? (ruled ? ruledRegions : letteredRegions)({ looks, regions: inView, letters }, pitch, theme)
    : isPainted(pitch, theme)
      ? paintedSquares(looks, pitch, (top + left) % 2, theme)
      : plainSquares(looks, pitch, theme);
  const firstLabel = ruled ? pitch.height >> 1 : middleLine(pitch);
  const labelled = lines.map((line, index) => {
    const row = (index - firstLabel) / pitch.height;
    const label = Number.isInteger(row) && row < layout.rows ? rowName(n, top + row) : "";
    return `${theme.muted(label.padStart(labelWidth(n) - 1))} ${line}`;
  });
  return [...labelled, spaces(labelWidth(n)) + theme.muted(columnLabels(layout, left))];
}

function labelWidth(n: number): number {
  return String(n).length + 1;
}

function isPainted(pitch: Size, theme: Theme): boolean {
  return theme.colours === 256 && !(theme.ascii && pitch.height === 2);
}

function middleLine({ height }: Size): number {
  return height === 2 ? 1 : (height - 1) >> 1;
}

function paintedSquares(looks: SquareLook[][], pitch: Size, shift: number, theme: Theme): string[] {
  const papers = looks.map((line, row) =>
    line.map((look, column) => paperOf(look, row + shift, column)),
  );
  const faceLines = (row: number, height: number): string[] => {
    const faces = looks[row].map((look) => faceOf(look, { ...pitch, height }, theme.ascii));
    const paint = (line: number): string[] =>
      faces.map((face, at) => inColours(face[line], inkOf(looks[row][at]), papers[row][at]));
    return Array.from({ length: height }, (_, line) => paint(line).join("") + END_COLOURS);
  };
  if (pitch.height !== 2) return looks.flatMap((_, row) => faceLines(row, pitch.height));

  // A square two lines tall has no middle line, so it is drawn as a line and two half lines.
  const seam = (above: number[] | undefined, below: number[] | undefined): string => {
    const half = (paper: number, at: number): string =>
      above && below
        ? inColours("▀".repeat(pitch.width), paper, below[at])
        : `\x1b[38;5;${paper}m${(above ? "▀" : "▄").repeat(pitch.width)}`;
    return (above ?? below ?? []).map(half).join("") + END_COLOURS;
  };
  const rows = papers.flatMap((row, at) => [seam(papers[at - 1], row), ...faceLines(at, 1)]);
  return [...rows, seam(papers.at(-1), undefined)];
}

function plainSquares(looks: SquareLook[][], pitch: Size, theme: Theme): string[] {
  const faces = (row: SquareLook[], size: Size): string[][] =>
    row.map((look) => faceOf(look, size, theme.ascii).map(paintOf(look, theme)));
  if (pitch.height === 1) {
    // With no rules and no shading, an empty square needs a mark of its own.
    const marked = (look: SquareLook): SquareLook => ({ ...look, symbol: look.symbol ?? "_" });
    return looks.map((row) => faces(row.map(marked), pitch).join(""));
  }
  const inside = { width: pitch.width - 1, height: pitch.height - 1 };
  const rule = ([first, between, last]: string): string =>
    theme.muted(first + looks[0].map(() => "─".repeat(inside.width)).join(between) + last);
  const bar = theme.muted("│");
  const rows = looks.flatMap((row, at) => {
    const drawn = faces(row, inside);
    const line = (index: number): string => bar + drawn.map((face) => face[index] + bar).join("");
    return [rule(at === 0 ? "┌┬┐" : "├┼┤"), ...drawn[0].map((_, index) => line(index))];
  });
  return [...rows, rule("└┴┘")];
}

function columnLabels({ n, pitch, ruled, columns }: BoardLayout, left: number): string {
  const needed = n <= MOST_LETTERED ? 1 : labelWidth(n);
  const every = [1, 5].find((step) => step * pitch.width >= needed) ?? 10;
  const offset = ruled ? pitch.width >> 1 : (pitch.width - 1) >> 1;
  let line = "";
  for (let index = 0; index < columns; index++) {
    const name = columnName(n, left + index);
    const at = index * pitch.width + offset;
    const due = (left + index + 1) % every === 0;
    if (due && at + name.length <= columns * pitch.width) line = line.padEnd(at) + name;
  }
  return line;
}
