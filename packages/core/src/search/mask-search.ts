// The host of kernel/backtrack, which walks whole trees under any rules.
import { lowBits } from "../base/bits.js";
import { instantiateKernel, takeKernelMemory } from "../base/webassembly.js";
import type { Square } from "../board/board.js";
import { base64, relaxedBase64 } from "../generated/backtrack-kernel.js";
import type { Rules } from "../rules/rules.js";

/** In the kernel's order. The first three keep a strategy's tree, and the rest only its solutions. */
const GOALS = ["top-row", "ahead", "fewest", "count", "tally", "list"] as const;
export type Goal = (typeof GOALS)[number];

/** A mask has a bit for each column. */
const MOST_MASKED = 32;

/** The rows and columns that have no queen, and a mask of each row's free squares. It is plain data. */
export interface MaskBoard {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly free: Int32Array;
}

/** Hears every few milliseconds of the latest steps and the share done. `false` stops the search. */
type CheckIn = (steps: number, share: number) => boolean | void;

type Region = "MASKS" | "NODES" | "PLACED" | "SOLUTIONS" | "SPARED" | "TALLIES";

interface Kernel extends Record<Region, { readonly value: number }> {
  readonly memory: WebAssembly.Memory;
  prepare(): void;
  search(size: number, goal: number, rows: number, columns: number): number;
  sortSolutions(): number;
  writeJson(words: number, stride: number, n: number, text: number): number;
}

let kernel: Kernel;
let checkIn: CheckIn | undefined;

/** The most open rows that a {@link MaskSearch} takes here: -1 where WebAssembly SIMD is missing. */
export function mostMasked(): number {
  if (kernel) return MOST_MASKED;
  const state = { checkIn: (steps: number, share: number) => checkIn?.(steps, share) !== false };
  const loaded =
    instantiateKernel<Kernel>(relaxedBase64, { state }) ??
    instantiateKernel<Kernel>(base64, { state });
  if (!loaded) return -1;
  takeKernelMemory(() => loaded.prepare());
  kernel = loaded;
  return MOST_MASKED;
}

export function maskBoard(
  lines: Omit<MaskBoard, "free"> & { isFree(row: number, column: number): boolean },
): MaskBoard {
  const { rows, columns } = lines;
  const maskOf = (row: number): number =>
    columns.reduce(
      (mask, column, bit) => (lines.isFree(row, column) ? mask | (1 << bit) : mask),
      0,
    );
  return { rows, columns, free: rows.map(maskOf) };
}

/** Searches of one board, which must have no more open rows than {@link mostMasked} gives. */
export class MaskSearch {
  private readonly board: MaskBoard;
  private readonly spared: Int32Array;

  constructor(rules: Rules, board: MaskBoard) {
    this.board = board;
    this.spared = sparedMasks(rules, board.rows, board.columns);
  }

  /**
   * Searches on from these queens, in open rows and columns. Gives the nodes at each depth below them,
   * down to the solutions, or `undefined` if the queens cannot stand or it was stopped.
   */
  run(goal: Goal, queens: readonly Square[], listener?: CheckIn): number[] | undefined {
    const { rows, columns, free } = this.board;
    const size = rows.length;
    const { buffer } = kernel.memory;
    new Int32Array(buffer, kernel.SPARED.value).set(this.spared);
    const open = size - queens.length;
    const masks = new Int32Array(buffer, kernel.MASKS.value + 4 * MOST_MASKED * open, MOST_MASKED);
    const placed = new Uint8Array(buffer, kernel.PLACED.value, MOST_MASKED);
    masks.fill(0).set(free);
    let [openRows, openColumns] = [lowBits(size), lowBits(size)];
    for (const queen of queens) {
      const [row, column] = [rows.indexOf(queen[0]), columns.indexOf(queen[1])];
      if (!((masks[row] >>> column) & 1)) return undefined;
      const entry = (row * size + column) * size;
      for (let other = 0; other < size; other++) masks[other] &= this.spared[entry + other];
      placed[row] = column;
      openRows ^= 1 << row;
      openColumns ^= 1 << column;
    }
    checkIn = listener;
    if (!kernel.search(size, GOALS.indexOf(goal), openRows, openColumns)) return undefined;
    return Array.from(new Float64Array(buffer, kernel.NODES.value, open + 1)).reverse();
  }

