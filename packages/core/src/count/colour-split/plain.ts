// The kernel's plain twin: the reference for tests and audits, and the fallback without SIMD.
import {
  EVEN,
  ODD,
  type Slice,
  type SplitBoard,
  type Tile,
  allLines,
  positionsOf,
} from "./lines.js";
import { hasWeight, weightOf } from "./weights.js";

/** A row that takes a queen of one colour. */
interface ColourRow {
  readonly row: number;
  /** The parity of its columns of that colour. */
  readonly parity: number;
  /** The shifts that turn those columns into the colour's diagonals, at most 32 each way. */
  readonly up: number;
  readonly down: number;
}

/** One colour's share of a slice: its rows in the order they are filled, and its even columns. */
export interface Colour {
  readonly rows: readonly ColourRow[];
  readonly evenColumns: number;
}

/** Sums a tile's weighted solutions, and reports the share done as it goes. */
export type TileSummer = (tile: Tile, report?: (share: number) => void) => bigint;

export function plainTileSummer(board: SplitBoard): TileSummer {
  return (tile, report) => {
    let sum = 0n;
    let pairs = 0;
    for (const evenRows of tile.evenRows) {
      for (const oddRows of tile.oddRows) {
        for (const evenColumns of tile.evenColumns) {
          sum += sumSlice(board, { evenRows, oddRows, evenColumns });
        }
        report?.(++pairs / (tile.evenRows.length * tile.oddRows.length));
      }
    }
    return sum;
  };
}

/** White first, then black on all the lines that white leaves. */
export function coloursOf(n: number, slice: Slice): [white: Colour, black: Colour] {
  const on = (parity: number, rows: number[]): ColourRow[] =>
    rows.map((row) => ({
      row,
      parity,
      up: (row + parity) >> 1,
      down: (n - 1 - row + parity) >> 1,
    }));
  const colour = (onEven: number[], onOdd: number[], evenColumns: number): Colour => ({
    rows: [...on(EVEN, onEven), ...on(ODD, onOdd)],
    evenColumns,
  });
  const { evenRows, oddRows, evenColumns } = slice;
  return [
    colour(positionsOf(evenRows, EVEN), positionsOf(oddRows, ODD), evenColumns),
    colour(
      positionsOf(oddRows ^ allLines(n, ODD), ODD),
      positionsOf(evenRows ^ allLines(n, EVEN), EVEN),
      evenColumns ^ allLines(n, EVEN),
    ),
  ];
}

/** How many placements a colour has, for each set of odd columns that they leave free. */
export function tallyColour({ n, open }: SplitBoard, colour: Colour): Float64Array {
  const { rows } = colour;
  const tallies = new Float64Array(allLines(n, ODD) + 1);
  const freeColumns = Int32Array.of(colour.evenColumns, allLines(n, ODD));

  const place = (depth: number, rising: number, falling: number): void => {
    if (depth === rows.length) {
      tallies[freeColumns[ODD]]++;
      return;
    }
    const { row, parity, up, down } = rows[depth];
    let safe = freeColumns[parity] & open[2 * row + parity] & ~(rising >> up) & ~(falling >> down);
    for (; safe !== 0; safe &= safe - 1) {
      const queen = safe & -safe;
      freeColumns[parity] ^= queen;
      place(depth + 1, rising | (queen << up), falling | (queen << down));
      freeColumns[parity] ^= queen;
    }
  };
  place(0, 0, 0);
  return tallies;
}

function sumSlice(board: SplitBoard, slice: Slice): bigint {
  if (!hasWeight(board, slice)) return 0n;
  const [white, black] = coloursOf(board.n, slice).map((colour) => tallyColour(board, colour));
  let sum = 0n;
  for (let whiteColumns = 0; whiteColumns < black.length; whiteColumns++) {
    const whites = white[whiteColumns ^ (white.length - 1)];
    const blacks = black[whiteColumns];
    if (whites === 0 || blacks === 0) continue;
    sum += BigInt(whites) * BigInt(blacks) * BigInt(weightOf(board, slice, whiteColumns));
  }
  return sum;
}
