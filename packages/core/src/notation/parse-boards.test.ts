import { describe, expect, test } from "vitest";
import { MORE_OF_ONE_BOARD, MORE_OF_TWO_BOARDS } from "../testing/more-notations.js";
import * as notations from "../testing/notations.js";
import { formatBoard } from "./format-board.js";
import { parseBoard, parseBoards } from "./parse-boards.js";

const { drawn } = notations;
const ONE_BOARD = { ...notations.ONE_BOARD, ...MORE_OF_ONE_BOARD };
const TWO_BOARDS = { ...notations.TWO_BOARDS, ...MORE_OF_TWO_BOARDS };

const FIRST = ". Q . ./. . . Q/Q . . ./. . Q .";
const SECOND = ". . Q ./Q . . ./. . . Q/. Q . .";

const read = (text, options = {}) =>
  [...parseBoards(text, options)].map(({ board }) => formatBoard(board).replaceAll("\n", "/"));

const NOT_BOARDS = [
  "The 4-queens problem (Nauck's puzzle, 1850)",
  "# Homework 3",
  "## 1",
  "Q1",
  "8 x 8",
  "*** Solution 1 ***",
  "----- Board -----",
  "==========",
  "...",
  "Solving........",
  "Solution 1/2:",
  "Exported 2024-01-02 at 12:30:01",
  "01/02/2024",
  "3/3/3 and so on",
  "Time: 0.001",
  "0.001",
  "Nodes: 1,234,567",
  "Nodes per level: 1 8 42 140 344",
  "Nodes per level: [1, 8, 42, 140, 344]",
  "Found 2 solutions (1,234 nodes, 3 ms)",
  "Total solutions: 2",
  "Placing a queen at (0, 1) failed",
  "Trying row 1, column 2",
  "Conflicts per row: [0, 0, 0, 0]",
  "Nodes per level: 1 4 6 4 2",
  ">>> solve(4)",
  "Result",
  "No luck :( so far",
  "$ python3 queens.py --size 4",
  "real\t0m0.012s",
  "https://example.org/queens/4",
  "```text",
  "/* a b c\n[0,1,2,3]\n*/",
];

describe("one board is read from", () => {
  test.each(Object.entries(ONE_BOARD))("%s", (_, text) => expect(read(text)).toEqual([FIRST]));
});

describe("two boards are read from", () => {
  test.each(Object.entries(TWO_BOARDS))("%s", (_, text) => {
    expect(read(text)).toEqual([FIRST, SECOND]);
  });
});

describe("every notation gives the same boards", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");
  test.each([
    ["with a byte-order mark", (text) => Buffer.from(`\uFEFF${text}`)],
    ["in UTF-16", (text) => utf16(`\uFEFF${text}\r\n`)],
    ["in big-endian UTF-16", (text) => utf16(`\uFEFF${text}`).swap16()],
    ["with CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["with CR", (text) => text.replaceAll("\n", "\r")],
    ["indented", eachLine((line) => `    ${line}`)],
    ["with spaces at the ends of lines", eachLine((line) => `${line}  `)],
    ["with no-break spaces", (text) => text.replaceAll(" ", "\u00A0")],
    ["in a code fence", (text) => `\`\`\`\n${text}\n\`\`\`\n`],
    ["between blank lines", (text) => `\n\n${text}\n\n\n`],
  ])("%s", (_, change) => {
    for (const text of Object.values(ONE_BOARD)) expect(read(change(text)), text).toEqual([FIRST]);
    for (const text of Object.values(TWO_BOARDS)) {
      expect(read(change(text)), text).toEqual([FIRST, SECOND]);
    }
  });

  test.each(NOT_BOARDS)("between lines of %j", (words) => {
    for (const text of Object.values(ONE_BOARD)) {
      expect(read(`${words}\n${text}\n${words}`), text).toEqual([FIRST]);
    }
  });
});

test("a sheet that Excel saved in Windows-1252 is read, with its title and its dots", () => {
  expect(read(Buffer.from(`Lösung\n${drawn("Q", "·")}`, "latin1"))).toEqual([FIRST]);
});

describe("a partial board is read from", () => {
  const PARTIAL = ". . . ./. . . Q/Q . . ./. . . .";
  test.each([
    ["----\n---Q\nQ---\n----"],
    ["_ _ _ _\n_ _ _ Q\nQ _ _ _\n_ _ _ _"],
    [
      "+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| | | |Q|\n+-+-+-+-+\n|Q| | | |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+",
    ],
    ["0000\n0001\n1000\n0000"],
    [",,,\n,,,Q\nQ,,,\n,,,"],
    ["\t\t\t\n\t\t\t1\n1\t\t\t\n\t\t\t\n"],
    [",,,\n,,,Q\nQ,,,", { size: 4 }],
    ["[-1,3,0,-1]"],
    ["[None, 3, 0, None]"],
    ["[null,4,1,null]"],
    ["[0,4,1,0]", { base: 1 }],
    ["[0,4,1,0] (1-based)"],
    ["Columns, counted from 1\n0 4 1 0"],
    ["[-1,3,0]", { size: 4 }],
    ["(1,3) (2,0)", { size: 4 }],
    ["n = 4\n(2,4) (3,1)"],
    ["n = 4: a2 d3"],
    ["a2 d3", { size: 4 }],
    ["4/3Q/Q3/4"],
    ["board(4). queen(2,4). queen(3,1)."],
    ["letting n = 4\nletting init = [[1, 3], [2, 0]]"],
  ])("%j", (text, options) => expect(read(text, options)).toEqual([PARTIAL]));
});

