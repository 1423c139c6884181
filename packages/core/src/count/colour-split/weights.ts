// The symmetry weights of docs/counting.md. They are part of the stored scheme.
import { EVEN, type Slice, type SplitBoard, allLines, lineCount, mirror } from "./lines.js";

/** An even board's weights are 8 divided by 1, 2, 3 or 4, so they are kept three times too large. */
export function divisorOf({ n, symmetric }: SplitBoard): number {
  return symmetric && n % 2 === 0 ? 3 : 1;
}

/** The weight of a slice's solutions whose white queens are on these odd columns. */
export function weightOf(board: SplitBoard, slice: Slice, oddColumns: number): number {
  if (!board.symmetric) return 1;
  const { evenRows, oddRows, evenColumns } = slice;
  const width = lineCount(board.n, EVEN);

  if (board.n % 2 === 1) {
    const order = (kept: number, other: number): number => 1 + Math.sign(other - kept);
    return (
      order(evenRows, mirror(evenRows, width)) *
      order(evenColumns, mirror(evenColumns, width)) *
      order(evenRows, evenColumns)
    );
  }

  const sets = [evenRows, mirror(oddRows, width), evenColumns, mirror(oddColumns, width)];
  const keys = sets.map((lines) => Math.min(lines, lines ^ allLines(board.n, EVEN)));
  if (keys.some((key) => key < evenRows)) return 0;
  return 24 / keys.filter((key) => key === evenRows).length;
}

/** Whether any of a slice's solutions can have a weight. Odd column 1 alone has the largest key. */
export function hasWeight(board: SplitBoard, slice: Slice): boolean {
  return weightOf(board, slice, 1) > 0;
}
