import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type OutputFormat, formatBoard, solutions } from "@queenside/core";
import type { Command } from "commander";
import { bestInTurn, queenside, scratch } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

const FILES = 200;
/** One file in so many lacks a solution. */
const FAILING_EVERY = 10;
const SMALL_BOARDS = 383;
const TARGET = "0.5 B";

interface Case {
  name: string;
  args: string[];
  /** Whether the JSON for the file or board at this index is right. */
  isRight: (answer: Record<string, unknown>, index: number) => boolean;
  answers: number;
}

export function addMarkingSuite(program: Command): void {
  program
    .command("marking")
    .description("marking a class's files, and answering a batch of small boards")
    .option("--rounds <count>", "runs of each command, of which the best counts", Number, 3)
    .action(({ rounds }: { rounds: number }) => {
      const yardstick = measureYardstick();
      const cases = [markingCase("list", "\n"), markingCase("grid", "\n\n"), ...batchCases()];
      const commands = cases.map(({ args }) => queenside(...args, "--json"));
      const timings = bestInTurn(commands, rounds, (output, index) => verify(cases[index], output));
      const rows = timings.map(({ seconds }, index) => [
        cases[index].name,
        `${(seconds / yardstick).toFixed(2)} B`,
        TARGET,
      ]);
      printTable(["Whole process", "Time", "Target"], rows);
    });
}

function markingCase(format: OutputFormat, between: string): Case {
  const boards = Array.from(solutions(8), (columns) => formatBoard(columns, format) + between);
  const files = Array.from({ length: FILES }, (_, index) =>
    save(`${format}-${index}`, boards.slice(index % FAILING_EVERY === 0 ? 1 : 0).join("")),
  );
  return {
    name: `Marking ${FILES} files of 92 ${format}s`,
    args: ["check", ...files, "--expect", "all"],
    isRight: ({ missingCount }, index) =>
      missingCount === (index % FAILING_EVERY === 0 ? "1" : "0"),
    answers: FILES,
  };
}

/** Boards of size 8 with two given queens, judged by the list of all solutions. */
function batchCases(): Case[] {
  const all = [...solutions(8)];
  const boards = Array.from({ length: SMALL_BOARDS }, (_, index) => [
    [0, index % 8],
    [1 + (index >> 6), (index >> 3) % 8],
  ]);
  const counts = boards.map(
    (queens) =>
      all.filter((columns) => queens.every(([row, column]) => columns[row] === column)).length,
  );
  const file = save(
    "batch",
    boards.map((queens) => `${JSON.stringify({ n: 8, queens })}\n`).join(""),
  );
  const batch = (command: string, isRight: Case["isRight"]): Case => ({
    name: `\`${command}\` on ${SMALL_BOARDS} boards of size 8`,
    args: [command, file],
    isRight,
    answers: SMALL_BOARDS,
  });
  return [
    batch("solve", ({ status }, index) => status === (counts[index] > 0 ? "solved" : "impossible")),
    batch("count", ({ count }, index) => count === String(counts[index])),
  ];
}

function verify({ name, isRight, answers }: Case, output: string): void {
  const lines = output.trimEnd().split("\n");
  const areRight = lines.every((line, index) =>
    isRight(JSON.parse(line) as Record<string, unknown>, index),
  );
  if (lines.length !== answers || !areRight) throw new Error(`${name} gave a wrong answer.`);
}

function save(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}
