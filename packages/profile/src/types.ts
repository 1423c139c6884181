import type { EstimateWarning, Estimated } from "@queenside/core";
import type { RecordedNode, RecordedTree } from "@queenside/core/search";
import type { LanguageName } from "./languages/language.js";
import type { SourceLine } from "./program-error.js";

/** Options of whatever runs a program. */
export interface ProgramOptions {
  /** The recursive function's name. The default is the one that does the searching. */
  function?: string | undefined;
  /** An expression such as `row === n`, tested as each call begins, in the function's own scope. */
  solution?: string | undefined;
  /** Starts a file that has no call, in its own language, with `n` for the size. */
  call?: string | undefined;
  /** What sets the size, if the wrong thing is chosen: a variable's name, a line, or a `sizeFrom`. */
  sizeFrom?: string | undefined;
  /** The program's command line. */
  args?: readonly string[] | undefined;
  /** Its standard input, in every run. The default is none. */
  input?: string | Uint8Array | undefined;
  /** Fixes the sampling, and the program's own random numbers. Without it, one is drawn. */
  seed?: number | undefined;
  /** How long the program may go without a recursive call before it is stopped. The default is 5,000. */
  patienceMs?: number | undefined;
  /** Run Java, C or C++ even where the system has no way to keep it from your files. */
  allowUnconfined?: boolean | undefined;
  /** Aborting it stops the program, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** What `profile` is doing. */
export interface ProfileProgress {
  /** What it has begun to do. */
  stage: "preparing" | "running" | "sampling" | "timing" | "extrapolating";
  /** The size that it is at, if it has one. */
  size?: number | undefined;
}

/** How to measure a program. With neither limit, a size takes a few seconds. */
export interface MeasureOptions {
  /** Sample, and keep about this many calls at each depth. With a seed, that repeats all but the times. */
  trials?: number | undefined;
  /** Spend about this much CPU time on a size. */
  timeMs?: number | undefined;
  /** Called as each stage begins. */
  onProgress?: ((progress: ProfileProgress) => void) | undefined;
}

/** Options of `profile`. */
export interface ProfileOptions extends ProgramOptions, MeasureOptions {
  /** Sets the program's size, however it takes one. The default is the size that it has. */
  size?: number | undefined;
}

/**
 * Why a program's tree cannot be sampled. More may be added.
 *
 * - `state-not-restored`: a forgotten undo, or a set of visited states.
 * - `memo`: results are kept, so that a call made again does less.
 * - `bound`: it prunes by the best result so far.
 * - `results-steer`: what calls return decides which are made next, as in alpha-beta.
 * - `too-deep`: the tree goes on below the depth limit.
 * - `lopsided`: the real run made more calls than the samples allow for.
 */
export type DoubtCode =
  "state-not-restored" | "memo" | "bound" | "results-steer" | "too-deep" | "lopsided";

/** A reason not to sample, and the line to look at. */
export interface Doubt extends SourceLine {
  /** The kind of reason. */
  code: DoubtCode;
  /** The reason in words, with its line. */
  message: string;
}

/** A number of calls, with its 95% interval. */
export interface EstimatedCalls extends Omit<Estimated, "warning"> {
  /** Why it is not reliable. */
  warning?: EstimateWarning | DoubtCode;
}

/** CPU time on this machine, without the language's own start, and an interval for it. */
export interface CpuTime {
  /** The likeliest time. */
  ms: number;
  /** The lower end of the interval. */
  lowMs: number;
  /** The upper end. */
  highMs: number;
}

/**
 * How the figures were come by.
 *
 * - `counted`: the run ended, or each distinct call was counted once.
 * - `sampled`: from thinned runs.
 * - `extrapolated`: from smaller sizes.
 * - `at-most`: it stops at a solution, and had not. The interval runs from the real run to the whole tree.
 */
export type Basis = "counted" | "sampled" | "extrapolated" | "at-most";

/** The calls and the time of the run that a program really makes, at one size. */
export interface ProfileResult {
  /** The path that was given. */
  file: string;
  /** By the file's name, or else by its text. */
  language: LanguageName;
  /** Missing if nothing was found to set it. */
  size?: number;
  /** What was set, such as `N on line 3` or `its first input`. */
  sizeFrom?: string;
  /** The function whose calls were counted. Of several that call each other, the first called. */
  function: string;
  /** It, and those that it calls and is called by. The calls of all are counted. */
  functions: string[];
  /** Other recursive functions that ran, and whose calls were not counted. */
  otherFunctions: string[];
  /** How the figures were come by. */
  basis: Basis;
  /** The calls. If nothing can be predicted, they run from what the real run made to `"Infinity"`. */
  nodes: EstimatedCalls;
  /** How long the run takes. */
  time: CpuTime;
  /** Whether the intervals can be trusted. */
  reliable: boolean;
  /** Whether `basis` is `counted`. */
  exact: boolean;
  /** The calls at each depth, where they are known. With `at-most` they are the whole tree's. */
  levels: EstimatedCalls[];
  /** Present if `solution` was given, and they are known. */
  solutions?: EstimatedCalls;
  /** Why the tree cannot be sampled. A count is exact all the same. */
  doubt?: Doubt;
  /** Whether the program stops before the end of its tree, as at a first solution. */
  stopsEarly: boolean;
  /** What it would take if it went on. */
  wholeTree?: { nodes: EstimatedCalls; time: CpuTime };
  /** How many of the calls differ, where they repeat and a table would save the rest. */
  distinctCalls?: string;
  /** The files that it tried to change. None was changed. */
  wroteFiles?: string[];
  /** Whether it draws random numbers, so that the figures are for one draw. */
  usesRandom: boolean;
  /** The seed that was given or drawn. */
  seed: number;
  /** About how many calls were kept at each depth, over all thinned runs. */
  trials: number;
  /** The depth limit of sampling. */
  maxDepth: number;
  /** Whether the tree goes on below it. */
  truncated: boolean;
  /** What the program did when it was run for real. */
  realRun: { calls: number; ms: number; finished: boolean };
}

/** What to keep of a run. */
export interface RecordLimits {
  /** Sets the program's size. */
  size?: number | undefined;
  /** Keep this many calls, and stop the program at the next. The default is 10,000. */
  limit?: number | undefined;
  /** Let the program run to its end, and count the calls that are not kept. */
  countAll?: boolean | undefined;
  /** Also keep this many steps, a line at a time, in JavaScript and Python. The default is none. */
  steps?: number | undefined;
}

/** Options of `recordCalls`. */
export interface RecordOptions extends ProgramOptions, RecordLimits {}

/** One call of a recorded run. Its label holds its arguments, shortened: `solve(2, [1, 3])`. */
export interface RecordedCall extends RecordedNode {
  /** Its arguments as text, in up to 400 characters each. */
  readonly args: readonly string[];
  /** What it returned, as short text. It is missing if that was nothing, or it never returned. */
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

/** The calls that a program really made. */
export interface RecordedCalls extends RecordedTree {
  /** The function whose calls were recorded. */
  function: string;
  /** The size that it is at, if it has one. */
  size?: number;
  /** What set the size. */
  sizeFrom?: string;
  /** Each call, before those that it made. */
  nodes: RecordedCall[];
  /** The calls at each depth: of those kept, or with `countAll` of the whole run. */
  levels: number[];
  /** How many of those passed the test `solution`. */
  solutions: number;
  /** The lines that ran, if `steps` asked for them. */
  steps: ProgramStep[];
  /** The start of what it printed. */
  output: string;
  /** The files that it tried to change. None was changed. */
  wroteFiles: string[];
}
