import type { Square } from "@queenside/core";

export function includesSquare(squares: readonly Square[], [row, column]: Square): boolean {
  return squares.some((square) => square[0] === row && square[1] === column);
}

export function without(squares: readonly Square[], others: readonly Square[]): Square[] {
  return squares.filter((square) => !includesSquare(others, square));
}

export function union(squares: readonly Square[], others: readonly Square[]): Square[] {
  return [...without(squares, others), ...others];
}
