import type { Difficulty, PuzzleKind } from "@queenside/core/puzzles";

/** What puzzle to make. */
export interface Order {
  readonly kind: PuzzleKind;
  readonly n: number;
  readonly difficulty: Difficulty;
  readonly seed?: number;
}

/** From Sunday. As in a newspaper, they get harder through the week. */
const WEEK: readonly (readonly [n: number, difficulty: Difficulty])[] = [
  [9, "hard"],
  [7, "easy"],
  [8, "easy"],
  [7, "medium"],
  [8, "medium"],
  [9, "medium"],
  [8, "hard"],
];

/** The day where the player is, such as `2026-12-25`. */
export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** A day's puzzle has the date's digits for its seed. */
export function orderOfDay(day: string): Order {
  const [n, difficulty] = WEEK[new Date(day).getUTCDay()];
  return { kind: "regions", n, difficulty, seed: Number(day.replaceAll("-", "")) };
}
