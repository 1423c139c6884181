import { MOST_CHILDREN } from "../../estimate/tree/tree-cursor.js";
import { copyOf, remember } from "./objects.js";
import { type Body, Exit, type GeneratorBody, Probe, mix } from "./probe.js";
import type { Port, StandIn, Survey } from "./protocol.js";

/** A call that was caught before its body ran. It can be run any number of times. */
export interface Call {
  readonly id: number;
  readonly args: unknown[];
  readonly body: Body;
  readonly test: Body | undefined;
  readonly randomState: number;
}

export type OnChild = (child: Call, index: number) => void;

/** The ways to drive a caught call. */
export interface Calls {
  /**
   * Runs a call's body, and says how many calls it made. Each is shown to `onChild`, which may run it
   * in turn. Either way the body is told that nothing was found, so it goes on, and undoes its moves.
   */
  run(call: Call, onChild?: OnChild): number;
  solves(call: Call): boolean;
  /** Notes the objects that are the call's own, which it may spoil. Returns what restores them. */
  saveArguments(call: Call): () => void;
}

/** Deep enough for `{ board: [[…]] }`. */
const ARGUMENT_DEPTH = 3;

/** A probe that takes over each outermost call, and decides which calls under it run. */
export abstract class Rerunner<Result> extends Probe<Result> implements Calls {
  protected rootCount = 0;
  /** What the body that ended last returned. */
  protected lastResult: unknown;
  protected hasExited = false;
  private readonly survey: Survey;
  private readonly standIns: StandIn[];
  private running: { children: number; onChild: OnChild | undefined } | undefined;

  constructor(port: Port, seed: number, survey: Survey) {
    super(port, seed);
    this.survey = survey;
    this.standIns = [...survey.standIns];
  }

  /** Deals with an outermost call, and gives the program its result. */
  protected abstract takeOver(root: Call): unknown;

  protected get isInside(): boolean {
    return this.running !== undefined;
  }

  call(id: number, args: unknown[], body: Body, test?: Body): unknown {
    const { running } = this;
    const index = running ? running.children++ : this.rootCount++;
    // Most calls are only counted.
    if (!running || running.onChild) {
      const call = { id, args, body, test, randomState: mix(this.randomState, index) };
      if (!running) return this.takeOver(call);
      running.onChild?.(call, index);
    }
    if (index >= MOST_CHILDREN) this.fail({ cause: "too-many-children" });
    return copyOf(this.standIns[id]?.value);
  }

  // eslint-disable-next-line require-yield -- A call that finds nothing yields nothing.
  *generate(id: number, args: unknown[], body: GeneratorBody, test?: Body): Generator<never> {
    const drain = (...values: unknown[]): unknown => {
      for (const iterator = body(...values); ;) {
        const next = iterator.next();
        if (next.done) return next.value;
      }
    };
    return this.call(id, args, drain, test);
  }

  run(call: Call, onChild?: OnChild): number {
    // Calls near the root may cost far more than the leaves by which the fuel was measured.
    if (--this.fuel < 0 || !this.running) this.refuel();
    const { running: outer, randomState } = this;
    const running = (this.running = { children: 0, onChild });
    this.randomState = call.randomState;
    try {
      this.lastResult = call.body(...call.args);
      this.standIns[call.id] ??= { value: copyOf(this.lastResult) };
    } catch (error) {
      // A leaf that exits, or throws its answer, has found a solution: the rest of the tree is still wanted.
      const isStop = error instanceof Exit || !(error instanceof Error) || this.survey.throwsToStop;
      if (!isStop || running.children > 0) throw error;
      this.hasExited = true;
    } finally {
      this.running = outer;
      this.randomState = randomState;
    }
    return running.children;
  }

  solves({ test, args }: Call): boolean {
    return test !== undefined && this.isSolution(test, args);
  }

  saveArguments({ id, args }: Call): () => void {
    const places = this.survey.ownArguments[id];
    if (places.length === 0) return doNothing;
    const undo: (() => void)[] = [];
    for (const place of places) remember(args[place], ARGUMENT_DEPTH, undo);
    return () => undo.forEach((step) => step());
  }
}

function doNothing(): void {}

/** A hash of which function was called, and with what numbers and strings. */
export function fingerprint({ id, args }: Call): number {
  let hash = id;
  for (const value of args) {
    if (typeof value === "number" || typeof value === "boolean")
      hash = mix(hash, Math.floor(+value) | 0);
    else if (typeof value === "string") hash = mix(hash, value.length);
  }
  return hash;
}
