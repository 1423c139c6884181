import { QueensideError } from "../../base/errors.js";
import type { Square } from "../../board/board.js";
import { rulesOf } from "../../rules/rules-of.js";
import { Candidates } from "../deduce/candidates.js";
import { Layout } from "../deduce/layout.js";
import { findSolutions } from "../deduce/search.js";
import { type Grid, LEAST_SIZE, MOST_SIZE, findGrid } from "./grid.js";
import { type SeenMark, markOn } from "./marks.js";
import { type Pixels, colourAt, median } from "./pixels.js";
import { type Sampler, backgroundOf, findRegions } from "./regions.js";

/** What was seen in a picture of a region puzzle. */
export interface PictureReading {
  /** The board's size. */
  readonly n: number;
  /** Each square's region, numbered in reading order. There may be too few or too many. */
  readonly regions: number[][];
  /** The squares with a queen, a crown or a star. */
  readonly queens: Square[];
  /** The squares with a cross or a dot. */
  readonly blocked: Square[];
  /** Where the board lies in the picture, in pixels. */
  readonly box: { left: number; top: number; width: number; height: number };
  /** Sentences on what was left out, or is in doubt. */
  readonly notes: string[];
}

const SEARCH_NODES = 200;
const NO_PUZZLE = "No puzzle was found in this picture.";

/**
 * Reads a screenshot of a region puzzle, with its queens and crosses. Other things may surround the
 * board, which must be whole and upright. A picture with no puzzle is refused as `unreadable`.
 */
export function readPicture(picture: Pixels): PictureReading {
  const { width, height, data } = picture;
  if (
    !Number.isInteger(width) ||
    !Number.isInteger(height) ||
    data?.length !== 4 * width * height
  ) {
    throw new QueensideError("invalid-option", "A picture needs 4 × width × height bytes of data.");
  }
  const grid = findGrid(picture);
  if (!grid) {
    throw refusal(
      `It needs a whole, upright grid of ${LEAST_SIZE} to ${MOST_SIZE} squares a side.`,
    );
  }
  if (grid === "cut-off") throw refusal("Its grid is not square. Is part of the board cut off?");
  const { n, xs, ys } = grid;
  const sample: Sampler = (row, column) =>
    colourAt(picture, xs.start + column * xs.pitch, ys.start + row * ys.pitch);
  const squares = Array.from({ length: n * n }, (_, at): Square => [Math.floor(at / n), at % n]);
  const colours = squares.map((square) => backgroundOf(sample, ...square));
  const labels = findRegions(n, sample, colours);
  requireRegions(grid, new Set(labels).size);

  const seen = squares.map((square, at) => markOn(sample, ...square, colours[at]));
  const marks = withoutDecoration(n, seen);
  const having = (kind: SeenMark["kind"]): Square[] =>
    squares.filter((_, at) => marks[at]?.kind === kind);
  const notes: string[] = [];
  if (marks !== seen) {
    notes.push("Many squares hold letters or patterns, so some queens and crosses may be missing.");
  }
  if (hasNoSolution(n, labels)) {
    notes.push("These regions allow no solution. Is the whole board in the picture?");
  }
  return {
    n,
    regions: Array.from({ length: n }, (_, row) => labels.slice(row * n, row * n + n)),
    queens: having("queen"),
    blocked: having("cross"),
    box: { left: xs.start, top: ys.start, width: n * xs.pitch, height: n * ys.pitch },
    notes,
  };
}

/** A few regions too many or too few can be put right by hand. */
function requireRegions({ n }: Grid, count: number): void {
  if (Math.abs(count - n) <= (n - 2) / 3) return;
  const colours = count === 1 ? "one colour" : `${count} colours`;
  throw refusal(`Its clearest grid is ${n} by ${n}, and has ${colours} rather than ${n} regions.`);
}

function hasNoSolution(n: number, labels: readonly number[]): boolean {
  if (new Set(labels).size !== n) return false;
  const layout = new Layout(rulesOf({ n, rules: "regions", regions: Int32Array.from(labels) }));
  return findSolutions(Candidates.of(layout), 1, { nodes: SEARCH_NODES })?.length === 0;
}

/** Far more queens than a board holds are letters or patterns. Real marks stand out from those. */
function withoutDecoration(n: number, marks: (SeenMark | undefined)[]): (SeenMark | undefined)[] {
  const strengths = marks.flatMap((mark) => (mark?.kind === "queen" ? mark.strength : []));
  if (strengths.length <= 2 * n) return marks;
  const least = 1.6 * median(strengths);
  return marks.map((mark) => (mark && mark.strength > least ? mark : undefined));
}

function refusal(cause: string): QueensideError {
  return new QueensideError("unreadable", `${NO_PUZZLE} ${cause}`);
}
