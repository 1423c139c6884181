import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { transcribe } from "../src/io/picture-decoding.js";
import drawn from "./fixtures/screenshots/drawn.json" with { type: "json" };
import { run } from "./run.js";

const pathOf = (name) => fileURLToPath(new URL(`fixtures/screenshots/${name}`, import.meta.url));
const read = (name, bytes = readFileSync(pathOf(name))) =>
  transcribe(bytes, name.endsWith("png") ? "png" : "jpeg", name).text;
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("screenshots", () => {
  test.each(Object.entries(drawn))("%s is read as it was drawn", (name, { map, marks }) => {
    expect(read(name).replaceAll(" ", "").split(/\n+/).join(" ")).toBe(`${map} ${marks}`);
  });

  test.each([
    ["text.png", "No puzzle was found in this picture."],
    ["chessboard.png", "8 by 8, and has 2 colours"],
    ["cut-off.png", "cut off"],
  ])("%s is refused", (name, message) => {
    expect(() => read(name)).toThrow(message);
  });

  test("a torn file, and one that claims a huge size, are refused", () => {
    const bytes = readFileSync(pathOf("light-phone.jpg"));
    expect(() => read("torn.jpg", bytes.subarray(0, 900))).toThrow("as a JPEG picture");
    const huge = PNG.sync.write(new PNG({ width: 1, height: 1 })).fill(1, 16, 24);
    expect(() => read("huge.png", huge)).toThrow("over 50 megapixels");
  });

  test("a command takes one on standard input", async () => {
    const input = readFileSync(pathOf("black-and-white.png"));
    const result = await run(["convert", "-", "--json"], { input });
    expect(result.stderr).toContain("The picture shows a puzzle of size");
    expect(linesOf(result)[0].regions).toHaveLength(drawn["black-and-white.png"].map.indexOf(" "));
  });
});

test("hint finishes each puzzle that generate makes", async () => {
  const made = await run(["generate", "regions", "6", "--count", "2", "--seed", "7", "--json"]);
  expect(linesOf(made)).toMatchObject([{ seed: 7, difficulty: "medium" }, { seed: 8 }]);
  const hints = await run(["hint", "-", "--all", "--json"], { input: made.stdout });
  expect(hints.status).toBe(0);
  expect(linesOf(hints).flatMap(({ place }) => place)).toHaveLength(12);
});

test("hint's status tells a mistake from a board with no deduction", async () => {
  const input = '{"n":4,"queens":[[0,0]]}';
  const mistake = await run(["hint", "-", "--json"], { input });
  expect([mistake.status, linesOf(mistake)]).toMatchObject([1, [{ takeBack: [[0, 0]] }]]);
  const stuck = await run(["hint", "8"]);
  expect([stuck.status, stuck.stdout]).toEqual([
    3,
    expect.stringContaining("No deduction applies"),
  ]);
});
