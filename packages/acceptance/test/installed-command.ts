import { join } from "node:path";
import { PseudoTerminal } from "@queenside/test-support/terminal";
import { ensureToolchain } from "@queenside/test-support/toolchains";
import { expect, onTestFinished, test } from "vitest";
import { succeed, writeFiles } from "./outside.js";

/** The tests of a project into which the command has been installed. */
export function testInstalledCommand(project) {
  const command = join(project, "node_modules/.bin/queenside");

  test("the installed command counts", () => {
    expect(succeed(project, [command, "count", "15"])).toBe("2279184\n");
  });

  test("the installed command profiles a TypeScript module", () => {
    const code =
      "export const f = (n: number): number => n && f(n - 1) + f(n - 1);\nf(+process.argv[2]);";
    writeFiles(project, { "halves.ts": code });
    const args = ["profile", "halves.ts", "--solution", "n === 0", "--json", "--", "5"];
    expect(JSON.parse(succeed(project, [command, ...args]))).toMatchObject({
      function: "f",
      nodes: { estimate: "6.3000e+1", reliable: true },
      solutions: { estimate: "3.2000e+1" },
    });
  });

  test.runIf(ensureToolchain("python") && ensureToolchain("cpp")).each([
    ["halves.py", "def f(n):\n    return n and f(n - 1) + f(n - 1)\n"],
    ["halves.cpp", "int f(int n) { return n ? f(n - 1) + f(n - 1) : 0; }\n"],
  ])("the installed command profiles %s", (name, code) => {
    writeFiles(project, { [name]: code });
    const printed = succeed(project, [command, "profile", name, "--size", "5", "--json"]);
    expect(JSON.parse(printed)).toMatchObject({
      basis: "counted",
      nodes: { estimate: "6.3000e+1" },
    });
  });

  test("the installed command draws, makes and explains a puzzle, and writes a formula", () => {
    const run = (...args) => succeed(project, [command, ...args]);
    expect(run("tree", "4", "--format", "svg")).toContain("<svg");
    expect(run("trace", "4", "--json").trim().split("\n")).toHaveLength(110);
    writeFiles(project, { "puzzle.txt": run("generate", "regions", "7", "--seed", "1") });
    expect(run("count", "puzzle.txt")).toBe("1\n");
    expect(run("hint", "puzzle.txt", "--json")).toContain('"technique"');
    expect(run("convert", "4", "--format", "cnf")).toContain("p cnf 16 ");
  });

  test("the installed command opens the terminal app", async () => {
    const terminal = new PseudoTerminal([command], { cwd: project });
    onTestFinished(() => terminal.close());
    expect(await terminal.shows("q quit")).toContain("Watch");
    terminal.type("q");
    expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  });
}
