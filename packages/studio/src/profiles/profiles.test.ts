import { expect, test } from "vitest";
import {
  describeComparison,
  describeGrowth,
  describeProfile,
  growthCsv,
  growthRow,
  growthSvg,
  growthText,
} from "./index.js";

const figure = (value, low = value, high = value, reliable = true) => ({
  estimate: value.toExponential(4),
  low: low.toExponential(4),
  high: high.toExponential(4),
  ln: Math.log(value),
  relativeError: (high - low) / (4 * value),
  reliable,
});
const result = (more) => ({
  file: "a.py",
  language: "python",
  size: 14,
  sizeFrom: "N on line 3",
  functions: ["count"],
  otherFunctions: [],
  basis: "sampled",
  reliable: true,
  seed: 1,
  nodes: figure(2.736e7, 2.7e7, 2.772e7),
  levels: [],
  time: { ms: 2340, lowMs: 1064, highMs: 3744 },
  realRun: { calls: 114, ms: 3, finished: false },
  ...more,
});
const series = (file, counts) =>
  counts.map((calls, index) =>
    result({
      file,
      size: index + 4,
      basis: "counted",
      exact: true,
      nodes: figure(calls),
      time: { ms: calls, lowMs: calls / 2, highMs: calls * 1.5 },
    }),
  );

test("a prediction says what was set, with no more digits than its intervals support", () => {
  expect(describeProfile(result({ distinctCalls: "1681", wroteFiles: ["out.txt"] }))).toMatchObject(
    {
      headline: "About 27,400,000 calls of count, taking about 2 s",
      setting: "At size 14, set by N on line 3",
      figures: [{ interval: "27,000,000 to 27,700,000" }, { interval: "1.1 s to 4 s" }],
      warning: undefined,
      notes: [
        expect.stringMatching(/^1,681 of these calls differ/),
        expect.stringContaining("out.txt"),
      ],
    },
  );
});

test("a bound, an unreliable figure and no figure are each said to be so", () => {
  const bounded = result({
    basis: "at-most",
    nodes: figure(2.7e7, 114, 2.8e7),
    wholeTree: result({}),
  });
  expect(describeProfile(bounded).headline).toMatch(/^At most about 27,400,000 calls/);
  expect(growthRow(bounded, result({}))).toEqual(["14", "< 27,400,000", "", "< 2 s", "at most"]);
  expect(describeProfile(result({ reliable: false }))).toMatchObject({
    headline: expect.stringMatching(/^Perhaps/),
    warning: expect.stringMatching(/^Not reliable/),
  });
  const open = result({
    reliable: false,
    nodes: figure(114, 114, Infinity),
    doubt: { message: "A memo." },
  });
  expect(describeProfile(open)).toMatchObject({
    headline: "No prediction for count",
    basis: "Run for real, it made 114 calls in 3 ms and had not ended",
    figures: [],
    warning: expect.stringMatching(/^Not reliable. A memo./),
  });
});

test("growth is put in words", () => {
  const reach = [
    { withinMs: 1000, size: 90 },
    { withinMs: 60_000, size: 3456, isBeyond: true },
  ];
  expect(describeGrowth({ shape: "polynomial", ratio: 1.1, degree: 2.9, reach })).toEqual([
    "Its calls grow about like n^3.",
    "The largest size that ends in time is 90 in a second, about 3,500 in a minute.",
  ]);
});

test("a comparison says from what size one is ahead, and only if it is known to be", () => {
  const slow = series("a.py", [5, 20, 100, 900]);
  expect(describeComparison([slow, series("b.py", [9, 20, 50, 90])])).toMatch(
    /^b.py makes the fewest calls from size 6 on. At size 7, a.py makes 10 times as many. b.py is the quickest/,
  );
  const near = result({ file: "b.py", nodes: figure(2.71e7, 2.68e7, 2.74e7) });
  expect(describeComparison([[result({})], [near]])).toMatch(/about as many calls.*too close/);
});

test("a file's name stays text in a plot and a spreadsheet", () => {
  const results = series("=<b>&.py", [10, 100, 1000]);
  expect(growthSvg([results])).toContain(">=&#60;b&#62;&#38;.py<");
  expect(growthCsv(results).split("\n")[1]).toBe(
    `"'=<b>&.py",python,4,counted,true,10,10,10,10,5,15`,
  );
  expect(growthText([results], 80)).toMatch(/1,000 \| +o\n(.*\n)+ +100 \| +o\n(.*\n)+ +10 \| o\n/);
});
