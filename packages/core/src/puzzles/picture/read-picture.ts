import { QueensideError } from "../../base/errors.js";
import type { Square } from "../../board/board.js";
import { flawOf } from "../deduce/walk.js";
import { type Grid, LEAST_SIZE, MOST_SIZE, findGrids } from "./grid.js";
import { type SeenMark, markOn } from "./marks.js";
import { type Pixels, colourAt, contrast, median } from "./pixels.js";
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
  /** The squares whose mark or region was hard to make out. */
  readonly doubtful: Square[];
  /** Where the board lies in the picture, in pixels. */
  readonly box: { left: number; top: number; width: number; height: number };
  /** Sentences on what may have been left out. */
  readonly notes: string[];
}

/** In squares. A picture that ends this near to the board's outline may have been cut there. */
const TIGHT = 0.25;
/** In a narrower strip beyond the outline, no colour can be told. */
const LEAST_STRIP = 0.03;
const UNLIKE_COLOURS = 60;

const DECORATED =
  "Many squares hold letters or patterns, so some queens and crosses may be missing.";
const CROPPED = "The picture ends at the board on two sides, so a row and a column may be cut off.";
const CUT_OFF = "Its grid is not square. Is part of the board cut off?";
const NO_PUZZLE = "No puzzle was found in this picture.";

/**
 * Reads a screenshot of a region puzzle, with its queens and crosses. Other things may surround the
 * board, which must be whole and upright. A picture with no puzzle is refused as `unreadable`.
 */
export function readPicture(picture: Pixels): PictureReading {
  const { width, height, data } = picture;
  if (![width, height].every(Number.isInteger) || data?.length !== 4 * width * height) {
    throw new QueensideError("invalid-option", "A picture needs 4 × width × height bytes of data.");
  }
  let cause: string | undefined;
  for (const grid of findGrids(picture)) {
    const { n, xs, ys, isCutOff } = grid;
    const sample: Sampler = (row, column) =>
      colourAt(picture, xs.start + column * xs.pitch, ys.start + row * ys.pitch);
    const squares = Array.from({ length: n * n }, (_, at): Square => [Math.floor(at / n), at % n]);
    const colours = squares.map((square) => backgroundOf(sample, ...square));
    const { labels, shaded } = findRegions(n, sample, colours);
    const count = new Set(labels).size;
    // A few regions too many or too few can be put right by hand. With more, it is some other grid.
    if (Math.abs(count - n) > (n - 2) / 3) {
      const has = count === 1 ? "one colour" : `${count} colours`;
      cause ??= isCutOff
        ? CUT_OFF
        : `Its clearest grid is ${n} by ${n}, and has ${has} rather than ${n} regions.`;
      continue;
    }
    const regions = Array.from({ length: n }, (_, row) => labels.slice(row * n, row * n + n));
    // A grid that is not the clearest has to prove that it is a puzzle.
    if (cause && (count !== n || flawOf({ n, regions }))) continue;
    if (isCutOff) throw refusal(CUT_OFF);

    const seen = squares.map((square, at) => markOn(sample, ...square, colours[at]));
    const marks = withoutDecoration(n, seen);
    const queens = squares.filter((_, at) => marks[at]?.kind === "queen");
    // Heavy crosses that are blurred look like queens, but give themselves away by sharing rows.
    const sharesRow = (square: Square): boolean =>
      queens.includes(square) && queens.some((other) => other !== square && other[0] === square[0]);
    return {
      n,
      regions,
      queens,
      blocked: squares.filter((_, at) => marks[at]?.kind === "cross"),
      doubtful: squares.filter(
        (one, at) => at === shaded || marks[at]?.isDoubtful || sharesRow(one),
      ),
      box: { left: xs.start, top: ys.start, width: n * xs.pitch, height: n * ys.pitch },
      notes: [
        marks === seen ? [] : DECORATED,
        seemsCropped(picture, grid, sample) ? CROPPED : [],
      ].flat(),
    };
  }
  throw refusal(
    cause ?? `It needs a whole, upright grid of ${LEAST_SIZE} to ${MOST_SIZE} squares a side.`,
  );
}

/**
 * A whole board ends alike on opposite sides. One that has lost a row and a column has, each way, a
 * side where the picture ends at once, and unlike the other: with less margin, or in other colours.
 */
function seemsCropped({ width, height }: Pixels, { n, xs, ys }: Grid, sample: Sampler): boolean {
  const isUneven = ({ start, pitch }: Grid["xs"], size: number, look: Sampler): boolean => {
    const margins = [start / pitch, (size - start) / pitch - n];
    const least = Math.min(...margins);
    if (least > TIGHT) return false;
    const differences = Array.from({ length: n }, (_, at) =>
      contrast(look(at + 0.5, -least), look(at + 0.5, n + least)),
    );
    return (
      Math.max(...margins) > least + TIGHT ||
      (least > LEAST_STRIP && median(differences) > UNLIKE_COLOURS)
    );
  };
  return (
    isUneven(xs, width, sample) && isUneven(ys, height, (along, across) => sample(across, along))
  );
}

/** Far more queens than a board holds are letters or patterns. Real marks stand out from those. */
function withoutDecoration(n: number, marks: (SeenMark | undefined)[]): (SeenMark | undefined)[] {
  const strengths = marks.flatMap((mark) => (mark?.kind === "queen" ? mark.strength : []));
  if (strengths.length <= 2 * n) return marks;
  const least = Math.max(1.6 * median(strengths), 0.7 * Math.max(...strengths));
  return marks.map((mark) => (mark && mark.strength > least ? mark : undefined));
}

function refusal(cause: string): QueensideError {
  return new QueensideError("unreadable", `${NO_PUZZLE} ${cause}`);
}
