import type { Job } from "../parallel/job.js";
import { resolveThreads } from "../parallel/pool.js";
import { runAll } from "../parallel/run.js";
import type { CountPlan } from "./plan.js";
import { MOST_COUNTED_IN_PLACE, type WorkOptions, schemeNamed } from "./planning.js";

export interface SumOptions extends WorkOptions {
  /** Use the scheme's plain twin. */
  plain?: boolean | undefined;
  onUnit: (unit: number, sum: bigint) => void;
  /** Called with the units done so far, parts of those in hand included, and those finished. */
  onPartial?: ((done: number, finished: number) => void) | undefined;
}

/** From this size, one unit takes a good part of a second, or more. */
export const LEAST_WITH_SLOW_UNITS = 24;

const REPORT_MS = 100;

/** Takes a unit's number, reports the share of it done, and gives its sum. */
export const unitJob: Job<{ plan: CountPlan; plain: boolean }, number, bigint, number> = {
  name: "sum a unit",
  prepare({ plan, plain }) {
    const scheme = schemeNamed(plan.scheme);
    const sum = plain ? scheme.plainSummer(plan.board) : scheme.fastSummer(plan.board);
    let nextReport = 0;
    return (unit, report) =>
      sum(unit, (share) => {
        if (performance.now() < nextReport) return;
        nextReport = performance.now() + REPORT_MS;
        report(share);
      });
  },
};

/** Sums units on workers. They are drawn one at a time, so there may be any number of them. */
export async function sumUnits(
  plan: CountPlan,
  units: Iterable<number>,
  { threads, signal, plain = false, onUnit, onPartial }: SumOptions,
): Promise<void> {
  const workers = resolveThreads(threads);
  const shares = new Map<number, number>();
  let finished = 0;
  const tell = (): void =>
    onPartial?.(
      [...shares.values()].reduce((a, b) => a + b, finished),
      finished,
    );

  await runAll(unitJob, { plan, plain }, units, {
    threads: plan.board.n <= MOST_COUNTED_IN_PLACE ? 0 : workers,
    // A second unit in each queue hides the wait for the next, but lengthens the last one's tail.
    depth: plan.board.n < LEAST_WITH_SLOW_UNITS && plan.units >= 8 * workers ? 2 : 1,
    signal,
    onReport: (share, unit) => {
      shares.set(unit, share);
      tell();
    },
    onOutput: (sum, unit) => {
      shares.delete(unit);
      finished++;
      onUnit(unit, sum);
      tell();
    },
  });
}
