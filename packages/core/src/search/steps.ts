import type { Square } from "../board/board.js";
import type { Cursor } from "./cursor.js";

/** What one step of a search does. Only a replayed trace has a `mistake`. More kinds may come. */
export type StepKind =
  | "start"
  | "choose"
  | "reject"
  | "accept"
  | "place"
  | "solution"
  | "prune"
  | "exhausted"
  | "lift"
  | "mistake"
  | "done";

/** One step of a search, and what it costs. */
export interface Step {
  /** What it does. */
  readonly kind: StepKind;
  /** Its looks at memory: a square of the board, an entry of an array, or a row's count. */
  readonly checks: number;
  /** The row that is filled, chosen or found dead. */
  readonly row?: number | undefined;
  /** The square that is tried, or where a queen is placed or lifted. */
  readonly square?: Square | undefined;
  /** The queen who makes `square` unsafe. A blocked square is rejected without one. */
  readonly attacker?: Square | undefined;
}

/** A cursor that can tell what a search does at each node. */
export interface StepCursor extends Cursor {
  /**
   * The node's steps in order. A number stands for the whole search of that child. The list starts
   * with a step, and has a step between any two numbers.
   */
  steps(): readonly (Step | number)[];
}

/** The work of a search. */
export interface Counters {
  /** Boards visited, the starting one included. */
  nodes: number;
  /** Looks at a square, an array's entry or a row's count. */
  checks: number;
  /** Queens lifted. */
  backtracks: number;
  /** Solutions reached. */
  solutions: number;
}
