import { Random } from "@queenside/core/search";
import { withCommas } from "@queenside/core/messages";
import { planCount, sumUnits } from "@queenside/core/counting";
import type { Command } from "commander";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

const HOUR = 3600;

interface Flags {
  from: number;
  to: number;
  seconds: number;
  units: number;
  seed: number;
}

export function addCoreHoursSuite(program: Command): void {
  program
    .command("core-hours")
    .description("the CPU time of large counts, projected from timed units drawn at random")
    .option("--from <n>", "the first size", Number, 22)
    .option("--to <n>", "the last size", Number, 30)
    .option("--seconds <seconds>", "CPU time to spend on each size, at least", Number, 5)
    .option("--units <count>", "units to time for each size, at least", Number, 3)
    .option("--seed <seed>", "fixes which units are drawn", Number, 1)
    .action(async (flags: Flags) => {
      measureYardstick();
      const rows: (string | number)[][] = [];
      for (let n = flags.from; n <= flags.to; n++) rows.push(await project(n, flags));
      printTable(
        ["n", "Units", "Timed", "Mean unit", "Longest timed", "Core-hours", "Standard error"],
        rows,
      );
    });
}

async function project(n: number, flags: Flags): Promise<(string | number)[]> {
  const plan = await planCount(n);
  const random = new Random(flags.seed, n);
  const times: number[] = [];
  let [first, last] = [NaN, NaN];
  function* draw(): Generator<number> {
    yield 0; // Untimed, so that starting the worker is left out.
    while (times.length < Math.max(2, flags.units) || last - first < flags.seconds) {
      yield random.below(plan.units);
    }
  }
  await sumUnits(plan, draw(), {
    threads: 1,
    onUnit: () => {
      const { user, system } = process.cpuUsage();
      const now = (user + system) / 1e6;
      if (Number.isNaN(first)) first = now;
      else times.push(now - last);
      last = now;
    },
  });
  const mean = (last - first) / times.length;
  const variance = times.reduce((sum, time) => sum + (time - mean) ** 2, 0) / (times.length - 1);
  const error = Math.sqrt(variance / times.length) / mean;
  return [
    n,
    withCommas(plan.units),
    times.length,
    `${twoFigures(mean)} s`,
    `${twoFigures(Math.max(...times))} s`,
    twoFigures((mean * plan.units) / HOUR),
    `${Math.round(100 * error)}%`,
  ];
}

function twoFigures(value: number): string {
  return value < 10 ? value.toPrecision(2) : withCommas(Number(value.toPrecision(2)));
}
