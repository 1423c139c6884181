import type { Activity, Plan, Port } from "./protocol.js";
import { type Frame, RealRun } from "./real-run.js";

/** Runs a program that has several recursions for a moment, to see which of them is the search. */
export class Census extends RealRun<Activity[], { hasChild: boolean }> {
  private readonly plan: Plan<"census">;
  private readonly activities: Activity[] = [];
  /** For each recursion, the others that it was started from. */
  private readonly callers: Set<number>[] = [];

  constructor(port: Port, plan: Plan<"census">) {
    super(port, plan.seed);
    this.plan = plan;
    for (const index of plan.recursionOf) {
      this.activities[index] = {
        calls: 0,
        recursed: false,
        branched: false,
        isHelper: false,
        isRunning: false,
      };
      this.callers[index] = new Set();
    }
  }

  result(): Activity[] {
    const { activities, plan } = this;
    for (let frame = this.current; frame; frame = frame.parent) {
      activities[plan.recursionOf[frame.id]].isRunning = true;
    }
    return activities.map((activity, index) => ({
      ...activity,
      isHelper: [...this.callers[index]].some((caller) => activities[caller].branched),
    }));
  }

  protected begin(frame: Frame<{ hasChild: boolean }>): void {
    const { recursionOf } = this.plan;
    const index = recursionOf[frame.id];
    const activity = this.activities[index];
    const { parent } = frame;
    activity.calls++;
    frame.notes = { hasChild: false };
    if (!parent) return;
    if (recursionOf[parent.id] !== index)
      return void this.callers[index].add(recursionOf[parent.id]);
    activity.recursed = true;
    activity.branched ||= parent.notes!.hasChild;
    parent.notes!.hasChild = true;
  }

  protected tick(elapsedMs: number): void {
    if (elapsedMs > this.plan.timeMs && this.activities.some(({ recursed }) => recursed))
      this.finish();
  }
}
