import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { blockedBoard } from "../../boards.js";
import {
  type CommandLine,
  type Timing,
  bestOf,
  otherBuild,
  queenside,
  runInTurn,
  scratch,
  timeProcess,
} from "../../processes.js";
import { type Instance, readInstances, verifyResult } from "../../solving.js";
import { printTable } from "../../table.js";
import { savedAsGrid } from "./grid-file.js";

export interface ImpossibleFlags {
  rounds: string;
  checker: string;
  instances?: string;
  beside?: string;
}

/** Seeds for which 460 free squares at n = 66 leave no solution, by a long search and a short one. */
const LONG_SEEDS = [1, 5];
const SHORT_SEEDS = [3, 10, 11];
const LARGEST_PROVED = 100;
const PROOF_SECONDS = 30;
/** A larger proof is well past a million nodes, and would take the checker minutes. */
const MOST_MEGABYTES = 200;

function impossibleBoards(seeds: readonly number[]): Instance[] {
  return seeds.map((seed) => {
    const board = blockedBoard(66, 460, seed);
    const args = [savedAsGrid(board, `impossible-${seed}`)];
    return { name: `n = 66, 460 free squares, seed ${seed}`, board, args, solvable: false };
  });
}

export function timeThreads({ instances, beside, rounds }: ImpossibleFlags): void {
  const cases = [...impossibleBoards(LONG_SEEDS), ...(instances ? readInstances(instances) : [])];
  const rows = cases.map(({ name, board, args, solvable }) => {
    const commands = [1, 2].map((threads) =>
      queenside("solve", ...args, "--json", "--threads", threads),
    );
    if (beside) commands.push(otherBuild(beside, "solve", ...args, "--json"));
    const outputs: string[] = [];
    const [one, two, other] = runInTurn(commands, Number(rounds), (output, index) => {
      verifyResult(board, (outputs[index] = output), solvable);
    });
    if (outputs[0] !== outputs[1]) throw new Error(`Two threads changed the answer for ${name}.`);
    const compared = beside ? [ratios(one, other), outputs[0] === outputs[2] ? "yes" : "no"] : [];
    const best = [one, two].map((runs) => bestOf(runs).seconds.toFixed(2));
    return [name, ...best, ratios(one, two), ...compared];
  });
  const more = beside ? ["÷ other build (at most 1.1)", "Same output"] : [];
  printTable(["Board", "One thread, s", "Two", "Gain (1.6 where hard)", ...more], rows);
  const ceiling = gainOfTwoProcesses(queenside("solve", ...cases[1].args), Number(rounds));
  console.log(`Two separate processes gain ${ceiling} on this machine.`);
  console.log("Each ratio is given for the best runs, and then for all runs together.");
}

/** On a shared machine the best runs are luck, and two threads need twice the luck of one. */
function ratios(above: readonly Timing[], below: readonly Timing[], scale: number = 1): string {
  const total = (runs: readonly Timing[]): number =>
    runs.reduce((sum, { seconds }) => sum + seconds, 0);
  const both = [bestOf(above).seconds / bestOf(below).seconds, total(above) / total(below)];
  return both.map((ratio) => (scale * ratio).toFixed(2)).join(" / ");
}

/** The most that threads could gain: two cores of a shared machine are seldom two whole ones. */
function gainOfTwoProcesses(command: CommandLine, rounds: number): string {
  const twice: CommandLine = ["sh", "-c", '"$@" & "$@"; wait', "sh", ...command];
  const [alone, together] = runInTurn([command, twice], rounds);
  return ratios(alone, together, 2);
}

export function checkProofs({ instances, checker }: ImpossibleFlags): void {
  const [formula, proof] = ["formula.cnf", "proof.drat"].map((name) => join(scratch, name));
  const isAccepted = (): boolean => {
    // -U allows only lemmas that follow by unit propagation.
    const run = spawnSync(checker, [formula, proof, "-U"], {
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    if (run.error) throw new Error(`Could not run ${checker}. Name a checker with --checker.`);
    return run.stdout.includes("s VERIFIED");
  };
  const cases = [...impossibleBoards(SHORT_SEEDS), ...(instances ? readInstances(instances) : [])];
  const proved = cases.filter(({ board, solvable }) => !solvable && board.n <= LARGEST_PROVED);
  const rows = proved.map(({ name, args }) => {
    rmSync(proof, { force: true });
    copyFileSync(timeProcess(queenside("convert", ...args, "--format", "cnf")).outputFile, formula);
    const run = timeProcess(
      queenside("solve", ...args, "--proof", proof, "--time", PROOF_SECONDS, "--json"),
    );
    const { proof: kind = "stopped" } = JSON.parse(readFileSync(run.outputFile, "utf8")) as {
      proof?: string;
    };
    if (kind !== "drat") return [name, kind, "", ""];
    const megabytes = (statSync(proof).size / 1e6).toFixed(1);
    if (Number(megabytes) > MOST_MEGABYTES) return [name, "not checked", megabytes, ""];
    if (!isAccepted()) throw new Error(`${checker} rejects the proof for ${name}.`);
    writeFileSync(proof, readFileSync(proof, "latin1").replace(/^-\d+ 0\n/m, ""), "latin1");
    return [name, "accepted", megabytes, isAccepted() ? "accepted" : "rejected"];
  });
  printTable(["Board", "Proof", "MB", "Without its first unit lemma"], rows);
}
