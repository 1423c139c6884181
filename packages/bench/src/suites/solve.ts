import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Board,
  type SolveResult,
  type Square,
  check,
  checkReason,
  parseBoard,
} from "@queenside/core";
import { randomInstance } from "@queenside/core/solving";
import { blockedWhere, savedAsGrid, seedsTo, sparseBoard } from "../boards.js";
import {
  type Case,
  type Check,
  type Flags,
  type Job,
  answers,
  job,
  prints,
  typed,
} from "../cases.js";
import { type Argument, inPackage, queenside, saved, timeProcess } from "../processes.js";

const LEAST_IN_A_LINE = 4;
/** A board that is not solved by then is over every target, and shows as the end of its range. */
const GIVE_UP_SECONDS = 4;

/** A solution of the board, or a reason that holds, as `status` requires. */
function solves(board: Board, status: SolveResult["status"] = "solved"): Check {
  const { n, rules, queens = [], blocked = [] } = board;
  return answers<SolveResult>(1, (result) => {
    if (result.status !== status) return false;
    if (result.status === "impossible")
      return checkReason(board, result.reason).status !== "invalid";
    return (
      result.status === "solved" &&
      check({ n, rules, columns: result.columns }).status === "solution" &&
      queens.every(([row, column]) => result.columns[row] === column) &&
      blocked.every(([row, column]) => result.columns[row] !== column)
    );
  });
}

/** The queens of `solve` in the rows that pass the test. */
function queensOf(args: Argument[], test: (row: number) => boolean): Square[] {
  const { output } = timeProcess(queenside("solve", ...args, "--json"));
  const { columns } = JSON.parse(output.toString()) as { columns: number[] };
  return columns.map((column, row): Square => [row, column]).filter(([row]) => test(row));
}

function savedAsJson(board: Board): string {
  return saved(JSON.stringify(board));
}

/** Large boards, first solutions, and the other rules. */
export function solve({ full }: Flags): Case[] {
  const completing = (): Job[] => {
    const queens = queensOf([1e5, "--seed", 1], (row) => row % 100 === 0);
    const board = { n: 1e5, queens };
    return [job(["solve", savedAsJson(board), "--json"], solves(board))];
  };
  const first = (n: number): Job => job(["solve", n, "--first", "--json"], solves({ n }));
  return [
    typed("solve 1000000 --random --seed 1", solves({ n: 1e6 })),
    typed("solve 10000000 --random --seed 1", solves({ n: 1e7 })),
    { name: "Completing n = 100,000 with 1,000 queens placed", jobs: completing },
    {
      name: `\`solve N --first\`, N = ${full ? 4 : 30} to 35`,
      jobs: () =>
        seedsTo(35)
          .slice(full ? 3 : 29)
          .map(first),
    },
    typed("solve 1000 --rules toroidal", prints('"polya"'), 0.1),
    ...(["toroidal", "superqueens"] as const).flatMap((rules) => [
      typed(`solve 1001 --rules ${rules}`, solves({ n: 1001, rules }), 0.1),
      typed(`solve 1000001 --rules ${rules} --seed 1`, solves({ n: 1_000_001, rules })),
    ]),
  ];
}

