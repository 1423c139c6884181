import { ensureToolchain } from "@queenside/test-support/toolchains";
import { describe, expect, test } from "vitest";
import { MISTAKES, judged } from "./fixtures/mistakes.js";

describe.runIf(["python", "java", "cpp"].every(ensureToolchain))("in every language", () => {
  test.each(["all", "one", "count"])("right programs pass --expect %s", async (question) => {
    const names = [
      "sets.py",
      "matrix.py",
      "flags.js",
      "grid.js",
      "Queens.java",
      "strings.cpp",
      "from_one.c",
    ];
    const verdicts = await judged(
      names.map((name) => [name]),
      { expect: question },
    );
    expect(verdicts.filter(({ passed }) => !passed)).toEqual([]);
  });

  test.each(Object.entries(MISTAKES))("%s is found", async (code, programs) => {
    const verdicts = await judged(programs, code === "timeout" ? { timeMs: 1000 } : {});
    expect(verdicts.map(({ diagnosis }) => diagnosis?.code)).toEqual(programs.map(() => code));
  });
});
