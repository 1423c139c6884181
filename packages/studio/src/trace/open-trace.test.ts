import { expect, test } from "vitest";
import { frameOf } from "../watch/frame.js";
import { Player, strategySearch } from "../watch/index.js";
import { outlineOf } from "../watch/outline.js";
import { Run } from "../watch/run.js";
import { boardsForTrace, describeBoard } from "./boards-for-trace.js";
import { openTrace } from "./open-trace.js";

const empty = (n) => ({ n, queens: [], blocked: [] });
const FIRST = "hello\nplace 0 0\nlift 0 0\nplace 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n";

function lastFrame(text) {
  const trace = openTrace(text, empty(4));
  const player = new Player(trace);
  player.seek(trace.lastStep);
  const { frame } = player.snapshot();
  expect(frame).toMatchObject({ isLast: true, step: trace.lastStep });
  return frame;
}

test("a trace plays both ways, and may end with its queens standing", () => {
  const run = new Run(openTrace(FIRST, empty(4)));
  const frames = [frameOf(run)];
  while (run.forward()) frames.push(frameOf(run));
  expect(frames.map(({ kind }) => kind).join(" ")).toBe(
    "start place lift place place place place solution done",
  );
  expect(frames.at(-1).sentence).toBe("No mistake: the program stops at its first solution.");
  expect(outlineOf(run, { mostUnfolded: 9, mostWaiting: 9 }).children).toHaveLength(2);
  for (const frame of frames.reverse()) {
    expect(frameOf(run)).toEqual(frame);
    run.back();
  }
});

test("an attacked queen is marked, with her attacker and her line of the trace", () => {
  const frame = lastFrame("place 0 0\nplace 2 2\nplace 3 1");
  expect(frame).toMatchObject({
    kind: "mistake",
    square: [2, 2],
    attacker: [0, 0],
  });
  expect(frame.listing[frame.line]).toBe(" 2  place 2 2");
});

test("a solution that was passed over is shown, and a square off the board is not", () => {
  expect(lastFrame("place 0 1\nlift 0 1").missed.map(([, column]) => column)).toEqual([1, 3, 0, 2]);
  expect(lastFrame("place 0 9")).not.toHaveProperty("square");
});

/** What a right program prints, while the first row's column is below `half`. */
function traceOf(n, half = n) {
  const run = new Run(strategySearch(n, "scan"));
  const lines = [];
  while (run.forward() && !(run.route[0] >= half)) {
    const { kind, square } = run.step;
    if (kind === "place" || kind === "lift") lines.push(`${kind} ${square.join(" ")}`);
  }
  return lines.join("\n");
}

const offered = (text, open) => boardsForTrace(text, open).map(describeBoard).join("; ");

test("where the verdict depends on the size, the open board does not settle it", () => {
  expect(offered(traceOf(7), empty(8))).toBe("n = 6; n = 7; n = 8");
  // A program for n = 6 that stops a column short prints the same.
  expect(offered(traceOf(5), empty(8))).toBe("n = 4; n = 5; n = 6; n = 8");
  expect(offered(traceOf(5), empty(5))).toBe("n = 4; n = 5; n = 6");
  expect(openTrace(traceOf(5), empty(6)).replay.mistake.kind).toBe("passed-over");
});

test("nothing is asked if the trace states its size, or is wrong on any board", () => {
  expect(offered(`n = 6\n${traceOf(5)}`, empty(8))).toBe("n = 6");
  expect(offered(`n = 4\n${traceOf(5)}`, empty(8))).toBe("n = 4");
  expect(offered("place 0 0\nplace 2 2", { n: 8, rules: "toroidal" })).toBe("n = 3, toroidal");
});

test("queens on the open board are asked about too", () => {
  expect(offered(`n = 5\n${traceOf(5)}`, { n: 5, queens: [[0, 0]] })).toBe("n = 5; n = 5, 1 queen");
});

test("half of a search is told as such, from the first frame on", () => {
  const run = new Run(openTrace(traceOf(5, 3), empty(5)));
  expect(frameOf(run).sentence).toMatch(/half.* 6 solutions.* 4 more.* makes 10\. .*not doubled/);
});
