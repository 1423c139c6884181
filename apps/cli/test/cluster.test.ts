import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { findProgram } from "@queenside/test-support/programs";
import { describe, expect, test } from "vitest";
import { until, workFolder } from "./checkpoints.js";
import { hasRedis, startRedis } from "./redis.js";

describe.runIf(hasRedis)("with Redis", () => {
  test("a count moves from one machine to a cluster with a password, and back", async () => {
    const { port } = await startRedis(() => ["--requirepass", "s3/cret"]);
    const folder = workFolder({ QUEENSIDE_REDIS_URL: `redis://:s3%2Fcret@127.0.0.1:${port}/2` });
    await folder.run("count 14 --shard 1/2 --checkpoint half");
    await folder.run("merge half --output q.txt");
    const worker = folder.start("cluster work --name ours --threads 1");
    await until(() => worker.seen.stderr.includes("Waiting for a count"));
    const started = await folder.run(
      "cluster start 14 --name ours --checkpoint q.txt --fundamental",
    );
    expect(started).toMatchObject({ status: 0, stdout: "45752\n" });
    const left = folder.units("q.txt").length - folder.units("half").length;
    expect((await worker.ended).stdout).toBe(`This worker did ${left} units.\n`);
    expect((await folder.run("count 14 --checkpoint q.txt")).stdout).toBe("365596\n");
    expect((await folder.run("cluster status --name ours")).stdout).toMatch(/^Result +365596$/m);
    expect((await folder.run("cluster status")).stdout).toMatch(/^State +idle/);
  });

  test("a worker that gets SIGTERM is no longer listed", async () => {
    const folder = workFolder({ QUEENSIDE_REDIS_URL: (await startRedis()).url });
    const { child, seen, ended } = folder.start("cluster work --wait 1000");
    await until(() => seen.stderr.includes("Waiting for a count"));
    child.kill("SIGTERM");
    expect((await ended).status).toBe(143);
    expect(JSON.parse((await folder.run("cluster status --json")).stdout).workers).toEqual([]);
  });

  test.runIf(findProgram("openssl"))("TLS works, and checks the certificate", async () => {
    const keys = workFolder();
    const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test";
    const forLoopback = ["-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync("openssl", [...request.split(" "), ...forLoopback], {
      cwd: keys.cwd,
      stdio: "pipe",
    });
    const { port } = await startRedis((port) => [
      ...`--port 0 --tls-port ${port} --tls-auth-clients no`.split(" "),
      ...["--tls-cert-file", keys.path("cert"), "--tls-key-file", keys.path("key")],
    ]);
    const url = `rediss://127.0.0.1:${port}`;
    expect((await keys.run(`cluster status --redis ${url}`)).stderr).toMatch(/self.signed/);
    const folder = workFolder({ QUEENSIDE_REDIS_URL: url, NODE_EXTRA_CA_CERTS: keys.path("cert") });
    folder.start("cluster work --threads 1");
    expect((await folder.run("cluster start 8")).stdout).toBe("92\n");
  });

  test("a failure names its cause, prints no password and leaves no file", async () => {
    const { port } = await startRedis(() => ["--requirepass", "right"]);
    const gone = await startRedis();
    await gone.kill();
    const folder = workFolder();
    const url = `redis://:hunter2@127.0.0.1:${port}`;
    for (const [rest, message] of [
      ["start 8", "There is no default"],
      [`start 8 --redis ${url}`, "the user or the password is wrong"],
      [`work --redis redis://127.0.0.1:${port}`, "it wants a password"],
      [
        `status --redis redis://:hunter2@127.0.0.1:${gone.port}`,
        "Could not reach Redis at redis://127",
      ],
      [`status --redis redis://:hunter2/@127.0.0.1:${port}`, "must have the form"],
      [`status --reddis=${url}`, "unknown option"],
      [`start ${url} --redis ${url}`, "Give the board first"],
      [`work --redis ${url} --name ${url}`, "name must be"],
    ]) {
      const { status, stdout, stderr } = await folder.run(`cluster ${rest}`);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).toContain(message);
      expect(stderr).not.toMatch(/hunter2|\n +at /);
    }
    expect(readdirSync(folder.cwd)).toEqual([]);
  });
});

test("only the cluster's commands load BullMQ", async () => {
  const loadsBullmq = async (command) => {
    // V8's coverage report lists every script that was loaded.
    const folder = workFolder({ NODE_V8_COVERAGE: "." });
    await folder.run(command);
    return readdirSync(folder.cwd)
      .filter((name) => name.startsWith("coverage-"))
      .flatMap((name) => JSON.parse(folder.read(name)).result)
      .some(({ functions }) => functions.some((each) => each.functionName === "RedisConnection"));
  };
  expect(await loadsBullmq("cluster status")).toBe(true);
  for (const command of ["count 8 --checkpoint q.txt", "cluster --help"]) {
    expect(await loadsBullmq(command)).toBe(false);
  }
});
