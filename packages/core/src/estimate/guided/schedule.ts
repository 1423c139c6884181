import { coprimeStep } from "../../base/coprime.js";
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

const MOST_KEPT = 1024;
const MOST_ENDGAME_ROWS = 64;
/** Filling an empty board takes about this share of its diagonals. */
const DIAGONALS_TAKEN = 0.55;
/** From here on a stage costs more, for its many lines, so the endgame starts sooner. */
const LARGE_SIZE = 200;

export function tuningFor(opening: Opening): Tuning {
  const { n, freeRows, density } = opening;
  const isLarge = n >= LARGE_SIZE;
  const bulk = {
    shrink: isLarge ? 0.92 : 0.9,
    splitPower: isLarge ? 0.9 : 1.25,
    // One path on a small board is too uneven for 30 of them to give a sound interval.
    firstCopies: Math.max(1, (27 / freeRows) ** 2),
  };
  if (isCrowded(opening))
    return { ...bulk, endgameRows: freeRows, width: 500, widestRows: freeRows };

  // The endgame starts at a given number of free squares to a row, in whole groups of lanes.
  const lastDensity = density * (1 - (DIAGONALS_TAKEN * freeRows) / n) ** 2;
  const roomy = Math.max(16, 8 * Math.round((isLarge ? 4.8 : 3.5) / lastDensity / 8));
  const endgameRows = Math.min(roomy, MOST_ENDGAME_ROWS, Math.floor(0.75 * freeRows));
  return {
    ...bulk,
    endgameRows,
    width: Math.max(4, Math.min(150, endgameRows ** 3 / 170)),
    widestRows: Math.max(11, endgameRows / 2),
  };
}

/** On such a board most paths die, and only the endgame sees dead ends coming. */
function isCrowded({ n, freeRows, density }: Opening): boolean {
  if (freeRows > MOST_ENDGAME_ROWS) return false;
  return density * freeRows < 8 || density < 0.3 || (freeRows <= 24 && n > 2 * freeRows);
}

export function makeSchedule(opening: Opening, tuning: Tuning = tuningFor(opening)): Schedule {
  const { endgameRows, width, widestRows } = tuning;
  return {
    stages: opening.freeRows > endgameRows ? makeStages(opening, tuning) : [],
    endgameRows,
    widths: Array.from(
      { length: endgameRows },
      (_, rows) => width * Math.min(1, widestRows / rows) ** 3,
    ),
    mostKept: MOST_KEPT,
  };
}

function makeStages({ n, freeRows }: Opening, tuning: Tuning): Stage[] {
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
  return coprimeStep(Math.max(1, Math.round(0.618 * size)), size);
}
