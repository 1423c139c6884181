import { type Board, type SolveResult, solve } from "@queenside/core";
import { diagonalsBoard, sparseBoard, squaresWhere } from "../../boards.js";
import { bestInTurn, queenside } from "../../processes.js";
import { verifyResult } from "../../solving.js";
import { printTable } from "../../table.js";
import { savedAsGrid } from "./grid-file.js";

interface Family {
  name: string;
  /** How many boards, and how to make each. */
  boards: number;
  make(index: number): Board;
  /** The status or the reason's code that is wanted. */
  wanted: string;
  targetB: number;
  /** How many must meet the target, if not all. */
  least?: number;
}

const LEAST_IN_A_LINE = 4;
const SPARSE_SIZES: [n: number, perRow: number, targetB: number][] = [
  ...[100, 200, 500].flatMap((n) =>
    [10, 11, 12].map((perRow): [number, number, number] => [n, perRow, 0.15]),
  ),
  [1000, 13, 0.4],
  [2000, 14, 1],
];

export async function timeTargets(rounds: number, yardstick: number): Promise<void> {
  const rows = (await families()).map((family) => {
    const { name, boards, wanted, targetB, least = boards } = family;
    const runs = Array.from({ length: boards }, (_, index) => {
      const board = family.make(index);
      const command = queenside(
        "solve",
        savedAsGrid(board),
        "--json",
        "--time",
        targetB * yardstick,
      );
      let answer = "";
      const [{ seconds, megabytes = 0 }] = bestInTurn([command], rounds, (output) => {
        const result = JSON.parse(output) as SolveResult;
        if (result.status !== "stopped") verifyResult(board, output, result.status === "solved");
        answer = result.status === "impossible" ? result.reason.code : result.status;
      });
      return { inB: seconds / yardstick, megabytes, answer };
    }).sort((first, second) => first.inB - second.inB);
    const met = runs.filter(({ inB, answer }) => answer === wanted && inB <= targetB);
    return [
      name,
      `${met.length} of ${boards}`,
      `${least} within ${targetB} B`,
      runs[boards >> 1].inB.toFixed(3),
      runs[boards - 1].inB.toFixed(3),
      Math.max(...runs.map(({ megabytes }) => megabytes)).toFixed(0),
      runs.flatMap(({ answer }) => (answer === wanted ? [] : answer)).join(", "),
    ];
  });
  printTable(
    ["Boards", "Met", "Target", "Median B", "Slowest B", "Peak MB", "Other answers"],
    rows,
  );
}

async function families(): Promise<Family[]> {
  const sparse = SPARSE_SIZES.map(([n, perRow, targetB]) => ({
    name: `n = ${n}, ${perRow} a row`,
    boards: 3,
    make: (index: number) => sparseBoard(n, perRow, index + 1),
    wanted: "solved",
    targetB,
  }));
  const diagonals = [
    [60, 50],
    [100, 90],
  ].map(([n, excluded]) => ({
    name: `n = ${n}, ${excluded} diagonals excluded`,
    boards: 10,
    make: (index: number) => roomyDiagonalsBoard(n, excluded, index),
    wanted: "solved",
    targetB: 1,
    least: 8,
  }));
  const shapes: [string, (n: number, row: number, column: number) => boolean][] = [
    ["One colour", (_, row, column) => (row + column) % 2 === 1],
    ["Two quadrants", (n, row, column) => row < n / 2 !== column < n / 2],
  ];
  const sizes = [60, 199, 200];
  const weighed = shapes.map(([name, isBlocked]) => ({
    name: `${name}, n = ${sizes.join(", ")}`,
    boards: sizes.length,
    make: (index: number) => ({
      n: sizes[index],
      blocked: squaresWhere(sizes[index], isBlocked.bind(null, sizes[index])),
    }),
    wanted: "line-weights",
    targetB: 0.1,
  }));
  const { columns } = (await solve(1000)) as { columns: number[] };
  const staircase = {
    name: "The top 700, 600, 800 rows of solve 1000",
    boards: 3,
    make: (index: number): Board => ({
      n: 1000,
      queens: columns.slice(0, [700, 600, 800][index]).map((column, row) => [row, column]),
    }),
    wanted: "solved",
    targetB: 0.5,
  };
  return [...sparse, ...diagonals, ...weighed, staircase];
}

/** Drawn again until every row and column keeps a few squares. */
function roomyDiagonalsBoard(n: number, excluded: number, index: number): Board {
  for (let seed = 1000 * index + 1; ; seed++) {
    const board = diagonalsBoard(n, excluded, seed);
    const free = new Array<number>(2 * n).fill(n);
    for (const [row, column] of board.blocked ?? [])
      for (const line of [row, n + column]) free[line]--;
    if (free.every((squares) => squares >= LEAST_IN_A_LINE)) return board;
  }
}
