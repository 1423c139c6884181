import { execFile, execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import pMap from "p-map";
import { queenside, scratch } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

/** A program, and how a person would run it at size {n}. The profiler is told only the size. */
interface Program {
  file: string;
  kind: "exhaustive" | "lopsided" | "first" | "memo" | "bound";
  size: number;
  /** From a whole run, with a counter put by hand at the top of each recursive function. */
  calls: number;
  /** Text that ends with the size. */
  replace?: string;
  before?: string;
  after?: string;
  input?: string;
  args?: string[];
}

interface Answer {
  basis: string;
  reliable: boolean;
  nodes: { estimate: string; low: string; high: string };
  time: { ms: number; lowMs: number; highMs: number };
}

type Options = { all?: true; seeds: number; busy?: true; ranges: boolean };
type Trial = { program: Program; realMs: number; cost: number } & Answer;

const FIXTURES = fileURLToPath(new URL("../../fixtures/", import.meta.url));
const QUICK = /^(queens_leetcode.py|teams|QueensPrompt|TourBound|partitions.c|queens-first)/;
/** Starting a process varies by about this much, so a real time is known no better. */
const START_NOISE_MS = 30;
/** Real runs differ too, so the seeds take turns at being set beside each of these. */
const REAL_RUNS = 3;

export function addProfileSuite(command: Command): void {
  command
    .command("profile")
    .description("the profiler on programs in five languages, beside their real calls and times")
    .argument("[patterns...]", "only the programs whose names match")
    .option("--all", "every program, and not one of each kind")
    .option("--seeds <count>", "runs of each; the targets are for 20", Number, 1)
    .option("--busy", "keep every core busy, by profiling several programs at once")
    .option("--no-ranges", "skip the runs with --size 4..20")
    .action((patterns: string[], options: Options) => {
      const wanted = patterns.length > 0 || options.all ? new RegExp(patterns.join("|")) : QUICK;
      const all = JSON.parse(readFileSync(join(FIXTURES, "programs.json"), "utf8")) as Program[];
      const programs = all.filter(({ file }) => wanted.test(file));
      return measure(programs, options);
    });
}

async function measure(programs: Program[], { seeds, busy, ranges }: Options): Promise<void> {
  const yardstick = measureYardstick(1);
  // The real runs come first, so that they have a quiet machine even with --busy.
  const realTimes = Array.from({ length: Math.min(seeds, REAL_RUNS) }, () =>
    programs.map((each) => Math.max(0, cpuMs(each, each.size) - cpuMs(each, 4))),
  );
  const rangeCosts: number[] = [];
  const tryEachSeed = async (program: Program, index: number): Promise<Trial[]> => {
    const trials: Trial[] = [];
    for (let seed = 1; seed <= seeds; seed++) {
      const { answers, seconds } = await profile(program, String(program.size), seed);
      const realMs = realTimes[seed % realTimes.length][index];
      const run = { program, realMs, cost: seconds / yardstick };
      trials.push(...answers.map((answer) => ({ ...answer, ...run })));
    }
    if (ranges) {
      const { answers, seconds } = await profile(program, "4..20", 1);
      rangeCosts.push(answers.length === 17 ? seconds / yardstick : Infinity);
    }
    if (trials.length > 0) console.error(...rowOf(trials), rangeCosts.at(-1)?.toFixed(1) ?? "");
    return trials;
  };
  const concurrency = busy ? Math.max(2, availableParallelism()) : 1;
  const byProgram = await pMap(programs, tryEachSeed, { concurrency });

  const answered = byProgram.filter((trials) => trials.length === seeds);
  printTable(
    ["Program", "Kind", "Basis", "Reliable", "Calls ÷ true", "Held", "Time ÷ real", "Held", "In B"],
    answered.map(rowOf),
  );
  const trials = byProgram.flat();
  const reliable = trials.filter((trial) => trial.reliable);
  const exhaustive = trials.filter(({ program }) => program.kind === "exhaustive");
  const close = (trial: Trial): boolean => trial.reliable && Math.abs(callsRatio(trial) - 1) <= 0.1;
  const errors = reliable.filter(({ basis }) => basis !== "at-most").map(callsRatio);
  const spans = exhaustive.map(({ time }) => time.highMs / time.lowMs);
  const costs = trials.map(({ cost }) => cost);
  const figures: [name: string, value: number, bound: "≥" | "≤", target: number][] = [
    ["Programs answered, share", answered.length / programs.length, "≥", 0.9],
    ["Reliable calls held, share", share(reliable, holdsCalls), "≥", 0.9],
    ["Reliable times held, share", share(reliable, holdsTime), "≥", 0.9],
    ["Worst reliable calls, factor", Math.max(...errors.flatMap((r) => [r, 1 / r])), "≤", 2],
    ["Exhaustive: reliable and within 10%, share", share(exhaustive, close), "≥", 1],
    ["Exhaustive: widest time, factor", Math.max(...spans), "≤", 4],
    ["One size, median in B", median(costs), "≤", 1.5],
    ["One size, worst in B", Math.max(...costs), "≤", 3],
  ];
  if (ranges) figures.push(["17 sizes, median in B", median(rangeCosts), "≤", 5]);
  console.log(`${programs.length} programs, ${seeds} seeds, ${reliable.length} reliable runs\n`);
  printTable(
    ["Figure", "Measured", "Target", "Met"],
    figures.map(([name, value, bound, target]) => {
      const met = bound === "≥" ? value >= target : value <= target;
      if (!met) process.exitCode = 1;
      return [name, value.toFixed(2), `${bound} ${target}`, met ? "yes" : "NO"];
    }),
  );
}

function rowOf(trials: Trial[]): string[] {
  const { file, size, kind } = trials[0].program;
  const count = (test: (trial: Trial) => boolean): string =>
    `${trials.filter(test).length}/${trials.length}`;
  const spread = (values: number[]): string =>
    [...new Set([Math.min(...values), Math.max(...values)].map((x) => x.toPrecision(3)))].join("–");
  return [
    `\`${file}\` ${size}`,
    kind,
    [...new Set(trials.map(({ basis }) => basis))].join(", "),
    count(({ reliable }) => reliable),
    spread(trials.map(callsRatio)),
    count(holdsCalls),
    spread(trials.map(({ time, realMs }) => time.ms / realMs)),
    count(holdsTime),
    median(trials.map(({ cost }) => cost)).toFixed(1),
  ];
}

const callsRatio = ({ nodes, program }: Trial): number => Number(nodes.estimate) / program.calls;
const holdsCalls = ({ nodes, program }: Trial): boolean =>
  Number(nodes.low) <= program.calls && program.calls <= Number(nodes.high);
const holdsTime = ({ time, realMs }: Trial): boolean =>
  time.lowMs - START_NOISE_MS <= realMs && realMs <= time.highMs + START_NOISE_MS;
const share = (trials: Trial[], test: (trial: Trial) => boolean): number =>
  trials.filter(test).length / trials.length;
const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

async function profile(
  { file }: Program,
  size: string,
  seed: number,
): Promise<{ answers: Answer[]; seconds: number }> {
  const path = join(FIXTURES, "programs", file);
  const [node, ...args] = queenside("profile", path, "--size", size, "--seed", seed, "--json");
  const started = performance.now();
  const [stdout, stderr] = await new Promise<string[]>((resolve) =>
    execFile(node, args, (_error, ...output) => resolve(output)).stdin!.end(),
  );
  const answers = stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Answer] : []));
  if (answers.length === 0) console.error(`${file} at ${size}: ${stderr}`);
  return { answers, seconds: (performance.now() - started) / 1000 };
}

