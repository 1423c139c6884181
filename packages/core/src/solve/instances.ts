// Seeded classic boards of the three kinds that the research on completion uses.
import { QueensideError, withCommas } from "../base/errors.js";
import { requireWholeNumber } from "../base/options.js";
import { Random } from "../base/random.js";
import type { Board, Square } from "../board/board.js";
import { emptyBoard } from "../board/flat-board.js";
import { requireSize } from "../board/size.js";
import { Diagonals } from "./diagonals.js";
import { Solver } from "./solver.js";

/** What is drawn at random: blocked squares, queens, or whole diagonals to block. */
export type InstanceKind = "blocked" | "placed" | "diagonals";

/** A board's lists take about 100 bytes a square. */
const MOST_LISTED = 5_000_000;
const FRESH_STARTS = 20;
/** With k rows open, a start is given up after so many misses in a row for each of the k² squares. */
const MISSES_PER_SQUARE = 10;
const MOST_MISSES = 100_000;

const MAKERS = { blocked: blockSquares, placed: placeQueens, diagonals: blockDiagonals };

/** A random board. One that is `planted` was cut from a solution, and so is sure to have one. */
export type Instance = Required<Pick<Board, "n" | "queens" | "blocked">> & { planted?: true };

/** A random board with `amount` things of that kind, which may or may not have a solution. */
export function randomInstance(
  kind: InstanceKind,
  n: number,
  amount: number,
  seed: number,
): Instance {
  const random = new Random(requireWholeNumber("seed", seed, 0));
  requireAmount(kind, n, amount);
  return { n, queens: [], blocked: [], ...MAKERS[kind](n, amount, random) };
}

/** Refuses a size or an amount that no board of that kind can have. */
export function requireAmount(kind: InstanceKind, n: number, amount: number): void {
  requireSize(n);
  const most = { blocked: n * n, placed: n === 2 || n === 3 ? n - 1 : n, diagonals: 4 * n - 2 };
  requireListable(requireWholeNumber("amount", amount, 0, Math.max(0, most[kind])));
}

function blockSquares(n: number, amount: number, random: Random): Partial<Instance> {
  return { blocked: squaresAt(n, sample(n * n, amount, random)) };
}

function blockDiagonals(n: number, amount: number, random: Random): Partial<Instance> {
  const ofEachKind = Math.max(0, 2 * n - 1);
  const places = new Set<number>();
  for (const diagonal of sample(2 * ofEachKind, amount, random)) {
    const index = diagonal % ofEachKind;
    for (let row = Math.max(0, index - n + 1); row <= Math.min(index, n - 1); row++) {
      places.add(row * n + (diagonal < ofEachKind ? index - row : row - index + n - 1));
      requireListable(places.size);
    }
  }
  return { blocked: squaresAt(n, places) };
}

/** Each queen goes on a random free square. Where that keeps failing, they are part of a solution. */
function placeQueens(n: number, amount: number, random: Random): Partial<Instance> {
  for (let start = 0; start < FRESH_STARTS || n < 4; start++) {
    const places = placeAtRandom(n, amount, random);
    if (places) return { queens: squaresAt(n, places) };
    if (n > MOST_MISSES) break;
  }
  const request = { board: emptyBoard(n), first: false, seed: random.int32() >>> 0 };
  const { columns } = new Solver(request).runFor(Infinity) as { columns: Int32Array };
  const places = sample(n, amount, random).map((row) => row * n + columns[row]);
  return { queens: squaresAt(n, places), planted: true };
}

function placeAtRandom(n: number, amount: number, random: Random): number[] | undefined {
  const rows = new Int32Array(n).map((_, line) => line);
  const columns = rows.slice();
  const diagonals = new Diagonals(n);
  const places: number[] = [];
  for (let misses = 0; places.length < amount; misses++) {
    const open = n - places.length;
    if (misses > Math.min(MOST_MISSES, MISSES_PER_SQUARE * open ** 2)) return undefined;
    const [down, across] = [random.below(open), random.below(open)];
    if (!diagonals.isSafe(rows[down], columns[across])) continue;
    diagonals.toggle(rows[down], columns[across]);
    places.push(rows[down] * n + columns[across]);
    [rows[down], columns[across], misses] = [rows[open - 1], columns[open - 1], 0];
  }
  return places;
}

/** So many different numbers below `bound`. It draws those left out, where they are fewer. */
function sample(bound: number, howMany: number, random: Random): number[] {
  const drawn = new Set<number>();
  // One draw has only 32 bits, and a board can have more squares than that.
  const draw = (): number =>
    (random.below(bound) + (bound > 2 ** 32 ? random.below(2 ** 32) : 0)) % bound;
  while (drawn.size < Math.min(howMany, bound - howMany)) drawn.add(draw());
  if (2 * howMany < bound) return [...drawn];
  return Array.from({ length: bound }, (_, at) => at).filter((at) => !drawn.has(at));
}

function squaresAt(n: number, places: Iterable<number>): Square[] {
  return Array.from(Float64Array.from(places).sort(), (at) => [Math.floor(at / n), at % n]);
}

function requireListable(squares: number): void {
  if (squares <= MOST_LISTED) return;
  throw new QueensideError(
    "limit-exceeded",
    `A generated board can list at most ${withCommas(MOST_LISTED)} squares. Ask for a smaller size or amount.`,
  );
}
