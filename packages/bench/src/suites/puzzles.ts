import { readFileSync } from "node:fs";
import { type Board, check, solutions } from "@queenside/core";
import { deduce } from "@queenside/core/puzzles";
import { type Case, type Flags, answers, job, linesOf, typed } from "../cases.js";
import { saved } from "../processes.js";

export async function puzzles({ full, levels }: Flags): Promise<Case[]> {
  return [
    making("regions 7 --difficulty easy", 20),
    making("regions 9 --difficulty medium", 20),
    making("regions 11 --difficulty hard", 20),
    making("classic 11 --difficulty hard", 20),
    ...(full ? [making("regions 15 --difficulty hard", 5)] : []),
    ...(levels ? [await solvingLevels(levels)] : []),
  ];
}

function hasOneSolution(board: Board): boolean {
  return [...solutions(board, { limit: 2 })].length === 1;
}

function making(kind: string, count: number): Case {
  return typed(`generate ${kind} --count ${count} --seed 1`, answers(count, hasOneSolution));
}

async function solvingLevels(file: string): Promise<Case> {
  const boards = linesOf(readFileSync(file)).map((line) => {
    const { rows } = JSON.parse(line) as { rows: string[] };
    const names = [...new Set(rows.join(""))];
    return { n: rows.length, regions: rows.map((row) => [...row].map((at) => names.indexOf(at))) };
  });
  const unique = boards.filter(hasOneSolution);
  let finished = 0;
  for (const board of unique) if ((await deduce(board)).ending.status === "solved") finished++;

  const batch = saved(boards.map((board) => JSON.stringify(board)).join("\n"));
  const isRight = answers<{ columns: number[] }>(
    boards.length,
    ({ columns }, index) => check({ ...boards[index], columns }).status === "solution",
  );
  return {
    name: `Solving ${boards.length} levels. Hints finish ${finished} of the ${unique.length} with one solution`,
    jobs: () => [job(["solve", batch, "--json"], isRight)],
    target: 0.5,
  };
}
