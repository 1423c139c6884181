import { setTimeout as sleep } from "node:timers/promises";
import { Random, resolveSeed } from "@queenside/core/search";
import type { Command } from "commander";
import { type Outcome, startProcess } from "../background.js";
import {
  RATIO_HEADINGS,
  type Times,
  countRightly,
  least,
  newCheckpoint,
  ratioRow,
  recordsIn,
} from "../long-runs.js";
import { queenside } from "../processes.js";
import { printTable } from "../table.js";

const KILLS = 20;

interface Flags {
  size: number;
  rounds: number;
  shards: number;
  seed?: number;
}

export function addCheckpointSuite(program: Command): void {
  program
    .command("checkpoint")
    .description("what a checkpoint costs, how even shards are, and a count killed 20 times")
    .option("--size <n>", "the board's size", Number, 20)
    .option("--rounds <count>", "runs of each command, of which the best counts", Number, 3)
    .option("--shards <count>", "how many shards", Number, 7)
    .option("--seed <seed>", "fixes the moments of the kills", Number)
    .action(async (flags: Flags) => {
      const { size: n } = flags;
      const [bare, saving] = await timeCheckpointing(flags);
      const shards = await timeShards(flags);
      const worst = {
        seconds: Math.max(...shards.map(({ seconds }) => seconds)),
        cpuSeconds: Math.max(...shards.map(({ cpuSeconds }) => cpuSeconds)),
      };
      printTable(RATIO_HEADINGS, [
        ratioRow(`n = ${n}, with a checkpoint / without`, saving, bare, "under 1.03"),
        ratioRow(
          `n = ${n}, slowest / fastest of ${shards.length} shards`,
          worst,
          least(shards),
          "at most 1.2",
        ),
      ]);
      await killRepeatedly(flags, bare.seconds);
    });
}

async function timeCheckpointing({ size: n, rounds }: Flags): Promise<Times[]> {
  const runs: Outcome[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    runs[0].push(await countRightly(n, "count", n));
    runs[1].push(await countRightly(n, "count", n, "--checkpoint", newCheckpoint()));
  }
  return runs.map(least);
}

async function timeShards({ size: n, rounds, shards }: Flags): Promise<Times[]> {
  const runs = Array.from({ length: shards }, (): Outcome[] => []);
  for (let round = 0; round < rounds; round++) {
    const files = runs.map(newCheckpoint);
    for (const [index, file] of files.entries()) {
      const shard = ["--shard", `${index + 1}/${shards}`, "--checkpoint", file];
      runs[index].push(await startProcess(queenside("count", n, "--threads", 1, ...shard)).ended);
    }
    await countRightly(n, "merge", ...files);
  }
  return runs.map(least);
}

/** Half of the kills come at any moment from the start, and half wait until work has been saved. */
async function killRepeatedly({ size: n, seed: given }: Flags, seconds: number): Promise<void> {
  const seed = resolveSeed(given);
  const random = new Random(seed);
  const file = newCheckpoint();
  const command = ["count", n, "--checkpoint", file];
  const saved: number[] = [];
  let struck = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const before = recordsIn(file);
    const run = startProcess(queenside(...command, "--threads", 1 + random.below(2)));
    let over = false;
    void run.ended.finally(() => (over = true));
    while (kill % 2 === 1 && !over && recordsIn(file) === before) await sleep(5);
    await sleep((1000 * seconds * random.fraction()) / KILLS);
    if ((await run.stop("SIGKILL")).stdout === "") struck++;
    saved.push(recordsIn(file));
  }
  const { stdout } = await countRightly(n, ...command);
  printTable(
    ["n", "Seed", "Kills that struck", "Units saved after each", "Units", "Count (right)"],
    [[n, seed, `${struck} of ${KILLS}`, saved.join(" "), recordsIn(file), stdout.trim()]],
  );
}
