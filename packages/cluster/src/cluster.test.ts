import { headerOf } from "@queenside/core/checkpoint";
import { planCount } from "@queenside/core/counting";
import { reportMissing } from "@queenside/test-support/programs";
import { REDIS_ADVICE, RedisServer, ensureRedis } from "@queenside/test-support/redis";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { describe, expect, test, vi } from "vitest";
import { clusterStatus, coordinate, work } from "./index.js";
import { PROTOCOL, jobChecks } from "./messages.js";

const program = ensureRedis();
if (!program) reportMissing(REDIS_ADVICE);

const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 20 });

/** An empty server, options that reach it, and a back door to one count's queue. */
async function cluster(n, { onTestFinished }) {
  const server = await RedisServer.start(program);
  const client = new Redis(server.url, { maxRetriesPerRequest: null });
  const controller = new AbortController();
  const plan = await planCount(n);
  const { countId } = jobChecks(plan);
  const place = { connection: client, prefix: "queenside:default" };
  const queue = new Queue(countId, place);
  const closers = [() => queue.close()];
  const notes = [];
  onTestFinished(async () => {
    controller.abort();
    for (const close of closers) await close();
    client.disconnect();
    await server.kill();
  });
  return {
    plan,
    countId,
    client,
    queue,
    notes,
    options: { redis: server.url, signal: controller.signal, onNote: (note) => notes.push(note) },
    /** Takes a job by hand, as a faulty worker would. */
    async takeJob() {
      const worker = new Worker(countId, null, place);
      closers.push(() => worker.close(true));
      return until(() => worker.getNextJob("token", { block: false }));
    },
  };
}

/** For calls that are still running when the test ends and aborts them. */
function inBackground(promise) {
  promise.catch(() => {});
  return promise;
}

