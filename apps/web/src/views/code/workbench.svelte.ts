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
  private readonly task = new LatestTask();

  /** Another text drops the findings, whose lines would be those of the old one. */
  show(code: string): void {
    if (code === this.code) return;
    this.task.cancel();
    [this.code, this.findings, this.sizing] = [code, {}, undefined];
  }

  /** Draws its calls, judges it if it solves N-Queens, and measures how it grows. */
  run(request: Request): Promise<void> {
    this.findings = { stage: "Running it…" };
    return this.task.start(
      (signal) => this.runThrough(request, signal),
      (error) => (this.findings = { ...this.findings, stage: undefined, failure: failureOf(error) }),
    );
  }

  stop(): void {
    this.task.cancel();
    this.findings = { ...this.findings, stage: undefined, isStopped: true };
  }

  private async runThrough(request: Request, signal: AbortSignal): Promise<void> {
    const { code: text, language, solution, sizeFrom } = request;
    const file = { name: "your program", text };
    const add = (more: Findings): void => {
      signal.throwIfAborted();
      this.findings = { ...this.findings, ...more };
    };
    const namesQueens = /queen/i.test(text);
    const judge = async (): Promise<void> => {
      // Closing the program first leaves its interpreter free for the judge.
      program.close();
      add({ stage: "Judging it…" });
      const verdict = await new Judge({ expect: "any", timeMs: namesQueens ? undefined : BRIEF_TRIAL_MS })
        .judge(sandbox, { name: file.name, source: text, language, sizeFrom: chosen }, signal);
      const hasBoards = (verdict.mark?.boards ?? 0) > 0 && /diag/i.test(text);
      add({ verdict, isQueens: namesQueens || hasBoards || verdict.passed === true });
    };

    const { candidates } = await Program.open(sandbox, file, { language });
    // An edit may have moved what was chosen.
    const chosen = candidates.find(({ words }) => words === sizeFrom)?.words;
    const program = await Program.open(sandbox, file, { language, solution, sizeFrom: chosen, signal });
    try {
      const found = await program.findSize();
      const source = found?.isConfirmed ? found.source : undefined;
      const drawn = source && (request.drawn ?? source.value ?? USUAL_DRAWN);
      const usual = Math.max(USUAL_PREDICTED, 2 * (source?.value ?? 0));
      const predicted = source && (request.predicted ?? usual);
      this.sizing = { candidates, source, drawn, predicted };
      try {
        add({ recording: await record(program, { size: drawn, ...LIMITS }) });
      } catch (error) {
        // A solver with no recursion has no tree, but it has answers.
        if (error instanceof ProgramError && error.problem === "no-recursion") await judge();
        throw error;
      }
      await judge();
      add({ stage: "Measuring it…", results: [] });
      const results = predicted === undefined ? [await measure(program, {})] : measureSizes(program, sizesUpTo(predicted));
      for await (const result of results) add({ results: [...this.findings.results!, result] });
      add({ stage: undefined });
    } finally {
      program.close();
    }
  }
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
