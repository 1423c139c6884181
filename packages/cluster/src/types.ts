// What callers give and get.
import type { RulesName } from "@queenside/core";
import type { UnitStore } from "@queenside/core/counting";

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

/** The options of `coordinate`. */
export interface CoordinateOptions extends ClusterOptions {
  /** Units that it holds are not done again. Without one, results are kept in memory only. */
  store?: UnitStore | undefined;
  /** Count a solution's rotations and reflections once. Only for an empty board. */
  fundamental?: boolean | undefined;
  /** Called about once a second. */
  onProgress?: ((progress: ClusterProgress) => void) | undefined;
}

/** The options of `work`. */
export interface WorkOptions extends ClusterOptions {
  /** How many threads to use. The default is one for each core. */
  threads?: number | undefined;
  /** Whether to wait for the next count when one is finished, rather than return. */
  stay?: boolean | undefined;
  /** Return once no count has been running for this long. The default is to wait for ever. */
  waitMs?: number | undefined;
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
  /** The board's rules, unless they are the classic ones. */
  rules?: RulesName;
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

/**
 * Why a cluster could not be used. Codes are stable; messages are for people and may change.
 *
 * - `unreachable`: no Redis server answered at the URL.
 * - `refused`: the server answered with an error, such as for a wrong password or a denied command.
 * - `incompatible`: the count uses a work scheme or a protocol that this release lacks.
 * - `busy`: another coordinator runs a count under the same name.
 */
export type ClusterErrorCode = "unreachable" | "refused" | "incompatible" | "busy";

/** The error thrown when a cluster cannot be used. It never holds a password. */
export class ClusterError extends Error {
  /** Always `ClusterError`. */
  override readonly name: string = "ClusterError";
  /** Why the cluster could not be used. */
  readonly code: ClusterErrorCode;

  constructor(code: ClusterErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
