import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { check, parseBoard } from "@queenside/core";
import { describe, expect, it } from "vitest";
import { run, scratchFolder } from "./run.js";

const TWO_ATTACK = "Q...\n....\n..Q.\n....\n";

describe("solve", () => {
  it("prints a grid, or JSON", async () => {
    expect(await run(["solve", "4"])).toMatchObject({
      status: 0,
      stdout: ". Q . .\n. . . Q\nQ . . .\n. . Q .\n",
      stderr: "",
    });
    expect((await run(["solve", "4", "--json"])).stdout).toBe(
      '{"n":4,"status":"solved","columns":[1,3,0,2]}\n',
    );
    expect((await run(["solve", "0", "--json"])).stdout).toBe(
      '{"n":0,"status":"solved","columns":[]}\n',
    );
  });

  it("prints a list when a grid would not fit a terminal", async () => {
    expect(check(JSON.parse((await run(["solve", "41"])).stdout)).status).toBe("solution");
  });

  it("keeps blocked squares in a grid, and drops them from a format that has none", async () => {
    const input = ".#..\n....\n....\n....\n";
    expect((await run(["solve", "-"], { input })).stdout).toBe(
      ". # Q .\nQ . . .\n. . . Q\n. Q . .\n",
    );
    const { stdout } = await run(["solve", "-", "--format", "list"], { input });
    expect(parseBoard(stdout).queens.map(([, column]) => column)).toEqual([2, 0, 3, 1]);
  });

  it("says why a board is impossible, with status 1", async () => {
    const three = await run(["solve", "3"]);
    expect(three.status).toBe(1);
    expect(three.stdout).toMatch(/No arrangement of 3 queens exists/);
    const json = await run(["solve", "-", "--json"], { input: TWO_ATTACK });
    expect(json.status).toBe(1);
    expect(JSON.parse(json.stdout)).toMatchObject({
      status: "impossible",
      reason: { code: "queens-attack" },
    });
    const svg = await run(["solve", "-", "--format", "svg"], { input: TWO_ATTACK });
    expect(svg).toMatchObject({ status: 1, stdout: "" });
    expect(svg.stderr).toMatch(/a4 and c2 attack each other/);
  });

  it("reports a seed that it drew, and is silent about one that it was given", async () => {
    const drawn = await run(["solve", "70000", "--random", "--json"]);
    const { seed, columns } = JSON.parse(drawn.stdout);
    expect(drawn.stderr).toContain(`--seed ${seed}`);
    expect(check(columns).status).toBe("solution");
    const again = await run(["solve", "70000", "--random", "--json", "--seed", String(seed)]);
    expect(again).toMatchObject({ stdout: drawn.stdout, stderr: "" });
  });

  it("ends with status 3 when its time is up", async () => {
    const result = await run(["solve", "400", "--first", "--time", "0.05", "--json"]);
    expect(result).toMatchObject({ status: 3, stdout: '{"n":400,"status":"stopped"}\n' });
    expect(result.stderr).toMatch(/Stopped after 0.05 s/);
  });

  it("gives the same answer without WebAssembly", async () => {
    const args = ["solve", "16", "--first"];
    const plain = await run(args, { nodeFlags: ["--jitless"] });
    expect(plain).toMatchObject({ status: 0, stdout: (await run(args)).stdout });
  });

  it.each([
    [["20000001"], /up to 20,000,000/],
    [["8", "--first", "--random"], /cannot be used with/],
    [["8", "--time", "0"], /above 0/],
    [["8", "--json", "--format", "fen"], /cannot be used with/],
    [["400", "--first", "--format", "chess"], /26/],
  ])("refuses %j with status 2", async (args, message) => {
    const result = await run(["solve", ...args]);
    expect(result).toMatchObject({ status: 2, stdout: "" });
    expect(result.stderr).toMatch(message);
  });
});

describe("solve --proof", () => {
  it("writes the proof, and says that it searched past a shortcut", async () => {
    const proof = join(scratchFolder(), "proof.drat");
    const input = "..##\n..##\n##..\n##..\n";
    const { status, stdout, stderr } = await run(["solve", "-", "--proof", proof], { input });
    expect(status).toBe(1);
    expect(stdout).toContain("Impossible. Row 4 has only a4 and b4");
    expect(stderr).toContain("Searched on past that reason");
    expect(readFileSync(proof, "utf8")).toMatch(/^(-\d+ 0\n)+0\n$/);
  });

  it("refuses a formula too large to write, and replaces no file but a proof", async () => {
    const board = join(scratchFolder(), "board.txt");
    writeFileSync(board, TWO_ATTACK);
    expect((await run(["solve", "5000", "--proof", board])).status).toBe(2);
    expect((await run(["solve", board, "--proof", board])).stderr).toContain("other than a proof");
    expect(readFileSync(board, "utf8")).toBe(TWO_ATTACK);
    const [checkpoint, proof] = ["q.txt", "p.drat"].map((name) => join(scratchFolder(), name));
    await run(["count", "8", "--checkpoint", checkpoint]);
    const counted = readFileSync(checkpoint, "utf8");
    expect((await run(["solve", "3", "--proof", checkpoint])).status).toBe(2);
    expect(readFileSync(checkpoint, "utf8")).toBe(counted);
    writeFileSync(proof, "-1 0\n0\n");
    expect((await run(["solve", "3", "--proof", proof])).status).toBe(1);
  });
});

const linesOf = (text) => text.trimEnd().split("\n");

it("measures a range of generated boards, a line for each", async () => {
  const made = await run(
    "generate placed 30 --amount 5..24 --step 18 --count 2 --seed 1 --json".split(" "),
  );
  expect(
    linesOf(made.stdout)
      .map(JSON.parse)
      .map(({ amount, seed, planted }) => [amount, seed, planted]),
  ).toEqual([
    [5, 1, undefined],
    [5, 2, undefined],
    [23, 3, undefined],
    [23, 4, undefined],
  ]);
  expect(made.stderr).toBe("");

  const input = made.stdout;
  const json = await run(["solve", "-", "--json", "--stats", "--threads", "2"], { input });
  const results = linesOf(json.stdout).map(JSON.parse);
  expect(results[1]).toMatchObject({ status: "solved", file: "-", line: 2 });
  expect(results[1].nodes).toMatch(/^[1-9]\d+$/);
  expect(results[1].ms).toBeGreaterThan(0);

  const rows = linesOf((await run(["solve", "-", "--csv"], { input })).stdout);
  expect(rows[0]).toBe("file,line,n,rules,queens,blocked,status,reason,nodes,ms");
  expect(rows[2]).toMatch(/,2,30,classic,5,0,solved,,\d+,[\d.]+$/);
  expect(rows[4]).toMatch(/,4,30,classic,23,0,impossible,[a-z-]+,\d+,[\d.]+$/);
});

it("marks a generated board that was cut from a solution, and says so", async () => {
  const { stdout, stderr } = await run(
    "generate placed 100 --amount 99 --seed 1 --json".split(" "),
  );
  expect(JSON.parse(stdout).planted).toBe(true);
  expect(stderr).toMatch(/1 of 1 board.*planted/);
});

it("refuses a range of amounts before it makes any board", async () => {
  const result = await run("generate placed 8 --amount 7..9".split(" "));
  expect(result).toMatchObject({ status: 2, stdout: "" });
});
