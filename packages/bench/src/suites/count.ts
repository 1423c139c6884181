import { PUBLISHED_COUNTS } from "@queenside/core/counting";
import type { Command } from "commander";
import { type CommandLine, bestInTurn, queenside } from "../processes.js";
import { printTable } from "../table.js";
import { measureYardstick, textbookCounter } from "../yardstick.js";

interface CountFlags {
  sizes: string;
  rounds: string;
  peer: string[];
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
    .action(runCountSuite);
}

function runCountSuite({ sizes, rounds, peer }: CountFlags): void {
  const yardstick = measureYardstick(Number(rounds));
  const rows = sizes
    .split(",")
    .flatMap((size) => timeSize(Number(size), Number(rounds), peer, yardstick));
  printTable(["n", "Program", "Seconds", "B", "÷ one thread", "Peak MB"], rows);

  const [bare, small] = bestInTurn(
    [[process.execPath, "-e", "0"], queenside("count", 8)],
    START_UP_ROUNDS,
  );
  const extraMs = 1000 * (small.seconds - bare.seconds);
  console.log(`count 8 takes ${extraMs.toFixed(0)} ms longer than node -e 0.`);
}

function timeSize(n: number, rounds: number, peers: string[], yardstick: number): string[][] {
  const programs = new Map<string, CommandLine>([
    ["Queenside, 1 thread", queenside("count", n, "--threads", 1)],
    ["Queenside, 2 threads", queenside("count", n, "--threads", 2)],
  ]);
  if (n <= MOST_FOR_TEXTBOOK) programs.set("Textbook C", textbookCounter(n));
  for (const peer of peers) programs.set(peer, ["sh", "-c", peer.replaceAll("{n}", String(n))]);
  const names = [...programs.keys()];

  const timings = bestInTurn([...programs.values()], rounds, (output, index) => {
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
