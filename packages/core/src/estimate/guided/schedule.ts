import type { Opening } from "./opening.js";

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

/** The choices behind a schedule, for k rows left of the opening's K. All were found by measuring. */
export interface Tuning {
  endgameRows: number;
  /** The most nodes that a level keeps, for each board that reaches the endgame. */
  width: number;
  /** Each stage multiplies k by about this. */
  shrink: number;
  /** About (K/k)^splitPower copies of a path get down to k rows. */
  splitPower: number;
}

/** A level with k rows left above this keeps (WIDEST_ROWS/k)³ of the width. */
const WIDEST_ROWS = 11;
const MOST_KEPT = 1024;
const MOST_ENDGAME_ROWS = 64;
/** With no more free squares than this in a row, the endgame is the better guide from the start. */
const CROWDED_SQUARES = 7;
/** Filling an empty board takes about this share of its diagonals. */
const DIAGONALS_TAKEN = 0.55;
/** From here on a stage costs more, for its many lines, so the endgame starts sooner. */
const LARGE_SIZE = 200;

export function tuningFor({ n, freeRows, density }: Opening): Tuning {
  const isLarge = n >= LARGE_SIZE;
  const stages = { shrink: isLarge ? 0.92 : 0.9, splitPower: isLarge ? 0.9 : 1.25 };
  if (freeRows <= MOST_ENDGAME_ROWS && density * freeRows <= CROWDED_SQUARES) {
    return { ...stages, endgameRows: freeRows, width: 300 };
  }
  // The endgame starts at a given number of free squares to a row, in whole groups of lanes.
  const lastDensity = density * (1 - (DIAGONALS_TAKEN * freeRows) / n) ** 2;
  const roomy = 8 * Math.round((isLarge ? 4.8 : 3.5) / lastDensity / 8);
  const endgameRows = Math.min(MOST_ENDGAME_ROWS, Math.max(roomy, 8), Math.floor(0.75 * freeRows));
  return { ...stages, endgameRows, width: Math.max(4, endgameRows ** 3 / 170) };
}

export function makeSchedule(opening: Opening, tuning: Tuning = tuningFor(opening)): Schedule {
  const { endgameRows, width } = tuning;
  return {
    stages: opening.freeRows > endgameRows ? makeStages(opening, tuning) : [],
    endgameRows,
    widths: Array.from(
      { length: endgameRows },
      (_, rows) => width * Math.min(1, WIDEST_ROWS / rows) ** 3,
    ),
    mostKept: MOST_KEPT,
  };
}

function makeStages({ n, freeRows }: Opening, tuning: Tuning): Stage[] {
  const { endgameRows, shrink, splitPower } = tuning;
  const stages: Stage[] = [];
  let paths = 1;
  let allWork = 0;
  for (let rows = freeRows; rows > endgameRows;) {
    const size = Math.min(rows - endgameRows, Math.ceil((1 - shrink) * rows));
    rows -= size;
    const copies = Math.max(1, Math.round((freeRows / rows) ** splitPower / paths));
    // Passes over each row's chunks of four columns, and over the lines.
    const work = rows * (n / 4) * (1 - (1 - rows / n) ** 4) + 2 * n;
    paths *= copies;
    allWork += paths * work;
    stages.push({ size, step: goldenStep(size), copies, share: work });
  }
  return stages.map((stage) => ({ ...stage, share: stage.share / allWork }));
}

function goldenStep(size: number): number {
  let step = Math.max(1, Math.round(0.618 * size));
  while (greatestCommonDivisor(step, size) > 1) step++;
  return step;
}

function greatestCommonDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}
