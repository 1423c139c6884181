import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../base/random.js";
import { UnitSet } from "../count/plan.js";
import { finishedCheckpoint, scratchFolder } from "../testing/checkpoints.js";
import { auditCheckpoints, drawSample } from "./audit.js";

const { plan, format, sums, lines } = await finishedCheckpoint(12);
const altered = (unit, by) => lines.with(unit + 1, format.record(unit, sums[unit] + by));

function audit(contents, sample) {
  const folder = scratchFolder();
  const files = contents.map((_, index) => join(folder, `${"ab"[index]}.txt`));
  files.forEach((file, index) => writeFileSync(file, `${contents[index].join("\n")}\n`));
  return auditCheckpoints(files, { sample, seed: 1 });
}

test.each([0, 1, 2, 3, 4, 5, 8, 9, 11])("a true count of n = %i passes", async (n) => {
  const found = await audit([(await finishedCheckpoint(n)).lines], Infinity);
  expect(found).toMatchObject({ verdict: "passed", identity: { holds: true } });
});

test("a board with queens passes without the identity", async () => {
  const found = await audit([(await finishedCheckpoint({ n: 8, queens: [[0, 0]] })).lines], 9);
  expect(found).toMatchObject({ verdict: "passed", total: 4n, identity: undefined });
});

test("a full audit finds any one altered sum, even one that the cheap checks miss", async () => {
  for (let unit = 0; unit < plan.units; unit++) {
    const file = altered(unit, 8n * plan.divisor);
    expect((await audit([file], 0)).verdict).toBe("passed");
    const { verdict, sample } = await audit([file], Infinity);
    expect(verdict).toBe("failed");
    expect(sample.wrongRecords).toMatchObject([{ unit, line: unit + 2, recomputed: sums[unit] }]);
  }
});

test("the divisor and the identity each fail on their own", async () => {
  expect(await audit([altered(0, 1n)], 0)).toMatchObject({ verdict: "failed", divisible: false });
  expect(await audit([altered(0, 4n * plan.divisor)], 0)).toMatchObject({
    verdict: "failed",
    identity: { halfTurn: 80n, holds: false },
  });
});

test("a dispute is settled by recomputing, whatever the sample", async () => {
  const { verdict, total, sample } = await audit([altered(2, 24n), lines], 0);
  expect({ verdict, total }).toEqual({ verdict: "failed", total: undefined });
  expect(sample.wrongRecords).toMatchObject([{ unit: 2, file: expect.stringMatching(/a\.txt$/) }]);
});

test("missing units make an audit incomplete, unless something is also wrong", async () => {
  expect((await audit([lines.slice(0, -1)], Infinity)).verdict).toBe("incomplete");
  expect((await audit([altered(0, 24n).slice(0, -1)], Infinity)).verdict).toBe("failed");
});

test("a sample has the size asked for, and favours no unit", () => {
  const units = new UnitSet(100);
  const members = [0, 7, 8, 9, 31, 32, 50, 63, 64, 99];
  for (const unit of members) units.add(unit);
  const draws = new Map(members.map((unit) => [unit, 0]));
  for (let seed = 0; seed < 3000; seed++) {
    const sample = [...drawSample(units, 3, new Random(seed))];
    expect(new Set(sample).size).toBe(3);
    for (const unit of sample) draws.set(unit, draws.get(unit) + 1);
  }
  // Each is drawn 900 times on average, with a standard deviation of 25.
  for (const times of draws.values()) expect(Math.abs(times - 900)).toBeLessThan(100);
});
