import { ensureToolchain } from "@queenside/test-support/toolchains";
import { describe, expect, test } from "vitest";
import { MISTAKES, judged } from "./fixtures/mistakes.js";

const sizes = [1, 2, 3, 4, 5, 6];

describe.runIf(ensureToolchain("python"))("judge", () => {
  test("right programs pass, whether they return or print, with the work that they did", async () => {
    const steps = [
      "grid.js",
      "search(row + 1);",
      "console.log(`Placing queen at (${row}, ${col})`); search(row + 1);",
    ];
    const verdicts = await judged([["sets.py"], ["stack.py"], steps, ["permutations.py"]], {
      sizes,
    });
    expect(verdicts.map(({ passed, work }) => passed && work.kind)).toEqual([
      "textbook",
      "textbook",
      "textbook",
      "permutations",
    ]);
    expect(verdicts[0].sizes[3]).toMatchObject({ n: 4, passed: true, calls: "17" });
  });

  test("boards that are shown as steps are no answers, but one stage alone is a mistake", async () => {
    const draw = 'console.log(board.map((line) => line.join(" ")).join("\\n") + "\\n");';
    const verdicts = await judged(
      [
        ["grid.js", "search(row + 1);", `${draw} search(row + 1);`],
        ["stack.py", "queens.pop()", "print(queens); queens.pop()"],
        ["stack.py", "queens.pop()", 'print("Trying", queens + [0]); queens.pop()'],
        ["grid.js", "search(row + 1);", `if (row === SIZE - 2) ${draw} search(row + 1);`],
      ],
      { sizes },
    );
    expect(verdicts.map(({ passed }) => passed)).toEqual([true, true, true, false]);
  });

  test("each mistake is named, and one program's fate leaves the rest alone", async () => {
    const codes = Object.keys(MISTAKES).filter((code) => code !== "timeout");
    const verdicts = await judged(
      codes.map((code) => MISTAKES[code][0]),
      { sizes },
    );
    expect(verdicts.map(({ diagnosis }) => diagnosis?.code)).toEqual(codes);
    expect(verdicts[0]).toMatchObject({
      failedAt: 2,
      mark: { wrongBoards: [{ problem: "b2 and a1 share a diagonal" }] },
    });
    expect(verdicts[codes.indexOf("crash")].diagnosis.message).toMatch(/^Line 17: IndexError/);
  });

  test("a program that does not end is stopped", async () => {
    const [verdict] = await judged([MISTAKES.timeout[0]], { timeMs: 300 });
    expect(verdict).toMatchObject({ passed: false, failedAt: 1, diagnosis: { code: "timeout" } });
  });

  test("one question holds for all, under its rules", async () => {
    const table = [
      "bits.py",
      "    full =",
      "    return [1, 1, 0, 0, 2, 10, 4, 40, 92][n]\n    full =",
      "total += count",
      "total += max",
    ];
    const counted = await judged([["bits.py"], ["sets.py"], table], { expect: "count" });
    expect(counted.map(({ passed, work }) => passed && work.kind)).toEqual([
      "textbook",
      "textbook",
      "no-search",
    ]);
    const [count, classic] = await judged([["bits.py"], ["sets.py"]], { sizes, rules: "toroidal" });
    expect(count).toMatchObject({
      passed: false,
      diagnosis: { message: expect.stringContaining("count") },
    });
    expect(classic).toMatchObject({ failedAt: 4, diagnosis: { code: "other-rules" } });
  });
});
