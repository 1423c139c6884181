import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run, scratchFolder } from "./run.js";

const check = (input, ...flags) => run(["check", "-", ...flags], { input });
const values = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("check names each conflict, says how it read the board, and ends with status 1", async () => {
  expect(await check("Q . . Q\n. . . .\n. . ! .\n. . . .")).toMatchObject({
    status: 1,
    stdout: [
      "Not a solution: 3 conflicts.",
      "  a4 and d4 share row 4",
      "  a4 and c2 share a diagonal",
      "  c2 is on a blocked square",
      "(a1 is the bottom left square)\n",
    ].join("\n"),
    stderr: "Read 1 board of size 4 as a grid.\n",
  });
});

test("a huge faulty board gets the total and the first few", async () => {
  const { stdout } = await check(JSON.stringify([...Array(100_000).keys()]), "--limit", "1");
  expect(stdout).toContain("4,999,950,000 conflicts.\n  (row 1, column 1) and (row 2, column 2)");
  expect(stdout).toContain("and 4,999,949,999 more");
});

test("duplicates are noted across notations, and are no failure", async () => {
  const { status, stdout } = await check("[1,3,0,2]\n[2,0,-1,1]\na2 b4 c1 d3", "--json");
  const clean = { n: 4, conflictCount: 0, conflicts: [] };
  expect(status).toBe(0);
  expect(values(stdout)).toEqual([
    { ...clean, status: "solution" },
    { ...clean, status: "partial" },
    { ...clean, status: "solution", duplicateOf: 1 },
  ]);
});

test("a program's whole output is summed up", async () => {
  const { stdout: listed } = await run(["list", "8"]);
  const { stdout } = await check(listed + listed);
  expect(stdout).toContain("Board 184 (line 1831): The same as board 92.");
  expect(stdout).toContain(
    "184 boards: 92 different solutions, none with conflicts, 92 duplicates.",
  );
});

test.each(["grid", "json", "list", "chess", "fen"])(
  "many boards converted to %s read back as the same boards",
  async (format) => {
    const boards = [
      { n: 0, queens: [] },
      { n: 1, queens: [] },
      { n: 1, queens: [[0, 0]] },
      { n: 2, queens: [] },
      {
        n: 2,
        queens: [
          [0, 0],
          [1, 1],
        ],
      },
      {
        n: 2,
        queens: [
          [0, 1],
          [1, 0],
        ],
      },
      { n: 8, queens: [[0, 1]] },
      { n: 8, queens: [[1, 4]] },
    ].map((board) => ({ ...board, blocked: [] }));
    const input = boards.map((board) => JSON.stringify(board)).join("\n");
    const { stdout } = await run(["convert", "-", "--format", format], { input });
    expect(values((await run(["convert", "-", "--json"], { input: stdout })).stdout)).toEqual(
      boards,
    );
  },
);

test("what solve prints as JSON reads back, for the smallest sizes too", async () => {
  const solved = await Promise.all(["0", "1", "50"].map((n) => run(["solve", n, "--json"])));
  const { stdout } = await check(solved.map((result) => result.stdout).join(""), "--json");
  expect(values(stdout)).toMatchObject([0, 1, 50].map((n) => ({ n, status: "solution" })));
});

test("an impossible board does not stop the check of what solve printed", async () => {
  const { stdout } = await run(["solve", "4", "3", "5", "--json"]);
  expect(await check(stdout)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 different solutions"),
    stderr: expect.stringContaining("Line 2 says that there is no solution"),
  });
});

test("a folder or a pattern is held to the question of most files, which is stated", async () => {
  const cwd = scratchFolder();
  const [four, none] = await Promise.all(["4", "3"].map((n) => run(["list", n])));
  const files = {
    "a.txt": four.stdout,
    "b.txt": four.stdout,
    "c.txt": "Q",
    "d.out": none.stdout,
    ".hidden": "",
  };
  mkdirSync(join(cwd, "class [1]"));
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(cwd, "class [1]", name), text);
  const mark = (...args) => run(["check", ...args, "--expect", "all"], { cwd });
  const question = "All solutions of the empty board of size 4";

  const { stdout } = await mark("class [1]");
  expect(stdout).toMatch(new RegExp(`^${question}[^]*2 of 4 files passed`));
  expect((await mark("*/*.txt", "--csv")).stdout).toMatch(
    new RegExp(`c.txt,false.*${question}\n$`),
  );
  expect((await mark("*/d.out", "--against", "3")).status).toBe(0);
  expect(await mark("*/[ac].txt")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--against"),
  });
});

test("merge and audit take a pattern and a folder", async () => {
  const cwd = scratchFolder();
  for (const shard of [1, 2])
    await run(["count", "10", "--shard", `${shard}/2`, "--checkpoint", `s${shard}.txt`], { cwd });
  expect((await run(["merge", "s*.txt"], { cwd })).stdout).toContain("724");
  expect((await run(["audit", ".", "--sample", "1"], { cwd })).status).toBe(0);
});

describe("bad input gets status 2, a message and no results", () => {
  const expectRefusal = ({ status, stdout, stderr }, words) => {
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(words);
  };

  test.each([
    [["solve", "-1"], "", "A size must be a whole number"],
    [["solve", "2.5"], "", "A size must be a whole number"],
    [["count", "1e3"], "", "A size must be a whole number"],
    [["list", "8x"], "", "A size must be a whole number"],
    [["solve", "9007199254740993"], "", "not a number of 16 digits or more"],
    [["solve", "8", "--seed", "9007199254740993"], "", "at most 9007199254740991"],
    [["solve", "8", "--size", "9"], "", "8 is a size"],
    [["solve", "28-1.json"], "", "no such file"],
    [["convert", "."], "", "it is a folder"],
    [["check", "-"], "", "The input is empty"],
    [["check", "-"], "[1,3,0,2]\n[2,0,3,1]\n[2,4,1,3]", "Line 3: These numbers count from 1"],
    [["list", "-"], "[1,3,0,2]\n[2,0,3,1]", "A second board"],
    [["convert", "-", "--format", "fen"], "Q #\n. .", "FEN cannot hold blocked squares"],
  ])("%j on %j", async (args, input, words) => expectRefusal(await run(args, { input }), words));

  test("a file over 256 MB", async () => {
    const file = join(scratchFolder(), "large.txt");
    writeFileSync(file, "");
    truncateSync(file, 256 * 2 ** 20 + 1);
    expectRefusal(await run(["check", file]), "the limit is 256 MB");
  });
});
