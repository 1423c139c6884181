// Two refinements of `solveNQueens`. They visit the same tree in the same order, with less work a node.

/** Remembers which columns and diagonals are in use, so that a test is three look-ups, not a scan. */
export function solveWithArrays(n: number): number[][] {
  const columnInUse = new Array<boolean>(n).fill(false);
  const fallingInUse = new Array<boolean>(2 * n).fill(false);
  const risingInUse = new Array<boolean>(2 * n).fill(false);
  const columns = new Array<number>(n).fill(-1);
  const found: number[][] = [];

  function fill(row: number): void {
    if (row === n) {
      found.push([...columns]);
      return;
    }
    for (let column = 0; column < n; column++) {
      const falling = row - column + n;
      const rising = row + column;
      if (columnInUse[column] || fallingInUse[falling] || risingInUse[rising]) continue;
      columns[row] = column;
      columnInUse[column] = fallingInUse[falling] = risingInUse[rising] = true;
      fill(row + 1);
      columnInUse[column] = fallingInUse[falling] = risingInUse[rising] = false;
    }
  }

  fill(0);
  return found;
}

/**
 * Keeps the attacked squares of the current row as bits, and so finds all its safe squares at once.
 * One row down, a diagonal attack is one column further along, which is a shift.
 */
export function solveWithBitMasks(n: number): number[][] {
  const wholeRow = 2 ** n - 1;
  const columns = new Array<number>(n).fill(-1);
  const found: number[][] = [];

  function fill(row: number, straight: number, falling: number, rising: number): void {
    if (row === n) {
      found.push([...columns]);
      return;
    }
    for (let safe = wholeRow & ~(straight | falling | rising); safe !== 0; safe &= safe - 1) {
      const queen = safe & -safe;
      columns[row] = 31 - Math.clz32(queen);
      fill(row + 1, straight | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
  }

  fill(0, 0, 0, 0);
  return found;
}
