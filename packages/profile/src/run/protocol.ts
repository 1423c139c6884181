// What passes between the engine and a guest: the few lines, in the program's own language, that
// run it. A guest only counts and times. It serves plan after plan, and each runs the program afresh.

/** A guest in a process reads a plan from each line of its input, and writes this before a message. */
export const MESSAGE_MARK = "\u0001queenside ";

/**
 * One run of a program, from its first line. Only calls of `functions` count as calls.
 *
 * - `plain` counts calls, and otherwise runs at the program's own speed.
 * - `watch` also follows their depth, and may record, skip and thin them.
 * - `merge` looks each call up in a table, by its arguments, and skips those that it knows.
 */
export interface Plan {
  mode: "plain" | "watch" | "merge";
  /** Places in `Instrumenting.functions`. */
  functions: number[];
  /** The value of `Language.sizeExpression`, and of `n` in `Instrumenting.call`. */
  size: number;
  args: string[];
  input: string;
  /** Seeds the program's own random numbers, where the language allows. */
  seed: number;
  /** The run is stopped at a call, once it has taken this much CPU time or made this many calls. */
  limitMs: number;
  limitCalls: number;
  /** How many characters of its standard output to report. */
  keepOutput: number;
  /** The run is stopped once it has printed more than this. 0 is no limit. */
  mostOutput: number;

  // The rest is for `watch`. A call that is skipped is still counted. It returns "nothing found":
  // (a shallow copy of) the first value that its function returned in this run, or else a zero.

  /** How many calls to list in `Report.trace`. */
  trace: number;
  /** The characters to give to each argument and returned value there. With 0 they are left out. */
  room: number;
  /** How many `Report.steps` to keep. Only guests that run in a page need to. */
  steps: number;
  /** The calls to skip, by their place in this run from 0, in rising order. */
  skip: number[];
  /** Calls at this depth or deeper are skipped. */
  cutDepth: number;
  /** Whether calls that ran return "nothing found" too, so that no solution ends the search. */
  hidesResults: boolean;
  /**
   * Thinning. A call inherits its caller's weight w, or 1, and adds it to `levels[depth]`. Then, if
   * `weights` is not empty and its function has returned before:
   *
   *     p = min(1, w / weights[min(depth, last)]) * min(1, crowd / max(1, kept[depth]))
   *     if p < 1:
   *       mass[depth] += p, hits = 0           // mass starts at 0, and next at random()
   *       while next[depth] < mass[depth]: hits++, next[depth] = floor(next[depth]) + 1 + random()
   *       if hits == 0: skip the call, else w *= hits / p
   *
   * One point in each unit of mass keeps the number of survivors steady, as coin tosses would not.
   */
  weights: number[];
  crowd: number;
  /** Seeds the `random()` of thinning, which is not the program's. */
  draw: number;
  /**
   * A call that is kept at this depth runs its subtree as in `plain`, timed: a burst. After
   * `burstCalls` calls, the rest of that subtree is skipped. -1 is no depth.
   */
  burstDepth: number;
  burstCalls: number;
}

/** Its depth, function, whether it is a solution, its arguments, and what it returned, if anything. */
export type TracedCall = [number, number, boolean, string[], string | null];

/** What a run did. A guest may leave out whatever its mode does not fill. */
export interface Report {
  /** `finished` includes a call of `exit`. `mismatch` is for `merge`. */
  ending: "finished" | "limit" | "flood" | "failed" | "mismatch";
  failure?: Failure;
  /** The calls that began, skipped ones too. The call that meets a limit is not among them. */
  calls: number;
  /** CPU time, from the program's first line. */
  ms: number;
  output: string;
  /** What `Instrumenting.call` returned, as JSON where it can be, within `keepOutput` characters. */
  returned?: string;
  /** The files that it tried to write or delete. */
  wroteFiles: string[];

  /** For each depth: the sum of the weights, the calls that began, and those that were not skipped. */
  levels: number[];
  seen: number[];
  kept: number[];
  /** The sum of the weights of the calls that passed `Instrumenting.solution`. */
  solutions: number;
  trace: TracedCall[];
  /** The line about to run, the place in `trace` of its call, and how many calls have begun. */
  steps: [number, number, number][];
  /** The calls and the CPU time of each. */
  bursts: [number, number][];

  /**
   * For `merge`, the calls (and `solutions`) that a real run would make. The key of a call is its
   * function, its numbers, characters and booleans, and the length of each string or collection.
   * The table holds the calls and solutions under a key, and its returned value. The 1st, 2nd, 4th,
   * 8th… call with a key runs, and if its calls differ from the table's the run ends as `mismatch`.
   */
  total: number;
  /** The number of keys. */
  distinct: number;
}

export interface Failure {
  /** `overflow` is of the stack. `denied` is a write, or a process, that confinement refused. */
  kind: "syntax" | "threw" | "overflow" | "memory" | "denied";
  /** As the language puts it: `IndexError: list index out of range`. */
  text: string;
  /** The innermost line of the user's own, if known. The file is the main one unless named. */
  line?: number;
  file?: string;
  /** Whether a watched call was running. */
  isInside?: boolean;
}

/** A guest says `alive` at least every 200 ms or so while calls are being made. */
export type Message = "alive" | (Partial<Report> & Pick<Report, "ending">);
