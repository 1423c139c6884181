import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { flattenBoard, unflattenBoard } from "../board/flat-board.js";
import { bruteForce, smallBoards, underAnyRules } from "../testing/brute-force.js";
import { formatBoard } from "./format-board.js";
import { WRITTEN_FORMATS } from "./formats/names.js";
import { parseBoard } from "./parse-boards.js";

const plain = (board) => unflattenBoard(flattenBoard(board));
const sizes = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 30 }));
const boards = sizes.chain((n) => {
  const squares = fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength: 3 * n });
  const everyRow = { minLength: n, maxLength: n };
  return fc.oneof(
    fc.record({ n: fc.constant(n), queens: squares, blocked: squares }),
    fc.record({ n: fc.constant(n), queens: squares }),
    fc.array(fc.integer({ min: -1, max: n - 1 }), everyRow),
    fc.shuffledSubarray([...Array(n).keys()], everyRow),
  );
});

function canHold(format, { n, queens, blocked, rules }) {
  if (format === "regions") return rules === "regions";
  if (["grid", "json", "svg"].includes(format)) return true;
  if (rules) return false;
  if (format === "dzn" || format === "lp") return true;
  if (format === "param") return queens.length === 0 || blocked.length === 0;
  if (blocked.length > 0) return false;
  if (format === "list") return new Set(queens.map(([row]) => row)).size === queens.length;
  return format === "fen" || n <= 26;
}

function expectRoundTrip(given, format) {
  const board = plain(given);
  if (canHold(format, board)) {
    const text = formatBoard(given, format);
    expect(parseBoard(text), text).toEqual(board);
  } else {
    expect(() => formatBoard(given, format)).toThrow(
      expect.objectContaining({ code: "unsupported" }),
    );
  }
}

const READ_BACK = WRITTEN_FORMATS.filter((format) => format !== "cnf" && format !== "tikz");

describe.each(READ_BACK)("%s reads back as the same board, or is refused", (format) => {
  test("on random boards", () => {
    fc.assert(
      fc.property(boards, (board) => expectRoundTrip(board, format)),
      { numRuns: 150 },
    );
  });

  test("under other rules", () => {
    fc.assert(fc.property(underAnyRules(smallBoards()), (board) => expectRoundTrip(board, format)));
  });

  test("on every board up to n = 2, and on uniform ones", () => {
    for (const n of [0, 1, 2, 3, 4, 8]) {
      const all = Array.from({ length: n * n }, (_, place) => [Math.floor(place / n), place % n]);
      const subsets =
        n > 2
          ? [[], all]
          : Array.from({ length: 2 ** all.length }, (_, bits) =>
              all.filter((_, at) => (bits >> at) & 1),
            );
      for (const queens of subsets) {
        for (const blocked of subsets) expectRoundTrip({ n, queens, blocked }, format);
      }
    }
  });
});

test.each(["list", "json", "fen"])("a large solution stays flat through %s", (format) => {
  const n = 100_003;
  const columns = Int32Array.from({ length: n }, (_, row) => (2 * row) % n);
  const read = flattenBoard(parseBoard(formatBoard(columns, format))).queens.columns;
  expect(Buffer.from(read.slice().buffer).equals(Buffer.from(columns.buffer))).toBe(true);
});

test.each([
  ["grid", ". Q . .\n. . . Q\nQ . . .\n. . Q ."],
  ["json", '{"n":4,"queens":[[0,1],[1,3],[2,0],[3,2]],"blocked":[]}'],
  ["list", "[1,3,0,2]"],
  ["chess", "a2 b4 c1 d3"],
  ["fen", "1Q2/3Q/Q3/2Q1"],
])("a solution in %s has no label", (format, text) => {
  expect(formatBoard([1, 3, 0, 2], format)).toBe(text);
});

test("a picture draws its queens, blocked squares and attacks with no glyphs", () => {
  const svg = formatBoard(
    {
      n: 4,
      queens: [
        [0, 0],
        [2, 2],
      ],
      blocked: [[0, 3]],
    },
    "svg",
  );
  expect(svg.match(/href="#queen"/g)).toHaveLength(2);
  expect(svg).toContain('href="#blocked" x="120" y="0"');
  expect(svg).toContain('d="M20 20L100 100"');
  expect(svg).toMatch(/^[\n -~]*$/);
});

test("a grid too large to read back is refused at once", () => {
  expect(() => formatBoard(1_000_000)).toThrow("only up to 10,000");
});

test.each(["grid.txt", "board.json", "picture.svg"])(
  "the first release's %s is still read",
  (name) => {
    const saved = readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url));
    expect(parseBoard(saved)).toEqual({
      n: 5,
      queens: [
        [0, 1],
        [3, 3],
      ],
      blocked: [
        [1, 0],
        [1, 1],
        [1, 2],
        [1, 3],
        [1, 4],
        [3, 3],
        [4, 0],
      ],
    });
  },
);

test("a formula's models are the board's solutions, under any rules", () => {
  const holds = (board) => {
    const { n } = board;
    const [, header, ...lines] = formatBoard(board, "cnf").split("\n");
    const clauses = lines.map((line) => line.trim().split(" ").slice(0, -1).map(Number));
    expect(header).toBe(`p cnf ${n * n} ${clauses.length}`);
    const isModel = (columns) =>
      clauses.every((clause) =>
        clause.some((literal) => {
          const place = Math.abs(literal) - 1;
          return (columns[Math.floor(place / n)] === place % n) === literal > 0;
        }),
      );
    const placements = Array.from({ length: n ** n }, (_, code) =>
      Array.from({ length: n }, (_, row) => Math.floor(code / n ** (n - 1 - row)) % n),
    );
    expect(placements.filter(isModel)).toEqual(
      [...bruteForce(board)].map((columns) => [...columns]),
    );
  };
  fc.assert(
    fc.property(
      underAnyRules(smallBoards()).filter(({ n }) => n <= 5),
      holds,
    ),
    { numRuns: 60 },
  );
});

test("a formula too large to write is refused before its first line", () => {
  for (const n of [300, 1_000_000])
    expect(() => formatBoard(n, "cnf")).toThrow("20,000,000 clauses");
});

test("a TikZ picture has each queen, blocked square and attack", () => {
  const tikz = formatBoard(
    {
      n: 4,
      queens: [
        [0, 0],
        [2, 2],
      ],
      blocked: [[0, 3]],
    },
    "tikz",
  );
  expect(tikz.match(/^\\(queen|blocked)\{.*/gm)).toEqual([
    "\\blocked{120,0}",
    "\\queen{0,0}",
    "\\queen{80,80}",
  ]);
  expect(tikz).toContain("(20,20) -- (100,100)");
});
