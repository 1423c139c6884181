import { expect, test, vi } from "vitest";
import { run, start } from "./run.js";

test("count prints the number and nothing else into a pipe", async () => {
  expect(await run(["count", "14"])).toMatchObject({ status: 0, stdout: "365596\n", stderr: "" });
});

test("--json gives the count as a string", async () => {
  const { stdout } = await run(["count", "8", "--fundamental", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ n: 8, count: "12" });
});

test("a count of 0 is an answer, and is said in words", async () => {
  const { status, stdout, stderr } = await run(["count", "3"]);
  expect({ status, stdout }).toEqual({ status: 0, stdout: "0\n" });
  expect(stderr).toMatch(/no arrangement/i);
});

test("the plain twin counts where WebAssembly is missing", async () => {
  const nodeFlags = ["--import", "data:text/javascript,delete globalThis.WebAssembly"];
  expect(await run(["count", "12"], { nodeFlags })).toMatchObject({ stdout: "14200\n" });
});

test.each(["-1", "2.5", "1e3", "8x", "33"])("the size %s is refused", async (size) => {
  const { status, stdout, stderr } = await run(["count", size]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(size);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a long count says how long, and Ctrl-C stops it", async () => {
  const { child, seen, ended } = start(["count", "28", "--threads", "1"]);
  await vi.waitFor(() => expect(seen.stderr).toMatch(/will take about/), { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stdout: "" });
});
