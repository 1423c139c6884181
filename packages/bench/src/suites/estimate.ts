import {
  type Board,
  type EstimateMethod,
  type EstimateResult,
  type RulesName,
  type Square,
  count,
  estimate as estimateBoard,
} from "@queenside/core";
import { publishedCount, resolveThreads } from "@queenside/core/counting";
import { withCommas } from "@queenside/core/messages";
import type { Command } from "commander";
import { blockedWhere, savedAsGrid, seedsTo, sparseBoard } from "../boards.js";
import { type Case, type Flags, type Job, answers, job, typed } from "../cases.js";
import { printTable } from "../table.js";

const SEEDED = ["--seed", 1, "--threads", 1, "--json"];
const [LEAST_HELD, MOST_HELD] = [0.92, 0.98];

/** How long one thread takes to reach a precision. */
export function estimate({ full }: Flags): Case[] {
  const sparse = (seed: number): Job => {
    // So loose a precision is met as soon as the estimate is reliable.
    const args = [savedAsGrid(sparseBoard(200, 14, seed)), "--precision", "99%", "--time", 20];
    return job(
      ["estimate", ...args, ...SEEDED],
      answers<EstimateResult>(1, ({ ln }) => ln !== null),
    );
  };
  return [
    toPrecision(27, "0.5%"),
    toPrecision(100, "1.5%"),
    toPrecision(1000, "10%"),
    toPrecision(19, "5%", "toroidal"),
    toPrecision(19, "5%", "superqueens"),
    {
      name: "n = 200, 14 free a row, until reliable or for 20 s",
      jobs: () => seedsTo(full ? 20 : 2).map(sparse),
      target: 5,
    },
    typed(
      "table 1..20 --count-to 0 --threads 1",
      answers<{ n: number }>(20, ({ n }, i) => n === i + 1),
      1,
    ),
    typed(
      "estimate 10000 --trials 1 --seed 1 --threads 1",
      answers<EstimateResult>(1, ({ ln }) => ln !== null),
    ),
  ];
}

function toPrecision(n: number, precision: string, rules: RulesName = "classic"): Case {
  const args = ["estimate", n, "--rules", rules, "--precision", precision];
  const truth = publishedCount(n, rules)?.value;
  const isRight = answers<EstimateResult>(1, ({ reliable, ...result }) => {
    const [low, high] = [Number(result.low), Number(result.high)];
    // One interval in twenty misses by a little, but none should by its own width.
    return (
      reliable && (truth === undefined || (2 * low - high <= truth && truth <= 2 * high - low))
    );
  });
  return { name: `\`${args.join(" ")}\``, jobs: () => [job([...args, ...SEEDED], isRight)] };
}

type Coverage = [name: string, board: Board, method: EstimateMethod, trials: number];

export function addCoverageSuite(program: Command): void {
  program
    .command("coverage")
    .description("how often an estimate's 95% interval holds the true count")
    .option("--runs <count>", "runs of each case, with seeds from 1 up", Number, 1000)
    .option("--sparse", "on sparse boards, where each run is far slower")
    .action(async ({ runs, sparse }: { runs: number; sparse?: boolean }) => {
      const rows = [];
      for (const each of sparse ? sparseCases() : denseCases())
        rows.push(await coverage(each, runs));
      const shares = ["Held", "Truth below", "Truth above", "Called reliable", "Of those, held"];
      printTable(["Method", "Board", "Trials", ...shares], rows);
    });
}

function denseCases(): Coverage[] {
  const blocked = blockedWhere(
    14,
    (row, column) => (row * row + 3 * column + row * column) % 7 < 2,
  );
  const queens = [5, 13, 21, 2, 10, 17, 7].map((column, step): Square => [3 * step + 1, column]);
  return [
    ...[12, 19].map((n): Coverage => [`n = ${n}`, { n }, "knuth", 8192]),
    ...[8, 19, 27].map((n): Coverage => [`n = ${n}`, { n }, "guided", 30]),
    [`n = 14, ${blocked.blocked?.length} blocked`, blocked, "guided", 30],
    [`n = 22, ${queens.length} queens`, { n: 22, queens }, "guided", 30],
  ];
}

/** Small enough to count, but not quickly enough for `estimate` to do so. */
function sparseCases(): Coverage[] {
  return [
    ["n = 36, 8 a row", sparseBoard(36, 8, 1), "guided", 60],
    ["n = 44, 7.3 a row", sparseBoard(44, 7.3, 3), "guided", 60],
  ];
}

async function coverage([name, board, method, trials]: Coverage, runs: number): Promise<string[]> {
  const isEmpty = !board.queens && !board.blocked;
  const truth = Number(isEmpty ? publishedCount(board.n, "classic")?.value : await count(board));
  if (truth === 0) throw new Error(`The board with ${name} has no solution to estimate.`);
  let [begun, below, above, reliable, reliableHeld] = [0, 0, 0, 0, 0];
  const runSome = async (): Promise<void> => {
    while (begun < runs) {
      const result = await estimateBoard(board, { method, trials, seed: ++begun, threads: 1 });
      if (truth < Number(result.low)) below++;
      else if (truth > Number(result.high)) above++;
      else if (result.reliable) reliableHeld++;
      if (result.reliable) reliable++;
    }
  };
  await Promise.all(Array.from({ length: resolveThreads(undefined) }, runSome));

  const held = runs - below - above;
  if (held < LEAST_HELD * runs || held > MOST_HELD * runs) {
    console.error(`${method} on ${name} is outside 92% to 98%.`);
    process.exitCode = 1;
  }
  const shares = [
    ...[held, below, above, reliable].map((part) => part / runs),
    reliableHeld / reliable,
  ];
  return [
    method,
    name,
    withCommas(trials),
    ...shares.map((share) => `${(100 * share).toFixed(1)}%`),
  ];
}
