import { Probe } from "./probe.js";
import type { Plan, Port, Timing } from "./protocol.js";

const MOST_FUEL = 2 ** 16;
/** The first part of a run is left out of the cost of a call, since its code is not yet compiled. */
const WARM_UP_SHARE = 1 / 3;

/** Times the real run. The only change to the program is a countdown at the top of each call. */
export class Stopwatch extends Probe<Timing> {
  private readonly timeMs: number;
  private readonly laps: { calls: number; ms: number }[] = [];
  private isCut = false;

  constructor(port: Port, plan: Plan<"timing">) {
    super(port, plan.seed, MOST_FUEL);
    this.timeMs = plan.timeMs;
  }

  protected get isInside(): boolean {
    return false;
  }

  result(): Timing {
    const { calls, laps } = this;
    const last = laps.at(-1) ?? { calls: 0, ms: 0 };
    const warm = laps.findLast(({ ms }) => ms <= WARM_UP_SHARE * last.ms) ?? last;
    const msPerCall = (last.ms - warm.ms) / Math.max(1, last.calls - warm.calls);
    // What the program does after its last call is no part of the search.
    const ms = Math.min(this.elapsedMs, last.ms + (calls - last.calls) * msPerCall);
    return { calls, ms, isFinished: !this.isCut, msPerCall };
  }

  protected tick(ms: number): void {
    this.laps.push({ calls: this.calls, ms });
    this.isCut = ms > this.timeMs;
    if (this.isCut) this.finish();
  }
}