/** Seeded boards of the kinds that the research literature finds hard, on one thread. */
export function hard({ full, instances }: Flags): Case[] {
  const blocked = (n: number, free: number) => (seed: number) =>
    randomInstance("blocked", n, n * n - free, seed);
  const sparse = (n: number, perRow: number, target: number): Case =>
    family(
      `n = ${n}, ${perRow} free a row`,
      seedsTo(3),
      (seed) => sparseBoard(n, perRow, seed),
      target,
    );
  const diagonals = (n: number, excluded: number): Case =>
    family(
      `n = ${n}, ${excluded} diagonals excluded`,
      seedsTo(full ? 10 : 3),
      (seed) => roomy(n, excluded, seed),
      1,
    );
  const oneColour = (n: number): Board =>
    blockedWhere(n, (row, column) => (row + column) % 2 === 1);
  const quadrants = (n: number): Board =>
    blockedWhere(n, (row, column) => row < n / 2 !== column < n / 2);
  const top = (rows: number): Board => ({ n: 1000, queens: queensOf([1000], (row) => row < rows) });
  return [
    besideDancingLinks("n = 48, 360 free squares", blocked(48, 360)),
    besideDancingLinks("n = 21, 19 diagonals excluded", (seed) =>
      randomInstance("diagonals", 21, 19, seed),
    ),
    ...(full ? [besideDancingLinks("n = 54, 410 free squares", blocked(54, 410))] : []),
    sparse(100, 10, 0.15),
    sparse(500, 10, 0.15),
    sparse(1000, 13, 0.4),
    sparse(2000, 14, 1),
    diagonals(60, 50),
    diagonals(100, 90),
    family("One colour, n = 60, 199, 200", [60, 199, 200], oneColour, 0.1, "impossible"),
    family("Two quadrants, n = 60, 199, 200", [60, 199, 200], quadrants, 0.1, "impossible"),
    family("The top 600, 700, 800 rows of `solve 1000`", [600, 700, 800], top, 0.5),
    {
      name: "n = 66, 460 free squares: impossible, by a long search",
      jobs: () => {
        const board = blocked(66, 460)(1);
        return [onThreads([savedAsGrid(board)], solves(board, "impossible"))];
      },
    },
    ...(instances ? listedIn(instances) : []),
  ];
}

function family(
  name: string,
  values: number[],
  make: (value: number) => Board,
  target: number,
  status?: SolveResult["status"],
): Case {
  const jobOf = (board: Board): Job =>
    job(
      ["solve", savedAsGrid(board), "--json", "--time", GIVE_UP_SECONDS],
      (output, runner) => output.includes('"stopped"') || solves(board, status)(output, runner),
    );
  return { name, jobs: () => values.map(make).map(jobOf), target };
}

/** The peer also says whether each board has a solution. */
function besideDancingLinks(name: string, make: (seed: number) => Board): Case {
  const jobOf = (board: Board): Job => {
    const file = savedAsJson(board);
    const peer = [process.execPath, inPackage("dancing-links.js"), file] as const;
    const { status } = JSON.parse(timeProcess(peer).output.toString()) as SolveResult;
    const isRight: Check = (output, runner) =>
      runner === "dancing-links" || solves(board, status)(output, runner);
    return job(["solve", file, "--json"], isRight, { "dancing-links": peer });
  };
  return { name, jobs: () => seedsTo(6).map(make).map(jobOf) };
}

function onThreads(args: Argument[], isRight: Check): Job {
  const line = ["solve", ...args, "--json"];
  return job(line, isRight, { "two threads": queenside(...line, "--threads", 2) });
}

function listedIn(folder: string): Case[] {
  type Listed = { file: string; diagonals?: number; solvable: boolean };
  const listed = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8")) as Listed[];
  return listed.map(({ file, diagonals, solvable }) => {
    const path = join(folder, file);
    const board = parseBoard(readFileSync(path, "utf8"), { diagonals });
    const flags = diagonals === undefined ? [] : ["--diagonals", diagonals];
    const isRight = solves(board, solvable ? "solved" : "impossible");
    return { name: [file, ...flags].join(" "), jobs: () => [onThreads([path, ...flags], isRight)] };
  });
}

/** Excluded diagonals, drawn again until every row and column keeps a few squares. */
function roomy(n: number, excluded: number, firstSeed: number): Board {
  for (let seed = 1000 * (firstSeed - 1) + 1; ; seed++) {
    const board = randomInstance("diagonals", n, excluded, seed);
    const free = new Array<number>(2 * n).fill(n);
    for (const [row, column] of board.blocked ?? []) {
      for (const line of [row, n + column]) free[line]--;
    }
    if (free.every((squares) => squares >= LEAST_IN_A_LINE)) return board;
  }
}
