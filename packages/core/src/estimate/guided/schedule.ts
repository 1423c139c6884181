import { coprimeStep } from "../../base/coprime.js";
import type { StartBoard } from "./start-board.js";

/** A block of rows that the bulk fills between two rescalings. */
export interface Stage {
  /** How many rows it fills. */
  size: number;
  /** Neighbouring rows are filled this many turns apart, which spreads the queens out. */
  step: number;
  /** How many copies each path splits into. */
  copies: number;
  /** About what share of a replicate's work one copy of this stage is. */
  share: number;
}

/** How a replicate spends its work. Any schedule is unbiased: the numbers only tune the spread. */
export interface Schedule {
  stages: Stage[];
  endgameRows: number;
  /** For each number of rows left, the nodes to keep for each board that reaches the endgame. */
  widths: number[];
  /** The most nodes that one board keeps at one level, which bounds its time and memory. */
  mostKept: number;
}

/** The choices behind a schedule, for k rows left of the start board's K. All were found by measuring. */
interface Tuning {
  endgameRows: number;
  /** For each board that reaches it, a level keeps width × min(1, widestRows/k)³ nodes. */
  width: number;
  widestRows: number;
  /** Each stage multiplies k by about this. */
  shrink: number;
  /** About firstCopies × (K/k)^splitPower copies of a path get down to k rows. */
  firstCopies: number;
  splitPower: number;
}

/** The most nodes that one board keeps at one level. */
const MOST_KEPT = 1024;
/** The kernel has lanes for this many rows. */
const MOST_ENDGAME_ROWS = 64;
/** Filling an empty board takes about this share of its diagonals. */
const DIAGONALS_TAKEN = 0.55;
/** From here on a stage costs more, for its many lines, so the endgame starts sooner. */
const LARGE_SIZE = 200;
/** `endgameSquares` is how many free squares a row has when the endgame starts. */
const FOR_SMALL = { shrink: 0.9, splitPower: 1.25, endgameSquares: 3.5 };
const FOR_LARGE = { shrink: 0.92, splitPower: 0.9, endgameSquares: 4.8 };
/** Below this many rows, one path is too uneven for 30 of them to give a sound interval. */
const ONE_PATH_FROM_ROWS = 27;
/** The endgame takes whole groups of lanes: at least two, and at most this share of the rows. */
const ROWS_PER_GROUP = 8;
const MOST_ENDGAME_SHARE = 0.75;
/** The endgame's width is its rows cubed over `divisor`, within these bounds. */
const WIDTH = { divisor: 170, least: 4, most: 150 };
/** Levels with at most this many rows left always get the whole width. */
const LEAST_WIDEST_ROWS = 11;
/** A board is crowded below this many free squares a row, or below this share of them. */
const CROWDED = { squaresPerRow: 8, density: 0.3, width: 500 };
/** It is also crowded with at most this many rows left, if they are under half of all. */
const FEW_ROWS_LEFT = 24;
/** Steps of this share of a block keep rows that are filled one after another far apart. */
const GOLDEN_SECTION = 0.618;

export function tuningFor(start: StartBoard): Tuning {
  const { n, freeRows, density } = start;
  const { shrink, splitPower, endgameSquares } = n >= LARGE_SIZE ? FOR_LARGE : FOR_SMALL;
  const bulk = {
    shrink,
    splitPower,
    firstCopies: Math.max(1, (ONE_PATH_FROM_ROWS / freeRows) ** 2),
  };
  if (isCrowded(start))
    return { ...bulk, endgameRows: freeRows, width: CROWDED.width, widestRows: freeRows };

  const lastDensity = density * (1 - (DIAGONALS_TAKEN * freeRows) / n) ** 2;
  const roomy =
    ROWS_PER_GROUP * Math.max(2, Math.round(endgameSquares / lastDensity / ROWS_PER_GROUP));
  const endgameRows = Math.min(roomy, MOST_ENDGAME_ROWS, Math.floor(MOST_ENDGAME_SHARE * freeRows));
  return {
    ...bulk,
    endgameRows,
    width: Math.max(WIDTH.least, Math.min(WIDTH.most, endgameRows ** 3 / WIDTH.divisor)),
    widestRows: Math.max(LEAST_WIDEST_ROWS, endgameRows / 2),
  };
}

/** On such a board most paths die, and only the endgame sees dead ends coming. */
function isCrowded({ n, freeRows, density }: StartBoard): boolean {
  if (freeRows > MOST_ENDGAME_ROWS) return false;
  return (
    density * freeRows < CROWDED.squaresPerRow ||
    density < CROWDED.density ||
    (freeRows <= FEW_ROWS_LEFT && n > 2 * freeRows)
  );
}

export function makeSchedule(start: StartBoard, tuning: Tuning = tuningFor(start)): Schedule {
  const { endgameRows, width, widestRows } = tuning;
  return {
    stages: start.freeRows > endgameRows ? makeStages(start, tuning) : [],
    endgameRows,
    widths: Array.from(
      { length: endgameRows },
      (_, rows) => width * Math.min(1, widestRows / rows) ** 3,
    ),
    mostKept: MOST_KEPT,
  };
}

function makeStages({ n, freeRows }: StartBoard, tuning: Tuning): Stage[] {
  const { endgameRows, shrink, firstCopies, splitPower } = tuning;
  const stages: Stage[] = [];
  let paths = 1;
  let allWork = 0;
  for (let rows = freeRows; rows > endgameRows;) {
    const size = Math.min(rows - endgameRows, Math.ceil((1 - shrink) * rows));
    rows -= size;
    const copies = Math.max(1, Math.round((firstCopies * (freeRows / rows) ** splitPower) / paths));
    // Passes over each row's chunks of four columns, and over the lines.
    const work = rows * (n / 4) * (1 - (1 - rows / n) ** 4) + 2 * n;
    paths *= copies;
    allWork += paths * work;
    stages.push({ size, step: goldenStep(size), copies, share: work });
  }
  return stages.map((stage) => ({ ...stage, share: stage.share / allWork }));
}

function goldenStep(size: number): number {
  return coprimeStep(Math.max(1, Math.round(GOLDEN_SECTION * size)), size);
}