// Most of the time is spent waiting, and each test has a server of its own.
describe.runIf(program).concurrent("a cluster", () => {
  test("counts any board, and a worker that stays serves one count after another", async (context) => {
    const { options, client } = await cluster(8, context);
    inBackground(work({ ...options, threads: 2, stay: true }));
    expect(await coordinate(8, options)).toBe(92n);
    expect(await coordinate({ n: 8, queens: [[0, 0]] }, options)).toBe(4n);
    expect(await clusterStatus(options)).toMatchObject({ state: "finished", n: 8, count: 4n });
    expect(await client.exists("queenside:default:lease")).toBe(0);
  });

  test("carries a board's rules", async (context) => {
    const { options } = await cluster(8, context);
    inBackground(work({ ...options, threads: 1, stay: true }));
    expect(await coordinate({ n: 7, rules: "toroidal" }, options)).toBe(28n);
    expect(await clusterStatus(options)).toMatchObject({ n: 7, rules: "toroidal", count: 28n });
    expect(await coordinate(7, { ...options, fundamental: true })).toBe(6n);
    expect(await clusterStatus(options)).not.toHaveProperty("rules");
  });

  test("queues only a window of a large count, and is paused when its coordinator stops", async (context) => {
    const { options, queue, plan } = await cluster(26, context);
    const stop = new AbortController();
    const beats = [];
    const onProgress = (progress) => beats.push(progress);
    const counting = inBackground(coordinate(26, { ...options, signal: stop.signal, onProgress }));
    await until(() => beats.length >= 2);
    expect(await queue.count()).toBe(32);
    expect(beats[1]).toMatchObject({ n: 26, units: plan.units, unitsDone: 0, workers: [] });
    await expect(coordinate(8, options)).rejects.toMatchObject({ code: "busy" });
    stop.abort(new Error("enough"));
    await expect(counting).rejects.toThrow("enough");
    expect(await clusterStatus(options)).toMatchObject({ state: "paused", n: 26 });
  });

  test("throws junk away, and stores each unit once", async (context) => {
    const { options, queue, client, plan, countId, notes, takeJob } = await cluster(12, context);
    const junkJobs = [null, { countId, units: [plan.units] }, { countId: "other", units: [0] }];
    for (const data of junkJobs) await queue.add("sum", data);
    await client.hset(queue.toKey((await queue.add("sum", {})).id), "data", "{not JSON");
    await client.hset("queenside:default:workers", "junk", "[]");
    await client.set("queenside:default:announcement", "junk");

    const store = ownStore();
    const add = vi.spyOn(store, "add");
    const counting = inBackground(coordinate(12, { ...options, store }));
    await until(async () => notes.length > 0 && (await queue.count()) === plan.units);
    for (const forge of [
      () => "junk",
      (unit) => ({ countId: "other", sums: [[unit, "3"]], ms: 1 }),
      (unit) => ({ countId, sums: [[unit, "-3"]], ms: 1 }),
      (unit) => ({ countId, sums: [[unit, 3]], ms: 1 }),
      (unit) => ({ countId, sums: [[(unit + 1) % plan.units, "3"]], ms: 1 }),
      (unit) => ({
        countId,
        sums: [
          [unit, "3"],
          [unit, "6"],
        ],
        ms: 1,
      }),
    ]) {
      const job = await takeJob();
      await job.moveToCompleted(forge(job.data.units[0]), "token", false);
    }
    // More junk, and a repeat of real work, for the worker to meet first.
    for (const data of [...junkJobs, { countId, units: [0, 1, 2] }]) {
      await queue.add("sum", data, { lifo: true });
    }
    inBackground(work({ ...options, threads: 1 }));
    expect(await counting).toBe(14200n);
    expect(add).toHaveBeenCalledTimes(plan.units);
    expect(notes[0]).toContain("junk");
  });

  test("does not wait for ever for a worker that hangs", async (context) => {
    const { options, takeJob } = await cluster(12, context);
    const counting = inBackground(coordinate(12, options));
    const job = await takeJob();
    await job.extendLock("token", 600_000);
    inBackground(work({ ...options, threads: 1 }));
    expect(await counting).toBe(14200n);
  });

  test("keeps the results that came while there was no coordinator", async (context) => {
    const { options, queue, plan } = await cluster(12, context);
    const stop = new AbortController();
    const first = inBackground(coordinate(12, { ...options, signal: stop.signal }));
    await until(async () => (await queue.count()) === plan.units);
    stop.abort();
    await expect(first).rejects.toThrow();
    const working = inBackground(work({ ...options, threads: 1 }));
    await until(async () => (await queue.getCompletedCount()) === plan.units);
    expect(await coordinate(12, options)).toBe(14200n);
    expect(await working).toEqual({ unitsDone: plan.units });
  });

  test("a worker that leaves hands in the part of its job that is done", async (context) => {
    const { options, queue, client, plan, countId } = await cluster(22, context);
    await client.set("queenside:default:announcement", announcement(plan));
    const job = await queue.add("sum", {
      countId,
      units: [...Array(1000).keys()].map((unit) => 3 * unit),
    });
    const stop = new AbortController();
    const working = inBackground(work({ ...options, threads: 1, signal: stop.signal }));
    await until(async () => (await clusterStatus(options)).workers[0]?.unitsDone > 0);
    stop.abort(new Error("leaving"));
    await expect(working).rejects.toThrow("leaving");
    await until(() => job.isCompleted());
    const { sums } = (await queue.getJob(job.id)).returnvalue;
    expect(sums.length).toBeGreaterThan(0);
    expect(sums.length).toBeLessThan(1000);
    expect((await clusterStatus(options)).workers).toEqual([]);
  });

  test("waits out a server that refuses writes for a while", async (context) => {
    const { options, client, notes, queue } = await cluster(12, context);
    const counting = inBackground(coordinate(12, options));
    await until(async () => (await queue.count()) > 0);
    await client.config("SET", "maxmemory", "1");
    await until(() => notes.some((note) => note.includes("OOM")));
    await client.config("SET", "maxmemory", "0");
    inBackground(work({ ...options, threads: 1 }));
    expect(await counting).toBe(14200n);
  });

  test("fills a caller's own store, which learns the scheme, and resumes from it", async (context) => {
    const { options, plan } = await cluster(12, context);
    const store = ownStore();
    const working = inBackground(work({ ...options, threads: 1 }));
    expect(await coordinate(12, { ...options, store })).toBe(14200n);
    expect(await working).toEqual({ unitsDone: plan.units });
    expect(store.scheme).toBe("colour-split/1");
    expect(await coordinate(12, { ...options, store })).toBe(14200n);
    store.scheme = undefined;
    await expect(coordinate(12, { ...options, store })).rejects.toThrow("has no scheme");
  });

  test("stops when its store fails", async (context) => {
    const { options } = await cluster(8, context);
    const store = ownStore();
    store.add = () => {
      throw new Error("no room");
    };
    inBackground(work({ ...options, threads: 1 }));
    await expect(coordinate(8, { ...options, store })).rejects.toThrow("no room");
  });

  test.for([
    ["scheme", { scheme: "colour-split/99" }, PROTOCOL, "colour-split/99"],
    ["numbering of units", { units: 77 }, PROTOCOL, "colour-split/1"],
    ["protocol", {}, PROTOCOL + 1, "protocol"],
    ["protocol, an older one", {}, PROTOCOL - 1, "protocol"],
  ])("turns away a worker with another %s", async ([, change, protocol, named], context) => {
    const { options, client, plan } = await cluster(8, context);
    await client.set("queenside:default:lease", "theirs");
    await client.set(
      "queenside:default:announcement",
      announcement({ ...plan, ...change }, protocol),
    );
    const message = expect.stringContaining(named);
    await expect(work(options)).rejects.toMatchObject({ code: "incompatible", message });
  });
});

function announcement(plan, protocol = PROTOCOL) {
  const header = headerOf(plan);
  const { board, scheme, units } = plan;
  const progress = { n: board.n, scheme, units, unitsDone: 0, unitsPerSecond: 0 };
  return JSON.stringify({ protocol, session: "theirs", header, ...progress });
}

function ownStore() {
  const sums = new Map();
  return {
    scheme: undefined,
    get size() {
      return sums.size;
    },
    get sum() {
      return [...sums.values()].reduce((total, sum) => total + sum, 0n);
    },
    has: (unit) => sums.has(unit),
    add(unit, sum, scheme) {
      sums.set(unit, sum);
      this.scheme = scheme;
    },
  };
}