describe("blocked squares are read from", () => {
  const BLOCKED = "# . . ./. . # ./. . . ./# . . #";
  test.each([
    ["# a comment\n#\n#...\n..#.\n....\n#..#\n# another"],
    ["X . . .\n. . X .\n. . . .\nX . . X", { xMeans: "blocked" }],
    ['{"n": 4, "blocks": [[0, 0], [1, 2], [3, 0], [3, 3]]}'],
    ['{"blocked":[[3,3],[0,0],[1,2],[3,0],[0,0]]}', { size: 4 }],
    ["$ by hand\nletting n = 4\nletting blocks = [[1,1],\n[2,3], $ [9,9]\n[4,1],\n[4,4],\n]"],
    [
      "language ESSENCE' 1.0\nletting n be 4\nletting blocks be\n[[1,1;int(1..2)],[2,3],[4,1],[4,4];int(1..4)]",
    ],
    [
      "num(1). num(2). num(3). num(4).\nblock(1,1). block(2,3).\n% block(3,3).\nblock(4,1). block(4,4).",
    ],
    ["block(1,1). block(2,3). block(4,1). block(4,4).\n%*\nblock(3,3).\n*%\nboard(4)."],
    ["#const n=4.\nnum(1..n).\nblock(1,1). block(2,3). block(4,1). block(4,4)."],
    ["% data\nn = 4; m = 4;\nrow = [1,2,4,4]; % rows\ncol = array1d(1..4, [1,3,1,4]);"],
  ])("%j", (text, options) => expect(read(text, options)).toEqual([BLOCKED]));

  test("X beside Q, and a row of nothing else", () => {
    expect(read("X Q . .\n####\n....\n....")).toEqual(["# Q . ./# # # #/. . . ./. . . ."]);
  });

  test("MiniZinc data with two of them", () => {
    expect(read("n = 2; m = 2; row = [1,2]; col = [2,2];")).toEqual([". #/. #"]);
  });

  test("a diagonals file, as far as asked", () => {
    const text = "n = 4\nnumdiags = 2\ndiags = [[1, 1], [5, 0]]";
    expect(read(text, { diagonals: 0 })).toEqual([". . . ./. . . ./. . . ./. . . ."]);
    expect(read(text, { diagonals: 1 })).toEqual([". # . ./# . . ./. . . ./. . . ."]);
    expect(read(text)).toEqual([". # . ./# . . ./# . . ./. # . ."]);
  });
});

test.each(["8", "n = 8;", "letting n = 8", "board(8).", '{"n":8}', "8/8/8/8/8/8/8/8 w - - 0 1"])(
  "%j is the empty board",
  (text) => expect(parseBoard(text)).toEqual({ n: 8, queens: [], blocked: [] }),
);

test("chess names that do not fill their square are on a chessboard", () => {
  expect(parseBoard("b4 d5")).toEqual({
    n: 8,
    queens: [
      [3, 3],
      [4, 1],
    ],
    blocked: [],
  });
});

test("FEN has runs of ten and more on a larger board", () => {
  const text = ["10Q", ...Array(10).fill("11")].join("/");
  expect(parseBoard(text)).toEqual({ n: 11, queens: [[0, 10]], blocked: [] });
});

test("queens that attack each other are a board like any other", () => {
  expect(read("[0,1,2,3]")).toEqual(["Q . . ./. Q . ./. . Q ./. . . Q"]);
  expect(read("0 0\n1 1\n2 2")).toEqual(["Q . ./. Q ./. . Q"]);
});

test("a square array of zeros and ones is a matrix, unless --from says otherwise", () => {
  expect(read("[[0,0],[1,1]]")).toEqual([". ./Q Q"]);
  expect(read("[[0,0],[1,1]]", { from: "pairs" })).toEqual(["Q ./. Q"]);
  expect(read("[[0,0],[1,1]]", { from: "list", base: 0 })).toEqual(["Q ./Q .", ". Q/. Q"]);
});

test("a later board settles the base for an earlier one", () => {
  expect(read("[1,1,2]\n[3,1,2]")).toEqual(["Q . ./Q . ./. Q .", ". . Q/Q . ./. Q ."]);
});

test("each board comes with its format, its notes and its line", () => {
  const text = "Title\n\n[2,4,1,3]\n\n. X . .\n. . . X\nX . . .\n. . X .\n\nb4 d5";
  expect([...parseBoards(text)]).toMatchObject([
    { format: "list", line: 3, notes: ["counting from 1"] },
    { format: "grid", line: 5, notes: ["taking X for a queen"] },
    { format: "chess", line: 10, notes: ["assuming a chessboard"] },
  ]);
});

test("boards are read only as they are asked for", () => {
  const boards = parseBoards("[1,3,0,2]\n[2,0,3,1]\n[1,3,0,2]\n[1,x,0,2]");
  expect(boards.next().value.line).toBe(1);
  expect(() => [...boards]).toThrow("Line 4");
});
