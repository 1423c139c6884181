import { describe, expect, test } from "vitest";
import { formatBoard } from "./format-board.js";
import { parseBoard, parseBoards } from "./parse-boards.js";

const FIRST = ". Q . ./. . . Q/Q . . ./. . Q .";
const SECOND = ". . Q ./Q . . ./. . . Q/. Q . .";

const read = (text, options = {}) =>
  [...parseBoards(text, options)].map(({ board }) => formatBoard(board).replaceAll("\n", "/"));

/** The first solution for n = 4, with each row written by `row`. */
const drawn = (queen, empty, row = (cells) => cells.join(" "), between = "\n") =>
  [1, 3, 0, 2]
    .map((column, index) =>
      row(
        [0, 1, 2, 3].map((at) => (at === column ? queen : empty)),
        index,
      ),
    )
    .join(between);
const joined =
  (separator, before = "", after = "") =>
  (cells) =>
    before + cells.join(separator) + after;
const RULE = "+---+---+---+---+";

const ONE_BOARD = {
  "a spaced grid": drawn("Q", "."),
  "an unspaced grid": drawn("Q", ".", joined("")),
  "lower case": drawn("q", "."),
  underscores: drawn("Q", "_"),
  dashes: drawn("Q", "-"),
  "unspaced dashes": drawn("Q", "-", joined("")),
  "X for a queen": drawn("X", "."),
  "X and O": drawn("X", "O"),
  "stars for queens": drawn("*", "."),
  "stars for squares": drawn("Q", "*"),
  "zeros for squares": drawn("Q", "0"),
  "ones among dots": drawn("1", "."),
  "numbered queens": ". Q1 . .\n. . . Q2\nQ3 . . .\n. . Q4 .",
  "chess glyphs": drawn("♕", "☐"),
  emoji: "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
  "emoji with variation selectors": drawn("♛\uFE0E", "◻\uFE0F", joined("")),
  "filled squares for queens": drawn("■", "□"),
  "terminal colours": drawn("\x1b[1;31mQ\x1b[0m", "\x1b[2m.\x1b[0m"),
  "an editor's ellipsis": ".Q..\n…Q\nQ…\n..Q.",
  "double spacing": drawn("Q", ".", joined("  "), "\n\n"),
  "a stray blank line": ".Q..\n...Q\n\nQ...\n..Q.",
  "slashes for line breaks": ".Q.. / ...Q / Q... / ..Q.",
  "rows on one line": ".Q.. ...Q Q... ..Q.",
  "a quotation": drawn("Q", ".", joined(" ", "> ")),
  "labelled rows": drawn("Q", ".", (cells, row) => `Row ${row}: ${cells.join(" ")}`),
  "a first row after its heading": "Solution 1: .Q..\n...Q\nQ...\n..Q.",
  bars: drawn("Q", " ", joined("|", "|", "|")),
  "bars and underscores": ` _ _ _ _ \n${drawn("Q", "_", joined("|", "|", "|"))}`,
  "bars only between cells": drawn(" Q ", "   ", joined("|"), "\n---+---+---+---\n"),
  "a frame": `${RULE}\n${drawn(" Q ", "   ", joined("|", "|", `|\n${RULE}`))}`,
  "a frame of dashes": `${"-".repeat(9)}\n${drawn("Q", " ", joined("|", "|", `|\n${"-".repeat(9)}`))}`,
  "an outer frame": `+---------+\n${drawn("Q", ".", joined(" ", "| ", " |"))}\n+---------+`,
  "box drawing with labels": `  ┌─┬─┬─┬─┐\n${drawn("♛", " ", (cells, row) => `${4 - row} │${cells.join("│")}│`, "\n  ├─┼─┼─┼─┤\n")}\n  └─┴─┴─┴─┘\n   a b c d`,
  "labels on every side": `  a b c d\n${drawn("Q", ".", (cells, row) => `${4 - row} ${cells.join(" ")} ${4 - row}`)}\n  a b c d`,
  "rank 1 at the top": "  a b c d\n1 . . Q .\n2 Q . . .\n3 . . . Q\n4 . Q . .",
  "Black's view": "1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .\n  d c b a",
  "numbered rows and columns": `  0 1 2 3\n${drawn("Q", ".", (cells, row) => `${row} ${cells.join(" ")}`)}`,
  "numbers under a grid": `${drawn("Q", ".", (cells, row) => `${row + 1}| ${cells.join(" ")}`)}\n   1 2 3 4`,
  "boxed cells": drawn("[Q]", "[ ]", joined("")),
  "a Markdown table": `|   | a | b | c | d |\n|---|---|---|---|---|\n${drawn("Q", " ", (cells, row) => `| ${4 - row} | ${cells.join(" | ")} |`)}`,
  "a matrix": drawn("1", "0"),
  "an unspaced matrix": drawn("1", "0", joined("")),
  "a matrix in C": `int board[4][4] = {\n${drawn("1", "0", joined(", ", "  { ", " },"))}\n};`,
  "a matrix's rows in braces": drawn("1", "0", joined(", ", "{ ", " }")),
  "a nested matrix": `[${drawn("1", "0", joined(", ", "[", "]"), ", ")}]`,
  "NumPy's floats": `[${drawn("1.", "0.", joined(" ", "[", "]"), "\n ")}]`,
  "NumPy's saved text": drawn("1.000000000000000000e+00", "0.000000000000000000e+00"),
  "NumPy's strings": `array([${drawn("'Q'", "'.'", joined(", ", "[", "]"), ",\n")}], dtype='<U1')`,
  "a pandas frame": `   0  1  2  3\n${drawn("1", "0", (cells, row) => `${row}  ${cells.join("  ")}`)}`,
  "a matrix with ranks": `${drawn("1", "0", (cells, row) => `${4 - row} ${cells.join(" ")}`)}\n  a b c d`,
  "a matrix in R": `     [,1] [,2] [,3] [,4]\n${drawn("1", "0", (cells, row) => `[${row + 1},] ${cells.join("  ")}`)}`,
  "a matrix in MATLAB": `B = [${drawn("1", "0", joined(" "), "; ")}]`,
  booleans: drawn("True", "False", joined(", ", "[", "]")),
  "CSV with zeros": drawn("1", "0", joined(",")),
  "CSV with empty cells": drawn("Q", "", joined(",")),
  "CSV with ones and empty cells": drawn("1", "", joined(";")),
  "CSV with quotes": drawn('"Q"', '""', joined(",")),
  "CSV with a comma at each end of line": drawn("Q", "", joined(",", "", ",")),
  "CSV with a title and padding": `Homework,,,,\n,,,,\n${drawn("1", "0", joined(",", ","))}\n,,,,`,
  "CSV with a title and empty cells": `Homework,,,\n,,,\n${drawn("Q", "", joined(","))}\n,,,\n,,,`,
  "CSV with labels": `,a,b,c,d\n${drawn("Q", "", (cells, row) => `${4 - row},${cells.join(",")}`)}`,
  "tabs with empty cells": drawn("Q", "", joined("\t")),
  "JSON rows": '[".Q..","...Q","Q...","..Q."]',
  "JSON rows of digits": '["0100","0001","1000","0010"]',
  "JSON cells": `[${drawn('"Q"', '"."', joined(",", "[", "]"), ",")}]`,
  "Python's rows": drawn("'Q'", "' '", joined(", ", "[", "]")),
  "Java's rows": "[.Q.., ...Q, Q..., ..Q.]",
  "a list": "[1,3,0,2]",
  "a tuple": "(1, 3, 0, 2)",
  "a list with spaces": "[2 4 1 3 ]",
  "a list in braces": "{2,4,1,3}",
  "a bare list": "2,4,1,3",
  "a list with tabs": "2\t4\t1\t3\t",
  "a list with semicolons": "2;4;1;3",
  "a list in OCaml": "- : int list = [2; 4; 1; 3]",
  "a list in Prolog": "Solution = [2,4,1,3].",
  "a list in Scala": "List(2, 4, 1, 3)",
  "a list in R": "[1] 2 4 1 3",
  "a list of NumPy's integers": "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
  "a list from MiniZinc": "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========",
  "a list after its size": "n = 4;\ncol = [2, 4, 1, 3];",
  "a wrapped list": "[\n  1,\n  3, // second row\n  0,\n  2\n]",
  "a list downwards": "2\n4\n1\n3\n",
  "a list in a sentence": "The answer is `[1, 3, 0, 2]` (found in 0.2 s).",
  "a list in a log": "[2024-01-02 12:00:00,123] [INFO] best: [1, 3, 0, 2] fitness=0",
  "a list in quotes": '"[1,3,0,2]"',
  "a bare list with a remark": "Solution 1: 2 4 1 3 (3 ms)",
  pairs: "[[0,1],[1,3],[2,0],[3,2]]",
  tuples: "(1,2),(2,4),(3,1),(4,3)",
  "pairs in any order": "{(3, 2), (0, 1), (2, 0), (1, 3)}",
  "a pair to a line": "0 1\n1 3\n2 0\n3 2",
  "pairs in CSV": "row,col\n1,2\n2,4\n3,1\n4,3",
  "pairs with the column first": "column,row\n2,1\n4,2\n1,3\n3,4",
  "wrapped pairs": "(1,2) (2,4)\n(3,1) (4,3)",
  "labelled pairs": "Queen 1: (0, 1)\nQueen 2: (1, 3)\nQueen 3: (2, 0)\nQueen 4: (3, 2)",
  "pairs in words": [2, 4, 1, 3]
    .map((c, r) => `Queen ${r + 1} is at row ${r + 1}, column ${c}`)
    .join("\n"),
  "pairs with arrows": "0 -> 1\n1 -> 3\n2 -> 0\n3 -> 2",
  "a dictionary": "{0: 1, 1: 3, 2: 0, 3: 2}",
  "pairs as objects": JSON.stringify([1, 3, 0, 2].map((col, row) => ({ col, row }))),
  "pairs in Prolog": "S = [1/2, 2/4, 3/1, 4/3]",
  facts: "queen(1,2) queen(2,4) queen(3,1) queen(4,3)",
  "facts on their own lines": "queen(1,2).\nqueen(2,4).\n\nqueen(3,1). % one more\nqueen(4,3).",
  "chess names": "a2 b4 c1 d3",
  "chess names with Q": "Qa2, Qb4, Qc1, Qd3",
  "chess names in capitals": "A2;B4;C1;D3",
  "chess names downwards": "a2\nb4\nc1\nd3",
  "chess names in a sentence": "Put queens on a2, b4, c1 and d3.",
  "chess names in JSON": '["a2","b4","c1","d3"]',
  FEN: "1Q2/3Q/Q3/2Q1",
  "FEN with all its fields": '[FEN "1q2/3q/q3/2q1 w - - 0 1"]',
  "Queenside's JSON": '{"n":4,"queens":[[0,1],[1,3],[2,0],[3,2]],"blocked":[]}',
  "a result of solve": '{"n":4,"status":"solved","columns":[1,3,0,2],"seed":7}',
  "another program's JSON": '{"name":"test","ms":1.5,"nodes":[1,4,60,200],"solution":[2,4,1,3]}',
};

