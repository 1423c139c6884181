/** Where a cluster meets. */
export interface ClusterOptions {
  /** `redis://[[user]:password@]host[:port][/database]`, or `rediss://…` for TLS. */
  redis: string;
  /**
   * Keeps several counts apart on one server: up to 64 letters, digits, `.`, `_` and `-`. The
   * default is `default`.
   */
  name?: string | undefined;
  /** Aborting it stops the work, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called with a sentence for people when something happens, such as a lost connection. */
  onNote?: ((message: string) => void) | undefined;
}

/** Keeps one board's results. Redis only carries them, so this is what outlives a crash. */
export interface UnitStore {
  /** The work scheme that numbers its units, as `add` gave it. An empty store needs none. */
  readonly scheme: string | undefined;
  /** How many units it holds. */
  readonly size: number;
  /** The sum of their sums. */
  readonly sum: bigint;
  /** Whether it holds the unit. */
  has(unit: number): boolean;
  /** Keeps a unit that it does not yet hold. If it throws, the count stops and rejects. */
  add(unit: number, sum: bigint, scheme: string): void;
}

/** The options of `coordinate`. */
export interface CoordinateOptions extends ClusterOptions {
  /** Units that it holds are not done again. Without one, results are kept in memory only. */
  store?: UnitStore | undefined;
  /** Called about once a second. */
  onProgress?: ((progress: ClusterProgress) => void) | undefined;
}

/** The options of `work`. */
export interface WorkOptions extends ClusterOptions {
  /** How many threads to use. The default is one for each core. */
  threads?: number | undefined;
  /** Whether to wait for the next count when one is finished, rather than return. */
  stay?: boolean | undefined;
}

/** One worker process. */
export interface WorkerInfo {
  /** Its machine's name. */
  host: string;
  /** Its process id there. */
  pid: number;
  /** How many threads it works with. */
  threads: number;
  /** How many units it has summed since it started. */
  unitsDone: number;
}

/** How far a count has come. */
export interface ClusterProgress {
  /** The board's size. */
  n: number;
  /** The work scheme that numbers the units. */
  scheme: string;
  /** How many units the count has. */
  units: number;
  /** How many of them are stored. */
  unitsDone: number;
  /** The recent rate of all workers together. */
  unitsPerSecond: number;
  /** The time left at that rate, or `undefined` when there is no rate. */
  remainingMs: number | undefined;
  /** The workers that were heard from in the last few seconds. */
  workers: WorkerInfo[];
}

/**
 * What a cluster is doing.
 *
 * - `idle`: no count has been started.
 * - `running`: a count is under way.
 * - `paused`: its coordinator has gone, and it waits to be started again.
 * - `finished`: it has ended, and `count` is its result.
 */
export type ClusterStatus =
  | { state: "idle"; workers: WorkerInfo[] }
  | ({ state: "running" | "paused" } & ClusterProgress)
  | ({ state: "finished"; count: bigint } & ClusterProgress);
