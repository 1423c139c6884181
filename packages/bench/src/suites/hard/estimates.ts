import { type Board, type EstimateResult, count, estimate } from "@queenside/core";
import { sparseBoard } from "../../boards.js";
import { bestInTurn, queenside } from "../../processes.js";
import { printTable } from "../../table.js";
import { savedAsGrid } from "./grid-file.js";

const TARGET_B = 5;
/** Small enough to count: twenty boards of each kind, and then the worst single board that was met. */
const COUNTABLE: [n: number, perRow: number, boards: number][] = [
  [30, 7.5, 20],
  [36, 8, 20],
  [40, 7.6, 20],
  [44, 7.3, 20],
  [36, 8, 1],
];
const COVERAGE_TRIALS = 100;

export function timeEstimates(yardstick: number): void {
  const rows = [1, 2, 3].map((seed) => {
    const file = savedAsGrid(sparseBoard(200, 14, seed));
    // So loose a precision is met as soon as the estimate is reliable.
    const limits = ["--precision", "99%", "--time", TARGET_B * yardstick];
    const command = queenside(
      "estimate",
      file,
      ...limits,
      "--threads",
      1,
      "--seed",
      seed,
      "--json",
    );
    let result!: EstimateResult;
    const [{ seconds }] = bestInTurn(
      [command],
      1,
      (output) => (result = JSON.parse(output) as EstimateResult),
    );
    const { reliable, low, high, trials } = result;
    return [
      `Seed ${seed}`,
      reliable ? "yes" : "no",
      (seconds / yardstick).toFixed(2),
      `${TARGET_B}`,
      `${trials}`,
      `${low} to ${high}`,
    ];
  });
  printTable(
    ["estimate, n = 200 with 14 a row", "Reliable", "B", "Target", "Trials", "Interval"],
    rows,
  );
}

export async function checkCoverage(runs: number): Promise<void> {
  const rows: string[][] = [];
  for (const [n, perRow, boards] of COUNTABLE) {
    const cases = await boardsWithSolutions(n, perRow, boards);
    let [held, reliable, reliableHeld] = [0, 0, 0];
    for (let seed = 1; seed <= runs; seed++) {
      const { board, truth } = cases[seed % boards];
      const result = await estimate(board, { seed, trials: COVERAGE_TRIALS });
      const holds = Number(result.low) <= truth && truth <= Number(result.high);
      held += Number(holds);
      reliable += Number(result.reliable);
      reliableHeld += Number(holds && result.reliable);
    }
    rows.push([
      `n = ${n}, ${perRow} a row`,
      `${boards}`,
      `${held} of ${runs}`,
      `${reliableHeld} of ${reliable}`,
    ]);
  }
  printTable(
    [`${COVERAGE_TRIALS} trials; the target is 93%`, "Boards", "Held", "Of those called reliable"],
    rows,
  );
}

/** Any interval holds a count of 0, so those boards are passed over. */
async function boardsWithSolutions(
  n: number,
  perRow: number,
  howMany: number,
): Promise<{ board: Board; truth: number }[]> {
  const cases = [];
  for (let seed = 1; cases.length < howMany; seed++) {
    const board = sparseBoard(n, perRow, seed);
    const truth = Number(await count(board));
    if (truth > 0) cases.push({ board, truth });
  }
  return cases;
}
