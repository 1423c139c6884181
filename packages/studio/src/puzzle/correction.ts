import type { Board, Square } from "@queenside/core";
import { flattenBoard, regionName, squareName } from "@queenside/core/board";
import { type PictureReading, flawOf } from "@queenside/core/puzzles";
import type { Scene } from "../scene/index.js";
import { Store } from "../store/index.js";
import { plural } from "../wording/index.js";
import { includesSquare, union, without } from "./squares.js";

const MOST_DOUBTS_NAMED = 8;

/** What a square is made: a mark, or part of the region with this number. */
export type Brush = "queen" | "cross" | number;

interface CorrectionState extends Pick<
  PictureReading,
  "regions" | "queens" | "blocked" | "doubtful"
> {
  /** Why it cannot be played yet. */
  readonly problem: string | undefined;
  /** Why it would be no fair puzzle. */
  readonly flaw: string | undefined;
}

/** What was read from a screenshot, as the player corrects it. */
export class Correction extends Store<CorrectionState> {
  /** The regions that were seen, and any more that the board needs. */
  readonly regionBrushes: readonly number[];
  private readonly notes: readonly string[];

  constructor({ n, regions, queens, blocked, doubtful, notes }: PictureReading) {
    super({ ...judged(regions), queens, blocked, doubtful });
    const length = Math.max(n, new Set(regions.flat()).size);
    this.regionBrushes = Array.from({ length }, (_, region) => region);
    this.notes = notes;
  }

  /** What it holds now, and all that is in doubt. */
  describe(): string {
    const { regions, queens, blocked, doubtful, problem, flaw } = this.snapshot();
    const n = regions.length;
    const marks = `${plural(queens.length, "queen")} and ${plural(blocked.length, "cross", "crosses")}`;
    const doubts = doubtful.slice(0, MOST_DOUBTS_NAMED).map((square) => {
      const region = regionName(regions[square[0]][square[1]]);
      return `${squareName(n, square)} (${this.markOn(square) ?? "empty"}, region ${region})`;
    });
    if (doubtful.length > doubts.length) doubts.push(`and ${doubtful.length - doubts.length} more`);
    return [
      problem ?? `The picture shows a puzzle of size ${n}, with ${marks}.`,
      ...this.notes,
      ...(doubts.length > 0 ? [`Hard to make out, so check: ${doubts.join(", ")}.`] : []),
      ...(flaw ? [`${flaw} Is the whole board in the picture, and each region right?`] : []),
    ].join(" ");
  }

  /** The squares in doubt are marked. */
  scene(): Scene {
    const { regions, queens, blocked, doubtful } = this.snapshot();
    // The regions may be too many or too few for a board, so they are not checked.
    const board = { ...flattenBoard(regions.length), regions: Int32Array.from(regions.flat()) };
    return {
      board,
      queens: queens.map((square) => ({ square })),
      crosses: blocked.map((square) => ({ square })),
      marks: doubtful.map((square) => ({ square, tone: "bad" })),
      letters: true,
    };
  }

  markOn(square: Square): "queen" | "cross" | undefined {
    const { queens, blocked } = this.snapshot();
    if (includesSquare(queens, square)) return "queen";
    return includesSquare(blocked, square) ? "cross" : undefined;
  }

  /** A mark that is there already is taken off. */
  paint(square: Square, brush: Brush): void {
    const { regions, queens, blocked } = this.snapshot();
    const doubtful = without(this.snapshot().doubtful, [square]);
    if (typeof brush === "number") {
      const painted = regions.with(square[0], regions[square[0]].with(square[1], brush));
      return this.update({ ...judged(painted), doubtful });
    }
    const mark = this.markOn(square) === brush ? undefined : brush;
    this.update({
      doubtful,
      queens: (mark === "queen" ? union : without)(queens, [square]),
      blocked: (mark === "cross" ? union : without)(blocked, [square]),
    });
  }

  board(): Board {
    const { regions, queens, blocked } = this.snapshot();
    return { ...mapOf(regions), queens, blocked };
  }
}

/** A board with no gap in its regions' numbers. */
function mapOf(regions: readonly number[][]): Board {
  const used = [...new Set(regions.flat())].sort((first, second) => first - second);
  return { n: regions.length, regions: regions.map((row) => row.map((at) => used.indexOf(at))) };
}

function judged(regions: number[][]): Pick<CorrectionState, "regions" | "problem" | "flaw"> {
  const n = regions.length;
  const { size } = new Set(regions.flat());
  if (size === n) return { regions, problem: undefined, flaw: flawOf(mapOf(regions)) };
  const problem = `The picture seems to have ${plural(size, "region")}, but a board of size ${n} needs ${n}. Is the whole board in it?`;
  return { regions, problem, flaw: undefined };
}
