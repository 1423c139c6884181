import { countPerSquare } from "@queenside/core";
import { quickCount } from "../count/index.js";
import type { Position } from "../play/index.js";
import { LatestTask, Store, messageOf } from "../store/index.js";
import { openSource } from "./sources.js";

/** The largest board with a heat map, which has a number for every square. */
const MOST_MAPPED = 64;

/** An exact map meets every solution, so with more than this it is made from random ones. */
const MOST_MET = 400_000n;
const MOST_SAMPLED = 2000;
const SHOW_EVERY_MS = 100;

export interface HeatMapState {
  readonly status: "idle" | "running" | "done" | "failed";
  /** How many of the tallied solutions have a queen on each square, in reading order. */
  readonly tallies: Uint32Array;
  readonly solutions: number;
  /** Whether there are too many to list, so random ones are tallied, not all equally likely. */
  readonly sampled: boolean;
  readonly error: string | undefined;
}

/** Where the queens of one board's solutions stand. Above MOST_MAPPED it has failed at once. */
export class HeatMap extends Store<HeatMapState> {
  readonly position: Position;
  private readonly task = new LatestTask();

  constructor(position: Position) {
    const error = position.n > MOST_MAPPED ? `A heat map takes n up to ${MOST_MAPPED}.` : undefined;
    const tallies = new Uint32Array(0);
    super({ status: error ? "failed" : "idle", tallies, solutions: 0, sampled: false, error });
    this.position = position;
  }

  /** Does nothing if it is running or has ended. */
  async start(): Promise<void> {
    if (this.snapshot().status !== "idle") return;
    this.update({ status: "running" });
    await this.task.start(
      (signal) => this.tally(signal),
      (error) => this.update({ status: "failed", error: messageOf(error) }),
    );
  }

  stop(): void {
    this.task.cancel();
    if (this.snapshot().status === "running") this.update({ status: "idle" });
  }

  private async tally(signal: AbortSignal): Promise<void> {
    const total = await quickCount(this.position, { signal });
    if (total === undefined || total > MOST_MET) return this.sample(signal);
    const { perSquare } = await countPerSquare(this.position.board, { signal, threads: 1 });
    signal.throwIfAborted();
    const tallies = Uint32Array.from(perSquare.flat(), Number);
    this.update({ status: "done", tallies, solutions: Number(total) });
  }

  private async sample(signal: AbortSignal): Promise<void> {
    const { n } = this.position;
    const source = openSource(this.position, { order: "random", fundamental: false, signal });
    const tallies = new Uint32Array(n * n);
    let solutions = 0;
    let nextShowing = 0;
    for (let done = false; !done;) {
      const page = await source.next(1);
      signal.throwIfAborted();
      for (const columns of page.solutions) {
        columns.forEach((column, row) => tallies[row * n + column]++);
      }
      solutions += page.solutions.length;
      done = page.done || solutions >= MOST_SAMPLED;
      if (!done && performance.now() < nextShowing) continue;
      nextShowing = performance.now() + SHOW_EVERY_MS;
      const status = done ? "done" : "running";
      this.update({ status, tallies: tallies.slice(), solutions, sampled: true });
    }
  }
}
