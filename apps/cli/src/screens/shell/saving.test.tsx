import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { check, parseBoard, parseBoards } from "@queenside/core";
import { countWithCheckpoint } from "@queenside/core/checkpoint";
import { afterAll, expect, test } from "vitest";
import { KEYS, openApp, pasted } from "../testing/open-app.js";
import { toPath } from "./files.js";
import { savingTable } from "./saving.js";

const folder = mkdtempSync(join(tmpdir(), "queenside-saving-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function save(app, name) {
  await app.press("w", join(folder, name), KEYS.enter);
  await app.shows("Saved");
  return readFileSync(join(folder, name), "utf8");
}

const statuses = (text) => [...parseBoards(text)].map(({ board }) => check(board).status);

test("each screen saves what it shows, and typing replaces the name that is offered", async () => {
  const app = await openApp({ board: 6 });
  await app.press(".");
  await app.shows(/solutions 1 /);
  expect(statuses(await save(app, "watch.txt"))).toEqual(["solution"]);
  await app.press("3");
  await app.shows("Solution 1 of 4");
  expect(statuses(await save(app, "gallery.txt"))).toEqual(Array(4).fill("solution"));
  expect(statuses(await save(app, "chosen.svg"))).toEqual(["solution"]);
  await app.press("m");
  await app.shows(/4 solutions -/);
  expect(await save(app, "heat.csv")).toMatch(/^0,1,1,1,1,0\n/);
  await app.press("4");
  await app.shows("Exactly 4");
  expect(await save(app, "count.csv")).toBe("n,rules,queens,blocked,count\n6,classic,0,0,4\n");
  await app.press("5", "j");
  expect(await save(app, "path.json")).toMatch(/"queens":\[\[0,\d\]\]/);
  await app.press("h");
  await app.shows(/ 5 10 /);
  expect(await save(app, "table.csv")).toMatch(/^n,seed,exact.*\n4,\d+,2,counted/);
});

test("Save replaces only a file of its own kind", async () => {
  const checkpoint = join(folder, "kept.txt");
  await countWithCheckpoint(8, checkpoint);
  writeFileSync(join(folder, "essay.txt"), "My thesis\n");
  writeFileSync(join(folder, "board.txt"), "[1,3,0,2]\n");
  writeFileSync(join(folder, "notes.txt"), "My best board so far\n[1,3,0,2]\n");
  const app = await openApp({ board: 6 });
  for (const path of [checkpoint, join(folder, "essay.txt"), join(folder, "notes.txt")]) {
    const before = readFileSync(path, "utf8");
    await app.press("w", path, KEYS.enter);
    await app.shows("holds something else");
    await app.press("y", KEYS.escape);
    expect(readFileSync(path, "utf8")).toBe(before);
  }
  await app.press("w", join(folder, "board.txt"), KEYS.enter, "y");
  await app.shows("Saved");
  expect(parseBoard(readFileSync(join(folder, "board.txt"))).n).toBe(6);
});

test("a heat map replaces another, but no other table of numbers", () => {
  const saving = savingTable("the map", [
    [0, 1],
    [1, 0],
  ]);
  const { text } = saving.write(".csv");
  const olds = ["1,0,0\n0,1,0\n0,0,1\n", "2024\nA diary\n", "1,2\n3,4\n5,6\n"];
  expect(olds.map((old) => saving.replaces(old, text))).toEqual([true, false, false]);
});

test.runIf(sep === "/")("a dropped path loses its escapes or its quotes", () => {
  expect(toPath("/a/My\\ Boards/q\\ \\(1\\).txt ")).toBe("/a/My Boards/q (1).txt");
  expect(toPath("'/a/My Boards/q.txt' ")).toBe("/a/My Boards/q.txt");
});

test("opening a checkpoint offers to resume it, under its own rules", async () => {
  const path = join(folder, "torus.checkpoint");
  await countWithCheckpoint({ n: 11, rules: "toroidal" }, path);
  const app = await openApp();
  await app.press("o", path, KEYS.enter);
  await app.shows("resume the count");
  await app.press("y");
  await app.shows(/toroidal n = 11.*Exactly 88 solutions/);
});

test("a trace opens in Watch at its mistake, pasted or from a file", async () => {
  const app = await openApp({ board: 4 });
  await app.press("2", pasted("place 0 0\nplace 1 1\n"));
  await app.shows(/A mistake.*place 1 1/);
  writeFileSync(join(folder, "trace.txt"), "n = 4\nplace 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n");
  await app.press("o", join(folder, "trace.txt"), KEYS.enter);
  await app.shows("No mistake");
});
