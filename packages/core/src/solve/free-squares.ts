import type { Remainder } from "./open-board.js";

/**
 * A remainder's free squares, each as its four lines. Rows are lines 0 to size − 1, the columns
 * come next, and then the diagonals that have a free square.
 */
export interface FreeSquares {
  readonly count: number;
  readonly row: number[];
  readonly column: number[];
  readonly falling: number[];
  readonly rising: number[];
  /** How many free squares each line has. */
  readonly onLine: number[];
}

/** The four lists of lines, in the order in which they are swept. */
export function linesOfSquares({ row, column, falling, rising }: FreeSquares): number[][] {
  return [row, column, falling, rising];
}

/** The search, each restart, the weights and the descents all ask for the same list. */
const listed = new WeakMap<Remainder, FreeSquares>();

/** Lists them in reading order, unless there are more than `most`. */
export function listFreeSquares(remainder: Remainder, most: number): FreeSquares | undefined {
  const squares = listed.get(remainder) ?? listAfresh(remainder, most);
  if (!squares || squares.count > most) return undefined;
  listed.set(remainder, squares);
  return squares;
}

function listAfresh(remainder: Remainder, most: number): FreeSquares | undefined {
  const { rows, columns, size } = remainder;
  const [row, column, falling, rising]: number[][] = [[], [], [], []];
  const onLine = new Array<number>(2 * size).fill(0);
  const lineOfDiagonal = new Map<number, number>();
  const countOn = (line: number): number => {
    onLine[line]++;
    return line;
  };
  const countOnDiagonal = (key: number): number => {
    let line = lineOfDiagonal.get(key);
    if (line === undefined) lineOfDiagonal.set(key, (line = onLine.push(0) - 1));
    return countOn(line);
  };

  for (let down = 0; down < size; down++) {
    for (let across = 0; across < size; across++) {
      if (!remainder.isFree(rows[down], columns[across])) continue;
      row.push(countOn(down));
      column.push(countOn(size + across));
      falling.push(countOnDiagonal(2 * (rows[down] - columns[across])));
      rising.push(countOnDiagonal(2 * (rows[down] + columns[across]) + 1));
    }
    if (row.length > most) return undefined;
  }
  return { count: row.length, row, column, falling, rising, onLine };
}
