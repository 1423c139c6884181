import { expect, test, vi } from "vitest";

/** Runs an example, and reads its lines of the form `Name: low to high, exactly count`. */
async function figuresOf(load) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await load();
  const output = log.mock.calls.join("\n");
  log.mockRestore();
  const lines = [...output.matchAll(/^(.+): (\S+) to (\S+), exactly (\d+)$/gm)];
  for (const [, , low, high, exact] of lines) {
    expect(Number(low)).toBeLessThan(Number(exact));
    expect(Number(high)).toBeGreaterThan(Number(exact));
    expect(Number(high)).toBeLessThan(2 * Number(low));
  }
  return { output, exact: Object.fromEntries(lines.map((line) => [line[1], Number(line[4])])) };
}

test("the Sudoku example's intervals hold its exact counts", async () => {
  const { exact } = await figuresOf(() => import("./sudoku.js"));
  // A separate search, cell by cell in reading order, also finds 6,779.
  expect(exact).toEqual({ Solutions: 6779, Nodes: 85_478 });
});

test("the walks example's intervals hold its exact counts", async () => {
  const { exact, output } = await figuresOf(() => import("./self-avoiding-walks.js"));
  // OEIS A001411 has 881,500 walks of 13 steps.
  expect(exact).toEqual({ "Walks of 13 steps": 881_500, Closable: 20_148 });
  expect(output).toContain("Cut off at depth 50: true");
});
