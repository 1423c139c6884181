import { publishedCount } from "@queenside/core/counting";
import {
  type LanguageName,
  type ProfileResult,
  Program,
  ProgramError,
  type RecordedCalls,
  type SizeSource,
  measure,
  measureSizes,
  record,
} from "@queenside/profile/engine";
import { Judge, type Verdict } from "@queenside/profile/judge";
import { LatestTask, messageOf } from "@queenside/studio/store";
import { sandbox } from "./sandbox.svelte.js";

/** As many calls as a screen can tell apart, and the lines that they may take. */
const LIMITS = { limit: 2500, steps: 200_000 };
const USUAL_DRAWN = 5;
const USUAL_PREDICTED = 20;
const MOST_SIZES = 17;
const FIRST_LONGER_MS = 4000;
/** What the engine's messages call it. */
const NAME = "your program";
/** How long a program that names no queen is tried as a solver of N-Queens. */
const BRIEF_TRIAL_MS = 1000;

/** A program, and how to run it. What is left out is found, or has a default. */
export interface Request {
  code: string;
  language: LanguageName;
  solution: string | undefined;
  sizeFrom: string | undefined;
  drawn: number | undefined;
  predicted: number | undefined;
}

/** What a run has shown so far. */
export interface Findings {
  /** What it is doing, while it goes on. */
  stage?: string | undefined;
  isStopped?: boolean;
  recording?: RecordedCalls;
  verdict?: Verdict;
  /** Whether it surely is meant to solve N-Queens. If not, its verdict waits to be asked for. */
  isQueens?: boolean;
  /** For each size, in rising order. */
  results?: readonly ProfileResult[];
  failure?: { message: string; line?: number | undefined; output?: string | undefined };
}

/** What sets a program's size, and the sizes that it was last run at. */
export interface Sizing {
  candidates: readonly SizeSource[];
  source?: SizeSource;
  drawn?: number;
  predicted?: number;
}

/** Someone's program, and what came of running it. Nothing runs until `run`. */
class Workbench {
  findings: Findings = $state.raw({});
  sizing: Sizing | undefined = $state.raw();
  private code = "";
  private longerMs = FIRST_LONGER_MS;
  private readonly task = new LatestTask();

  /** Another text drops the findings, whose lines would be those of the old one. */
  show(code: string): void {
    if (code === this.code) return;
    this.task.cancel();
    [this.code, this.findings, this.sizing] = [code, {}, undefined];
  }

  /** Draws its calls, judges it if it solves N-Queens, and measures how it grows. */
  async run(request: Request): Promise<void> {
    this.findings = {};
    this.longerMs = FIRST_LONGER_MS;
    await this.attempt("Running it…", request, async (program, add) => {
      const found = await program.findSize();
      const source = found?.isConfirmed ? found.source : undefined;
      const drawn = source && (request.drawn ?? source.value ?? USUAL_DRAWN);
      const usual = Math.max(USUAL_PREDICTED, 2 * (source?.value ?? 0));
      const predicted = source && (request.predicted ?? usual);
      this.sizing = { ...this.sizing!, source, drawn, predicted };
      try {
        add({ recording: await record(program, { size: drawn, ...LIMITS }), stage: "Judging it…" });
      } catch (error) {
        // A solver with no recursion has no tree, but it has answers.
        const isFlat = error instanceof ProgramError && error.problem === "no-recursion";
        if (isFlat) add(await judge(program, request));
        throw error;
      }
      add({ ...(await judge(program, request)), stage: "Measuring it…" });
      if (predicted === undefined) return add({ results: [await measure(program)] });
      for await (const result of measureSizes(program, sizesUpTo(predicted))) {
        add({ results: [...(this.findings.results ?? []), result] });
      }
      // Each size of a range gets only a moment, and the last is the one that was asked for.
      const { basis, reliable } = this.findings.results!.at(-1)!;
      if (basis === "sampled" && !reliable) await this.measureLast(program, add);
    });
  }

  /** Measures the largest size again, for longer each time. */
  async measureLonger(request: Request): Promise<void> {
    await this.attempt("Measuring it for longer…", request, (program, add) =>
      this.measureLast(program, add),
    );
  }

  stop(): void {
    this.task.cancel();
    this.findings = { ...this.findings, stage: undefined, isStopped: true };
  }

  private async measureLast(program: Program, add: (more: Findings) => void): Promise<void> {
    const [results, timeMs] = [this.findings.results!, this.longerMs];
    this.longerMs *= 3;
    add({
      results: results.with(-1, await measure(program, { size: results.at(-1)!.size, timeMs })),
    });
  }

  private attempt(
    stage: string,
    { code: text, language, solution, sizeFrom: wanted }: Request,
    work: (program: Program, add: (more: Findings) => void) => Promise<void>,
  ): Promise<void> {
    const update = (more: Findings): void => void (this.findings = { ...this.findings, ...more });
    update({ stage, isStopped: false });
    const run = async (signal: AbortSignal): Promise<void> => {
      const file = { name: NAME, text };
      const { candidates } = await Program.open(sandbox, file, { language });
      // An edit may have moved what was chosen.
      const sizeFrom = candidates.find(({ words }) => words === wanted)?.words;
      const program = await Program.open(sandbox, file, {
        language,
        solution: solution?.trim() || undefined,
        sizeFrom,
        signal,
      });
      signal.throwIfAborted();
      this.sizing = { ...this.sizing, candidates };
      const add = (more: Findings): void => (signal.throwIfAborted(), update(more));
      await work(program, add).finally(() => program.close());
      add({ stage: undefined });
    };
    return this.task.start(run, (error) => update({ stage: undefined, failure: failureOf(error) }));
  }
}

async function judge(program: Program, { code: source, language }: Request): Promise<Findings> {
  // Closed, the program leaves its interpreter free for the judge. Its next run opens it again.
  program.close();
  const { sizeFrom, signal } = program.options;
  const namesQueens = /queen/i.test(source);
  const verdict = await new Judge({
    expect: "any",
    timeMs: namesQueens ? undefined : BRIEF_TRIAL_MS,
  }).judge(sandbox, { name: NAME, source, language, sizeFrom }, signal);
  const hasBoards = (verdict.mark?.boards ?? 0) > 0 && /diag/i.test(source);
  return { verdict, isQueens: namesQueens || hasBoards || verdict.passed === true };
}

/** A right solver's calls at depth n are its solutions, if there are just as many of them. */
export function withSolutions({ recording, verdict }: Findings): RecordedCalls | undefined {
  if (!recording || recording.solutions > 0 || !verdict?.passed) return recording;
  const { size = -1, levels, nodes } = recording;
  if (levels.length !== size + 1 || levels[size] !== Number(publishedCount(size)?.value))
    return recording;
  const marked = nodes.map((node) => ({ ...node, isSolution: node.depth === size }));
  return { ...recording, nodes: marked, solutions: levels[size] };
}

/** Evenly spaced sizes that end at `last`. */
function sizesUpTo(last: number): number[] {
  const step = Math.max(1, Math.round(last / MOST_SIZES));
  const sizes = Array.from({ length: MOST_SIZES }, (_, back) => last - back * step);
  return sizes.filter((size) => size === last || size >= 2).reverse();
}

function failureOf(error: unknown): Findings["failure"] {
  if (!(error instanceof ProgramError)) return { message: messageOf(error) };
  const { at, reason, output } = error;
  return { message: at ? `Line ${at.line}: ${reason}` : reason, line: at?.line, output };
}

/** It outlives the view, so that looking at another loses nothing. */
export const workbench = new Workbench();
