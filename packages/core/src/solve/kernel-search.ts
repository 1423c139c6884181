import { Random } from "../base/random.js";
import { instantiateKernel, takeKernelMemory } from "../base/webassembly.js";
import type { Square } from "../board/board.js";
import { base64 } from "../generated/completion-kernel.js";
import { type CompletionSearch, type SearchState, stepsPerSlice } from "./completion-search.js";
import { type FreeSquares, listFreeSquares } from "./free-squares.js";
import type { Remainder } from "./open-board.js";
import { PlainSearch } from "./plain-search.js";

/** The exports of kernel/completion. */
interface Kernel {
  prepare(lines: number, diagonals: number, squares: number, planes: number): void;
  addLine(freeSquares: number): void;
  addSquare(row: number, column: number, falling: number, rising: number): void;
  start(): void;
  advance(budget: number, stopAtCompletion: boolean): number;
  squareInLine(line: number): number;
  share(): number;
  depth(): number;
  squareTriedAt(level: number): number;
  untriedAt(level: number): number;
  untriedSquareAt(level: number, index: number): number;
  readonly steps: { readonly value: number };
  readonly found: { readonly value: number };
}

const STATES: readonly SearchState[] = ["paused", "found", "exhausted"];
const LANES = 16;
// The kernel counts a line's squares in a byte, and numbers all squares in 16 bits.
const MOST_IN_A_LINE = 255;
const MOST_SQUARES = 0xffff;
const MOST_QUEENS = 1024;
const MOST_TABLE_BYTES = 32 * 2 ** 20;
/** Chance adds up to this many attacks to a square, so that each restart goes its own way. */
const SWAY = 12;

/** The chance that a search adds to each square's attacks: drawn as it opens, or beforehand. */
export type Sways = Random | Uint8Array;

export function drawSways(squares: number, random: Random): Uint8Array {
  const sways = new Uint8Array(squares);
  for (let square = 0; square < squares; square++) sways[square] = random.below(SWAY);
  return sways;
}

/** Listing opens thousands of short searches, and an instance is dearer to make than its tables. */
const idleKernels: Kernel[] = [];

/** The kernel's search where it can serve, and else the plain one. */
export function openSearch(remainder: Remainder, random?: Random): CompletionSearch {
  return openKernelSearch(remainder, random) ?? new PlainSearch(remainder);
}

/**
 * The completion search in WebAssembly SIMD, or `undefined` where that is missing or the board is
 * too roomy for its tables. Lines try their least attacking squares first, as chance sways it.
 */
export function openKernelSearch(
  remainder: Remainder,
  sways?: Sways,
): CompletionSearch | undefined {
  if (remainder.size === 0 || remainder.size > MOST_QUEENS) return undefined;
  const squares = listFreeSquares(remainder, MOST_SQUARES);
  if (!squares) return undefined;
  const { onLine } = squares;
  const lines = Array.from({ length: 2 * remainder.size }, (_, line) => line);
  lines.sort((first, second) => onLine[second] - onLine[first]);
  if (onLine[lines[0]] > MOST_IN_A_LINE) return undefined;
  let planes = 0;
  for (let first = 0; first < lines.length; first += LANES) {
    planes += Math.max(1, Math.ceil(onLine[lines[first]] / 8));
  }
  if (planes * LANES * (onLine.length + remainder.size) > MOST_TABLE_BYTES) return undefined;
  const kernel = idleKernels.pop() ?? instantiateKernel<Kernel>(base64);
  return kernel && new KernelSearch(kernel, remainder, squares, { lines, planes }, sways);
}

interface Layout {
  /** The rows and columns in the kernel's order: the roomiest first. */
  lines: number[];
  planes: number;
}

class KernelSearch implements CompletionSearch {
  readonly stepCost: number;
  private readonly kernelLineOf: Int32Array;
  /** The board's row and column of each of the kernel's squares. */
  private readonly rowOf: Int32Array;
  private readonly columnOf: Int32Array;

  constructor(
    private readonly kernel: Kernel,
    remainder: Remainder,
    squares: FreeSquares,
    { lines, planes }: Layout,
    sways: Sways | undefined,
  ) {
    const { count, onLine, row, column, falling, rising } = squares;
    this.stepCost = planes;
    const kernelLineOf = (this.kernelLineOf = new Int32Array(lines.length));
    this.rowOf = new Int32Array(count);
    this.columnOf = new Int32Array(count);

    takeKernelMemory(() =>
      kernel.prepare(lines.length, onLine.length - lines.length, count, planes),
    );
    lines.forEach((line, index) => {
      kernelLineOf[line] = index;
      kernel.addLine(Math.max(1, onLine[line]));
    });
    leastAttackingFirst(squares, sways).forEach((square, index) => {
      this.rowOf[index] = remainder.rows[row[square]];
      this.columnOf[index] = remainder.columns[column[square] - remainder.size];
      const [rowLine, columnLine] = [kernelLineOf[row[square]], kernelLineOf[column[square]]];
      kernel.addSquare(rowLine, columnLine, falling[square], rising[square]);
    });
    kernel.start();
  }

  get steps(): number {
    return this.kernel.steps.value;
  }

  get found(): number {
    return this.kernel.found.value;
  }

  get depth(): number {
    return this.kernel.depth();
  }

  advance(steps: number, stopAtCompletion: boolean): SearchState {
    return STATES[this.kernel.advance(Math.min(steps, stepsPerSlice(this)), stopAtCompletion)];
  }

  completion(): number[] {
    const { kernel, kernelLineOf, columnOf } = this;
    const completion: number[] = [];
    for (let row = 0; row < kernelLineOf.length / 2; row++) {
      completion.push(columnOf[kernel.squareInLine(kernelLineOf[row])]);
    }
    return completion;
  }

  share(): number {
    return this.kernel.share();
  }

  queenAt(level: number): Square | undefined {
    const square = this.kernel.squareTriedAt(level);
    return square < 0 ? undefined : [this.rowOf[square], this.columnOf[square]];
  }

  untriedAt(level: number): number {
    return this.kernel.untriedAt(level);
  }

  untriedSquareAt(level: number, index: number): Square {
    const square = this.kernel.untriedSquareAt(level, index);
    return [this.rowOf[square], this.columnOf[square]];
  }

  close(): void {
    idleKernels.push(this.kernel);
  }
}

function leastAttackingFirst(squares: FreeSquares, sways: Sways | undefined): Uint32Array {
  const { count, onLine, row, column, falling, rising } = squares;
  const drawn = sways instanceof Random ? drawSways(count, sways) : sways;
  const keys = new Uint32Array(count);
  for (let square = 0; square < count; square++) {
    const straight = onLine[row[square]] + onLine[column[square]];
    const slanted = onLine[falling[square]] + onLine[rising[square]];
    keys[square] = ((straight + slanted + (drawn?.[square] ?? 0)) << 16) | square;
  }
  return keys.sort().map((key) => key & MOST_SQUARES);
}
