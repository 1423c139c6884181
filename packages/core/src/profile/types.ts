import type { RunOptions } from "../base/options.js";
import type { EstimateTreeResult } from "../estimate/tree/types.js";
import type { EstimateWarning, Estimated } from "../estimate/types.js";
import type { RecordedTree } from "../search/recorded-tree.js";
import type { Plan, ProgramStep, RecordedCall, Report } from "./probe/protocol.js";
import type { SourceLine } from "./program-error.js";
import type { SourceFile } from "./source/parse.js";

/** One run of a program: its rewritten files, and what the probe in them is to do. */
export interface Task {
  plan: Plan;
  files: { name: string; text: string }[];
}

/** Starts a run somewhere that it can be stopped, and returns what stops it. */
export type Host = (task: Task, onReport: (report: Report) => void) => () => void;

/** A program's files, the main one first, and where to run them. */
export interface Program {
  files: readonly SourceFile[];
  host: Host;
}

/** Options of whatever runs a program. */
export interface ProgramOptions {
  /** The recursive function's name. The default is the one that does the searching. */
  function?: string | undefined;
  /** An expression such as `row === n`, tested as each call begins, in the function's own scope. */
  solution?: string | undefined;
  /** Fixes the random paths, and the program's `Math.random`. Without it, one is drawn. */
  seed?: number | undefined;
  /** How long the program may go without a recursive call before it is stopped. The default is 5,000. */
  patienceMs?: number | undefined;
}

/** What `profile` is doing. */
export interface ProfileProgress {
  stage: "surveying" | "timing" | "sampling";
}

/** Options of `profile`. With neither limit it takes a few seconds. */
export interface ProfileOptions extends ProgramOptions, RunOptions<ProfileProgress> {
  /** Take this many random paths. With a seed, that repeats all but the times. */
  trials?: number | undefined;
  /** Take paths for this long. */
  timeMs?: number | undefined;
}

/**
 * Why a program's figures cannot be trusted, however many paths are taken. More may be added.
 *
 * - `state-not-restored`: a forgotten undo, or a set of visited states.
 * - `memo`: results are kept, so that a call made again does less.
 * - `bound`: it prunes by the best result so far.
 * - `results-steer`: what calls return decides which are made next, as in alpha-beta.
 * - `too-deep`: a path met the depth limit.
 * - `lopsided`: the real run made more calls than the paths allow for.
 */
export type DoubtCode =
  "state-not-restored" | "memo" | "bound" | "results-steer" | "too-deep" | "lopsided";

/** A reason not to trust the figures, and the line to look at. */
export interface Doubt extends SourceLine {
  code: DoubtCode;
  message: string;
}

/** An estimated number of calls. A doubt makes it unreliable, and is then its warning. */
export interface EstimatedCalls extends Omit<Estimated, "warning"> {
  warning?: EstimateWarning | DoubtCode;
}

/** The predicted size of a program's whole tree of calls. `nodes` are calls. */
export interface ProfileResult extends Omit<
  EstimateTreeResult,
  "nodes" | "levels" | "solutions" | "caveat"
> {
  /** The function whose calls were counted. Of several that call each other, the first called. */
  function: string;
  /** It, and those that it calls and is called by. The calls of all are counted. */
  functions: string[];
  /** Other recursive functions that ran, and whose calls were not counted. */
  otherFunctions: string[];
  nodes: EstimatedCalls;
  levels: EstimatedCalls[];
  /** Present if `solution` was given. */
  solutions?: EstimatedCalls;
  /** The same as `nodes.reliable`. */
  reliable: boolean;
  doubt?: Doubt;
  /** Whether the tree was small enough to count, so that nothing but the time is an estimate. */
  exact: boolean;
  /** Whether the program was seen to stop before the end of its tree, as at a first solution. */
  stopsEarly: boolean;
  /** Whether the search calls `Math.random`, so that the figures are for one draw. */
  usesRandom: boolean;
  /** Set where every path gave the same figure, and a branch that none took could change it. */
  caveat?: "trials-agreed";
  /** What the program did when it was run for real and timed, for a moment. */
  realRun: { calls: number; ms: number; finished: boolean };
}

/** Options of `recordCalls`. */
export interface RecordOptions extends ProgramOptions {
  /** Keep this many calls, and stop the program at the next. The default is 10,000. */
  limit?: number | undefined;
  /** Let the program run to its end, and count the calls that are not kept. */
  countAll?: boolean | undefined;
  /** Also keep this many steps, a line at a time. The default is none. */
  steps?: number | undefined;
  /** Aborting it stops the program, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The calls that a program really made. */
export interface RecordedCalls extends RecordedTree {
  function: string;
  nodes: RecordedCall[];
  /** The calls at each depth: of those kept, or with `countAll` of the whole run. */
  levels: number[];
  /** How many of those passed the test `solution`. */
  solutions: number;
  steps: ProgramStep[];
  /** The start of what it printed to the console. */
  output: string;
}
