import { generatePuzzle } from "@queenside/core/puzzles";
import { describe, expect, test, vi } from "vitest";
import { Correction } from "./correction.js";
import { orderOfDay } from "./daily.js";
import { PuzzleSession } from "./session.js";
import { puzzleSheet } from "./sheet.js";
import { formatClock, standingOf } from "./wording.js";

const regions = "AAABBBB AABBCBC AACCCCC AACDDEC FCCDDEE FCFFEEG FFFFGGG"
  .split(" ")
  .map((row) => Array.from(row, (name) => name.charCodeAt(0) - 65));
const board = { n: 7, regions };
const SOLUTION = [4, 0, 2, 5, 3, 6, 1].map((column, row) => [row, column]);

const keeperOf = (text) => ({ read: () => text, write: (written) => (text = written) });
const newGame = () => new PuzzleSession(keeperOf()).play({ board });

async function askForHint(game) {
  game.tutor.next();
  await vi.waitUntil(() => !game.tutor.snapshot().isThinking, { timeout: 60_000, interval: 2 });
  return game.tutor.snapshot().hint;
}

describe("a game", () => {
  test("taps go round cross, queen and empty, and a queen crosses what she attacks", () => {
    const game = newGame();
    const seen = [0, 1, 2].map(() => {
      game.tap([0, 0]);
      return [game.contentOf([0, 0]), game.contentOf([0, 6])];
    });
    expect(seen).toEqual([
      ["cross", "empty"],
      ["queen", "auto-cross"],
      ["empty", "empty"],
    ]);
    game.undo();
    game.autoCrosses = false;
    expect([game.contentOf([0, 0]), game.contentOf([0, 6])]).toEqual(["queen", "empty"]);
  });

  test("a drag crosses or clears, spares queens, and is undone whole", () => {
    const game = newGame();
    game.autoCrosses = false;
    game.toggle([0, 1], "queen");
    const drag = (...columns) => {
      game.startStroke([0, columns[0]]);
      for (const column of columns.slice(1)) game.extendStroke([0, column]);
      return game.snapshot().marks.crosses.map(([, column]) => column);
    };
    expect(drag(0, 1, 2, 3, 2)).toEqual([0, 2, 3]);
    expect(drag(2, 3, 4)).toEqual([0]);
    game.undo();
    game.undo();
    expect(game.snapshot().marks).toEqual({ queens: [[0, 1]], crosses: [] });
  });

  test("a given queen stays", () => {
    const game = new PuzzleSession(keeperOf()).play({ board: { n: 4, queens: [[0, 1]] } });
    game.tap([0, 1]);
    expect([game.contentOf([0, 1]), game.snapshot().canUndo]).toEqual(["given", false]);
  });

  test("the clock runs only in sight, and stops at the solution", ({ onTestFinished }) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const game = newGame();
    vi.advanceTimersByTime(5000);
    game.setInSight(true);
    vi.advanceTimersByTime(61_000);
    for (const queen of SOLUTION) game.toggle(queen, "queen");
    vi.advanceTimersByTime(5000);
    expect(standingOf(game).headline).toBe("Solved in 1:01");
    expect(formatClock(3_723_000)).toBe("1:02:03");
  });
});

describe("hints", () => {
  test("give nothing away until the third step, and lead to the solution", async () => {
    const game = newGame();
    expect(await askForHint(game)).toMatchObject({ text: "Look at region G.", evidence: [] });
    expect((await askForHint(game)).evidence).toHaveLength(4);
    expect(game.snapshot().marks.crosses).toEqual([]);
    expect((await askForHint(game)).changed).toEqual([[5, 5]]);
    expect(game.snapshot().marks.crosses).toEqual([[5, 5]]);
    for (let step = 0; step < 3 * 18; step++) await askForHint(game);
    expect(game.snapshot().position.board.queens).toEqual(SOLUTION);
  });

  test("go away once the player makes the move, or another", async () => {
    for (const square of [
      [5, 5],
      [0, 0],
    ]) {
      const game = newGame();
      await askForHint(game);
      game.tap(square);
      expect(game.tutor.snapshot().hint).toBeUndefined();
    }
  });

  test("find a mistake that breaks no rule, and take it back", async () => {
    const game = newGame();
    game.toggle([0, 4], "queen");
    game.toggle([3, 0], "queen");
    expect((await askForHint(game)).text).toContain("Look at row 4.");
    expect((await askForHint(game)).text).toBe("The queen on a4 is wrong.");
    await askForHint(game);
    expect(game.snapshot().marks.queens).toEqual([[0, 4]]);
  });
});

describe("progress", () => {
  test("is kept for each puzzle, with the preferences", async () => {
    const keeper = keeperOf();
    const first = new PuzzleSession(keeper);
    first.play({ board: { n: 4, queens: [[0, 1]] } }).tap([1, 3]);
    first.play({ board }).tap([2, 2]);
    first.prefer({ autoCrosses: false });

    const second = new PuzzleSession(keeper);
    await second.resume();
    expect(second.snapshot().game).toMatchObject({ autoCrosses: false, deal: { board } });
    expect(second.snapshot().game.contentOf([2, 2])).toBe("cross");
    expect(second.play({ board: { n: 4, queens: [[0, 1]] } }).contentOf([1, 3])).toBe("cross");
  });

  test.each(["{", "null", '{"version":2}', '{"version":1,"games":[{}]}'])(
    "that cannot be read is reported and left as it is: %s",
    (text) => {
      const keeper = keeperOf(text);
      const session = new PuzzleSession(keeper);
      session.play({ board }).tap([0, 0]);
      expect(session.snapshot().problem).toContain("progress will not be kept");
      expect(keeper.read()).toBe(text);
    },
  );
});

test("the puzzle of the day follows from the date", async () => {
  expect(orderOfDay("2026-12-25")).toMatchObject({ n: 9, difficulty: "medium", seed: 20261225 });
  const session = new PuzzleSession(keeperOf());
  await session.playToday(new Date(2026, 11, 21, 23, 59));
  const { regions } = await generatePuzzle("regions", 7, { difficulty: "easy", seed: 20261221 });
  expect(session.snapshot().game.deal).toMatchObject({ day: "2026-12-21", board: { regions } });
});

test("a reading with a region too many can be corrected", () => {
  const misread = regions.with(0, [0, 0, 7, 1, 1, 1, 1]);
  const correction = new Correction({ n: 7, regions: misread, queens: [[1, 1]], blocked: [] });
  expect(correction.snapshot().problem).toContain("8 regions");
  correction.paint([0, 2], 0);
  correction.paint([1, 1], "cross");
  expect(correction.snapshot().problem).toBeUndefined();
  expect(correction.board()).toEqual({ ...board, queens: [], blocked: [[1, 1]] });
});

test("a sheet shows the queens only among the answers", async () => {
  const sheet = await puzzleSheet([{ ...board, rules: "regions", difficulty: "hard", seed: 1 }]);
  const crowns = (part) => [...part.matchAll(/M(\d) (\d)m\.22/g)].map(([, x, y]) => [+y, +x]);
  expect(sheet.split("Answers").map(crowns)).toEqual([[], SOLUTION]);
});
