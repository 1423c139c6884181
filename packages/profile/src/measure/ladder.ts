import type { LanguageName } from "../languages/language.js";
import type { Program } from "../program.js";
import { type Outcome, RUN_START_MS } from "../run/session.js";
import { type Point, nextRung } from "./curve.js";

/**
 * In a call of under `tinyNs` the guard is a good part of the time. A run of `shownInMs` shows how
 * much. That is longer where code is compiled as it runs, or it would show only the compiler's work.
 */
const GUARDS: Record<LanguageName, { tinyNs: number; shownInMs: number }> = {
  javascript: { tinyNs: 40, shownInMs: 250 },
  typescript: { tinyNs: 40, shownInMs: 250 },
  python: { tinyNs: 200, shownInMs: 60 },
  java: { tinyNs: 6, shownInMs: 400 },
  c: { tinyNs: 6, shownInMs: 60 },
  cpp: { tinyNs: 6, shownInMs: 60 },
};
const FINDING_MS = 1500;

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
    const { tinyNs, shownInMs } = GUARDS[program.language];
    const leastMs = shownInMs / 3;
    if (this.unguarded !== undefined || (1e6 * ms) / calls >= tinyNs || ms < leastMs)
      return this.unguarded ?? 1;
    if (target !== undefined && !this.ended.has(target))
      await this.climb(target, FINDING_MS, shownInMs);
    const runs = [...this.ended].sort(([, one], [, other]) => one.ms - other.ms);
    const [size, guarded] = runs.find(([, run]) => run.ms >= shownInMs) ?? runs.at(-1) ?? [];
    if (!guarded || guarded.ms < leastMs) return 1;
    const bare = await program.run({ size, functions: [], patienceMs: 1000 + 3 * guarded.ms });
    // A compiler may drop a search whose result is not used. Its time is wanted all the same.
    const share = bare.ending === "finished" ? bare.ms / guarded.ms : 1;
    return (this.unguarded = share < 0.01 ? 1 : Math.min(1, share));
  }
}
