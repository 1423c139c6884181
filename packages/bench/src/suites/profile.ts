import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { withCommas } from "@queenside/core/messages";
import type { ProfileResult } from "@queenside/core/profile";
import type { Command } from "commander";
import { type CommandLine, queenside, timeProcess } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

const FOLDER = new URL("../../../core/src/profile/fixtures/ordinary/", import.meta.url);
const YEAR_MS = 365.25 * 86_400_000;
/** A real run shorter than this is too near the noise of starting Node to judge by. */
const LEAST_SECONDS = 0.3;

/** Each with its argument, and the calls of its whole tree as `tree --program` counts them. */
const PROGRAMS: readonly [name: string, size: number | undefined, calls: number][] = [
  ["queens-sets.js", 12, 856_189],
  ["queens-bits.mjs", 14, 27_358_553],
  ["queens-first.js", 12, 856_189],
  ["sudoku.js", undefined, 6_340_847],
  ["subsets.cjs", 26, 88_627_707],
  ["permutations.mjs", 9, 986_410],
  ["colouring.ts", 5, 1_636_210],
  ["parentheses.js", 14, 13_402_696],
  ["walks.mjs", 16, 40_749_749],
  ["partitions.js", 45, 540_635],
  ["tic-tac-toe.js", undefined, 549_946],
  ["fibonacci.js", 39, 204_668_309],
  ["hanoi.js", 22, 8_388_607],
  ["knight.js", 12, 482_491],
  ["edit-distance.ts", 11, 35_898_574],
  ["merge-sort.js", 1_000_000, 1_999_999],
];

export function addProfileSuite(program: Command): void {
  program
    .command("profile")
    .description(
      "the profiler's default run on ordinary programs, beside their real calls and times",
    )
    .argument("[names...]", "only the programs whose names start so")
    .action((names: string[]) => {
      const yardstick = measureYardstick(1);
      const chosen = PROGRAMS.filter(
        ([name]) => names.length === 0 || names.some((start) => name.startsWith(start)),
      );
      const rows = chosen.map(([name, size, calls]) => compare(name, size, calls, yardstick));
      printTable(
        [
          "Program",
          "Calls",
          "Error (target 10%)",
          "Real run",
          "Predicted ÷ real (target 0.4 to 2.5)",
          "Profiling",
        ],
        rows,
      );
      const { result, seconds } = profile("queens-bits.mjs", 24);
      const years = result.time.ms / YEAR_MS;
      console.log(
        `queens-bits.mjs 24: ${years.toPrecision(2)} years, told in ${(seconds / yardstick).toFixed(1)} B`,
      );
      if (!result.reliable || years < 1) fail("n = 24 was not reliably told to take years.");
    });
}

function compare(
  name: string,
  size: number | undefined,
  calls: number,
  yardstick: number,
): string[] {
  const { result, seconds } = profile(name, size);
  const error = Number(result.nodes.estimate) / calls - 1;
  if (!result.reliable || Math.abs(error) > 0.1) fail(`${name} was not reliably within 10%.`);
  // One that stops at its first solution does not walk the tree that was measured.
  const real = result.stopsEarly ? undefined : realSeconds(name, size);
  const ratio =
    real !== undefined && real > LEAST_SECONDS ? result.time.ms / 1000 / real : undefined;
  if (ratio !== undefined && (ratio < 0.4 || ratio > 2.5)) fail(`${name}'s time was far out.`);
  return [
    `\`${[name, size].join(" ").trim()}\``,
    withCommas(calls),
    result.exact && error === 0 ? "counted" : `${(100 * error).toFixed(1)}%`,
    real === undefined ? "stops early" : `${(real / yardstick).toFixed(2)} B`,
    ratio?.toFixed(2) ?? "",
    `${(seconds / yardstick).toFixed(1)} B`,
  ];
}

function profile(
  name: string,
  size: number | undefined,
): { result: ProfileResult; seconds: number } {
  const args = size === undefined ? [] : ["--", size];
  const { outputFile, seconds } = timeProcess(
    queenside("profile", pathOf(name), "--seed", 1, "--json", ...args),
  );
  return { result: JSON.parse(readFileSync(outputFile, "utf8")) as ProfileResult, seconds };
}

/** The program's time, less that of starting it with next to nothing to do. */
function realSeconds(name: string, size: number | undefined): number {
  const node: CommandLine = name.endsWith(".ts")
    ? [process.execPath, "--import", "tsx"]
    : [process.execPath];
  const [full, idle] =
    size === undefined
      ? [[pathOf(name)], ["-e", ""]]
      : [size, 1].map((argument) => [pathOf(name), String(argument)]);
  return timeProcess([...node, ...full]).seconds - timeProcess([...node, ...idle]).seconds;
}

function pathOf(name: string): string {
  return fileURLToPath(new URL(name, FOLDER));
}

/** The rest of the table is still worth seeing. */
function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}
