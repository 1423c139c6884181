import fc from "fast-check";
import { expect, test } from "vitest";
import { PUBLISHED_COUNTS } from "../base/published.js";
import { bruteForce, smallBoards } from "../testing/brute-force.js";
import { FUNDAMENTAL_COUNTS, HALF_TURN_COUNTS, QUARTER_TURN_COUNTS } from "../testing/known.js";
import { count } from "./count.js";
import { shardOf, shardSize, unitOrder } from "./plan.js";
import { planCount } from "./planning.js";
import { sumUnits } from "./sum-units.js";
import { countSymmetric } from "./symmetric.js";

const upTo = (last) => Array.from({ length: last + 1 }, (_, n) => n);

async function countBy(board, scheme) {
  const plan = await planCount(board, scheme);
  let sum = 0n;
  await sumUnits(plan, unitOrder(plan), { onUnit: (_unit, part) => (sum += part) });
  return sum / plan.divisor;
}

test.each(upTo(15))("n = %d has the published counts", async (n) => {
  expect(await count(n)).toBe(PUBLISHED_COUNTS[n]);
  expect(await count(n, { fundamental: true, threads: 1 })).toBe(FUNDAMENTAL_COUNTS[n]);
});

test("symmetric solutions have the published counts", async () => {
  for (const n of upTo(17))
    expect(await countSymmetric({ n, rules: "classic" }, "half-turn")).toBe(HALF_TURN_COUNTS[n]);
  for (const n of upTo(32)) {
    expect(await countSymmetric({ n, rules: "classic" }, "quarter-turn")).toBe(
      QUARTER_TURN_COUNTS[n],
    );
  }
});

test("small boards agree with brute force", async () => {
  await fc.assert(
    fc.asyncProperty(smallBoards(), async (board) => {
      expect(await count(board)).toBe(BigInt(bruteForce(board).length));
    }),
  );
});

test("a lightly blocked board goes to the colour split, and a crowded one to the search", async () => {
  const open = { n: 16, blocked: [[3, 4]] };
  const crowded = {
    n: 20,
    queens: [0, 2, 4, 1, 3, 12, 14, 11].map((column, row) => [row, column]),
  };
  expect((await planCount(open)).scheme).toBe("colour-split/1");
  expect((await planCount(crowded)).scheme).toBe("search/1");
});

test("the two schemes agree", async () => {
  const board = { n: 15, queens: [[7, 2]], blocked: upTo(14).map((row) => [row, row]) };
  const bySplit = await countBy(board, "colour-split/1");
  expect(bySplit).toBeGreaterThan(0n);
  expect(await countBy(board, "search/1")).toBe(bySplit);
});

test("progress rises to 1", async () => {
  const seen = [];
  await count(15, { onProgress: (progress) => seen.push(progress) });
  const fractions = seen.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toMatchObject({ fraction: 1, remainingMs: 0 });
});

test("a count of years knows so at its first report, and an abort rejects it", async () => {
  const controller = new AbortController();
  const onProgress = ({ remainingMs }) => controller.abort(remainingMs);
  const remainingMs = await count(32, { signal: controller.signal, onProgress }).catch((ms) => ms);
  expect(remainingMs).toBeGreaterThan(365 * 24 * 3600 * 1000);
});

test.each([
  [33, {}, "limit-exceeded"],
  [{ n: 33 }, {}, "limit-exceeded"],
  [-1, {}, "invalid-size"],
  [8, { threads: 0 }, "invalid-option"],
  [{ n: 8, blocked: [[0, 0]] }, { fundamental: true }, "unsupported"],
])("%j with %j is refused as %s", async (board, options, code) => {
  await expect(count(board, options)).rejects.toMatchObject({ code });
});

test.each([
  [2 ** 53 - 1, {}, "not 9,007,199,254,740,991."],
  [1e23, {}, "not a number of 16 digits or more."],
  [8, { threads: 1e23 }, "threads must be a whole number from 1 to "],
])("%j with %j is refused as too large", async (board, options, words) => {
  await expect(count(board, options)).rejects.toThrow(words);
});

test.each([3e7, { n: 3e4 }, { n: 3e4, queens: [], blocked: [] }])(
  "the refusal of %j names the limit of counting, and the way out",
  (board) => expect(count(board)).rejects.toThrow(/up to 32, not 30,000(,000)?\. Use estimate/),
);

test("shards hold every unit once", async () => {
  const plan = await planCount(20);
  const shards = upTo(6).map((index) => ({ index: index + 1, of: 7 }));
  for (const shard of shards) {
    const units = [...unitOrder(plan, shard)];
    expect(units).toHaveLength(shardSize(plan, shard));
    expect(new Set(units.map((unit) => shardOf(unit, 7)))).toEqual(new Set([shard.index]));
  }
  const all = shards.flatMap((shard) => [...unitOrder(plan, shard)]);
  expect(all.toSorted((a, b) => a - b)).toEqual(upTo(plan.units - 1));
});
