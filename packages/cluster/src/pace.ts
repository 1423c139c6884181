import { MOST_UNITS_IN_JOB } from "./messages.js";

/** Long enough that the queue costs nothing, short enough that a lost job is no loss. */
const JOB_MS = 1000;
/** The weight of each new answer in the mean time of a unit. */
const SMOOTHING = 0.05;
const RATE_SPAN_MS = 30_000;
const RATE_SPAN_UNITS = 10;
const FIRST_ROUNDS_MS = 100;
const SHORTEST_ROUND_MS = 40;
const LONGEST_ROUND_MS = 500;
const LEAST_PATIENCE_MS = 3000;
const BLIND_PATIENCE_MS = 60_000;

/** How fast the work goes, and what follows from that. */
export class Pace {
  private answers = 0;
  private meanUnits = 0;
  private meanMs = 0;
  private readonly marks: { at: number; unitsDone: number }[] = [];

  learn(units: number, ms: number): void {
    if (units === 0) return;
    const weight = Math.max(SMOOTHING, 1 / ++this.answers);
    this.meanUnits += weight * (units - this.meanUnits);
    this.meanMs += weight * (ms - this.meanMs);
  }

  /** Jobs shrink towards the end, so that all threads finish together. */
  jobSize(unitsLeft: number, window: number): number {
    const timely = JOB_MS / (this.unitMs() ?? Infinity);
    return Math.max(1, Math.floor(Math.min(timely, unitsLeft / window, MOST_UNITS_IN_JOB)));
  }

  /** The time between two looks at the queue: about three for each job, since looking costs too. */
  roundMs(): number {
    if (this.answers === 0) return FIRST_ROUNDS_MS;
    return Math.min(LONGEST_ROUND_MS, Math.max(SHORTEST_ROUND_MS, this.meanMs / 3));
  }

  /** How long a job may run before an idle thread is given its units too. */
  patienceMs(units: number): number {
    const unitMs = this.unitMs();
    if (unitMs === undefined) return BLIND_PATIENCE_MS;
    return Math.max(LEAST_PATIENCE_MS, 3 * units * unitMs);
  }

  /** Takes a reading, and gives the recent rate in units a second. */
  rate(at: number, unitsDone: number, hasWorkers: boolean): number {
    const { marks } = this;
    if (!hasWorkers) marks.length = 0;
    marks.push({ at, unitsDone });
    const span = Math.max(RATE_SPAN_MS, RATE_SPAN_UNITS * (this.unitMs() ?? Infinity));
    while (marks[0].at < at - span) marks.shift();
    const [first] = marks;
    return at > first.at ? (1000 * (unitsDone - first.unitsDone)) / (at - first.at) : 0;
  }

  private unitMs(): number | undefined {
    return this.answers > 0 ? this.meanMs / this.meanUnits : undefined;
  }
}
