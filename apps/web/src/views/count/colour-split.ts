import { type Square, solutions } from "@queenside/core";
import { queensOfColumns } from "@queenside/core/board";
import { allSquares, isDark } from "@queenside/studio/scene";

/** Solutions whose rows and columns can be filled in several ways on each colour. */
export const EXAMPLES: readonly (readonly number[])[] = [
  [2, 7, 1, 4, 11, 9, 6, 10, 3, 0, 8, 5],
  [1, 6, 2, 7, 10, 4, 9, 5, 0, 11, 3, 8],
  [3, 8, 6, 11, 0, 2, 7, 5, 10, 1, 9, 4],
];

interface ColourSplit {
  /** Every way to fill the light queens' rows and columns on light squares. */
  light: Square[][];
  dark: Square[][];
}

/** Keeps the queens of one colour where they are, and finds every way to place the others. */
export function splitByColour(columns: readonly number[]): ColourSplit {
  const n = columns.length;
  const placements = (dark: boolean): Square[][] => {
    const isOtherColour = (square: Square): boolean => isDark(n, ...square) !== dark;
    const queens = queensOfColumns(columns).filter(isOtherColour);
    const blocked = allSquares(n).filter((at) => isOtherColour(at) && columns[at[0]] !== at[1]);
    return Array.from(solutions({ n, queens, blocked }), (found) =>
      queensOfColumns(found).filter((square) => !isOtherColour(square)),
    );
  };
  return { light: placements(false), dark: placements(true) };
}