  /** After a run to tally: how many solutions use each square of the open rows, at `32 * row + column` by their indexes. */
  tallies(): Float64Array {
    return new Float64Array(
      kernel.memory.buffer,
      kernel.TALLIES.value,
      MOST_MASKED * this.board.rows.length,
    );
  }

  /** After a run to list: its solutions in order, each as an index into `columns` for each row. */
  picks(solutions: number): Uint8Array {
    const bytes = solutions * strideOf(this.board);
    return new Uint8Array(kernel.memory.buffer, kernel.sortSolutions(), bytes).slice();
  }
}

/** How far apart two solutions' picks lie: in whole vectors. */
export function strideOf({ rows }: MaskBoard): number {
  return rows.length > 16 ? 32 : 16;
}

/** Up to this size, a column and its comma fit the kernel's words of 32 bits. */
export const MOST_WRITTEN = 1000;
const TEXT_BYTES = 1 << 18;

/** Lines of JSON, in chunks, for the solutions that add these picks to the queens `placed`. */
export function* writeJson(
  board: MaskBoard,
  placed: Int32Array,
  picks: Uint8Array,
): Generator<Uint8Array> {
  const wordOf = (column: number): number =>
    [...`${column},`].reduceRight((word, digit) => (word << 8) | digit.charCodeAt(0), 0);
  const words = new Int32Array(MOST_MASKED + placed.length);
  words.set(board.columns.map(wordOf));
  words.set(placed.map(wordOf), MOST_MASKED);
  board.rows.forEach((row, index) => (words[MOST_MASKED + row] = index));
  const stride = strideOf(board);
  const bytesAtOnce = stride * Math.ceil(TEXT_BYTES / (4 * words.length));
  for (let from = 0; from < picks.length; from += bytesAtOnce) {
    const memory = new Uint8Array(kernel.memory.buffer);
    const some = picks.subarray(from, from + bytesAtOnce);
    const end = kernel.SOLUTIONS.value + some.length;
    const text = end + words.byteLength;
    memory.set(some, kernel.SOLUTIONS.value);
    memory.set(new Uint8Array(words.buffer), end);
    yield memory.slice(text, kernel.writeJson(end, stride, placed.length, text));
  }
}

/**
 * The rules as a table, for up to 32 of a board's rows and as many of its columns, known by their
 * indexes. At `(row * size + column) * size + otherRow` is the mask of the columns of that other row
 * which a queen on the square does not attack.
 */
export function sparedMasks(rules: Rules, rows: Int32Array, columns: Int32Array): Int32Array {
  const size = rows.length;
  const spared = new Int32Array(size ** 3).fill(lowBits(size));
  const forEachSquare = (visit: (square: number, row: number, column: number) => void): void =>
    rows.forEach((_, row) =>
      columns.forEach((_, column) => visit(row * size + column, row, column)),
    );
  for (const partition of rules.partitions) {
    const members = new Map<number, number[]>();
    const groupOf: number[][] = [];
    forEachSquare((square, row, column) => {
      const group = partition.groupOf(rows[row], columns[column]);
      if (!members.has(group)) members.set(group, new Array<number>(size).fill(0));
      (groupOf[square] = members.get(group)!)[row] |= 1 << column;
    });
    groupOf.forEach((masks, square) => {
      for (let row = 0; row < size; row++) spared[square * size + row] &= ~masks[row];
    });
  }
  for (const leap of rules.leaps) {
    forEachSquare((square, row, column) => {
      const down = rows.indexOf(rows[row] + leap.rows);
      const across = columns.indexOf(columns[column] + leap.columns);
      if (down >= 0 && across >= 0) spared[square * size + down] &= ~(1 << across);
    });
  }
  return spared;
}
