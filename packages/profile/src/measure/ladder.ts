import type { LanguageName } from "../languages/language.js";
import type { Program } from "../program.js";
import { type Outcome, RUN_START_MS } from "../run/session.js";
import { type Point, nextRung } from "./curve.js";

/**
 * The nanoseconds of a call, below which the guard is a good part of them. Where code is compiled as
 * it runs, a short run would show the compiler's work and not the guard's.
 */
const TINY_CALL_NS: Partial<Record<LanguageName, number>> = { python: 200, c: 6, cpp: 6 };
/** How long a run must be to show what the guard costs, and the time in which to find one. */
const COMPARED_MS = { least: 20, finding: 800 };

/** A program's real runs, by size. Those that ended are the rungs from which larger sizes are foretold. */
export class Ladder {
  private readonly ended = new Map<number | undefined, Outcome>();
  private unguarded: number | undefined;

  constructor(private readonly program: Program) {}

  /** The last run that ended, and its size. */
  get latest(): [size: number | undefined, run: Outcome] | undefined {
    return [...this.ended].at(-1);
  }

  async run(size: number | undefined, limitMs: number, patienceMs?: number): Promise<Outcome> {
    const run = await this.program.run({ size, limitMs, patienceMs });
    if (run.ending === "finished") this.ended.set(size, run);
    return run;
  }

  /** Runs larger and larger sizes below the target, until the time is spent or one takes `enoughMs`. */
  async climb(
    target: number,
    budgetMs: number,
    enoughMs: number = Infinity,
  ): Promise<{ calls: Point[]; times: Point[] }> {
    for (let left = budgetMs; ;) {
      const below = [...this.ended]
        .flatMap(([size, run]) => (size !== undefined && size < target ? { size, ...run } : []))
        .sort((one, other) => one.size - other.size);
      const calls = below.map((rung): Point => [rung.size, rung.calls]);
      const times = below.map((rung): Point => [rung.size, rung.ms]);
      const { size, ms } = nextRung(calls, times);
      const isOver = size >= target || ms >= left || below.some((rung) => rung.ms >= enoughMs);
      const run = isOver ? undefined : await this.run(size, left);
      if (run?.ending !== "finished") return { calls, times };
      left -= run.ms + RUN_START_MS;
    }
  }

  /** The share of a time that is the program's own, from one run with the guard and one without. */
  async ownShare(target: number | undefined, calls: number, ms: number): Promise<number> {
    const { program } = this;
    const isTiny = (1e6 * ms) / calls < (TINY_CALL_NS[program.language] ?? 0);
    if (this.unguarded !== undefined || !isTiny || ms < COMPARED_MS.least)
      return this.unguarded ?? 1;
    if (target !== undefined && !this.ended.has(target))
      await this.climb(target, COMPARED_MS.finding, 3 * COMPARED_MS.least);
    const [size, guarded] = this.latest ?? [];
    if (!guarded || guarded.ms < COMPARED_MS.least) return 1;
    const bare = await program.run({ size, functions: [], patienceMs: 1000 + 3 * guarded.ms });
    // With no guard, a compiler drops a search whose result is not used. The user wants its time all the same.
    const share = bare.ending === "finished" ? bare.ms / guarded.ms : 1;
    return (this.unguarded = share < 0.01 ? 1 : Math.min(1, share));
  }
}
