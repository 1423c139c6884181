import { PUBLISHED_COUNTS } from "@queenside/core/counting";
import type { Command } from "commander";
import { type CommandLine, bestInTurn, otherBuild, queenside } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick, textbookCounter } from "../yardstick.js";

interface CountFlags {
  sizes: string;
  rounds: string;
  peer: string[];
  beside?: string;
}

/** Past this size the textbook counter takes minutes. */
const MOST_FOR_TEXTBOOK = 16;
const START_UP_ROUNDS = 20;

export function addCountSuite(program: Command): void {
  program
    .command("count", { isDefault: true })
    .description("the exact counter on one and two threads, beside other programs (the default)")
    .option("--sizes <list>", "board sizes", "16,17,18,19,20")
    .option("--rounds <count>", "runs of each command, of which the best is kept", "3")
    .option(
      "--peer <command>",
      "another counter to time, as a shell command with {n} for the size; may be repeated",
      (command: string, earlier: string[]) => [...earlier, command],
      [],
    )
    .option("--beside <file>", "another build's queenside.js, to time in the same run")
    .action(runCountSuite);
}

function runCountSuite(flags: CountFlags): void {
  const { sizes, rounds, beside } = flags;
  const yardstick = measureYardstick(Number(rounds));
  const rows = sizes.split(",").flatMap((size) => timeSize(Number(size), flags, yardstick));
  printTable(["n", "Program", "Seconds", "B", "÷ one thread", "Peak MB"], rows);

  const commands: CommandLine[] = [[process.execPath, "-e", "0"], queenside("count", 8)];
  if (beside) commands.push(otherBuild(beside, "count", 8));
  const [bare, ...builds] = bestInTurn(commands, START_UP_ROUNDS);
  const [ours, other] = builds.map(({ seconds }) => (1000 * (seconds - bare.seconds)).toFixed(0));
  console.log(`count 8 takes ${ours} ms longer than node -e 0.`);
  if (beside) console.log(`In the other build it takes ${other} ms longer.`);
}

function timeSize(n: number, flags: CountFlags, yardstick: number): string[][] {
  const { rounds, peer: peers, beside } = flags;
  const programs = new Map<string, CommandLine>([
    ["Queenside, 1 thread", queenside("count", n, "--threads", 1)],
    ["Queenside, 2 threads", queenside("count", n, "--threads", 2)],
  ]);
  if (beside) {
    programs.set("Other build, 1 thread", otherBuild(beside, "count", n, "--threads", 1));
    programs.set("Other build, 2 threads", otherBuild(beside, "count", n, "--threads", 2));
  }
  if (n <= MOST_FOR_TEXTBOOK) programs.set("Textbook C", textbookCounter(n));
  for (const peer of peers) programs.set(peer, ["sh", "-c", peer.replaceAll("{n}", String(n))]);
  const names = [...programs.keys()];

  const timings = bestInTurn([...programs.values()], Number(rounds), (output, index) => {
    if (output.replaceAll(",", "").includes(String(PUBLISHED_COUNTS[n]))) return;
    throw new Error(`${names[index]} did not print the count for n = ${n}:\n${output}`);
  });
  return timings.map(({ seconds, megabytes }, index) => [
    String(n),
    names[index],
    seconds.toFixed(2),
    (seconds / yardstick).toFixed(3),
    (seconds / timings[0].seconds).toFixed(2),
    megabytes?.toFixed(0) ?? "",
  ]);
}
