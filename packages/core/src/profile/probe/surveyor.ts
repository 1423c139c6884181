import { MOST_CHILDREN } from "../../estimate/tree/tree-cursor.js";
import { copyOf, isObject } from "./objects.js";
import { Exit, mix } from "./probe.js";
import {
  MOST_ROOTS,
  type Plan,
  type Port,
  type RootTrace,
  type StandIn,
  type Survey,
} from "./protocol.js";
import { type Frame, RealRun } from "./real-run.js";

/** What a call's latest child returned. */
interface Returned {
  id: number;
  value: unknown;
}

/** However slow the program, the survey sees this many calls. */
const LEAST_CALLS = 50;

/**
 * Runs the program for real for a moment, and learns what sampling needs: the shape of its first
 * calls, to check against, and what "nothing found" looks like. When the time is up it skips every
 * further call, so that the program runs on to its end and shows how often it starts the search.
 */
export class Surveyor extends RealRun<Survey, Returned> {
  private readonly plan: Plan<"survey">;
  private readonly roots: RootTrace[] = [];
  /** For each function: its first result, and one after which its caller made another call. */
  private readonly firstResults: StandIn[] = [];
  private readonly passedOver: StandIn[] = [];
  /** For each function and argument: whether it was always an object that its caller was not given. */
  private readonly isOwn: boolean[][];
  private firstFunction = 0;
  private deepest = 0;
  private isCut = false;
  private hasThrown = false;
  private hasCrashed = false;

  constructor(port: Port, plan: Plan<"survey">) {
    super(port, plan.seed);
    this.plan = plan;
    this.isOwn = plan.failures.map(() => []);
  }

  result(): Survey {
    const { roots, rootCount, firstFunction, deepest } = this;
    return {
      roots,
      rootCount,
      firstFunction,
      deepest,
      standIns: this.plan.failures.map((_, id) => {
        const value = this.standIn(id);
        return isObject(value) || typeof value === "symbol" ? null : { value };
      }),
      ownArguments: this.isOwn.map((places) =>
        places.flatMap((isOwn, place) => (isOwn ? [place] : [])),
      ),
      throwsToStop: this.hasThrown && !this.hasCrashed,
    };
  }

  override crash(error: unknown): never {
    this.hasCrashed = !(error instanceof Exit);
    // Once calls are skipped the program works on false results, and its errors are not its own.
    return this.isCut && !this.hasThrown ? this.finish() : super.crash(error);
  }

  protected begin(frame: Frame<Returned>): { value: unknown } | void {
    const { id, args, parent, depth } = frame;
    if (this.rootCount > MOST_ROOTS) this.fail({ cause: "too-many-roots" });
    if (parent && parent.children > MOST_CHILDREN) this.fail({ cause: "too-many-children" });
    if (this.isCut) return { value: copyOf(this.standIn(id)) };
    if (this.roots.length === 0) this.firstFunction = id;
    if (!parent) this.roots.push({ calls: 0, shape: 0, isComplete: false });
    const root = this.roots[this.roots.length - 1];
    root.calls++;
    root.shape = mix(root.shape, depth);
    this.deepest = Math.max(this.deepest, depth);
    if (!parent) return;
    if (parent.notes) this.notePassedOver(parent.notes);
    const isOwn = this.isOwn[id];
    for (let place = 0; place < args.length; place++) {
      if (isOwn[place] === false || !isObject(args[place])) continue;
      isOwn[place] = !parent.args.includes(args[place]);
    }
  }

  protected override end(
    { id, parent }: Frame<Returned>,
    outcome: { value: unknown } | undefined,
  ): void {
    if (!this.isCut && outcome) {
      this.firstResults[id] ??= { value: copyOf(outcome.value) };
      if (parent) parent.notes = { id, value: outcome.value };
    }
    if (parent) return;
    if (!this.isCut) {
      this.roots[this.roots.length - 1].isComplete = true;
      this.hasThrown ||= !outcome;
    }
    if (this.rootCount === 1) this.port.send({ type: "interim", result: this.result() });
  }

  protected tick(elapsedMs: number): void {
    const hasSeenEnough = this.firstResults.length > 0 && this.calls >= LEAST_CALLS;
    this.isCut ||= elapsedMs > this.plan.timeMs && hasSeenEnough;
  }

  /** A result that did not stop its caller means "nothing found". 0, false and null mean it best. */
  private notePassedOver({ id, value }: Returned): void {
    const known = this.passedOver[id];
    if (!known || (known.value && !value)) this.passedOver[id] = { value: copyOf(value) };
  }

  private standIn(id: number): unknown {
    const first = this.firstResults[id];
    const opposite = first?.value === true ? { value: false } : null;
    return (this.passedOver[id] ?? this.plan.failures[id] ?? opposite ?? first)?.value;
  }
}
