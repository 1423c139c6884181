import { setTimeout as sleep } from "node:timers/promises";
import { REDIS_ADVICE, RedisServer, ensureRedis } from "@queenside/test-support/redis";
import type { Command } from "commander";
import { type Background, type Outcome, startProcess } from "../background.js";
import {
  RATIO_HEADINGS,
  countRightly,
  least,
  newCheckpoint,
  ratioRow,
  recordsIn,
} from "../long-runs.js";
import { queenside } from "../processes.js";
import { printTable } from "../table.js";

/** The first unit may be a trivial one, so this many must be saved before memory is read. */
const UNITS_TO_SEE = 2;

interface Flags {
  size: number;
  large: number;
  rounds: number;
}

export function addClusterSuite(program: Command): void {
  program
    .command("cluster")
    .description("two workers against two threads, and the memory that a huge count starts in")
    .option("--size <n>", "the size that is counted in full", Number, 21)
    .option("--large <n>", "the size that is only begun", Number, 30)
    .option("--rounds <count>", "runs of each command, of which the best counts", Number, 3)
    .action(async (flags: Flags) => {
      const server = ensureRedis();
      if (!server) throw new Error(REDIS_ADVICE);
      const redis = await RedisServer.start(server);
      process.on("exit", () => void redis.kill());
      await compareWithThreads(flags, redis.url);
      await beginLargeCounts(flags.large, redis.url);
      await redis.kill();
    });
}

function startWorker(meeting: string[]): Background {
  return startProcess(queenside("cluster", "work", "--threads", 1, ...meeting));
}

async function compareWithThreads({ size: n, rounds }: Flags, url: string): Promise<void> {
  const [alone, shared]: Outcome[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    alone.push(await countRightly(n, "count", n, "--threads", 2));
    // All three start together, so the time includes the workers' start-up.
    const meeting = ["--redis", url, "--name", `round-${round}`];
    const workers = [startWorker(meeting), startWorker(meeting)];
    const start = ["cluster", "start", n, "--checkpoint", newCheckpoint(), ...meeting];
    const outcome = await countRightly(n, ...start);
    for (const { ended } of workers) outcome.cpuSeconds += (await ended).cpuSeconds;
    shared.push(outcome);
  }
  const name = `n = ${n}, two one-thread workers / count --threads 2`;
  printTable(RATIO_HEADINGS, [ratioRow(name, least(shared), least(alone), "at most 1.1")]);
}

async function beginLargeCounts(n: number, url: string): Promise<void> {
  const meeting = ["--redis", url, "--name", "large"];
  const begin = async (...args: (string | number)[]): Promise<[string, string]> => {
    const file = newCheckpoint();
    const run = startProcess(queenside(...args, "--checkpoint", file));
    while (recordsIn(file) < UNITS_TO_SEE) await Promise.race([sleep(100), run.ended]);
    const { seconds, megabytes } = await run.stop("SIGINT");
    return [`${seconds.toFixed(1)} s`, `${megabytes.toFixed(0)} MB`];
  };
  const worker = startWorker(meeting);
  const [alone, shared] = await Promise.all([
    begin("count", n, "--threads", 1),
    begin("cluster", "start", n, ...meeting),
  ]);
  const { megabytes } = await worker.stop("SIGINT");
  printTable(
    ["Command", `Until ${UNITS_TO_SEE} units are saved`, "Peak memory (target: under 1 GB)"],
    [
      [`count ${n} --checkpoint --threads 1`, ...alone],
      [`cluster start ${n}`, ...shared],
      ["its one-thread worker", "", `${megabytes.toFixed(0)} MB`],
    ],
  );
}
