const CHESSBOARD = 8;

/** Whether k squares, counted from 0, take each of the first k rows and columns. */
export function fillsItsSquare(rows: Int32Array, columns: Int32Array): boolean {
  return isPermutation(rows) && isPermutation(columns);
}

/** The size that chess names stand for when nothing else gives one. Both count from 0. */
export function impliedChessSize(ranks: Int32Array, files: Int32Array): number | undefined {
  if (fillsItsSquare(ranks, files)) return ranks.length;
  const fits = (position: number): boolean => position < CHESSBOARD;
  return ranks.every(fits) && files.every(fits) ? CHESSBOARD : undefined;
}

export function isPermutation(values: Int32Array): boolean {
  const seen = new Uint8Array(values.length);
  return values.every((value) => value >= 0 && value < values.length && seen[value]++ === 0);
}
