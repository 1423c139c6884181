import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { countShard, mergeCheckpoints } from "@queenside/core/checkpoint";
import { describe, expect, test } from "vitest";
import { until, workFolder } from "./checkpoints.js";
import { BUILT_COMMAND, run } from "./run.js";

function underLimit(limit, command, folder = workFolder()) {
  const script = `ulimit ${limit} && exec "$0" "$1" ${command}`;
  return spawnSync("sh", ["-c", script, process.execPath, BUILT_COMMAND], {
    cwd: folder.cwd,
    encoding: "utf8",
  });
}

describe.runIf(process.platform === "linux")("under a batch system's limits", () => {
  test.each([
    ["-v 8000000", 2],
    ["-v 8000000", 20],
    ["-n 64", 32],
  ])("ulimit %s counts on %d threads", (limit, threads) => {
    expect(underLimit(limit, `count 16 --threads ${threads}`)).toMatchObject({
      status: 0,
      stdout: "14772512\n",
    });
  });

  test("the command's status comes through a limit on the address space", () => {
    expect(underLimit("-v 8000000", "solve 3").status).toBe(1);
  });

  test.each(["list 8 --json", "count --help"])(
    "%s into a file that is cut short is an error",
    (command) => {
      const { status, stderr } = underLimit("-f 1", `${command} > out`);
      expect(status).toBe(2);
      expect(stderr).toContain("ulimit -f");
    },
  );

  test("SIGTERM keeps a checkpoint and frees it", async () => {
    const folder = workFolder();
    const { child, ended } = folder.start("count 22 --threads 1 --checkpoint q.txt");
    await until(() => folder.units("q.txt").length > 0);
    child.kill("SIGTERM");
    expect(await ended).toMatchObject({
      status: 143,
      stderr: expect.stringContaining("resumes it"),
    });
    expect(readdirSync(folder.cwd)).toEqual(["q.txt"]);
  });
});

test("--time stops a count with status 3, and keeps its checkpoint", async () => {
  const folder = workFolder();
  await countShard(23, { index: 1, of: 40_000 }, { file: folder.path("one") });
  await mergeCheckpoints([folder.path("one")], { output: folder.path("q.txt") });
  const before = folder.read("q.txt");
  expect(
    await folder.run("count 23 --time 0.5 --threads 1 --checkpoint q.txt --json"),
  ).toMatchObject({
    status: 3,
    stdout: '{"n":23,"status":"stopped"}\n',
    stderr: expect.stringContaining("The finished work is in q.txt"),
  });
  expect(folder.read("q.txt").slice(0, before.length)).toBe(before);
  expect(folder.units("q.txt")).toContain(0);
});

test.each([
  ["count", "8", "--threads", "\x1b[2J\x9b\nforged"],
  ["count", "8", "--\x1b[2J"],
  ["\x1b[2J"],
  ["check", "\x1b[2J\x9b", "--expect", "one", "--json"],
])("control characters stay text: %j", async (...args) => {
  const { stdout, stderr } = await run(args);
  expect(stdout + stderr).toContain("[2J");
  expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|^forged/mu);
});
