export { type Brush, Correction } from "./correction.js";
export type { Order } from "./daily.js";
export type { Content, Deal, Game } from "./game.js";
export type { Keeper } from "./saves.js";
export { puzzleScene } from "./scene.js";
export { PuzzleSession, type SessionState } from "./session.js";
export { puzzleSheet } from "./sheet.js";
export { includesSquare } from "./squares.js";
export { describeDeal, formatClock, standingOf } from "./wording.js";
