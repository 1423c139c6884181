import { readFileSync } from "node:fs";
import { type EstimateResult, type RulesName, type SolveResult, check } from "@queenside/core";
import { publishedCount } from "@queenside/core/counting";
import type { Command } from "commander";
import { bestInTurn, queenside, timeProcess } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

interface Job {
  command: "solve" | "count";
  n: number;
  rules: RulesName;
  flags?: string[];
  /** The most that it should take, in B. */
  target?: number;
}

const JOBS: readonly Job[] = [
  { command: "solve", n: 1001, rules: "toroidal", target: 0.1 },
  { command: "solve", n: 1001, rules: "superqueens", target: 0.1 },
  { command: "solve", n: 1000, rules: "toroidal", target: 0.1 },
  { command: "solve", n: 1_000_001, rules: "toroidal", flags: ["--seed", "1"] },
  { command: "solve", n: 1_000_001, rules: "superqueens", flags: ["--seed", "1"] },
  { command: "count", n: 17, rules: "superqueens", flags: ["--threads", "1"], target: 0.5 },
  { command: "count", n: 19, rules: "toroidal", flags: ["--threads", "1"], target: 0.7 },
];
const ESTIMATED = 19;
const WIDEST_INTERVAL = 3;

export function addVariantsSuite(program: Command): void {
  program
    .command("variants")
    .description("solving, counting and estimating on a torus and with superqueens")
    .option("--rounds <count>", "runs of each command, of which the best is kept", Number, 3)
    .action(({ rounds }: { rounds: number }) => {
      timeJobs(measureYardstick(rounds), rounds);
      measureEstimates();
    });
}

function argumentsOf({ command, n, rules, flags = [] }: Job): (string | number)[] {
  return [command, n, "--rules", rules, ...flags];
}

function timeJobs(yardstick: number, rounds: number): void {
  const commands = JOBS.map((job) => queenside(...argumentsOf(job), "--json"));
  const timings = bestInTurn(commands, rounds, (output, index) => {
    if (isRight(JOBS[index], output)) return;
    throw new Error(`${argumentsOf(JOBS[index]).join(" ")} gave a wrong answer.`);
  });
  printTable(
    ["Command", "Time", "In B", "Target"],
    timings.map(({ seconds }, index) => [
      `\`${argumentsOf(JOBS[index]).join(" ")}\``,
      `${seconds.toFixed(2)} s`,
      (seconds / yardstick).toPrecision(2),
      JOBS[index].target ?? "",
    ]),
  );
}

function isRight({ command, n, rules }: Job, output: string): boolean {
  if (command === "count") {
    return BigInt((JSON.parse(output) as { count: string }).count) === truthOf(n, rules);
  }
  const result = JSON.parse(output) as SolveResult;
  if (result.status === "impossible") return result.reason.code === "polya" && n % 2 === 0;
  return (
    result.status === "solved" && check({ n, rules, columns: result.columns }).status === "solution"
  );
}

function measureEstimates(): void {
  const rows = (["toroidal", "superqueens"] as const).map((rules) => {
    const args = ["estimate", ESTIMATED, "--rules", rules, "--time", 3, "--threads", 1];
    const { outputFile } = timeProcess(queenside(...args, "--seed", 1, "--json"));
    const result = JSON.parse(readFileSync(outputFile, "utf8")) as EstimateResult;
    const [low, high] = [Number(result.low), Number(result.high)];
    const truth = Number(truthOf(ESTIMATED, rules));
    // One interval in twenty misses by a little, but none should by its own width.
    if (truth < 2 * low - high || truth > 2 * high - low) {
      throw new Error(`${args.join(" ")} gave ${result.estimate}, far from ${truth}.`);
    }
    const holds = low <= truth && truth <= high ? "yes" : "no";
    return [`\`${args.join(" ")}\``, holds, (high / low).toFixed(2), WIDEST_INTERVAL];
  });
  printTable(["Command", "Holds the count", "High ÷ low", "Target"], rows);
}

function truthOf(n: number, rules: RulesName): bigint | undefined {
  return publishedCount(n, rules)?.value;
}
