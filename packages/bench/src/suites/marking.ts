import { type OutputFormat, formatBoard, solutions } from "@queenside/core";
import { type Case, type Job, answers, job } from "../cases.js";
import { saved } from "../processes.js";

const FILES = 200;
/** One file in so many lacks a solution. */
const FAILING_EVERY = 10;
const SMALL_BOARDS = 383;
const TARGET = 0.5;

type Answer = Record<string, unknown>;

export function marking(): Case[] {
  return [markingCase("list", "\n"), markingCase("grid", "\n\n"), ...batchCases()];
}

function markingCase(format: OutputFormat, between: string): Case {
  const boards = Array.from(solutions(8), (columns) => formatBoard(columns, format) + between);
  const missing = Array.from({ length: FILES }, (_, index) => Number(index % FAILING_EVERY === 0));
  const files = missing.map((count) => saved(boards.slice(count).join("")));
  const isRight = answers<Answer>(FILES, ({ missingCount }, i) => missingCount === `${missing[i]}`);
  const jobs = (): Job[] => [job(["check", ...files, "--expect", "all", "--json"], isRight)];
  return { name: `Marking ${FILES} files of 92 ${format}s`, jobs, target: TARGET };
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
  const file = saved(boards.map((queens) => `${JSON.stringify({ n: 8, queens })}\n`).join(""));
  const batch = (command: string, isRight: (answer: Answer, index: number) => boolean): Case => ({
    name: `\`${command}\` on ${SMALL_BOARDS} boards of size 8`,
    jobs: () => [job([command, file, "--json"], answers(SMALL_BOARDS, isRight))],
    target: TARGET,
  });
  return [
    batch("solve", ({ status }, index) => status === (counts[index] > 0 ? "solved" : "impossible")),
    batch("count", ({ count }, index) => count === String(counts[index])),
  ];
}
