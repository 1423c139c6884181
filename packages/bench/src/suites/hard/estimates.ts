import { type EstimateResult, count, estimate } from "@queenside/core";
import { sparseBoard } from "../../boards.js";
import { bestInTurn, queenside } from "../../processes.js";
import { printTable } from "../../table.js";
import { savedAsGrid } from "./grid-file.js";

const TARGET_B = 5;
const SPARSE_BOARDS = 20;
/** Small enough to count, but not quickly enough for `estimate` to do so. */
const COUNTABLE: [n: number, perRow: number, seed: number][] = [
  [36, 8, 1],
  [40, 7.6, 3],
  [44, 7.3, 3],
];
const COVERAGE_TRIALS = 60;

export function timeEstimates(yardstick: number): void {
  const rows = Array.from({ length: SPARSE_BOARDS }, (_, index) => {
    const seed = index + 1;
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
  for (const [n, perRow, boardSeed] of COUNTABLE) {
    const board = sparseBoard(n, perRow, boardSeed);
    const truth = Number(await count(board));
    let [reliable, held] = [0, 0];
    for (let seed = 1; seed <= runs; seed++) {
      const result = await estimate(board, { seed, trials: COVERAGE_TRIALS });
      reliable += Number(result.reliable);
      held += Number(
        result.reliable && Number(result.low) <= truth && truth <= Number(result.high),
      );
    }
    rows.push([`n = ${n}, ${perRow} a row`, `${truth}`, `${reliable} of ${runs}`, `${held}`]);
  }
  printTable(
    [`${COVERAGE_TRIALS} trials`, "Count", "Reliable", "Of those, held (target 90%)"],
    rows,
  );
}
