// What a rewritten function calls, as `$q`. run/protocol.ts describes what it does.
import type { Message, Plan, Report, TracedCall } from "../../../run/protocol.js";

const MOST_FUEL = 2 ** 16;
const LARGEST = 1e300;

/** Unwinds a program whose run is over. */
export class Stop extends Error {}

/** A call that is watched. */
class Call {
  readonly depth: number;
  weight: number;
  isSkipped = false;
  hasReturned = false;
  value: unknown;
  traced: TracedCall | undefined;
  place = -1;
  key: string | undefined;
  total = 1;

  constructor(
    readonly probe: Probe,
    readonly parent: Call | undefined,
    readonly id: number,
    public solutions: number,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    this.weight = parent?.weight ?? 1;
  }

  leave(value?: unknown): unknown {
    const { plan, nothing } = this.probe;
    this.value = value;
    this.hasReturned = true;
    if (this.traced && plan.room > 0 && value !== undefined)
      this.traced[4] = describe(value, plan.room);
    if (!(this.id in nothing)) nothing[this.id] = shallow(value);
    return plan.hidesResults ? shallow(nothing[this.id]) : value;
  }

  close(): void {
    this.probe.close(this);
  }
}

export class Probe {
  /** How many more calls may pass unseen. */
  fuel = 0;
  isWatching: boolean;
  /** Whether the last watched call to end did so by throwing. */
  isThrowing = false;
  ending: Report["ending"] | undefined;
  readonly size: number;
  readonly nothing: unknown[] = [];
  readonly report = {
    ...{ calls: 0, ms: 0, output: "", solutions: 0, total: 0, distinct: 0 },
    ...{ levels: [] as number[], seen: [] as number[], kept: [] as number[] },
    ...{ trace: [] as TracedCall[], steps: [] as Report["steps"], bursts: [] as Report["bursts"] },
  };
  private top: Call | undefined;
  private burst: { call: Call; calls: number; began: number } | undefined;
  private readonly table = new Map<string, { visits: number; call?: Call }>();
  private readonly mass: number[] = [];
  private readonly next: number[] = [];
  private readonly skip: Set<number>;
  private readonly random: () => number;
  private readonly began: number;
  private checked: number;
  private spoke: number;
  private stride = 0;
  private nextCheck = 0;
  private printed = 0;

  constructor(
    readonly plan: Plan,
    private readonly clock: () => number,
    private readonly send: (message: Message) => void,
  ) {
    this.size = plan.size;
    this.isWatching = plan.mode !== "plain";
    this.skip = new Set(plan.skip);
    this.random = seeded(plan.draw);
    this.began = this.checked = this.spoke = clock();
  }

  enter(id: number, args: unknown[], isSolution: unknown): Call | false {
    const { plan, report, burst } = this;
    this.fuel = 0;
    if (report.calls >= this.nextCheck || this.ending) this.checkLimits();
    report.calls++;
    const room = burst ? burst.calls + plan.burstCalls - report.calls : Infinity;
    if (!this.isWatching && room > 0) {
      this.refuel(Math.min(room, this.nextCheck - report.calls));
      return false;
    }
    const call = new Call(this, this.top, id, isSolution ? 1 : 0);
    if (plan.mode === "merge") this.lookUp(call, args);
    else if (burst || !this.watch(call, args)) {
      call.isSkipped = true;
      call.value = shallow(this.nothing[id]);
    }
    if (!call.isSkipped) this.top = call;
    return call;
  }

  close(call: Call): void {
    this.top = call.parent;
    this.isThrowing = !call.hasReturned;
    if (this.burst?.call === call) {
      this.refuel(0);
      const { calls, began } = this.burst;
      this.report.bursts.push([this.report.calls - calls + 1, this.clock() - began]);
      this.burst = undefined;
      this.isWatching = true;
    }
    if (call.key === undefined || this.ending) return;
    call.value = shallow(call.value);
    const known = (this.table.get(call.key)!.call ??= call);
    if (known.total !== call.total || known.solutions !== call.solutions) this.stop("mismatch");
    this.add(call, call.parent);
  }

  relay(call: Call | false, items: Iterable<unknown>): Iterable<unknown> {
    return call ? this.suspending(call, items) : items;
  }

  step(call: Call | false, line: number): void {
    const { steps, trace } = this.report;
    if (!call || call.place < 0 || this.ending || steps.length >= this.plan.steps) return;
    const last = steps.at(-1);
    if (last?.[0] !== line || last[1] !== call.place) steps.push([line, call.place, trace.length]);
  }

  print(text: string): void {
    const { report, plan } = this;
    if (this.ending) throw new Stop();
    if (this.printed < plan.keepOutput)
      report.output += text.slice(0, plan.keepOutput - this.printed);
    this.printed += text.length;
    if (plan.mostOutput > 0 && this.printed > plan.mostOutput) this.stop("flood");
  }

  end(ending: Report["ending"]): void {
    if (this.ending) return;
    this.ending = ending;
    this.refuel(0);
    this.report.ms = this.clock() - this.began;
    this.report.distinct = this.table.size;
  }

