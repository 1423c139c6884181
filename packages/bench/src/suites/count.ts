import { rmSync } from "node:fs";
import { join } from "node:path";
import type { RulesName } from "@queenside/core";
import { publishedCount } from "@queenside/core/counting";
import { REDIS_ADVICE, RedisServer, ensureRedis } from "@queenside/test-support/redis";
import {
  type Case,
  type Check,
  type Flags,
  type Job,
  answers,
  job,
  linesOf,
  prints,
  threaded,
  typed,
} from "../cases.js";
import {
  type Argument,
  type Build,
  type CommandLine,
  REPORT_MEMORY,
  queenside,
  scratch,
} from "../processes.js";

const SHARDS = 7;

/** Other programs may group the digits. */
function counts(n: number, rules: RulesName = "classic"): Check {
  const truth = new RegExp(`\\b${publishedCount(n, rules)?.value}\\b`);
  return (output) => truth.test(output.toString().replace(/(?<=\d),(?=\d)/g, ""));
}

export function count({ full, peer = [] }: Flags): Case[] {
  const sizes = full ? [16, 17, 18, 19, 20, 21] : [16, 17, 18, 19];
  return [
    typed("count 8", counts(8)),
    ...sizes.map((n) => {
      const peers: Job["peers"] = { "two threads": queenside("count", n, "--threads", 2) };
      for (const line of peer) peers[line] = ["sh", "-c", line.replaceAll("{n}", String(n))];
      const jobs = (): Job[] => [job(["count", n, "--threads", 1], counts(n), peers)];
      return { name: `\`count ${n} --threads 1\``, jobs };
    }),
    typed("count 17 --rules superqueens --threads 1", counts(17, "superqueens"), 0.5),
    typed("count 19 --rules toroidal --threads 1", counts(19, "toroidal"), 0.7),
  ];
}

/** What checkpoints, shards and the cluster cost. */
export async function long({ full }: Flags): Promise<Case[]> {
  const n = full ? 21 : 19;
  const url = await startRedis();
  const plain = { "a plain count": queenside("count", n, "--threads", 2) };
  const cases: Case[] = [
    {
      name: `\`count ${n} --threads 2\`, with a checkpoint`,
      jobs: () => [{ ...saving(["count", n, "--threads", 2], counts(n)), peers: plain }],
    },
    { name: `A shard of n = ${n}, on one thread`, jobs: () => shards(n) },
    {
      name: `n = ${n} on a cluster of two one-thread workers`,
      jobs: () => [
        { command: (build) => cluster(build, n, url), isRight: counts(n), peers: plain },
      ],
    },
  ];
  const begun = saving(["count", 30, "--threads", 1, "--time", 60], prints('"stopped"'));
  if (full) cases.push({ name: "The first minute of n = 30, for its memory", jobs: () => [begun] });
  return cases;
}

/** The last shard is right if it brings the sum to the count. */
function shards(n: number): Job[] {
  const sums: bigint[] = [];
  return Array.from({ length: SHARDS }, (_, index) => {
    const isRight = answers<{ sum: string; divisor: string }>(1, ({ sum, divisor }) => {
      sums[index] = BigInt(sum);
      const total = sums.reduce((a, b) => a + b) / BigInt(divisor);
      return index < SHARDS - 1 || total === publishedCount(n, "classic")?.value;
    });
    return saving(["count", n, "--threads", 1, "--shard", `${index + 1}/${SHARDS}`], isRight);
  });
}

function newCheckpoint(): string[] {
  const file = join(scratch, "checkpoint");
  rmSync(file, { force: true });
  return ["--checkpoint", file];
}

function saving(args: Argument[], isRight: Check): Job {
  return { command: (build) => build(...args, "--json", ...newCheckpoint()), isRight };
}

async function startRedis(): Promise<string> {
  const server = ensureRedis();
  if (!server) throw new Error(REDIS_ADVICE);
  const redis = await RedisServer.start(server);
  process.on("exit", () => void redis.kill());
  return redis.url;
}

let clusters = 0;

/** All three start together, so the time includes the workers' start-up. */
function cluster(build: Build, n: number, url: string): CommandLine {
  const meeting = `--redis ${url} --name count-${++clusters}`;
  const work = `"$@" work --threads 1 ${meeting} &`;
  const [, checkpoint] = newCheckpoint();
  const script = `${work} ${work} "$@" start ${n} --checkpoint "$0" ${meeting}; wait`;
  return ["sh", "-c", script, checkpoint, ...build("cluster")];
}

/** The textbook search itself: its tree, its solutions in order, and a count for each square. */
export function textbook({ full }: Flags): Case[] {
  const listed = 14_772_512 * 40;
  const stalled = (build: Build): CommandLine => {
    const [node, ...args] = build("list", 16, "--json");
    return ["sh", "-c", '"$@" | (sleep 4; wc -c)', "sh", node, "--require", REPORT_MEMORY, ...args];
  };
  const large: Case[] = [
    threaded("tree 16", prints('"nodes":"1141190303"'), 0.5),
    threaded("tree 14 --strategy fewest", prints('"nodes":"11799747"'), 0.5),
    threaded("list 16", ({ length }) => length === listed, 1.6),
    threaded("count 17 --per-square", prints('["2729772","3321745",'), 1),
  ];
  if (full) {
    const jobs = (): Job[] => [{ command: stalled, isRight: prints(String(listed)) }];
    large.push({ name: "`list 16` into a pipe that stalls, for its memory", jobs });
  }
  return [
    typed("tree 13", prints('"nodes":"4674890"')),
    typed("list 14", (output) => new Set(linesOf(output)).size === 365_596),
    typed("list 24 --limit 1", prints("[0,2,4,1,3,8,10,13,17,21,18,22,19,23,9,20,5,7,11,15,")),
    ...large.map((each) => ({ ...each, isNew: true })),
  ];
}
