import { parseBoard } from "@queenside/core";
import { generatePuzzle } from "@queenside/core/puzzles";
import { describe, expect, test, vi } from "vitest";
import { allSquares } from "../scene/index.js";
import { Correction } from "./correction.js";
import { orderOfDay } from "./daily.js";
import { puzzleScene } from "./scene.js";
import { PuzzleSession } from "./session.js";
import { puzzleSheet } from "./sheet.js";
import { formatClock, standingOf } from "./wording.js";

const regionsOf = (map) =>
  map.split(" ").map((row) => Array.from(row, (name) => name.charCodeAt(0) - 65));
const regions = regionsOf("AAABBBB AABBCBC AACCCCC AACDDEC FCCDDEE FCFFEEG FFFFGGG");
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

    game.tap(SOLUTION[6]);
    expect(game.snapshot().isSolved).toBe(true);
    game.restart();
    vi.advanceTimersByTime(2000);
    game.tap([0, 0]);
    game.undo();
    game.undo();
    expect(standingOf(game).headline).toBe("Solved in 1:01");
    game.redo();
    expect(formatClock(game.elapsedMs)).toBe("0:02");
  });

  test.each([
    ["AAAA BBBB CCCC DDDD", "more than one solution"],
    ["ABCC CCCC CCCC DDDD", "no solution"],
  ])("the map %s is said to have %s", (map, flaw) => {
    const game = new PuzzleSession(keeperOf()).bring({ n: 4, regions: regionsOf(map) });
    expect(standingOf(game)).toMatchObject({ tone: "bad", detail: expect.stringContaining(flaw) });
    expect(standingOf(newGame()).tone).toBe("neutral");
  });

  test("automatic crosses that come with a board stay automatic", () => {
    const shown = newGame();
    shown.toggle([0, 0], "queen");
    shown.toggle([6, 6], "cross");
    const blocked = allSquares(7).filter((square) => shown.contentOf(square).endsWith("cross"));
    const bring = (blocked) =>
      new PuzzleSession(keeperOf()).bring({ ...board, queens: [[0, 0]], blocked }).snapshot().marks;
    expect(bring(blocked)).toEqual(shown.snapshot().marks);
    expect(bring([[0, 1]]).crosses).toEqual([[0, 1]]);
  });
});

describe("hints", () => {
  test("give nothing away until the third step, and lead to the solution", async () => {
    const game = newGame();
    expect(await askForHint(game)).toMatchObject({ text: "Look at region G." });
    expect(puzzleScene(game, {}).marks).toEqual([]);
    expect((await askForHint(game)).evidence).toHaveLength(4);
    expect(game.snapshot().marks.crosses).toEqual([]);
    await askForHint(game);
    expect(puzzleScene(game, {}).marks).toMatchObject([{ square: [5, 5] }]);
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
  test("is kept for each puzzle, with the preferences", () => {
    const keeper = keeperOf();
    const first = new PuzzleSession(keeper);
    first.play({ board: { n: 4, queens: [[0, 1]] } }).tap([1, 3]);
    first.play({ board }).tap([2, 2]);
    first.prefer({ autoCrosses: false });

    const second = new PuzzleSession(keeper);
    second.play({ board });
    expect(second.snapshot().game).toMatchObject({ autoCrosses: false, deal: { board } });
    expect(second.snapshot().game.contentOf([2, 2])).toBe("cross");
    expect(second.play({ board: { n: 4, queens: [[0, 1]] } }).contentOf([1, 3])).toBe("cross");
  });

  test("made in one window survives another's closing, and its moves", () => {
    const keeper = keeperOf();
    const [older, newer] = [0, 1].map(() => new PuzzleSession(keeper));
    const [stale, fresh] = [older, newer].map((session) => session.play({ board }));
    const reopened = () => new PuzzleSession(keeper).play({ board }).snapshot().marks;
    older.setInSight(true);
    fresh.toggle([0, 4], "queen");
    fresh.toggle([6, 6], "cross");
    newer.prefer({ letters: true });
    older.prefer({ patterns: true });
    older.setInSight(false);
    expect(reopened()).toEqual({ queens: [[0, 4]], crosses: [[6, 6]] });

    fresh.toggle([6, 6], "cross");
    stale.toggle([1, 0], "queen");
    expect(reopened()).toEqual({ queens: SOLUTION.slice(0, 2), crosses: [] });
    newer.catchUp();
    expect(fresh.snapshot().marks).toEqual(reopened());
    expect(JSON.parse(keeper.read()).preferences).toMatchObject({ letters: true, patterns: true });
  });

  test("saved in version 1 opens whole, and is offered beside today's puzzle", async () => {
    const marks = { queens: [[0, 4]], crosses: [[6, 6]] };
    const deal = {
      board: { ...board, queens: [], blocked: [], rules: "regions" },
      difficulty: "hard",
    };
    const preferences = { autoCrosses: false, letters: true, patterns: false };
    const text = JSON.stringify({
      version: 1,
      preferences,
      games: [{ deal, marks, elapsedMs: 7000 }],
    });
    const session = new PuzzleSession(keeperOf(text));
    await session.playToday(new Date(2026, 11, 21));
    expect(session.snapshot()).toMatchObject({ preferences, unfinished: deal });
    const game = session.play(session.snapshot().unfinished);
    expect([game.deal, game.snapshot().marks, game.elapsedMs]).toEqual([deal, marks, 7000]);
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
  const seen = { queens: [[1, 1]], blocked: [], doubtful: [[1, 1]], notes: [] };
  const correction = new Correction({ n: 7, regions: misread, ...seen });
  expect(correction.describe()).toMatch(/8 regions.*check: b6 \(queen, region A\)/);
  correction.paint([0, 2], 0);
  correction.paint([1, 1], "cross");
  expect(correction.describe()).toBe(
    "The picture shows a puzzle of size 7, with 0 queens and 1 cross.",
  );
  expect(correction.board()).toEqual({ ...board, queens: [], blocked: [[1, 1]] });
  correction.paint([0, 4], 0);
  expect(correction.describe()).toMatch(/has (no|more than one) solution/);
});

test("a sheet shows the queens only among the answers", async () => {
  const sheet = await puzzleSheet([{ ...board, rules: "regions", difficulty: "hard", seed: 1 }]);
  const queensIn = (part) => parseBoard(part.match(/<svg.*<\/svg>/s)[0]).queens;
  expect(sheet.split("Answers").map(queensIn)).toEqual([[], SOLUTION]);
});
