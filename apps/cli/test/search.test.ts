import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratchFolder } from "./run.js";

const json = async (...args) => JSON.parse((await run([...args, "--json"])).stdout);

test("tree counts each level exactly, under any strategy and rules, or up to a limit", async () => {
  expect(await json("tree", "4")).toEqual({
    n: 4,
    strategy: "scan",
    nodes: "17",
    solutions: "2",
    levels: ["1", "4", "6", "4", "2"],
  });
  // OEIS A319284
  expect((await json("tree", "12")).levels.join(" ")).toBe(
    "1 12 110 756 4080 16852 52856 120104 195270 222720 160964 68264 14200",
  );
  expect(await json("tree", "8", "--strategy", "fewest")).toMatchObject({ nodes: "1361" });
  expect(await json("tree", "7", "--rules", "toroidal")).toMatchObject({
    rules: "toroidal",
    solutions: "28",
  });
  expect(await json("tree", "40", "--limit", "50")).toMatchObject({ nodes: "50", cut: true });
});

test("tree --program draws and counts the calls that a program makes", async () => {
  const path = join(scratchFolder(), "fib.js");
  const fib = "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));";
  writeFileSync(path, `${fib}\nconsole.log(fib(Number(process.argv[2])));`);
  const tree = async (...args) => (await run(["tree", "--program", path, ...args])).stdout;
  expect(JSON.parse(await tree("--json", "--solution", "n === 1", "--", "4"))).toEqual({
    function: "fib",
    nodes: "9",
    solutions: "3",
    levels: ["1", "2", "4", "2"],
  });
  expect(await tree("--limit", "2", "--", "90")).toMatch(/fib\(90\)\n├─ fib\(89\).*Cut after/s);
});

test("trace gives Watch's steps, and replay reads them back and finds a line that is wrong", async () => {
  const { stdout } = await run(["trace", "4", "--json"]);
  const lines = stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(110);
  expect(lines[1]).toBe('{"step":2,"action":"place","square":[0,0]}');

  const replay = (input) => run(["trace", "4", "--replay", "-", "--json"], { input });
  expect(await replay(stdout)).toMatchObject({ status: 0, stdout: '{"ok":true,"solutions":2}\n' });
  const wrong = await replay(lines.with(5, "place b3").join("\n"));
  expect([wrong.status, JSON.parse(wrong.stdout)]).toMatchObject([1, { ok: false, line: 6 }]);
});

test("replay blames no line of a trace that it cannot read", async () => {
  const input = "place 0 0\nyank 0 0\nplace 0 1\n";
  const { status, stdout, stderr } = await run(["trace", "4", "--replay", "-"], { input });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain('Line 2, "yank 0 0", may be a move');
});
