import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratchFolder } from "./run.js";

function profile(...args) {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, "twice.js"),
    "const f = (n) => n && f(n - 1) + f(n - 1);\nf(+process.argv[2]);",
  );
  writeFileSync(
    join(cwd, "once.js"),
    "function down(n, step) { if (n > 0) down(n - step, step); }",
  );
  return run(["profile", "--patience", "60", ...args], { cwd });
}

test("sizes come in order, and what follows -- is the program's", async () => {
  const { stdout } = await profile("twice.js", "--size", "2..3", "--json", "--", "9", "x.js");
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ size, nodes }) => [size, Number(nodes.estimate)])).toEqual([
    [2, 7],
    [3, 15],
  ]);
});

test("a range is a table, a plot and words", async () => {
  const { stdout } = await profile("twice.js", "--size", "4..7");
  expect(stdout).toMatch(
    / 7 +255 +2\.01 .* counted\n[^]*size +4 [^]*its first argument[^]*grow exponentially/,
  );
});

test("a program that cannot be started names the flag that would", async () => {
  expect(await profile("once.js")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("(--call)"),
  });
  expect((await profile("once.js", "--call", "down(n, 2)")).stdout).toMatch(/^5 calls of down/);
});
