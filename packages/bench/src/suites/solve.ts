import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Board } from "@queenside/core";
import { PUBLISHED_COUNTS } from "@queenside/core/counting";
import type { Command } from "commander";
import { blockedBoard, diagonalsBoard, placedBoard } from "../boards.js";
import { type CommandLine, bestInTurn, queenside, scratch } from "../processes.js";
import { readInstances, verifyResult } from "../solving.js";
import { printTable } from "../table.js";
import { measureYardstick } from "../yardstick.js";

interface SolveFlags {
  rounds: string;
  instances?: string;
  recordedB: string;
}

interface Run {
  rounds: number;
  yardstick: number;
}

const DANCING_LINKS = fileURLToPath(new URL("../../dancing-links.js", import.meta.url));
const SEEDS = [1, 2, 3, 4, 5, 6];
const FIRST_SIZES = Array.from({ length: 32 }, (_, index) => index + 4);
const SLOWEST_SHOWN = 4;
/** An instance is hard when its best peer took this many seconds. */
const HARD_SECONDS = 0.4;

export function addSolveSuite(program: Command): void {
  program
    .command("solve")
    .description("hard boards beside dancing-links, millions of queens, first solutions, and list")
    .option("--rounds <count>", "runs of each command, of which the best is kept", "2")
    .option("--instances <folder>", "also time the hard cases in this folder's answers.json")
    .option("--recorded-b <seconds>", "B on the machine that timed the peers in that file", "3.6")
    .action(runSolveSuite);
}

async function runSolveSuite(flags: SolveFlags): Promise<void> {
  const rounds = Number(flags.rounds);
  const run = { rounds, yardstick: measureYardstick(rounds) };
  await timeLargeJobs(run);
  timeFirstSolutions(run);
  timeGeneratedBoards(run);
  if (flags.instances) timeInstances(flags.instances, Number(flags.recordedB), run);
}

async function timeLargeJobs({ rounds, yardstick }: Run): Promise<void> {
  const placed = await placedBoard(100_000, 1000, 1);
  const random = (n: number): CommandLine =>
    queenside("solve", n, "--random", "--seed", 1, "--json");
  const jobs: [name: string, command: CommandLine, verify: (output: string) => void][] = [
    ["solve 1000000 --random", random(1e6), (output) => verifyResult({ n: 1e6 }, output, true)],
    ["solve 10000000 --random", random(1e7), (output) => verifyResult({ n: 1e7 }, output, true)],
    [
      "solve, n = 100,000 with 1,000 queens placed",
      queenside("solve", saved(placed), "--json"),
      (output) => verifyResult(placed, output, true),
    ],
    ["list 14 --json", queenside("list", 14, "--json"), verifyAllOf14],
  ];
  const rows = jobs.map(([name, command, verify]) => {
    const [{ seconds, megabytes }] = bestInTurn([command], rounds, verify);
    return [
      name,
      seconds.toFixed(2),
      (seconds / yardstick).toFixed(3),
      megabytes?.toFixed(0) ?? "",
    ];
  });
  printTable(["Job, with its output to a file", "Seconds", "B", "Peak MB"], rows);
}

function timeFirstSolutions({ rounds, yardstick }: Run): void {
  const commands = FIRST_SIZES.map((n) => queenside("solve", n, "--first", "--json"));
  const timings = bestInTurn(commands, rounds, (output, index) =>
    verifyResult({ n: FIRST_SIZES[index] }, output, true),
  );
  const rows = timings
    .map(({ seconds }, index) => ({ seconds, n: FIRST_SIZES[index] }))
    .sort((first, second) => second.seconds - first.seconds)
    .slice(0, SLOWEST_SHOWN)
    .map(({ seconds, n }) => [
      `solve ${n} --first`,
      seconds.toFixed(2),
      (seconds / yardstick).toFixed(3),
    ]);
  printTable(["The slowest of n = 4 to 35", "Seconds", "B"], rows);
}

function timeGeneratedBoards({ rounds }: Run): void {
  const families: [name: string, make: (seed: number) => Board][] = [
    ["n = 48, 360 free squares", (seed) => blockedBoard(48, 360, seed)],
    ["n = 54, 410 free squares", (seed) => blockedBoard(54, 410, seed)],
    ["n = 21, 19 diagonals excluded", (seed) => diagonalsBoard(21, 19, seed)],
  ];
  const rows = families.map(([name, make]) => {
    let [ours, theirs, solved] = [0, 0, 0];
    for (const board of SEEDS.map(make)) {
      const file = saved(board);
      const commands: CommandLine[] = [
        [process.execPath, DANCING_LINKS, file],
        queenside("solve", file, "--json"),
      ];
      let isSolvable = false;
      const [peer, product] = bestInTurn(commands, rounds, (output, index) => {
        if (index === 0) isSolvable = output.includes("solved");
        else verifyResult(board, output, isSolvable);
      });
      ours += product.seconds;
      theirs += peer.seconds;
      solved += Number(isSolvable);
    }
    return [name, `${solved} of ${SEEDS.length}`, ...comparison(ours, theirs)];
  });
  printTable(["Generated boards", "Solvable", "Seconds in all", "dancing-links", "Ratio"], rows);
}

function timeInstances(folder: string, recordedB: number, { rounds, yardstick }: Run): void {
  let [ours, theirs] = [0, 0];
  const rows = readInstances(folder).flatMap(({ name, board, args, solvable, seconds }) => {
    const best = Math.min(...Object.values(seconds).filter((time) => typeof time === "number"));
    if (best < HARD_SECONDS) return [];
    const [timing] = bestInTurn([queenside("solve", ...args, "--json")], rounds, (output) =>
      verifyResult(board, output, solvable),
    );
    const scaled = (best * yardstick) / recordedB;
    ours += timing.seconds;
    theirs += scaled;
    return [[name, ...comparison(timing.seconds, scaled)]];
  });
  rows.push(["All", ...comparison(ours, theirs)]);
  printTable(["Instance", "Seconds", "Best peer, scaled by B", "Ratio"], rows);
}

function comparison(ours: number, theirs: number): string[] {
  return [ours.toFixed(2), theirs.toFixed(2), (ours / theirs).toFixed(3)];
}

function saved(board: Board): string {
  const file = join(scratch, "board.json");
  writeFileSync(file, JSON.stringify({ queens: [], blocked: [], ...board }));
  return file;
}

function verifyAllOf14(output: string): void {
  const distinct = new Set(output.trimEnd().split("\n")).size;
  if (BigInt(distinct) !== PUBLISHED_COUNTS[14]) throw new Error(`list 14 gave ${distinct} lines.`);
}