/** Runs the program to its end, with nothing of Queenside's in it. */
function cpuMs(
  { file, replace, before = "", after = "", input = "", args = [] }: Program,
  size: number,
): number {
  const sized = (text: string): string => text.replace("{n}", String(size));
  let source = readFileSync(join(FIXTURES, "programs", file), "utf8");
  if (replace) source = source.replace(replace, replace.replace(/\d+(?=\D*$)/, String(size)));
  source = sized(before) + source + sized(after);
  const timed = [
    "-c",
    'TIMEFORMAT="%3U %3S"; time "$@" >/dev/null',
    "bash",
    ...build(file, source),
    ...args.map(sized),
  ];
  const { stderr } = spawnSync("bash", timed, { input: sized(input), encoding: "utf8" });
  const [, user, system] = /^([\d.]+) ([\d.]+)\n$/.exec(stderr) ?? [];
  if (!system) throw new Error(`${file} failed when run for real:\n${stderr}`);
  return 1000 * (Number(user) + Number(system));
}

/** Returns the command that runs it. */
function build(file: string, source: string): string[] {
  const extension = extname(file);
  const name = /class (\w+)/.exec(source)?.[1] ?? "program";
  const path = join(scratch, name + extension);
  writeFileSync(path, source);
  if (extension === ".py") return ["python3", path];
  if (extension === ".java") {
    execFileSync("javac", ["-d", scratch, path]);
    return [
      "java",
      "-cp",
      scratch,
      [...(/^package (.*);/m.exec(source)?.slice(1) ?? []), name].join("."),
    ];
  }
  if (extension.startsWith(".c")) {
    execFileSync(extension === ".c" ? "cc" : "c++", ["-w", "-O2", "-o", `${path}.out`, path]);
    return [`${path}.out`];
  }
  return [process.execPath, ...(extension === ".ts" ? ["--import", "tsx"] : []), path];
}
