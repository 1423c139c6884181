import type { Board, Square } from "@queenside/core";
import type { PictureReading } from "@queenside/core/puzzles";
import { Store } from "../store/index.js";
import { pictureProblem } from "./picture.js";
import { includesSquare, union, without } from "./squares.js";

/** What a square is made: a mark, or part of the region with this number. */
export type Brush = "queen" | "cross" | number;

interface CorrectionState extends Pick<PictureReading, "regions" | "queens" | "blocked"> {
  /** Why it cannot be played yet. */
  readonly problem: string | undefined;
}

/** What was read from a screenshot, as the player corrects it. */
export class Correction extends Store<CorrectionState> {
  /** The regions that were seen, and any more that the board needs. */
  readonly regionBrushes: readonly number[];

  constructor({ n, regions, queens, blocked }: PictureReading) {
    super({ regions, queens, blocked, problem: pictureProblem(regions) });
    const length = Math.max(n, new Set(regions.flat()).size);
    this.regionBrushes = Array.from({ length }, (_, region) => region);
  }

  markOn(square: Square): "queen" | "cross" | undefined {
    const { queens, blocked } = this.snapshot();
    if (includesSquare(queens, square)) return "queen";
    return includesSquare(blocked, square) ? "cross" : undefined;
  }

  /** A mark that is there already is taken off. */
  paint(square: Square, brush: Brush): void {
    const { regions, queens, blocked } = this.snapshot();
    if (typeof brush === "number") {
      const painted = regions.with(square[0], regions[square[0]].with(square[1], brush));
      return this.update({ regions: painted, problem: pictureProblem(painted) });
    }
    const mark = this.markOn(square) === brush ? undefined : brush;
    this.update({
      queens: (mark === "queen" ? union : without)(queens, [square]),
      blocked: (mark === "cross" ? union : without)(blocked, [square]),
    });
  }

  /** The board, with no gap in its regions' numbers. */
  board(): Board {
    const { regions, queens, blocked } = this.snapshot();
    const used = [...new Set(regions.flat())].sort((first, second) => first - second);
    const renumbered = regions.map((row) => row.map((region) => used.indexOf(region)));
    return { n: regions.length, regions: renumbered, queens, blocked };
  }
}
