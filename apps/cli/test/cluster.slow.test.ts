import { describe, expect, test } from "vitest";
import { until, workFolder } from "./checkpoints.js";
import { hasRedis, startRedis } from "./redis.js";

describe.runIf(hasRedis)("when Redis fails", () => {
  test("a count ends right although a worker, Redis and the coordinator are each killed", async () => {
    const redis = await startRedis();
    const folder = workFolder({ QUEENSIDE_REDIS_URL: redis.url });
    const saved = () => folder.units("queens-19.checkpoint").length;
    const status = async () => JSON.parse((await folder.run("cluster status --json")).stdout);
    // A worker runs only in short bursts, so that the count cannot end between the blows.
    const burst = async ({ child, seen }) => {
      await until(() => seen.stderr.includes("Working on"));
      const before = saved();
      child.kill("SIGCONT");
      await until(() => saved() > before + 2);
      child.kill("SIGSTOP");
    };

    const first = folder.start("cluster start 19");
    const doomed = folder.start("cluster work --threads 1");
    await burst(doomed);
    doomed.child.kill("SIGKILL");

    const worker = folder.start("cluster work --threads 1 --json");
    await burst(worker);
    const running = await status();
    expect(running).toMatchObject({ state: "running", n: 19 });
    expect(running.workers).toContainEqual(
      expect.objectContaining({ pid: worker.child.pid, threads: 1 }),
    );

    await redis.kill();
    await until(() => first.seen.stderr.includes("Lost Redis"));
    await redis.revive();
    await burst(worker);

    first.child.kill("SIGKILL");
    expect((await first.ended).stdout).toBe("");
    worker.child.kill("SIGCONT");
    expect(await folder.run("cluster start 19 --json")).toMatchObject({
      status: 0,
      stdout: '{"n":19,"count":"4968057848"}\n',
      stderr: expect.stringContaining("Resuming"),
    });
    expect(saved()).toBe(running.units);
    expect((await worker.ended).status).toBe(0);
    expect(await status()).toMatchObject({ state: "finished", count: "4968057848", workers: [] });
  });

  test("Ctrl-C ends both commands while Redis is away", async () => {
    const redis = await startRedis();
    const folder = workFolder({ QUEENSIDE_REDIS_URL: redis.url });
    const both = [folder.start("cluster start 25"), folder.start("cluster work --threads 1")];
    await until(() => both[1].seen.stderr.includes("Working on"));
    await redis.kill();
    for (const { child, seen } of both) {
      await until(() => seen.stderr.includes("Lost Redis"));
      child.kill("SIGINT");
    }
    for (const { ended } of both) expect((await ended).status).toBe(130);
  });
});
