import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import encodeJpeg, { init as initJpeg } from "@jsquash/jpeg/encode.js";
import decodePng, { init as initPng } from "@jsquash/png/decode.js";
import encodeWebp, { init as initWebp } from "@jsquash/webp/encode.js";
import { describe, expect, test } from "vitest";
import { transcribePicture } from "../src/io/picture-input.js";
import drawn from "./fixtures/screenshots/drawn.json" with { type: "json" };
import { run } from "./run.js";

const pathOf = (name) => fileURLToPath(new URL(`fixtures/screenshots/${name}`, import.meta.url));
const codec = (path) =>
  readFileSync(createRequire(import.meta.url).resolve(`@jsquash/${path}.wasm`));
async function read(name, bytes = readFileSync(pathOf(name))) {
  const { text } = await transcribePicture(new Uint8Array(bytes), name);
  return text.replaceAll(" ", "").split(/\n+/).join(" ");
}
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("screenshots", () => {
  test.each(Object.entries(drawn))("%s is read as it was drawn", async (name, { map, marks }) => {
    expect(await read(name)).toBe(`${map} ${marks}`);
  });

  test("one picture gives one board, however it is coded", async () => {
    const name = "repeated-colours.png";
    const png = readFileSync(pathOf(name));
    await initPng(codec("png/codec/pkg/squoosh_png_bg"));
    await initJpeg({ wasmBinary: codec("jpeg/codec/enc/mozjpeg_enc") });
    await initWebp({ wasmBinary: codec("webp/codec/enc/webp_enc_simd") });
    const pixels = await decodePng(png);
    const upsideDown = new Uint32Array(pixels.data.slice().buffer).reverse();
    const { width, height } = pixels;
    const turned = Buffer.from(
      await encodeJpeg({ width, height, data: new Uint8ClampedArray(upsideDown.buffer) }),
    );
    // An EXIF segment with one tag, Orientation, of 3: turn it half round.
    const exif =
      "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100030000" + "00000000";
    const files = {
      trailing: Buffer.concat([png, Buffer.from("more")]),
      exif: Buffer.concat([turned.subarray(0, 2), Buffer.from(exif, "hex"), turned.subarray(2)]),
      rgb: await encodeJpeg(pixels, { color_space: 2 }),
      webp: await encodeWebp(pixels),
    };
    for (const [coding, bytes] of Object.entries(files)) {
      expect(await read(coding, bytes), coding).toBe(`${drawn[name].map} ${drawn[name].marks}`);
    }
  });

  test.each([
    ["text.png", "No puzzle was found in this picture."],
    ["chessboard.png", "8 by 8, and has 2 colours"],
    ["cut-off.png", "cut off"],
  ])("%s is refused", async (name, message) => {
    await expect(read(name)).rejects.toThrow(message);
  });

  test("a torn file, one that claims a huge size, and a GIF are refused", async () => {
    const torn = readFileSync(pathOf("light-phone.jpg")).subarray(0, 300);
    await expect(read("torn.jpg", torn)).rejects.toThrow("cut short");
    const huge = readFileSync(pathOf("text.png")).fill(1, 16, 24);
    await expect(read("huge.png", huge)).rejects.toThrow("over 50 megapixels");
    await expect(read("a.gif", Buffer.from("GIF89a\x01\0\x01\0"))).rejects.toThrow("format GIF");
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

test("hint says that a map has several solutions", async () => {
  const result = await run(["hint", "-"], { input: "ABBBB\nBBBBB\nCCCCC\nDDDDD\nEEEEE\n" });
  expect(result.stderr).toContain("more than one solution");
});

test("solve tells a dead end in deductions, and keeps the witness in JSON", async () => {
  const input = '{"n":8,"queens":[[4,1],[3,3],[7,0]]}';
  expect((await run(["solve", "-"], { input })).stdout).toMatch(
    /^Impossible. Column f has only f2 left[^\n]*\n$/,
  );
  expect(linesOf(await run(["solve", "-", "--json"], { input }))[0].reason).toHaveProperty(
    "weights",
  );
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
