import { readFileSync } from "node:fs";
import { type EstimateResult, estimate } from "@queenside/core";
import { withCommas } from "@queenside/core/messages";
import type { Command } from "commander";
import { bestInTurn, queenside, timeProcess } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

/** Efficiency is the relative standard error that this much of B would give. */
const EFFICIENCY_UNIT = 0.28;
const EFFICIENCY_TARGETS = [
  { n: 27, target: 0.45, timeShare: 1 },
  { n: 100, target: 1.1, timeShare: 1 },
  // Few replicates fit in a second, and it takes hundreds to know their spread.
  { n: 1000, target: 10, timeShare: 3 },
];

export function addEstimateSuite(program: Command): void {
  program
    .command("estimate")
    .description("the guided sampler's efficiency and memory, and the table's time")
    .option("--seconds <seconds>", "how long to sample each small board", Number, 8)
    .action(async ({ seconds }: { seconds: number }) => {
      const yardstick = measureYardstick();
      await measureEfficiency(yardstick, seconds);
      measureCommands(yardstick);
    });
}

async function measureEfficiency(yardstick: number, seconds: number): Promise<void> {
  const rows = [];
  for (const { n, target, timeShare } of EFFICIENCY_TARGETS) {
    const started = performance.now();
    const timeMs = 1000 * seconds * timeShare;
    const { relativeError, trials } = await estimate(n, { timeMs, seed: 1, threads: 1 });
    const used = (performance.now() - started) / 1000 / yardstick;
    const percent = 100 * (relativeError ?? NaN) * Math.sqrt(used / EFFICIENCY_UNIT);
    rows.push([withCommas(n), withCommas(trials), `${percent.toPrecision(2)}%`, `${target}%`]);
  }
  printTable(["n", "Replicates", `Standard error after ${EFFICIENCY_UNIT} B`, "Target"], rows);
}

function measureCommands(yardstick: number): void {
  const tableArgs = ["table", "1..20", "--count-to", 0, "--threads", 1];
  const [table] = bestInTurn([queenside(...tableArgs, "--json")], 3, (output) => {
    if (output.trim().split("\n").length !== 20) throw new Error("The table is missing rows.");
  });
  const largeArgs = ["estimate", 10_000, "--trials", 1, "--threads", 1];
  const large = timeProcess(queenside(...largeArgs, "--seed", 1, "--json"));
  const { ln } = JSON.parse(readFileSync(large.outputFile, "utf8")) as EstimateResult;
  if (ln === null) throw new Error("The replicate at n = 10,000 found nothing.");

  const runs = [
    { args: tableArgs, timing: table, target: "1 B" },
    { args: largeArgs, timing: large, target: "500 MB" },
  ];
  printTable(
    ["Command", "Time", "Memory", "Target"],
    runs.map(({ args, timing, target }) => [
      `\`${args.join(" ")}\``,
      `${(timing.seconds / yardstick).toFixed(2)} B`,
      `${timing.megabytes?.toFixed(0)} MB`,
      target,
    ]),
  );
}
