import { withCommas } from "../base/errors.js";
import { requirePositive } from "../base/options.js";
import { resolveSeed } from "../base/random.js";
import { MOST_CHILDREN } from "../estimate/tree/tree-cursor.js";
import { type Failure, MOST_ROOTS, type Plan, type RunKind, type Runs } from "./probe/protocol.js";
import { ProgramError, type SourceLine } from "./program-error.js";
import { type Instrumenting, instrument, requireExpression } from "./source/instrument.js";
import { lineOf } from "./source/parse.js";
import type { NamedFunction } from "./source/recursion.js";
import type { Program, ProgramOptions } from "./types.js";

export const PROGRAM_OPTIONS = {
  function: "value",
  solution: "value",
  seed: "value",
  patienceMs: "value",
} as const;

const DEFAULT_PATIENCE_MS = 5000;
/** Starting a process on a busy machine is not the program's doing. */
const START_MS = 30_000;
/** The longest that a timer can wait. */
const LONGEST_MS = 2 ** 31 - 1;

/** Makes runs of one program, stops any that goes quiet, and puts their failures into words. */
export class ProgramRuns {
  readonly program: Program;
  readonly seed: number;
  readonly solution: string | undefined;
  private readonly patienceMs: number;
  private readonly signal: AbortSignal | undefined;

  constructor(program: Program, options: ProgramOptions & { signal?: AbortSignal | undefined }) {
    this.program = program;
    this.seed = resolveSeed(options.seed);
    this.solution =
      options.solution === undefined ? undefined : requireExpression(options.solution);
    this.patienceMs = Math.min(
      LONGEST_MS,
      requirePositive("patienceMs", options.patienceMs ?? DEFAULT_PATIENCE_MS),
    );
    this.signal = options.signal;
  }

  async run<Kind extends RunKind>(
    kind: Kind,
    settings: Runs[Kind]["plan"],
    instrumenting: Instrumenting,
  ): Promise<Runs[Kind]["result"]> {
    const { program, signal, seed } = this;
    const [subject] = instrumenting.functions as readonly (NamedFunction | undefined)[];
    signal?.throwIfAborted();
    const files = program.files.map((file) => ({
      name: file.name,
      text: instrument(file, instrumenting),
    }));
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    let stop = (): void => {};
    let onAbort = (): void => {};
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        let interim: unknown;
        const allow = (ms: number, isInside: boolean): void => {
          const giveUp = (): void =>
            interim && !isInside
              ? resolve(interim)
              : reject(this.stalled(isInside && kind !== "census" ? subject : undefined));
          clearTimeout(watchdog);
          watchdog = setTimeout(giveUp, ms);
        };
        allow(Math.max(START_MS, this.patienceMs), false);
        onAbort = () => reject(signal?.reason as Error);
        signal?.addEventListener("abort", onAbort);
        stop = program.host({ plan: { kind, seed, ...settings } as Plan, files }, (report) => {
          if (report.type === "alive") allow(this.patienceMs, report.isInside);
          else if (report.type === "failed") reject(this.explain(report.failure, kind, subject));
          else if (report.type === "interim") interim = report.result;
          else resolve(report.result);
        });
      })) as Runs[Kind]["result"];
    } finally {
      stop();
      clearTimeout(watchdog);
      signal?.removeEventListener("abort", onAbort);
    }
  }

  private stalled(inside: NamedFunction | undefined): ProgramError {
    const quiet = `went ${this.patienceMs / 1000} s without a recursive call, and was stopped. It seems to be in an endless loop`;
    return inside
      ? new ProgramError(
          "endless",
          `${inside.names[0]} ${quiet}.`,
          lineOf(inside.file, inside.node),
        )
      : new ProgramError("endless", `The program ${quiet}, or waiting for something.`);
  }

  private explain(
    failure: Failure,
    kind: RunKind,
    subject: NamedFunction | undefined,
  ): ProgramError {
    const name = subject?.names[0] ?? "The function";
    const start = subject && lineOf(subject.file, subject.node);
    switch (failure.cause) {
      case "crashed":
        return new ProgramError("threw", `The program crashed: ${failure.text}.`);
      case "too-many-roots": {
        const reason = `The program starts ${name} over ${withCommas(MOST_ROOTS)} times, from an endless loop or one that goes on until a search succeeds. Profile a single search.`;
        return new ProgramError("unsupported", reason, start);
      }
      case "too-many-children": {
        const reason = `One call of ${name} makes over ${withCommas(MOST_CHILDREN)} calls, from an endless loop or one that goes on until a call succeeds.`;
        return new ProgramError("endless", reason, start);
      }
      case "solution-threw": {
        const reason = `The test for a solution threw ${failure.text}. It is tried as ${name} begins, so it can use the parameters and the variables outside.`;
        return new ProgramError("threw", reason, start);
      }
    }
    const at = this.placeIn(failure.stack);
    if (/call stack size|too much recursion/i.test(failure.text)) {
      const reason =
        kind === "sampling"
          ? "The stack overflowed while sampling, which needs more of it than the program does. The recursion is too deep to follow."
          : "The stack overflowed: the recursion is endless, or too deep. Is a base case missing?";
      return new ProgramError("endless", reason, at ?? start);
    }
    if (failure.cause === "threw")
      return new ProgramError("threw", `The program threw ${failure.text}`, at);
    const reason = `${name} needs the real results of its calls, which sampling skips. Without them it threw ${failure.text}`;
    return new ProgramError("unsupported", reason, at ?? start);
  }

  /** The innermost line of a stack trace that is in one of the program's files. */
  private placeIn(stack: string): SourceLine | undefined {
    const baseName = (path: string): string => path.replace(/^.*[/\\]/, "");
    for (const [, path, line] of stack.matchAll(
      /(?:^\s+at (?:[^(\n]*\()?|@)(.+):(\d+):\d+\)?$/gm,
    )) {
      const file = this.program.files.find(({ name }) =>
        [baseName(name), encodeURI(baseName(name))].includes(baseName(path)),
      );
      if (file && !path.includes("node_modules")) return { file: file.name, line: Number(line) };
    }
    return undefined;
  }
}
