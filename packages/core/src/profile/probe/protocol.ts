// What passes between the profiler and a probe, which runs inside the program's process or worker.
import type { TreeTotals } from "../../estimate/tree/tree-totals.js";
import type { RecordedNode } from "../../search/recorded-tree.js";

/** The global variable through which instrumented code reaches the probe. */
export const HOOKS = "__queenside";

/** For each kind of run: what its probe is told, and what it finds. */
export interface Runs {
  census: { plan: { recursionOf: number[]; timeMs: number }; result: Activity[] };
  survey: { plan: { failures: StandIn[]; timeMs: number }; result: Survey };
  timing: { plan: { timeMs: number }; result: Timing };
  sampling: { plan: SamplingPlan; result: Sample };
  recording: { plan: RecordingPlan; result: Recording };
}

export type RunKind = keyof Runs;
export type Plan<Kind extends RunKind = RunKind> = {
  [Each in Kind]: { kind: Each; seed: number } & Runs[Each]["plan"];
}[Kind];

/** What one recursion did in the first moments of a real run. */
export interface Activity {
  calls: number;
  recursed: boolean;
  /** Whether a call made several calls. */
  branched: boolean;
  /** Whether it was started from inside another recursion that branched. */
  isHelper: boolean;
  isRunning: boolean;
}

/**
 * What a skipped call returns: "nothing found". An object cannot cross to another run, so for one
 * this is `null`, and the first that the function returns there is used.
 */
export type StandIn = { value: unknown } | null;

/** What the real run did under one outermost call. */
export interface RootTrace {
  calls: number;
  /** A hash of the calls' depths, in order. */
  shape: number;
  isComplete: boolean;
}

export interface Survey {
  /** The outermost calls that ran before the time was up. */
  roots: RootTrace[];
  rootCount: number;
  firstFunction: number;
  deepest: number;
  /** For each function. */
  standIns: StandIn[];
  /** For each function, the places of its arguments that were objects of their own in every call. */
  ownArguments: number[][];
  /** Whether the search threw and the program carried on, as one that throws its answer does. */
  throwsToStop: boolean;
}

export interface Timing {
  calls: number;
  ms: number;
  isFinished: boolean;
  /** Measured late in the run, when the code is warm. */
  msPerCall: number;
}

export interface SamplingPlan {
  survey: Survey;
  trials: number | undefined;
  timeMs: number | undefined;
  maxDepth: number;
  hasStopFlag: boolean;
  /** Whether the text has already shown that sampling would mean nothing. */
  hasBound: boolean;
}

/** Calls that were counted one by one. */
export interface CallCounts {
  levels: number[];
  solutions: number;
}

export interface Sample {
  trials: number;
  totals: TreeTotals;
  walked: CallCounts;
  /** Whether `walked` is the whole tree. */
  isWhole: boolean;
  msPerWalkedCall: number;
  stopsEarly: boolean;
  truncated: boolean;
  usesRandom: boolean;
  /** What showed that the paths do not measure the real search. */
  flaw?: "state-changed" | "results-steer" | "roots-differ";
}

export interface RecordingPlan {
  names: string[];
  /** The line on which each function starts. */
  lines: number[];
  limit: number;
  countsAll: boolean;
  mostSteps: number;
}

/** One call of a recorded run. Its label holds its arguments: `solve(2, [1, 3])`. */
export interface RecordedCall extends RecordedNode {
  /** What it returned, as short text. It is missing for `undefined`, and if it never returned. */
  readonly returned?: string;
}

/** A moment of a recorded run. */
export interface ProgramStep {
  /** The line about to run, from 1. */
  line: number;
  /** The call that it is in, as a place in `nodes`. */
  call: number;
  /** How many calls have begun. */
  begun: number;
}

export interface Recording extends CallCounts {
  nodes: RecordedCall[];
  cut: boolean;
  steps: ProgramStep[];
  output: string;
}

export type Report =
  /** `isInside` says whether a recursive function is running. */
  | { type: "alive"; isInside: boolean }
  /** A result that will do, should the program never end. */
  | { type: "interim" | "result"; result: unknown }
  | { type: "failed"; failure: Failure };

export type Failure =
  | { cause: "threw" | "solution-threw" | "stand-in-threw"; text: string; stack: string }
  | { cause: "crashed"; text: string }
  | { cause: "too-many-roots" | "too-many-children" };

export const MOST_ROOTS = 100_000;

/** A probe's way out. */
export interface Port {
  send(report: Report): void;
  /** Stops the program where it stands. */
  halt(): never;
}
