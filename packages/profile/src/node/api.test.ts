import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ensureToolchain } from "@queenside/test-support/toolchains";
import { describe, expect, test } from "vitest";
import { toolchain as javascript } from "../languages/javascript/toolchain.js";
import { toolchain as python } from "../languages/python/toolchain.js";
import { Program } from "../program.js";
import { MESSAGE_MARK } from "../run/protocol.js";
import { PATIENT, fixturePath, saved } from "../testing/programs.js";
import { profile, recordCalls } from "./api.js";

const hasPython = ensureToolchain("python");
const total = ({ levels }) => levels.reduce((sum, calls) => sum + calls);
const counted = async (path, options) =>
  total(await recordCalls(path, { ...PATIENT, limit: 1, countAll: true, ...options }));
const SPIN = `function spin(ms) {
  const now = () => (({ user, system }) => (user + system) / 1000)(process.cpuUsage());
  for (const end = now() + ms; now() < end; );
}\n`;

test.each([
  ["walks.mjs", ["2"], 1 + 4 + 16],
  ["subsets.cjs", [], 24_313],
  ["colouring.ts", ["2"], 1 + 3 + 6 + 12 + 18],
])("%s runs as Node would run it", async (name, args, calls) => {
  expect(await counted(fixturePath(`ordinary/${name}`), { args })).toBe(calls);
});

test("a function in an imported file is followed, and a prompt is answered", async () => {
  const path = saved({
    "main.ts": `import { createInterface } from "node:readline"; import { down } from "./down.js";
      const dialogue = createInterface({ input: process.stdin, output: process.stdout });
      dialogue.question("n? ", (text: string) => { down(+text); dialogue.close(); });`,
    "down.ts": "export const down = (n: number): number => (n ? down(n - 1) : 0);",
  });
  expect(await counted(path, { size: 4 })).toBe(5);
});

test("work on the way up is timed", async () => {
  const path = saved({
    "up.js": `${SPIN}function up(list) { if (list.length) up(list.slice(1)), spin(15); }\nup([..."ab"]);`,
  });
  const { time, basis } = await profile(path, PATIENT);
  expect([basis, time.lowMs < 30, time.ms >= 30]).toEqual(["counted", true, true]);
});

test("the interval for a time holds it, where later calls cost more than the first", async () => {
  const path = saved({
    "dear.js": `${SPIN}function go(bits) {
      if (bits.length === "twenty-four characters..".length) spin(bits[0] ? 0.1 : 0.01);
      else for (const bit of [0, 1]) go([...bits, bit]);
    }
    go([]);`,
  });
  const { time } = await profile(path, { ...PATIENT, timeMs: 1500 });
  expect([time.lowMs < 2 ** 24 * 0.055, 2 ** 24 * 0.055 < time.highMs]).toEqual([true, true]);
  expect(time.highMs / time.lowMs).toBeLessThan(4);
});

test("a program reads a file beside it, and what it saves is thrown away", async () => {
  const path = saved({
    "saves.js": `const fs = require("fs"), down = (n) => n && down(n - 1);
      down(+fs.readFileSync("depth.txt")); fs.writeFileSync("answer.txt", "new");`,
    "depth.txt": "4",
    "answer.txt": "old",
  });
  expect(await profile(path, PATIENT)).toMatchObject({
    realRun: { calls: 5 },
    wroteFiles: ["answer.txt"],
  });
  expect(readFileSync(join(dirname(path), "answer.txt"), "utf8")).toBe("old");
});

test("an abort, a crash, a missing file and another language each reject", async () => {
  const waiting = profile(saved({ "waits.js": "const f = () => f(); for (;;);" }), {
    signal: AbortSignal.timeout(50),
  });
  await expect(waiting).rejects.toMatchObject({ name: "TimeoutError" });
  const dying = saved({ "dies.js": 'const f = () => f(); process.kill(process.pid, "SIGKILL");' });
  await expect(profile(dying, PATIENT)).rejects.toMatchObject({ problem: "threw" });
  await expect(profile(`${dying}.absent.js`)).rejects.toThrow("Could not read");
  await expect(profile(saved({ "queens.rb": "" }))).rejects.toMatchObject({
    problem: "unsupported",
  });
});

