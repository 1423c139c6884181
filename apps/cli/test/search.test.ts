import { expect, test } from "vitest";
import { run } from "./run.js";

const json = async (...args) => JSON.parse((await run([...args, "--json"])).stdout);

test("tree counts each level exactly, under any strategy and rules, or up to a limit", async () => {
  expect(await json("tree", "4")).toEqual({
    n: 4,
    strategy: "scan",
    nodes: "17",
    solutions: "2",
    levels: ["1", "4", "6", "4", "2"],
  });
  expect(await json("tree", "12")).toMatchObject({ nodes: "856189", solutions: "14200" });
  expect(await json("tree", "8", "--strategy", "fewest")).toMatchObject({ nodes: "1361" });
  expect(await json("tree", "7", "--rules", "toroidal")).toMatchObject({
    rules: "toroidal",
    solutions: "28",
  });
  expect(await json("tree", "40", "--limit", "50")).toMatchObject({ nodes: "50", cut: true });
});

test("a tree that would never be counted is refused with its size", async () => {
  const { status, stderr } = await run(["tree", "30"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/about [\d.]+e\d+ nodes.*--limit/);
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