const TWO_BOARDS = {
  "grids under headings":
    "Solution 1:\n.Q..\n...Q\nQ...\n..Q.\n\nSolution 2:\n..Q.\nQ...\n...Q\n.Q..\n",
  "grids with nothing between": ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
  "grids between rules of their width":
    "----\n.Q..\n...Q\nQ...\n..Q.\n----\n..Q.\nQ...\n...Q\n.Q..\n----",
  "grids of dashes between rules": "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----",
  "grids between banners":
    "########\n.Q..\n...Q\nQ...\n..Q.\n########\n..Q.\nQ...\n...Q\n.Q..\n########",
  "sheets with an empty row between": ",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n,,Q,\nQ,,,\n,,,Q\n,Q,,",
  "matrices and their count":
    "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n10",
  "LeetCode's answer": '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]',
  "lists in a list": "[[1,3,0,2],[2,0,3,1]]",
  "lists on one line": "[2 4 1 3 ] [3 1 4 2 ]",
  "lists in Lisp": "'((2 4 1 3) (3 1 4 2))",
  "lists in a numbered list": "1. 2 4 1 3\n2) 3 1 4 2",
  "lists in a numbered table": "id,r1,r2,r3,r4\n1,2,4,1,3\n2,3,1,4,2",
  "lists without separators": "2413\n3142",
  "lists of pairs": "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)",
  "paragraphs of pairs": "1 2\n2 4\n3 1\n4 3\n\n1 3\n2 1\n3 4\n4 2",
  "lines of chess names": "a2 b4 c1 d3\na3 b1 c4 d2",
  "answers from clingo":
    "clingo version 5.4.1\nReading from queens.lp\nSolving...\nAnswer: 1\nqueen(1,2) queen(2,4) queen(3,1) queen(4,3)\nAnswer: 2\nqueen(1,3) queen(2,1) queen(3,4) queen(4,2)\nSATISFIABLE\n\nModels       : 2\nTime         : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)",
};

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
    ["in UTF-16 with no mark", (text) => utf16(`Board\n${text}`)],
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

test("Windows-1252 is read", () => {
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