describe.runIf(hasPython)("Python", () => {
  const LEETCODE = `class Solution:
    def solveNQueens(self, n: int) -> List[List[int]]:
        found, rows = [], deque()
        def place(row):
            nonlocal found
            if row == n:
                found = found + [list(rows)]
            for column in range(n if row < n else 0):
                if all(other != column and abs(other - column) != row - above for above, other in enumerate(rows)):
                    rows.append(column)
                    place(row + 1)
                    rows.pop()
        place(0)
        return found
`;

  test("a LeetCode answer is sampled as it is", async () => {
    const result = await profile(saved({ "answer.py": LEETCODE }), {
      ...PATIENT,
      size: 12,
      trials: 300,
      timeMs: 300,
    });
    expect(result).toMatchObject({
      language: "python",
      basis: "sampled",
      sizeFrom: "n in Solution().solveNQueens(n)",
    });
    expect(Math.abs(Number(result.nodes.estimate) / 856_189 - 1)).toBeLessThan(0.15);
  });

  test("repeated calls are counted once each, in a module beside the program", async () => {
    const path = saved({
      "main.py": 'from numbers_ import fib\nprint(fib(int(input("n? "))))',
      "numbers_.py": "fib = lambda n: n if n < 2 else fib(n - 1) + fib(n - 2)",
    });
    const result = await profile(path, { ...PATIENT, size: 60, timeMs: 300 });
    expect([Number(result.nodes.estimate), result.distinctCalls]).toEqual([
      5_009_461_563_921,
      "61",
    ]);
  });

  test("a generator's calls have their depths, arguments and lines", async () => {
    const code =
      "def bits(n):\n    if n == 0:\n        yield ''\n    for bit in '01'[:2 * n]:\n        for rest in bits(n - 1):\n            yield bit + rest\nprint(*bits(2))";
    const { levels, output, nodes, steps } = await recordCalls(saved({ "bits.py": code }), {
      ...PATIENT,
      steps: 4,
    });
    expect([levels, output, nodes[1].label]).toEqual([[1, 2, 4], "00 01 10 11\n", "bits(1) #1"]);
    expect(steps.map(({ line }) => line)).toEqual([1, 2, 4, 5]);
  });

  test.each([
    ["waits for Enter", "f(3)\ninput('Press Enter')"],
    [
      "runs in a thread",
      "import threading\ndef main(): f(3)\nthreading.Thread(target=main).start()",
    ],
  ])("a program that %s is run once, to its end", async (_, rest) => {
    expect(await counted(saved({ "a.py": `def f(n): n and f(n - 1)\n${rest}` }))).toBe(4);
  });

  test.each([
    ["def f(n):\n    return f(n - 1\nf(3)", "syntax", 2],
    ["def f(n):\n    if n == 0:\n        return [][n]\n    return f(n - 1)\nf(3)", "threw", 3],
  ])("an error has the user's own line", async (code, problem, line) => {
    await expect(profile(saved({ "bad.py": code }), PATIENT)).rejects.toMatchObject({
      problem,
      at: { line },
    });
  });
});

// The system's confinement would hide a fault in these, which are all that some systems have.
describe.each([
  [
    "a.js",
    javascript,
    true,
    (act, path) =>
      `try { require("fs").${["writeFileSync", "unlinkSync"][act]}(${path}, ""); } catch { console.log("denied"); }`,
  ],
  [
    "a.py",
    python,
    hasPython,
    (act, path) =>
      `import os\ntry: ${[`open(${path}, "w")`, `os.remove(${path})`][act]}\nexcept OSError: print("denied")`,
  ],
])("with no help from the system, %s", (name, toolchain, canRun, attempt) => {
  test.runIf(canRun)("cannot write or delete, by a relative or an absolute path", async () => {
    const kept = saved({ "kept.txt": "kept" });
    const folder = dirname(saved({ "empty.txt": "" }));
    const paths = [kept, join("..", ...kept.split(/[/\\]/).slice(-2))].map((path) =>
      JSON.stringify(path),
    );
    const text = paths.flatMap((path) => [attempt(0, path), attempt(1, path)]).join("\n");
    const start = async (build, onMessage) => ({
      stop() {},
      send(plan) {
        for (const [file, content] of Object.entries(build.files))
          writeFileSync(join(folder, file), content);
        const { file, args } = toolchain(build, { folder, home: folder, path: join(folder, name) });
        const { stdout } = spawnSync(file, args, {
          cwd: folder,
          input: `${JSON.stringify(plan)}\n`,
          encoding: "utf8",
        });
        onMessage(JSON.parse(stdout.split(MESSAGE_MARK).at(-1)));
      },
    });
    const program = await Program.open({ start }, { name, text }, PATIENT);
    expect((await program.run({ keepOutput: 100 })).output).toBe("denied\n".repeat(4));
    expect([readdirSync(dirname(kept)), readFileSync(kept, "utf8")]).toEqual([
      ["kept.txt"],
      "kept",
    ]);
  });
});
