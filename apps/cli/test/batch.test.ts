import { expect, test } from "vitest";
import { workFolder } from "./checkpoints.js";

const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a batch answers in order, and goes on past a bad board and a missing file", async () => {
  const folder = workFolder();
  folder.write("a", '{"n":8}\n{"n":4,"queens":[[9,9]]}\n{"n":33}\n{"n":5,"rules":"toroidal"}\n');
  const { status, stdout } = await folder.run("count a absent 6 --json");
  expect(jsonLines(stdout)).toEqual([
    { n: 8, count: "92", file: "a", line: 1 },
    { error: expect.stringContaining("off a board"), file: "a", line: 2 },
    { error: expect.stringContaining("up to 32"), file: "a", line: 3 },
    { n: 5, rules: "toroidal", count: "10", file: "a", line: 4 },
    { error: expect.stringContaining("no such file"), file: "absent" },
    { n: 6, count: "4" },
  ]);
  expect(status).toBe(2);
});

test("in words, each estimate stands under its board's place", async () => {
  const folder = workFolder();
  folder.write("a", '{"n":8}\n{"n":7,"rules":"toroidal"}\n');
  const { status, stdout } = await folder.run("estimate a --trials 40 --seed 1");
  expect(stdout).toMatch(/^a:1:\nAbout [^]*\na:2:\nAbout .* under the toroidal rules\n/);
  expect(status).toBe(0);
});

test("marking gives every file a line, and fails if any file does", async () => {
  const folder = workFolder();
  folder.write("whole", "[1,3,0,2]\n[2,0,3,1]\n");
  folder.write("half", "[1,3,0,2]\n");
  const { status, stdout } = await folder.run(
    "check absent half whole --expect all --against 4 --json",
  );
  expect(jsonLines(stdout)).toMatchObject([
    { file: "absent", passed: false, error: expect.stringContaining("no such file") },
    {
      file: "half",
      passed: false,
      boards: 1,
      correct: 1,
      missingCount: "1",
      missing: [[2, 0, 3, 1]],
    },
    { file: "whole", passed: true, wrong: 0, duplicates: 0 },
  ]);
  expect(status).toBe(1);
  folder.write("hashes", ".#..\n...#\n#...\n..#.\n");
  expect((await folder.run("check half hashes --expect one --hash-means queen --csv")).status).toBe(
    0,
  );
});

test.each([
  ["empty", "No board was found"],
  ["four five", "No one size is that of most"],
])("marking %s asks for the size, and says why", async (files, words) => {
  const folder = workFolder();
  for (const [name, text] of Object.entries({ empty: "", four: "2 4 1 3", five: "1 3 5 2 4" }))
    folder.write(name, text);
  expect((await folder.run(`check ${files} --expect one`)).stderr).toContain(words);
});

test.each([
  ["count 9..8", "runs backwards"],
  ["count 8..33", "up to 32"],
  ["count 4..5 --checkpoint q", "is for one board"],
  ["check 8 --csv", "Add --expect"],
])("%s is refused", async (command, words) => {
  expect(await workFolder().run(command)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});
