import { check } from "@queenside/core";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../testing/until.js";
import { Adviser, BoardEditor, hintedSquare, openText, verdictOf } from "./index.js";

function advise(board) {
  const editor = new BoardEditor(board);
  const adviser = new Adviser(editor);
  adviser.start();
  onTestFinished(() => adviser.stop());
  const settled = () => until(adviser, ({ outlook }) => outlook.status !== "thinking");
  return { editor, adviser, verdict: async () => verdictOf(await settled()) };
}

test("the verdict follows each edit", async () => {
  const { editor, verdict } = advise(4);
  expect((await verdict()).headline).toBe("Can be completed");
  editor.toggleQueen([0, 0]);
  expect((await verdict()).headline).toBe("Cannot be completed");
  editor.toggleQueen([1, 1]);
  expect((await verdict()).headline).toBe("1 conflict");
  editor.load([1, 3, 0, 2]);
  expect((await verdict()).headline).toBe("Solved");
});

test("a dead end is told in deductions, where they suffice", async () => {
  const queens = [
    [4, 1],
    [3, 3],
    [7, 0],
  ];
  const { adviser, verdict } = advise({ n: 8, queens });
  expect((await verdict()).detail).toBe(
    "Column f has only f2 left. A queen there would leave only h3 in row 3, then only e8 in row 8, then no square in row 6.",
  );
  expect(adviser.snapshot().outlook.reason.weights).toBeUndefined();
});

test("the answer for a board that has since changed is never shown", async () => {
  const { editor, adviser, verdict } = advise(4);
  const seen = [];
  editor.toggleQueen([0, 0]);
  adviser.subscribe(({ outlook }) => seen.push(outlook.status));
  await verdict();
  expect(seen).toEqual(["thinking", "impossible"]);
});

test("taking every hint solves the board", async () => {
  const { editor, adviser } = advise({ n: 8, blocked: [[0, 0]] });
  for (let queens = 0; queens < 8; queens++) {
    adviser.hint();
    await until(adviser, ({ lesson }) => lesson !== undefined);
    while (!hintedSquare(adviser.snapshot())) adviser.hint();
    expect(editor.position.queenCount).toBe(queens);
    adviser.hint();
  }
  expect(check(editor.position.board).status).toBe("solution");
});

test("a hint says where to look before it says why, and a search is called a search", async () => {
  const { editor, adviser } = advise({ n: 4, queens: [[0, 1]] });
  const nextHint = async () => {
    adviser.hint();
    return verdictOf(await until(adviser, ({ lesson }) => lesson !== undefined)).detail;
  };
  expect(await nextHint()).not.toMatch(/[a-d][1-4]/);
  expect(hintedSquare(adviser.snapshot())).toBeUndefined();
  expect(await nextHint()).toContain("d3");
  adviser.hint();
  expect(editor.position.hasQueen(1, 3)).toBe(true);
  editor.load(8);
  expect(await nextHint()).toContain("from a search, not a deduction");
});

test("on a hopeless board, a hint names the queen to lift, and then lifts her", async () => {
  const { editor, adviser, verdict } = advise({
    n: 4,
    queens: [
      [0, 0],
      [1, 3],
    ],
  });
  adviser.hint();
  await until(adviser, ({ culprit }) => culprit !== undefined);
  expect((await verdict()).detail).toContain("Lift the queen on a4");
  adviser.hint();
  expect(editor.position.board.queens).toEqual([[1, 3]]);
});

test("a completion keeps the board, and is undone in one step", async () => {
  const board = { n: 1000, queens: [[3, 7]], blocked: [[0, 1]] };
  const { editor, adviser } = advise(board);
  adviser.complete();
  await until(adviser, (state) => state.check.status === "solution");
  expect(editor.position.hasQueen(3, 7) && editor.position.isBlocked(0, 1)).toBe(true);
  editor.undo();
  expect(editor.position.board).toEqual(board);
});

test("an edit withdraws a completion that has not yet come", async () => {
  const { editor, adviser, verdict } = advise(8);
  adviser.complete();
  editor.toggleQueen([0, 3]);
  await verdict();
  expect(editor.position.board.queens).toEqual([[0, 3]]);
});

test("a text is read, and a bad or oversized one is refused with a reason", () => {
  const { position, reading, more } = openText("[1,3,0,2]");
  expect([position.queenCount, more]).toEqual([4, false]);
  expect(reading).toContain("a list of columns");
  expect(openText("hello")).toMatchObject({ status: "refused" });
  expect(openText('{"n":200000}').message).toContain("up to 100,000");
});
