/**
 * Long work that yields every few milliseconds, with the steps taken since it last did. Whoever
 * drives it can watch the clock, report progress or give up, on any thread. A step is one square
 * tried. Budgets are counted in steps, so results never depend on the machine's speed.
 */
export type Pausable<Result> = Generator<number, Result, void>;

/** About how many squares can be looked at between two yields. */
export const LOOKS_PER_SLICE = 1 << 17;

/** Does the work without a pause. */
export function finish<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
