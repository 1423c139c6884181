import type { Opening } from "./opening.js";

/** A block of rows that the bulk fills between two rescalings. */
export interface Stage {
  /** How many scaling sweeps come first. */
  sweeps: number;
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

/** The constants behind a schedule, for k rows left of the opening's K. Found by measuring. */
export interface Tuning {
  endgameRows: number;
  /** Each stage multiplies k by about this. */
  shrink: number;
  /** About (K/k)^splitPower copies of a path get down to k rows. */
  splitPower: number;
  /** Scaling sweeps before the first stage, and before each later one. */
  firstSweeps: number;
  sweeps: number;
  /** A level keeps width × (widestRows/k)^widthPower nodes, and never more than width. */
  width: number;
  widestRows: number;
  widthPower: number;
}

const MOST_KEPT = 1024;
const MOST_ENDGAME_ROWS = 64;
/** How many free squares a line should have when the endgame starts on a crowded board. */
const ENDGAME_SQUARES = 4.8;
/** Filling an empty board takes about this share of its diagonals. */
const DIAGONALS_TAKEN = 0.55;

export function tuningFor({ n, freeRows, density }: Opening): Tuning {
  const usual = { shrink: 0.88, firstSweeps: 30, widestRows: 11, widthPower: 3 };
  const lastDensity = density * (1 - (DIAGONALS_TAKEN * freeRows) / Math.max(1, n)) ** 2;
  const endgameRows = Math.min(MOST_ENDGAME_ROWS, Math.round(ENDGAME_SQUARES / lastDensity));
  if (freeRows <= endgameRows) {
    const width = Math.min(300, 2 ** Math.max(2, freeRows / 2 - 2));
    return { ...usual, endgameRows, splitPower: 0, sweeps: 0, width };
  }
  return { ...usual, endgameRows, splitPower: 1.5, sweeps: freeRows < 200 ? 0 : 1, width: 20 };
}

export function makeSchedule(opening: Opening, tuning: Tuning = tuningFor(opening)): Schedule {
  const { width, widestRows, widthPower } = tuning;
  const endgameRows = Math.min(opening.freeRows, tuning.endgameRows);
  return {
    stages: opening.freeRows > endgameRows ? makeStages(opening, tuning) : [],
    endgameRows,
    widths: Array.from(
      { length: endgameRows },
      (_, rows) => width * Math.min(1, widestRows / rows) ** widthPower,
    ),
    mostKept: MOST_KEPT,
  };
}

function makeStages({ n, freeRows }: Opening, tuning: Tuning): Stage[] {
  const { endgameRows, shrink, splitPower, firstSweeps, sweeps } = tuning;
  const count = Math.max(1, Math.round(Math.log(endgameRows / freeRows) / Math.log(shrink)));
  const rowsAt = (index: number): number =>
    Math.round(freeRows * (endgameRows / freeRows) ** (index / count));
  let paths = 1;
  let allWork = 0;
  const stages = Array.from({ length: count }, (_, index) => {
    const left = rowsAt(index + 1);
    const size = rowsAt(index) - left;
    const copies = Math.max(1, Math.round((freeRows / left) ** splitPower / paths));
    // Passes over each row's chunks of four columns, and over the lines.
    const work = left * (n / 4) * (1 - (1 - left / n) ** 4) + 2 * n;
    paths *= copies;
    allWork += paths * work;
    return {
      sweeps: index === 0 ? firstSweeps : sweeps,
      size,
      step: goldenStep(size),
      copies,
      work,
    };
  });
  return stages.map(({ work, ...stage }) => ({ ...stage, share: work / allWork }));
}

function goldenStep(size: number): number {
  let step = Math.max(1, Math.round(0.618 * size));
  while (greatestCommonDivisor(step, size) > 1) step++;
  return step;
}

function greatestCommonDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}
