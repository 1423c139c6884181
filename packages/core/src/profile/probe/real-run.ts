import { type Body, type GeneratorBody, Probe, mix } from "./probe.js";

/** A call that is under way. */
export interface Frame<Notes> {
  readonly id: number;
  readonly args: unknown[];
  readonly parent: Frame<Notes> | undefined;
  readonly depth: number;
  children: number;
  notes?: Notes;
}

/** Each report wakes the profiler, so only the first few outermost calls are announced. */
const ROOTS_ANNOUNCED = 20;

/** A probe that lets the program run as it would, and watches its calls. */
export abstract class RealRun<Result, Notes = undefined> extends Probe<Result> {
  protected current: Frame<Notes> | undefined;
  protected rootCount = 0;

  /** A call begins. To skip its body, give the value that it is to return. */
  protected abstract begin(frame: Frame<Notes>, test: Body | undefined): { value: unknown } | void;

  /** A call ends, with no outcome if it threw. */
  protected end?(frame: Frame<Notes>, outcome: { value: unknown } | undefined): void;

  protected get isInside(): boolean {
    return this.current !== undefined;
  }

  call(id: number, args: unknown[], body: Body, test?: Body): unknown {
    const { randomState } = this;
    const frame = this.open(id, args);
    let outcome = undefined;
    try {
      outcome = this.begin(frame, test) ?? { value: body(...args) };
      return outcome.value;
    } finally {
      this.close(frame, outcome, randomState);
    }
  }

  *generate(
    id: number,
    args: unknown[],
    body: GeneratorBody,
    test?: Body,
  ): Generator<unknown, unknown, unknown> {
    const { randomState } = this;
    const frame = this.open(id, args);
    const values = body(...args);
    let outcome = undefined;
    try {
      outcome = this.begin(frame, test) ?? undefined;
      for (let sent: unknown; !outcome;) {
        const next = values.next(sent);
        if (next.done) {
          outcome = { value: next.value };
        } else {
          this.current = frame.parent;
          sent = yield next.value;
          this.current = frame;
        }
      }
      return outcome.value;
    } finally {
      values.return(undefined);
      this.close(frame, outcome, randomState);
    }
  }

  private open(id: number, args: unknown[]): Frame<Notes> {
    if (--this.fuel < 0) this.refuel();
    const parent = this.current;
    this.randomState = mix(this.randomState, parent ? parent.children++ : this.rootCount++);
    if (!parent) this.announce(true);
    return (this.current = { id, args, parent, depth: parent ? parent.depth + 1 : 0, children: 0 });
  }

  private close(
    frame: Frame<Notes>,
    outcome: { value: unknown } | undefined,
    randomState: number,
  ): void {
    this.current = frame.parent;
    this.randomState = randomState;
    this.end?.(frame, outcome);
    if (!frame.parent) this.announce(false);
  }

  private announce(isInside: boolean): void {
    if (this.rootCount <= ROOTS_ANNOUNCED) this.port.send({ type: "alive", isInside });
  }
}
