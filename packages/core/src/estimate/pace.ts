import type { Batch } from "./sampler.js";

export const PROGRESS_EVERY_MS = 50;

/** Measures how fast trials go, from the first news of them, since setting up happens only once. */
export class Pace {
  private finished = 0;
  private readonly underWay = new Map<Batch, number>();
  private firstNews: { elapsedMs: number; done: number } | undefined;

  /** Trials done, counting the parts of those under way. */
  get done(): number {
    return [...this.underWay.values()].reduce((sum, part) => sum + part, this.finished);
  }

  advance(batch: Batch, done: number): void {
    this.underWay.set(batch, done);
  }

  finish(batch: Batch): void {
    this.underWay.delete(batch);
    this.finished += batch.trials;
  }

  msPerTrial(elapsedMs: number): number | undefined {
    const { done } = this;
    this.firstNews ??= { elapsedMs, done };
    const since = done - this.firstNews.done;
    return since > 0 ? (elapsedMs - this.firstNews.elapsedMs) / since : undefined;
  }
}
