import { expect, test } from "vitest";
import { run, start } from "./run.js";

const words = (line) => line.split(" ");

test("estimate prints the value, its interval and how to repeat it", async () => {
  const { stdout, stderr, status } = await run(
    words("estimate 8 --method knuth --trials 65536 --seed 1"),
  );
  expect(stdout).toBe(
    "About 89.2 solutions\n" +
      "95% interval: 87.2 to 91.3 (±2.4%)\n" +
      "Knuth's method, 65,536 paths (87.3% died), seed 1\n",
  );
  expect([stderr, status]).toEqual(["", 0]);
});

test("the JSON is the same on 1 and 2 threads, and agrees with one made without WebAssembly", async () => {
  const args = words("estimate - --trials 40 --seed 1 --json --threads");
  const input = JSON.stringify({ n: 14, queens: [[2, 5]], blocked: [[0, 0]] });
  const one = await run([...args, "1"], { input });
  const result = JSON.parse(one.stdout);
  expect(result).toMatchObject({ n: 14, method: "guided", seed: 1, trials: 40, reliable: true });
  expect((await run([...args, "2"], { input })).stdout).toBe(one.stdout);
  const plain = await run([...args, "1"], { input, nodeFlags: ["--jitless"] });
  expect(JSON.parse(plain.stdout).ln).toBeCloseTo(result.ln, 0);
});

test("finding nothing is said in words, with no interval", async () => {
  const { stdout, stderr, status } = await run(words("estimate 3 --trials 50 --seed 1"));
  expect(stdout).toBe("No solution found\nGuided sampler, 50 replicates, seed 1\n");
  expect(stderr).toContain("does not show that there is no solution");
  expect(status).toBe(0);
});

test("--levels shows the nodes at each depth", async () => {
  const { stdout } = await run(words("estimate 4 --levels --trials 1 --seed 1"));
  expect(stdout).toContain(
    "Depth  Nodes\n    0      1\n    1      4\n    2      8\n    3      8\n    4      0\n",
  );
});

test("a precision is a percentage or a share", async () => {
  const withPrecision = (text) => run(words(`estimate 20 --seed 1 --json --precision ${text}`));
  const { stdout } = await withPrecision("2%");
  expect(JSON.parse(stdout).relativeError).toBeCloseTo(0.01, 2);
  expect((await withPrecision("0.02")).stdout).toBe(stdout);
});

test("a precision that another limit cuts short is noted", async () => {
  const { stderr } = await run(words("estimate 20 --precision 0.1% --trials 50"));
  expect(stderr).toContain("before reaching ±0.1%");
});

test.each([
  ["--trials 1000000000", "SIGINT", 130],
  ["--time 1000", "SIGTERM", 143],
])("a run of %s says how long, and %s prints the estimate so far", async (limit, signal, code) => {
  const { child, seen, ended } = start(words(`estimate 30 ${limit} --threads 1 --json`));
  await expect.poll(() => seen.stderr, { timeout: 60_000 }).toContain("will take about");
  child.kill(signal);
  const { stdout, status } = await ended;
  expect(status).toBe(code);
  expect(JSON.parse(stdout).trials).toBeGreaterThan(0);
});

test.each([
  ["estimate 8 --trials 0", "whole number from 1"],
  ["estimate 8 --trials -5", "whole number from 1"],
  ["estimate 8 --time 0", "above 0"],
  ["estimate 8 --time soon", "above 0"],
  ["estimate 8 --precision 0%", "above 0 and below 100%"],
  ["estimate 8 --precision -1%", "above 0 and below 100%"],
  ["estimate 8 --precision 5", "above 0 and below 100%"],
  ["estimate 8 --precision fine", "above 0 and below 100%"],
  ["estimate 8 --trials 5 --time 5", "cannot be used with"],
  ["estimate 8 --method guided --levels", "Only Knuth's method"],
  ["estimate 10001", "up to 10,000"],
  ["table 9..8", "runs backward"],
  ["table 1-5", "two sizes"],
  ["table 1..101 --csv", "up to 100"],
])("%s is refused", async (line, message) => {
  const { stdout, stderr, status } = await run(words(line));
  expect([stdout, status]).toEqual(["", 2]);
  expect(stderr).toContain(message);
});

test("table labels the counts that it did not make", async () => {
  const { stdout } = await run(words("table 3..5 --seed 1 --count-to 4"));
  expect(stdout.split("\n")).toEqual([
    "n Exact    T = 1,024   error   T = 8,192   error  T = 65,536   error",
    "3     0   none found          none found          none found",
    "4     2        2.047   +2.3%       1.987   -0.7%       1.998   -0.1%",
    "5    10*       10.06   +0.6%       9.856   -1.4%       9.944   -0.6%",
    "",
    "Knuth's method, with T paths from seed 1.",
    "* Published (OEIS A000170), not counted here. --count-to counts further.",
    "",
  ]);
});

test("table marks unreliable estimates where no count is known", async () => {
  const { stdout } = await run(words("table 40 --seed 1"));
  expect(stdout).toMatch(/^40 +\? +(none found|\d\.\d × 10\^\d+) +unsure/m);
  expect(stdout).toMatch(/ \d\.\d × 10\^3\d /);
  expect(stdout).not.toMatch(/\de\+?\d/);
});

test("table writes CSV, and a JSON object for each n", async () => {
  const csv = await run(words("table 4..5 --seed 1 --csv"));
  expect(csv.stdout).toMatch(/^n,seed,exact,.*\n4,1,2,counted,2.0469e\+0,.*\n5,1,10,counted,.*\n$/);
  const json = await run(words("table 6 --json"));
  expect(JSON.parse(json.stdout)).toMatchObject({ n: 6, exact: "4", exactSource: "counted" });
});
