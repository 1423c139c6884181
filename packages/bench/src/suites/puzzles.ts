import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Board, check, solutions } from "@queenside/core";
import { type Puzzle, deduce } from "@queenside/core/puzzles";
import type { Command } from "commander";
import { queenside, scratch, timeProcess } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

const TARGET = 0.1;
const BATCH_TARGET = 0.5;
const CASES = [
  { kind: "regions", n: 7, difficulty: "easy", count: 50, target: TARGET },
  { kind: "regions", n: 9, difficulty: "medium", count: 50, target: TARGET },
  { kind: "regions", n: 11, difficulty: "hard", count: 50, target: TARGET },
  { kind: "regions", n: 15, difficulty: "hard", count: 5, target: "" },
  { kind: "classic", n: 7, difficulty: "easy", count: 50, target: TARGET },
  { kind: "classic", n: 9, difficulty: "medium", count: 50, target: TARGET },
  { kind: "classic", n: 11, difficulty: "hard", count: 50, target: TARGET },
] as const;

export function addPuzzlesSuite(program: Command): void {
  program
    .command("puzzles")
    .description("making puzzles, and solving a collection of them")
    .option("--levels <file>", "region puzzles to solve: JSON lines, with letters in `rows`")
    .action(async ({ levels }: { levels?: string }) => {
      const yardstick = measureYardstick();
      measureMaking(yardstick);
      if (levels) await measureLevels(levels, yardstick);
    });
}

function linesOf<Line>(file: string): Line[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line) as Line);
}

function hasOneSolution(board: Board): boolean {
  return [...solutions(board, { limit: 2 })].length === 1;
}

function measureMaking(yardstick: number): void {
  const rows = CASES.map(({ kind, n, difficulty, count, target }) => {
    const flags = ["--difficulty", difficulty, "--count", count, "--seed", 1, "--json"];
    const { seconds, outputFile } = timeProcess(queenside("generate", kind, n, ...flags));
    const sound = linesOf<Puzzle>(outputFile).filter(hasOneSolution).length;
    if (sound !== count) throw new Error(`Only ${sound} of ${count} puzzles have one solution.`);
    return [
      `${kind}, ${difficulty}, n = ${n}`,
      count,
      (seconds / count / yardstick).toFixed(4),
      target,
    ];
  });
  printTable(["generate", "Puzzles", "Each, in B", "Target"], rows);
}

async function measureLevels(file: string, yardstick: number): Promise<void> {
  const boards = linesOf<{ rows: string[] }>(file).map(({ rows }) => {
    const names = [...new Set(rows.join(""))];
    return { n: rows.length, regions: rows.map((row) => [...row].map((at) => names.indexOf(at))) };
  });
  const batch = join(scratch, "levels.jsonl");
  writeFileSync(batch, boards.map((board) => JSON.stringify(board)).join("\n"));
  const { seconds, outputFile } = timeProcess(queenside("solve", batch, "--json"));
  const answers = linesOf<{ columns: number[] }>(outputFile);
  boards.forEach((board, index) => {
    const { status } = check({ ...board, columns: answers[index].columns });
    if (status !== "solution") throw new Error(`Level ${index + 1} was solved wrongly.`);
  });
  const unique = boards.filter(hasOneSolution);
  let finished = 0;
  for (const board of unique) if ((await deduce(board)).ending.status === "solved") finished++;
  printTable(
    ["Levels", "solve, in B", "Target", "With one solution", "Finished by hints"],
    [[boards.length, (seconds / yardstick).toFixed(2), BATCH_TARGET, unique.length, finished]],
  );
}
