import type { Square } from "@queenside/core";

/** Where a key moves the cursor, if it is one that does. */
export function movedBy(key: string, [row, column]: Square, n: number): Square | undefined {
  const page = Math.max(5, Math.ceil(n / 20));
  const targets: Record<string, Square> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [row - page, column],
    PageDown: [row + page, column],
    Home: [row, 0],
    End: [row, n - 1],
  };
  return Object.hasOwn(targets, key) ? keptOnBoard(targets[key], n) : undefined;
}

export function keptOnBoard([row, column]: Square, n: number): Square {
  const kept = (place: number): number => Math.max(0, Math.min(n - 1, place));
  return [kept(row), kept(column)];
}
