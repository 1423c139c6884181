import { type Board, type EstimateMethod, type Square, estimate, solutions } from "@queenside/core";
import { PUBLISHED_COUNTS, resolveThreads } from "@queenside/core/counting";
import { withCommas } from "@queenside/core/messages";
import type { Command } from "commander";
import { squaresWhere } from "../boards.js";
import { printTable } from "../table.js";

interface Case {
  method: EstimateMethod;
  name: string;
  board: Board;
}

const TRIALS = { knuth: 8192, guided: 30 };
const [LEAST_HELD, MOST_HELD] = [0.92, 0.98];

export function addCoverageSuite(program: Command): void {
  program
    .command("coverage")
    .description("how often an estimate's 95% interval holds the true count")
    .option("--runs <count>", "runs of each case, with seeds from 1 up", Number, 1000)
    .action(async ({ runs }: { runs: number }) => {
      const rows = [];
      for (const each of cases()) rows.push(await measureCoverage(each, runs));
      const headings = ["Method", "Board", "Trials", "Held", "Truth below", "Truth above"];
      printTable([...headings, "Called reliable"], rows);
    });
}

function cases(): Case[] {
  const empty = (method: EstimateMethod, n: number): Case => ({
    method,
    name: `n = ${n}`,
    board: { n },
  });
  const blocked = squaresWhere(
    14,
    (row, column) => (row * row + 3 * column + row * column) % 7 < 2,
  );
  const queens = [5, 13, 21, 2, 10, 17, 7].map((column, step): Square => [3 * step + 1, column]);
  return [
    empty("knuth", 12),
    empty("knuth", 19),
    empty("guided", 8),
    empty("guided", 19),
    empty("guided", 27),
    { method: "guided", name: `n = 14, ${blocked.length} blocked`, board: { n: 14, blocked } },
    { method: "guided", name: `n = 22, ${queens.length} queens`, board: { n: 22, queens } },
  ];
}

async function measureCoverage({ method, name, board }: Case, runs: number): Promise<string[]> {
  const isEmpty = !board.queens && !board.blocked;
  const truth = isEmpty ? Number(PUBLISHED_COUNTS[board.n]) : [...solutions(board)].length;
  if (truth === 0) throw new Error(`The board with ${name} has no solution to estimate.`);
  const trials = TRIALS[method];
  let [begun, below, above, reliable] = [0, 0, 0, 0];
  const runSome = async (): Promise<void> => {
    while (begun < runs) {
      const result = await estimate(board, { method, trials, seed: ++begun, threads: 1 });
      if (truth < Number(result.low)) below++;
      if (truth > Number(result.high)) above++;
      if (result.reliable) reliable++;
    }
  };
  await Promise.all(Array.from({ length: resolveThreads(undefined) }, runSome));

  const held = runs - below - above;
  if (held < LEAST_HELD * runs || held > MOST_HELD * runs) {
    console.error(`${method} on ${name} is outside 92% to 98%.`);
    process.exitCode = 1;
  }
  const shares = [held, below, above, reliable].map(
    (part) => `${((100 * part) / runs).toFixed(1)}%`,
  );
  return [method, name, withCommas(trials), ...shares];
}
