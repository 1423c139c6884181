import { Position } from "@queenside/studio/play";
import fc from "fast-check";
import { expect, test } from "vitest";
import links from "../../test/fixtures/links-v1.json";
import { readLink, writeLink } from "./link.js";

const meaningOf = ({ view, position, settings }) => ({ view, board: position.board, settings });

test.each(links)("$link keeps its meaning and its spelling", ({ link, means }) => {
  const reading = readLink(link);
  expect(reading.problems).toEqual([]);
  expect(meaningOf(reading)).toEqual({
    ...means,
    board: { queens: [], blocked: [], ...means.board },
  });
  expect(writeLink(reading)).toEqual({ hash: link, whole: true });
});

test.each(["", "#", "#/", "#watch", "#/watch/", "#/watch?v=1&utm_source=mail", "#/?n=8&queens="])(
  "%j is the opening picture",
  (hash) => {
    const reading = readLink(hash);
    expect([writeLink(reading).hash, reading.problems]).toEqual(["#/watch?n=8", []]);
  },
);

test.each([
  ["#/count?n=13&rules=toroidal&only=fundamental&embed=1", { n: 13, rules: "toroidal" }],
  [
    "#/play?n=2&regions=AB,AB&queens=a1",
    {
      rules: "regions",
      regions: [
        [0, 1],
        [0, 1],
      ],
    },
  ],
])("%s carries its rules", (link, board) => {
  const reading = readLink(link);
  expect(reading).toMatchObject({ problems: [], position: { board } });
  expect(writeLink(reading).hash).toBe(link);
});

test("a map of more regions than letters survives the round trip", () => {
  const stripes = Array.from({ length: 30 }, (_, region) => region);
  const position = Position.of({ n: 30, regions: stripes.map(() => stripes) });
  const { hash } = writeLink({ view: "play", position, settings: {} });
  expect(readLink(hash).position.board).toEqual(position.board);
});

test("squares may be numbered on any size, and their commas escaped", () => {
  expect(writeLink(readLink("#/play?n=4&queens=2.4%2Cb4")).hash).toBe("#/play?n=4&queens=b4,d3");
});

test.each([
  ["#/wach?n=5", /no view called "wach"/, "#/watch?n=5"],
  ["#/play?n=eight", /whole number from 0 to 100,000, not "eight"/, "#/play?n=8"],
  ["#/play?n=-1", /whole number from 0 to 100,000/, "#/play?n=8"],
  ["#/play?n=100001", /up to 100,000, not 100,001/, "#/play?n=8"],
  ["#/play?n=4&queens=a1,e1", /"e1" is not a square on a board of size 4/, "#/play?n=4"],
  ["#/play?n=4&blocked=0.1", /"0.1" is not a square/, "#/play?n=4"],
  ["#/play?n=4&queens=%E0%A4", /is not a square/, "#/play?n=4"],
  ["#/watch?strategy=magic&step=3", /strategy must be one of scan, arrays/, "#/watch?n=8&step=3"],
  ["#/watch?step=1e3", /step must be a whole number/, "#/watch?n=8"],
  [
    "#/estimate?seed=99999999999999999999",
    /seed must be a whole number from 0 to 9007199254740991/,
    "#/estimate?n=8",
  ],
  ["#/estimate?path=0", /from 1 up/, "#/estimate?n=8"],
  ["#/play?n=5&rules=chess", /rules must be one of classic/, "#/play?n=5"],
  ["#/play?regions=AA,AA", /has 1 region/, "#/play?n=2"],
  ["#/play?n=2&regions=A%3F,AB", /not a row of regions/, "#/play?n=2"],
  ["#/play?n=5&rules=toroidal&queens=z9", /not a square/, "#/play?n=5&rules=toroidal"],
  ["#/play?v=2&n=5", /later version/, "#/watch?n=8"],
  ["#/play?n=50000&squares=omitted", /too many squares/, "#/play?n=50000"],
])("%s gives a message, and keeps what makes sense", (hash, message, kept) => {
  const reading = readLink(hash);
  expect(reading.problems).toEqual([expect.stringMatching(message)]);
  expect(writeLink(reading).hash).toBe(kept);
});

test("an oversized link is refused, and is never written", () => {
  expect(readLink(`#/play?queens=${"a1,".repeat(40_000)}`).problems[0]).toMatch(/limit is 100,000/);
  for (const n of [12_000, 50_000]) {
    const position = Position.of(Array.from({ length: n }, (_, row) => row));
    const written = writeLink({ view: "play", position, settings: {} });
    expect(written).toEqual({ hash: `#/play?n=${n}&squares=omitted`, whole: false });
  }
});

test("any board survives the round trip", () => {
  const boards = fc.integer({ min: 1, max: 40 }).chain((n) => {
    const squares = fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)));
    return fc.record({ n: fc.constant(n), queens: squares, blocked: squares });
  });
  const survives = (board) => {
    const link = { view: "play", position: Position.of(board), settings: {} };
    expect(meaningOf(readLink(writeLink(link).hash))).toEqual(meaningOf(link));
  };
  fc.assert(fc.property(boards, survives), { seed: 1850 });
});

test("a link cut off or garbled anywhere still gives a page", () => {
  const garbled = fc.tuple(fc.constantFrom(...links), fc.nat(70), fc.string({ unit: "binary" }));
  const opens = ([{ link }, cut, noise]) => {
    const mended = writeLink(readLink(link.slice(0, cut) + noise)).hash;
    expect(readLink(mended).problems).toEqual([]);
  };
  fc.assert(fc.property(garbled, opens), { seed: 1850 });
});
