import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RedisServer, ensureRedis } from "@queenside/test-support/redis";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { coordinate, work } from "./index.js";

const program = ensureRedis();
const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 20 });

const MANUAL = readFileSync(new URL("../../../docs/long-counts.md", import.meta.url), "utf8");
const LEAST_ACL = /ACL SETUSER queenside on '>PASSWORD' ([^`]*)```/
  .exec(MANUAL)[1]
  .match(/[+~][\w:*|]+/g);

/** A server with a folder of its own, since a replica saves what it is sent. */
async function startServer(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "queenside-"));
  const own = ["--dir", folder, "--repl-diskless-sync-delay", "0"];
  const server = await RedisServer.start(program, () => [...own, ...flags]);
  const admin = new Redis(server.url);
  onTestFinished(async () => {
    admin.disconnect();
    await server.kill();
    rmSync(folder, { recursive: true });
  });
  // Servers before 7.2 refuse a rule for a command that they lack, as the manual says.
  const [setInfo] = await admin.call("COMMAND", "INFO", "client|setinfo");
  const known = (rule) => setInfo || rule !== "+client|setinfo";
  const allow = (rules) =>
    admin.call("ACL", "SETUSER", "queenside", "reset", "on", ">pw", ...rules.filter(known));
  return { port: server.port, admin, allow };
}

function optionsFor(port, database = 0) {
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  const notes = [];
  const redis = `redis://queenside:pw@127.0.0.1:${port}/${database}`;
  return {
    notes,
    options: { redis, signal: controller.signal, onNote: (note) => notes.push(note) },
  };
}

/** Stands for a hosted server's name: new connections go to `target.port`, and old ones stay. */
async function startProxy(target) {
  const proxy = createServer((client) => {
    const server = connect(target.port, "127.0.0.1");
    client.on("error", () => {}).on("close", () => server.destroy());
    server.on("error", () => {}).on("close", () => client.destroy());
    client.pipe(server).pipe(client);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  return proxy.address().port;
}

describe.runIf(program)("a failover in mid-count", () => {
  test.each([
    ["behind a name that moves, for a user without ROLE", true],
    ["at a fixed address", false],
  ])("%s ends with the right total", async (_, isProxied) => {
    const primary = await startServer();
    const replica = await startServer("--replicaof", "127.0.0.1", String(primary.port));
    const rules = LEAST_ACL.filter((rule) => !isProxied || rule !== "+role");
    await Promise.all([primary.allow(rules), replica.allow(rules)]);
    await until(async () => (await replica.admin.role())[3] === "connected");
    const target = { port: primary.port };
    const { options, notes } = optionsFor(isProxied ? await startProxy(target) : primary.port);

    const sums = new Map();
    let failover;
    const failOver = async () => {
      await replica.admin.replicaof("NO", "ONE");
      await primary.admin.replicaof("127.0.0.1", replica.port);
      target.port = replica.port;
      return sums.size;
    };
    const store = {
      scheme: "colour-split/1",
      size: 0,
      sum: 0n,
      has: (unit) => sums.has(unit),
      add(unit, sum) {
        this.size = sums.set(unit, sum).size;
        this.sum += sum;
        failover ??= failOver();
      },
    };
    const [count] = await Promise.all([
      coordinate(18, { ...options, store }),
      work({ ...options, threads: 1 }),
    ]);
    expect(count).toBe(666090624n);
    expect(await failover).toBeLessThan(sums.size);
    expect(notes.filter((note) => note.includes("no longer the primary")).length).toBeGreaterThan(
      0,
    );
    expect(notes.some((note) => note.includes(`:${replica.port}`))).toBe(!isProxied);
  });
});

describe.runIf(program)("a user with few permissions", () => {
  test.each([
    ["the manual's least ACL", LEAST_ACL],
    ["all but the dangerous commands", ["~*", "+@all", "-@dangerous"]],
  ])("counts under %s", async (_, rules) => {
    const server = await startServer();
    await server.allow(rules);
    const { options, notes } = optionsFor(server.port, 1);
    const [count] = await Promise.all([coordinate(12, options), work({ ...options, threads: 1 })]);
    expect(count).toBe(14200n);
    expect(notes.join()).not.toContain("refused");
    expect(await server.admin.call("ACL", "LOG")).toEqual([]);
  });

  test.each([
    ["-time", "+time"],
    ["-bzpopmin", "+bzpopmin"],
    ["-rpoplpush", "+rpoplpush"],
    ["resetkeys", "~queenside:default:*"],
  ])("a worker under %s names %s and ends", async (loss, named) => {
    const server = await startServer();
    await server.allow([...LEAST_ACL, loss]);
    const { options } = optionsFor(server.port);
    const controller = new AbortController();
    const redis = `redis://127.0.0.1:${server.port}`;
    const counting = coordinate(8, { redis, signal: controller.signal }).catch(() => {});
    const message = expect.stringContaining(named);
    await expect(work({ ...options, threads: 1, stay: true })).rejects.toMatchObject({
      code: "refused",
      message,
    });
    controller.abort();
    await counting;
  });
});

test.runIf(program)(
  "a worker that starts after the count has ended leaves when its wait is up",
  async () => {
    const server = await startServer();
    await server.allow(LEAST_ACL);
    const { options, notes } = optionsFor(server.port);
    await Promise.all([coordinate(8, options), work({ ...options, threads: 1 })]);
    expect(await work({ ...options, waitMs: 0 })).toEqual({ unitsDone: 0 });
    expect(notes.at(-1)).toContain("No count is running");
    expect(await server.admin.hlen("queenside:default:workers")).toBe(0);
  },
);
