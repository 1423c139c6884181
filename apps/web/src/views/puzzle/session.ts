import { PuzzleSession } from "@queenside/studio/puzzle";

const KEY = "queenside-puzzles";

/** It outlives the view, so that leaving and coming back loses no undo. */
export const session = new PuzzleSession({
  read: () => localStorage.getItem(KEY) ?? undefined,
  write: (text) => localStorage.setItem(KEY, text),
});
