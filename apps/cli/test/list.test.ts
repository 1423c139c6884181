import { once } from "node:events";
import { parseBoards, solutions } from "@queenside/core";
import { describe, expect, it } from "vitest";
import { run, start } from "./run.js";

describe("list", () => {
  it("prints the textbook's form", async () => {
    expect(await run(["list", "4"])).toMatchObject({
      status: 0,
      stderr: "",
      stdout: [
        "Solution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n",
        "Solution 2:\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n",
      ].join("\n"),
    });
  });

  const linesOf = (all) => Array.from(all, (columns) => `${JSON.stringify(columns)}\n`).join("");

  it("prints one JSON array to a line, from several threads, up to a limit", async () => {
    const { stdout } = await run(["list", "14", "--json", "--limit", "200001", "--threads", "2"]);
    expect(stdout === linesOf(solutions(14, { limit: 200_001 }))).toBe(true);
  });

  it("lists the same where WebAssembly is missing", async () => {
    const { stdout } = await run(["list", "7", "--json"], { nodeFlags: ["--jitless"] });
    expect(stdout).toBe(linesOf(solutions(7)));
  });

  it("writes the rules with each solution", async () => {
    const { stdout } = await run(["list", "7", "--rules", "toroidal"]);
    expect(stdout.match(/^Solution \d+:\nrules: toroidal$/gm)).toHaveLength(28);
  });

  it.each(["grid", "json", "list", "chess", "fen"])("writes %s that reads back", async (format) => {
    const { stdout } = await run([
      "list",
      "8",
      "--fundamental",
      "--limit",
      "5",
      "--format",
      format,
    ]);
    const read = [...parseBoards(stdout)].map(({ board }) =>
      board.queens.map(([, column]) => column),
    );
    expect(read).toEqual([...solutions(8, { fundamental: true, limit: 5 })]);
  });

  it("says in words that there is none, but not among JSON", async () => {
    const words = /No arrangement of 2 queens exists/;
    expect((await run(["list", "2"])).stdout).toMatch(words);
    const json = await run(["list", "2", "--json", "--fundamental", "--limit", "3"]);
    expect(json).toMatchObject({ status: 0, stdout: "" });
    expect(json.stderr).toMatch(words);
  });

  it("refuses --fundamental on a board with a queen", async () => {
    const result = await run(["list", "-", "--fundamental"], { input: ".Q..\n....\n....\n....\n" });
    expect(result.status).toBe(2);
    expect(result.stderr).toMatch(/defined only for an empty board/);
  });

  it("ends quietly when its reader goes away", async () => {
    const { child, ended } = start(["list", "24"]);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });

  it("stops on Ctrl-C with status 130, after a whole line", async () => {
    const { child, ended } = start(["list", "24", "--json"]);
    await once(child.stdout, "data");
    child.kill("SIGINT");
    const { status, stdout } = await ended;
    expect(status).toBe(130);
    expect(stdout.endsWith("]\n")).toBe(true);
  });
});