  stop(ending: Report["ending"]): never {
    this.end(ending);
    throw new Stop();
  }

  /** While a generator is suspended, its caller is the running call. */
  private *suspending(call: Call, items: Iterable<unknown>): Iterable<unknown> {
    for (const item of items) {
      if (this.plan.hidesResults) continue;
      this.top = call.parent;
      yield item;
      this.top = call;
    }
  }

  /** Calls are counted as they are allowed, so those that did not come are taken off. */
  private refuel(calls: number): void {
    this.report.calls += calls - Math.max(0, this.fuel);
    this.fuel = calls | 0;
  }

  private checkLimits(): void {
    const { limitCalls, limitMs } = this.plan;
    const now = this.clock();
    if (this.ending || this.report.calls >= limitCalls || now - this.began > limitMs)
      this.stop("limit");
    if (now - this.spoke > 50) {
      this.spoke = now;
      this.send("alive");
    }
    this.stride =
      now - this.checked < 10 ? Math.min(2 * this.stride + 1, MOST_FUEL) : this.stride >> 1;
    this.checked = now;
    this.nextCheck = Math.min(this.report.calls + this.stride + 1, limitCalls);
  }

  /** Counts a call, and says whether it is to run. */
  private watch(call: Call, args: unknown[]): boolean {
    const { plan, report, mass, next } = this;
    const { levels, seen, kept, trace } = report;
    const { depth, id } = call;
    if (depth === levels.length) {
      for (const counts of [levels, seen, kept, mass]) counts.push(0);
      next.push(this.random());
    }
    levels[depth] = Math.min(LARGEST, levels[depth] + call.weight);
    seen[depth]++;
    report.solutions += call.weight * call.solutions;
    if (trace.length < plan.trace) {
      const shown = plan.room > 0 ? args.map((value) => describe(value, plan.room)) : [];
      call.place = trace.push((call.traced = [depth, id, call.solutions > 0, shown, null])) - 1;
    }
    if (depth >= plan.cutDepth || (this.skip.size > 0 && this.skip.has(report.calls - 1)))
      return false;
    if (plan.weights.length > 0 && id in this.nothing) {
      const chance =
        Math.min(1, call.weight / plan.weights[Math.min(depth, plan.weights.length - 1)]) *
        Math.min(1, plan.crowd / Math.max(1, kept[depth]));
      if (chance < 1) {
        mass[depth] += chance;
        let hits = 0;
        for (; next[depth] < mass[depth]; hits++)
          next[depth] = Math.floor(next[depth]) + 1 + this.random();
        if (hits === 0) return false;
        call.weight = Math.min(LARGEST, (call.weight * hits) / chance);
      }
    }
    kept[depth]++;
    if (depth === plan.burstDepth) {
      this.burst = { call, calls: report.calls, began: this.clock() };
      this.isWatching = false;
    }
    return true;
  }

  private lookUp(call: Call, args: unknown[]): void {
    call.key = `${call.id} ${args.map(keyOf).join()}`;
    const entry = this.table.get(call.key) ?? { visits: 0 };
    this.table.set(call.key, entry);
    const visits = ++entry.visits;
    if (!entry.call || (visits & (visits - 1)) === 0) return;
    call.isSkipped = true;
    call.value = shallow(entry.call.value);
    this.add(entry.call, call.parent);
  }

  private add(call: Call, parent: Call | undefined): void {
    const into = parent ?? this.report;
    into.total = Math.min(LARGEST, into.total + call.total);
    into.solutions = Math.min(LARGEST, into.solutions + call.solutions);
  }
}

/** The golden ratio's multiples, through MurmurHash3's last step. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };
}

function shallow(value: unknown): unknown {
  return Array.isArray(value) ? value.slice() : value;
}

function keyOf(value: unknown): string {
  if (typeof value === "string") return value.length === 1 ? `'${value}` : `${value.length}`;
  if (Object(value) !== value) return String(value);
  const { length, size } = value as { length?: number; size?: number };
  return `${length ?? size}`;
}

/** A value as text, without looking at more of it than there is room for. */
export function describe(value: unknown, room: number): string {
  let text: string;
  if (typeof value === "string") text = JSON.stringify(value.slice(0, room));
  else if (typeof value === "function") text = value.name || "function";
  else if (typeof value !== "object" || value === null) text = String(value);
  else {
    const isList = Symbol.iterator in value && !("next" in value);
    text = "";
    for (const item of isList ? (value as Iterable<unknown>) : Object.keys(value)) {
      if (text.length + 2 > room) break;
      text += `${text ? ", " : ""}${isList ? "" : `${item as string}: `}`;
      const inner = isList
        ? item
        : (Object.getOwnPropertyDescriptor(value, item as string)?.value as unknown);
      text += describe(inner, room - text.length - 1);
    }
    text = isList && !(value instanceof Set) ? `[${text}]` : `{${text}}`;
  }
  return text.length <= room ? text : `${text.slice(0, Math.max(0, room - 1))}…`;
}
