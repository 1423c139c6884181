import { expect, it } from "vitest";
import { run } from "./run.js";

it("names the limit when the counter's memory cannot grow", async () => {
  const { status, stderr } = await run(["count", "8"], { nodeFlags: ["--wasm-max-mem-pages=100"] });
  expect(status).toBe(2);
  expect(stderr).toContain("The counter needs 36 MB of memory");
});
