import fc from "fast-check";
import { expect, test } from "vitest";
import { BoardEditor } from "./editor.js";
import { MOST_EDITABLE, Position } from "./position.js";

const sharesLine = ([r, c], [s, d]) => r === s || c === d || Math.abs(r - s) === Math.abs(c - d);

const square = fc.tuple(fc.nat(4), fc.nat(4));
const edit = fc.oneof(
  square.map((at) => (editor) => editor.toggleQueen(at)),
  square.map((at) => (editor) => editor.toggleBlocked(at)),
  fc.tuple(square, square).map((move) => (editor) => editor.moveQueen(...move)),
  fc.integer({ min: 4, max: 5 }).map((n) => (editor) => editor.load(n)),
);

test("undo walks back through every board, and redo forward again", () => {
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30, size: "max" }), (edits) => {
      const editor = new BoardEditor(5);
      const boards = [];
      const stop = editor.subscribe(({ position }) => boards.push(position.board));
      for (const make of edits) make(editor);
      stop();
      for (const board of boards.toReversed().slice(1)) {
        editor.undo();
        expect(editor.position.board).toEqual(board);
      }
      expect(editor.snapshot().canUndo).toBe(false);
      for (const board of boards.slice(1)) {
        editor.redo();
        expect(editor.position.board).toEqual(board);
      }
      expect(editor.snapshot().canRedo).toBe(false);
    }),
    { seed: 1 },
  );
});

test("attacks and conflicts agree with comparing every pair of squares", () => {
  fc.assert(
    fc.property(fc.array(square), fc.array(square), square, (queens, blocked, at) => {
      const position = Position.of({ n: 5, queens, blocked });
      const isHere = (other) => String(other) === String(at);
      const attackers = position.board.queens.filter((q) => !isHere(q) && sharesLine(q, at));
      expect(position.attackersOf(at)).toEqual(attackers);
      expect(position.isAttacked(...at)).toBe(attackers.length > 0);
      expect(position.isInConflict(...at)).toBe(
        queens.some(isHere) && (attackers.length > 0 || blocked.some(isHere)),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a square holds a queen or is blocked, whichever came last", () => {
  const editor = new BoardEditor(4);
  editor.toggleQueen([1, 2]);
  editor.toggleBlocked([1, 2]);
  expect(editor.position.board).toEqual({ n: 4, queens: [], blocked: [[1, 2]] });
  editor.toggleQueen([1, 2]);
  expect(editor.position.board).toEqual({ n: 4, queens: [[1, 2]], blocked: [] });
});

test("a new edit drops what could be redone", () => {
  const editor = new BoardEditor(4);
  editor.toggleQueen([0, 0]);
  editor.undo();
  editor.toggleQueen([0, 1]);
  editor.redo();
  expect(editor.position.board.queens).toEqual([[0, 1]]);
});

test("a bad board or a square off the board changes nothing", () => {
  const editor = new BoardEditor({ n: 4, queens: [[0, 1]] });
  const before = editor.snapshot();
  expect(() => editor.load(MOST_EDITABLE + 1)).toThrow(/up to 100,000/);
  expect(() => editor.load(-1)).toThrow(/whole number/);
  editor.toggleQueen([4, 0]);
  editor.moveQueen([0, 1], [0, -1]);
  expect(editor.snapshot()).toBe(before);
});

test("clearing, resizing and editing keep the rules, and a change of rules keeps the queens", () => {
  const editor = new BoardEditor({ n: 5, queens: [[0, 0]] });
  editor.setRules("superqueens");
  editor.toggleQueen([1, 2]);
  expect(editor.position.isInConflict(0, 0)).toBe(true);
  editor.clear();
  editor.resize(6);
  expect(editor.position.board).toEqual({ n: 6, rules: "superqueens", queens: [], blocked: [] });
});

test("a map of regions outlasts a clearing but not a resizing, which can be undone", () => {
  const regions = [
    [0, 1],
    [0, 1],
  ];
  const editor = new BoardEditor({ n: 2, regions, queens: [[0, 0]] });
  editor.clear();
  editor.resize(3);
  expect(editor.position.board).toEqual({ n: 3, queens: [], blocked: [] });
  editor.undo();
  expect(editor.position.board).toEqual({
    n: 2,
    rules: "regions",
    regions,
    queens: [],
    blocked: [],
  });
});

test("a position can be posted from a worker, whatever it has worked out", () => {
  const position = Position.of({ n: 5, rules: "toroidal", queens: [[0, 0]] });
  expect(position.isAttacked(1, 4)).toBe(true);
  expect(structuredClone(position)).toEqual({ n: 5, flat: position.flat });
});
