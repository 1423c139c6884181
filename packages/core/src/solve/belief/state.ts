/**
 * Everything that belief propagation knows of a board, as views of one buffer. Lines are numbered
 * as `FreeSquares` numbers them. The squares that are still free come first in their arrays.
 */
export interface BeliefState {
  /** At `SQUARES_LEFT` and `QUEENS_PLACED`. */
  readonly tallies: Int32Array;
  /** Four for each square: its row, column, falling diagonal and rising diagonal. */
  readonly lines: Int32Array;
  /** Four for each square: its odds of a queen, were it not on that line. */
  readonly messages: Float64Array;
  /** For each square, as of the last sweep: its odds of a queen. */
  readonly odds: Float64Array;
  /** For each line: its squares' messages added, and 1 more on a diagonal, which may stay empty. */
  readonly sums: Float64Array;
  /** For each line: its free squares, or a negative number once it has a queen. */
  readonly counts: Int32Array;
  /** Two for each queen, in the order of placing: her row and her column. */
  readonly queens: Int32Array;
}

export const SQUARES_LEFT = 0;
export const QUEENS_PLACED = 1;
/** This keeps a line's sum, which is changed by differences, far above its rounding errors. */
export const LEAST_REST = 1e-6;

/** The inner loops, which the SIMD kernel provides over a state. */
export interface BeliefLoops {
  readonly state: BeliefState;
  /** Brings each square's messages and odds up to date, in turn. */
  sweep(): void;
  /** Puts a queen on a square that no queen attacks. `propagate` must follow before a sweep. */
  place(square: number): void;
  /** Drops the attacked squares, and fills each row or column with one left. False at a dead end. */
  propagate(): boolean;
}

/** How large a state is. */
export interface StateSize {
  squares: number;
  lines: number;
  queens: number;
}

/** Makes a state in the buffer that `allocate` gives for so many bytes. */
export function layOut(
  { squares, lines, queens }: StateSize,
  allocate: (bytes: number) => ArrayBuffer,
): BeliefState {
  const buffer = allocate(56 * squares + 12 * lines + 8 * queens + 8);
  let offset = 0;
  const next = <View extends ArrayBufferView>(
    kind: new (buffer: ArrayBuffer, offset: number, length: number) => View,
    length: number,
  ): View => {
    const view = new kind(buffer, offset, length);
    offset += view.byteLength;
    return view;
  };
  // The widest entries come first, which keeps every view aligned.
  return {
    messages: next(Float64Array, 4 * squares),
    lines: next(Int32Array, 4 * squares),
    odds: next(Float64Array, squares),
    sums: next(Float64Array, lines),
    queens: next(Int32Array, 2 * queens),
    counts: next(Int32Array, lines),
    tallies: next(Int32Array, 2),
  };
}
