import { expect, test } from "vitest";
import { frameOf } from "../watch/frame.js";
import { Player, looksLikeTrace } from "../watch/index.js";
import { outlineOf } from "../watch/outline.js";
import { Run } from "../watch/run.js";
import { boardForTrace, openTrace } from "./open-trace.js";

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
    lineOfAttack: [[1, 1]],
  });
  expect(frame.listing[frame.line]).toBe(" 2  place 2 2");
});

test("a solution that was passed over is shown, and a square off the board is not", () => {
  expect(lastFrame("place 0 1\nlift 0 1").missed.map(([, column]) => column)).toEqual([1, 3, 0, 2]);
  expect(lastFrame("place 0 9")).toMatchObject({ kind: "mistake", square: undefined });
});

test("the board in use is kept unless the trace is clearly for another size", () => {
  expect([3, 4, 5, 8].map((n) => boardForTrace(FIRST, empty(n)).n)).toEqual([3, 4, 5, 4]);
  expect(boardForTrace(FIRST, { ...empty(8), rules: "toroidal" }).rules).toBe("toroidal");
});

test("a trace is told from a board", () => {
  expect([FIRST, "place b4\r\n", "Place 8 queens", "b4 d3"].map(looksLikeTrace)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
