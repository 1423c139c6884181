// What most suites are: a table of commands, which are run in turn, checked, and timed in B.
import {
  type Argument,
  type Build,
  type CommandLine,
  type Timing,
  buildAt,
  queenside,
  timeProcess,
} from "./processes.js";
import { printTable } from "./table.js";

export interface Flags {
  rounds: number;
  full?: boolean;
  only?: string;
  beside?: string;
  peer?: string[];
  instances?: string;
  levels?: string;
}

export type Suite = (flags: Flags) => Case[] | Promise<Case[]>;

/** Whether a command's output is right. `runner` names the build or the peer that printed it. */
export type Check = (output: Buffer, runner: string) => boolean;

export interface Job {
  /** Called before each run. */
  command(build: Build): CommandLine;
  isRight: Check;
  /** Other ways to do it, by name. Each gets a column of Queenside's time ÷ its own. */
  peers?: Record<string, CommandLine>;
}

export interface Case {
  name: string;
  /** Several, such as boards of one kind, give their mean. */
  jobs(): Job[];
  /** The most that it should take, in B. */
  target?: number;
  /** Left out of `--beside`, since the last release cannot do it or takes many minutes. */
  isNew?: boolean;
}

const OURS = "this build";
const OTHER = "other build";
/** Quick commands vary most, so a case goes round again until it has had this long. */
const LEAST_SECONDS = 1;
/** A runner that is slower than Queenside by this factor is not worth timing again. */
const FAR_SLOWER = 3;

export function job(args: readonly Argument[], isRight: Check, peers?: Job["peers"]): Job {
  return { command: (build) => build(...args), isRight, peers };
}

/** A case of one command, as it is typed. It is run with `--json`. */
export function typed(line: string, isRight: Check, target?: number): Case {
  return {
    name: `\`${line}\``,
    jobs: () => [job([...line.split(" "), "--json"], isRight)],
    target,
  };
}

/** The same on one thread, with the gain from a second. */
export function threaded(line: string, isRight: Check, target?: number): Case {
  const on = (threads: number): Argument[] => [...line.split(" "), "--json", "--threads", threads];
  const jobs = (): Job[] => [job(on(1), isRight, { "two threads": queenside(...on(2)) })];
  return { name: `\`${line}\``, jobs, target };
}

export function prints(text: string): Check {
  return (output) => output.includes(text);
}

/** The output must be so many lines of JSON, each of them right. */
export function answers<Answer>(
  count: number,
  isRight: (answer: Answer, index: number) => boolean,
): Check {
  return (output) => {
    const lines = linesOf(output);
    return (
      lines.length === count && lines.every((line, i) => isRight(JSON.parse(line) as Answer, i))
    );
  };
}

export function linesOf(output: Buffer): string[] {
  return output.toString().trimEnd().split("\n");
}

/** A wrong answer or a failure is told, loses its row, and fails the run at its end. */
export function timeCases(title: string, cases: Case[], flags: Flags, yardstick: number): void {
  const rows = cases
    .filter(({ name }) => new RegExp(flags.only ?? "").test(name))
    .flatMap((each) => {
      try {
        return [{ [title]: each.name, ...figuresOf(each, flags, yardstick) }];
      } catch (error) {
        console.error(`${each.name}: ${(error as Error).message}`);
        process.exitCode = 1;
        return [];
      }
    });
  const headings = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const filled = headings.filter((heading) => rows.some((row) => row[heading] !== undefined));
  const cells = rows.map((row) => filled.map((heading) => row[heading] ?? ""));
  if (rows.length > 0) printTable(filled, cells);
}

type Figures = Record<string, string | undefined>;

function figuresOf(each: Case, { rounds, beside }: Flags, yardstick: number): Figures {
  const jobs = each.jobs();
  const other = beside && !each.isNew ? buildAt(beside) : undefined;
  const best = jobs.map((job) => bestRuns(job, other, rounds, LEAST_SECONDS / jobs.length));
  const secondsOf = (runner: string): number[] => best.map((runs) => runs[runner].seconds);
  const mean = (runner: string): number => secondsOf(runner).reduce((a, b) => a + b) / jobs.length;
  const inB = (seconds: number): string => (seconds / yardstick).toPrecision(3);
  const range = [Math.min(...secondsOf(OURS)), Math.max(...secondsOf(OURS))];
  const within = secondsOf(OURS).filter((seconds) => seconds / yardstick <= each.target!).length;
  const megabytes = Math.max(...best.map((runs) => runs[OURS].megabytes ?? 0));
  const figures: Figures = {
    Seconds: mean(OURS).toFixed(2),
    B: inB(mean(OURS)),
    Range: jobs.length > 1 ? `${range.map(inB).join(" to ")}, of ${jobs.length}` : undefined,
    Target: each.target?.toString(),
    "Within it": each.target && jobs.length > 1 ? `${within} of ${jobs.length}` : undefined,
    "Peak MB": megabytes > 0 ? megabytes.toFixed(0) : undefined,
  };
  for (const runner of Object.keys(best[0]).filter((runner) => runner !== OURS)) {
    figures[`÷ ${runner}`] = (mean(OURS) / mean(runner)).toFixed(2);
  }
  return figures;
}

type Best = Record<string, Omit<Timing, "output">>;

/** Each runner's best run. Taking turns spreads a shared machine's slow spells over all of them. */
function bestRuns(job: Job, other: Build | undefined, rounds: number, seconds: number): Best {
  const runners = new Map([[OURS, () => job.command(queenside)]]);
  if (other) runners.set(OTHER, () => job.command(other));
  for (const [name, command] of Object.entries(job.peers ?? {})) runners.set(name, () => command);

  const best: Best = {};
  for (let round = 0; round < rounds || round * best[OURS].seconds < seconds; round++) {
    for (const [runner, command] of runners) {
      const { output, ...run } = timeProcess(command());
      if (!job.isRight(output, runner)) {
        throw new Error(`A wrong answer from ${runner}: ${output.toString("utf8", 0, 200)}`);
      }
      if (round === 0 || run.seconds < best[runner].seconds) best[runner] = run;
      if (best[runner].seconds > FAR_SLOWER * best[OURS].seconds) runners.delete(runner);
    }
  }
  return best;
}
