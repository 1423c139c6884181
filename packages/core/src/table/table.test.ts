import { expect, test } from "vitest";
import { estimate } from "../estimate/estimate.js";
import { tableCsv } from "./row.js";
import { tableRows } from "./table-rows.js";

async function rowsOf(options) {
  const rows = [];
  for await (const row of tableRows({ seed: 1, ...options })) rows.push(row);
  return rows;
}

test("a cell is Knuth's estimate for the same seed, and its error", async () => {
  const [row] = await rowsOf({ from: 8, to: 8 });
  expect(row).toMatchObject({ n: 8, seed: 1, exact: "92", exactSource: "counted" });
  expect(row.estimates.map(({ trials }) => trials)).toEqual([1024, 8192, 65_536]);
  for (const { error, ...cell } of row.estimates) {
    expect(await estimate(8, { method: "knuth", seed: 1, trials: cell.trials })).toMatchObject(
      cell,
    );
    expect(error).toBeCloseTo(Number(cell.estimate) / 92 - 1, 4);
  }
});

test("counts that were not made here say where they come from", async () => {
  const sources = (rows) => rows.map(({ exactSource }) => exactSource);
  expect(sources(await rowsOf({ from: 5, to: 6, countTo: 5 }))).toEqual(["counted", "published"]);
  const large = await rowsOf({ from: 29, to: 30 });
  expect(sources(large)).toEqual(["reported", null]);
  expect(large[1].estimates[0].error).toBeNull();
});

test("CSV has a line for each row, with unknowns left empty", async () => {
  const [header, one, two, end] = tableCsv(await rowsOf({ from: 1, to: 2 })).split("\n");
  expect(header).toMatch(
    /^n,seed,exact,exact_source,estimate_1024,error_1024,low_1024,high_1024,reliable_1024,estimate_8192,/,
  );
  expect(one).toBe(`1,1,1,counted${",1.0000e+0,0,1.0000e+0,1.0000e+0,true".repeat(3)}`);
  expect(two).toBe(`2,1,0,counted${",0,,0,Infinity,false".repeat(3)}`);
  expect(end).toBe("");
});

test("a row under other rules has their count, found or published", async () => {
  const rows = await rowsOf({ from: 5, to: 6, countTo: 5, rules: "toroidal" });
  expect(rows).toMatchObject([
    { rules: "toroidal", exact: "10", exactSource: "counted" },
    { rules: "toroidal", exact: "0", exactSource: "published" },
  ]);
});

test("an abort ends the rows", async () => {
  const controller = new AbortController();
  const rows = tableRows({ signal: controller.signal });
  await rows.next();
  controller.abort(new Error("enough"));
  await expect(rows.next()).rejects.toThrow("enough");
});

test.each([{ from: 9, to: 8 }, { to: 101 }, { from: -1 }, { countTo: 33 }, { threads: 0 }])(
  "%j is refused before any row",
  (options) => {
    expect(() => tableRows(options)).toThrow(expect.objectContaining({ name: "QueensideError" }));
  },
);
