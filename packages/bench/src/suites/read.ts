import { renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type OutputFormat, formatBoard, solutions } from "@queenside/core";
import type { Command } from "commander";
import { type Timing, bestInTurn, queenside, scratch, timeProcess } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

const GROWTH = 4;
const SMALLER_MEGABYTES = 2;

export function addReadSuite(program: Command): void {
  program
    .command("read")
    .description(
      "checking a huge solution against making it, a large blocked grid, and reading time against file size",
    )
    .option("--size <n>", "the huge solution's size", Number, 10_000_000)
    .option("--rounds <count>", "runs of each command, of which the best counts", Number, 3)
    .action(({ size, rounds }: { size: number; rounds: number }) => {
      const yardstick = measureYardstick();
      compareWithMaking(size, rounds, yardstick);
      measureBlockedGrid(rounds, yardstick);
      measureGrowth(rounds);
    });
}

function compareWithMaking(n: number, rounds: number, yardstick: number): void {
  const file = join(scratch, "solution");
  const rows = Object.entries({ JSON: ["--json"], list: ["--format", "list"] }).map(
    ([form, flags]) => {
      const solve = queenside("solve", n, "--random", "--seed", 1, ...flags);
      renameSync(timeProcess(solve).outputFile, file);
      const [making, checking] = bestInTurn(
        [solve, queenside("check", file)],
        rounds,
        (output, index) => {
          if (index === 1 && !output.startsWith("A solution"))
            throw new Error(`check said: ${output}`);
        },
      );
      const describe = ({ seconds, megabytes }: Timing): string =>
        `${(seconds / yardstick).toFixed(2)} B, ${megabytes?.toFixed(0)} MB`;
      const share = (checking.seconds / making.seconds).toFixed(2);
      return [form, describe(making), describe(checking), share];
    },
  );
  printTable([`n = ${n}`, "solve --random", "check", "Time to check / to make"], rows);
}

/** The solver refuses two attacking queens as soon as it has the board, and a closed row after a scan. */
function measureBlockedGrid(rounds: number, yardstick: number): void {
  const n = 2000;
  const rowOf = (_: unknown, row: number): string =>
    Array.from({ length: n }, (_, column) =>
      row > 0 && (row * 31 + column) % 143 === 0 ? "." : "#",
    ).join(" ");
  const grid = Array.from({ length: n }, rowOf).join("\n");
  const texts = { "two attacking queens": grid.replace("# #", "Q Q"), "a closed row": grid };
  const commands = Object.values(texts).map((text, index) => {
    writeFileSync(join(scratch, `blocked-${index}`), text);
    return queenside("solve", join(scratch, `blocked-${index}`));
  });
  const timings = bestInTurn(commands, rounds, (output) => {
    if (!output.startsWith("Impossible")) throw new Error(`solve said: ${output}`);
  });
  const rows = timings.map(({ seconds, megabytes }, index) => [
    Object.keys(texts)[index],
    `${(seconds / yardstick).toFixed(3)} B`,
    `${megabytes?.toFixed(0)} MB`,
  ]);
  printTable(
    [`n = ${n}, nearly all blocked, with`, "Time (to the solver: 0.1 B)", "Memory (150 MB)"],
    rows,
  );
}

/** Whole processes, less the start-up. Linear reading gives a ratio near the growth, or under it. */
function measureGrowth(rounds: number): void {
  const write = (name: string, text: string): string => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  const tiny = write("tiny", "[0]");
  const rows = Object.entries(samples()).map(([kind, textOfLength]) => {
    const length = SMALLER_MEGABYTES * 2 ** 20;
    const files = [
      tiny,
      write("small", textOfLength(length)),
      write("large", textOfLength(GROWTH * length)),
    ];
    const commands = files.map((file) => queenside("check", file, "--json"));
    const [start, small, large] = bestInTurn(commands, rounds).map(({ seconds }) => seconds);
    const sizes = statSync(files[2]).size / statSync(files[1]).size;
    return [kind, sizes.toFixed(1), ((large - start) / (small - start)).toFixed(1)];
  });
  printTable(["check on", `Size / ${SMALLER_MEGABYTES} MB`, "Time / its time"], rows);
}

function samples(): Record<string, (length: number) => string> {
  const repeated = (text: string) => (length: number) => text.repeat(length / text.length);
  const many = (format: OutputFormat, between: string): string =>
    Array.from(solutions(10), (columns) => formatBoard(columns, format) + between).join("");
  const evenColumnsFirst = (rows: number): Int32Array => {
    const n = Math.floor(rows) | 1;
    return Int32Array.from({ length: n }, (_, row) => (2 * row) % n);
  };
  return {
    "many lists": repeated(many("list", "\n")),
    "many grids": repeated(many("grid", "\n\n")),
    "many lines of chess names": repeated(many("chess", "\n")),
    "one grid": (length) => formatBoard(evenColumnsFirst(Math.sqrt(length / 2))),
    "one board of pairs": (length) => formatBoard(evenColumnsFirst(length / 16), "json"),
    "a log, then a board": (length) =>
      `${repeated("[INFO] tried 1,204 nodes (3 ms)\n")(length)}[0]`,
  };
}
