import { expect, test } from "vitest";
import { run } from "./run.js";

const linesOf = async (command) => (await run(command.split(" "))).stdout.trimEnd().split("\n");

test("a range gives each size's nodes, solutions and ratio", async () => {
  expect(await linesOf("tree 4..5 --csv")).toEqual([
    "n,rules,strategy,nodes,solutions,ratio,estimated,low,high,reliable",
    "4,classic,scan,17,2,,false,,,",
    "5,classic,scan,54,10,3.176,false,,,",
  ]);
  const [, , last] = await linesOf("tree 7..8 --strategy fewest");
  expect(last).toMatch(/^ +8 +1,361 +92 +3\.\d\d$/);
});

test("a large tree is estimated, and marked so", async () => {
  const [tree] = (await linesOf("tree 20..20 --json")).map(JSON.parse);
  expect(tree).toMatchObject({ n: 20, strategy: "scan", estimated: true, reliable: true });
  expect(Number(tree.low)).toBeLessThan(Number(tree.nodes));
  expect(Number(tree.high)).toBeGreaterThan(Number(tree.nodes));
  expect(tree.solutions / 39_029_188_884).toBeCloseTo(1, 1);
});

test("workers count with relaxed SIMD, and no kernel is needed", async () => {
  expect(JSON.parse(await linesOf("tree 15 --json")).nodes).toBe("171129072");
  const plain = await run(["tree", "6", "--json"], { nodeFlags: ["--jitless"] });
  expect(JSON.parse(plain.stdout).nodes).toBe("153");
});

test.each(["9..4", "4..300", "4..6 --format svg"])("the range %s is refused", async (words) => {
  expect(await run(["tree", ...words.split(" ")])).toMatchObject({ status: 2, stdout: "" });
});
