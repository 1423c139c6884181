import { check, solutions } from "@queenside/core";
import { expect, onTestFinished, test } from "vitest";
import { Position } from "../play/index.js";
import { until } from "../testing/until.js";
import { Gallery, HeatMap, symmetrySetOf } from "./index.js";

function open(board, fundamental = false) {
  const gallery = new Gallery(Position.of(board), fundamental);
  onTestFinished(() => gallery.stop());
  const first = async (count) => {
    gallery.want(count);
    const { found } = await until(gallery, ({ searching }) => !searching);
    return Array.from({ length: found }, (_, index) => gallery.at(index));
  };
  return { gallery, first };
}

test("it finds only what is wanted, and carries on after a stop", async () => {
  const { gallery, first } = open(8);
  expect(await first(10)).toHaveLength(10);
  await until(gallery, ({ total }) => total === 92);
  gallery.stop();
  expect(await first(1000)).toEqual([...solutions(8)]);
  expect(gallery.snapshot().done).toBe(true);
});

test("the fundamental solutions' sets hold every solution once", async () => {
  const sets = (await open(8, true).first(100)).map(symmetrySetOf);
  expect(sets.map(({ distinct }) => distinct).sort()).toEqual([4, ...Array(11).fill(8)]);
  const images = sets.flatMap((set) => set.images.filter(({ repeats }) => !repeats));
  expect(images.map(({ columns }) => columns).sort()).toEqual([...solutions(8)]);
});

test("a board too large for the order gives distinct random solutions", async () => {
  const { gallery, first } = open({ n: 100, queens: [[5, 5]] });
  const found = await first(4);
  expect(gallery.order).toBe("random");
  expect(new Set(found.map(String)).size).toBe(4);
  for (const columns of found) expect([check(columns).status, columns[5]]).toEqual(["solution", 5]);
});

test.each([3, { n: 50, queens: [0, 1].map((row) => [row, 0]) }])("%j has none", async (board) => {
  const { gallery, first } = open(board);
  expect(await first(1)).toEqual([]);
  expect(gallery.snapshot()).toMatchObject({ done: true, total: 0 });
});

test("the heat map counts the solutions through each square", async () => {
  const heat = new HeatMap(Position.of(8));
  await heat.start();
  expect(heat.snapshot()).toMatchObject({ status: "done", solutions: 92, sampled: false });
  expect([...heat.snapshot().tallies.slice(0, 8)]).toEqual([4, 8, 16, 18, 18, 16, 8, 4]);
});
