/**
 * A solution for an empty board of any size but 2 and 3, in O(n): two staircases of knight's
 * moves, through the odd columns and then the even ones. When n mod 6 is 2 or 3 they would meet on
 * a diagonal, and a few steps change places.
 */
export function construct(n: number): Int32Array {
  const columns = new Int32Array(n);
  const half = n >>> 1;
  for (let row = 0; row < n; row++) columns[row] = row < half ? 2 * row + 1 : 2 * (row - half);
  const odd = columns.subarray(0, half);
  const even = columns.subarray(half);
  if (n % 6 === 2) {
    even.set([2, 0]);
    moveToEnd(even.subarray(2), 1);
  } else if (n % 6 === 3) {
    moveToEnd(odd, 1);
    moveToEnd(even, 2);
  }
  return columns;
}

function moveToEnd(columns: Int32Array, howMany: number): void {
  const moved = columns.slice(0, howMany);
  columns.copyWithin(0, howMany);
  columns.set(moved, columns.length - howMany);
}
