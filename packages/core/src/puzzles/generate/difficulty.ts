/** How hard a puzzle is, by the hardest deduction that it needs. */
export type Difficulty = "easy" | "medium" | "hard";

/** The difficulties, the easiest first. */
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];
