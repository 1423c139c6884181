import { expect, test } from "vitest";
import { parseBoard, parseBoards } from "./parse-boards.js";
import { ParseError } from "./reading.js";

function failure(text, options = {}) {
  try {
    return [...parseBoards(text, options)].map(({ board }) => JSON.stringify(board));
  } catch (error) {
    return error;
  }
}

test.each([
  ["[0,4,1,3]", 1, "base", "both 0 and 4"],
  ["[1,1,2,2]", 1, "base", "neither 0 nor 4"],
  ["[2,0,0,3]", 1, "base", "0 is repeated"],
  ["[1,3,0,2]\n[2,4,1,3]", 2, "base", "those on line 1 count from 0"],
  ["n = 8\n(1,2) (3,4)", 2, "base", "neither 0 nor 8"],
  ["(1,2) (3,4)", 1, "size", "Nothing shows the board's size"],
  ["a1 b9", 1, "size", "Nothing shows"],
  ["block(1,1).", 1, "size", "Nothing shows"],
  ["n = 8\n[0,2,1]", 2, "size", "line 1 gives the size 8"],
  ["[0,1]", 1, "from", "--from list or --from pairs"],
  ["15863724", 1, "from", "--from list or --from size"],
  ["0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", 1, "from", "--from matrix"],
  ["0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0", 1, "from", "a row of a matrix"],
  ["Title\nX . X\n. . .\n. X .", 2, "xMeans", "--x-means queen or --x-means blocked"],
])(
  "%j is ambiguous, and the error names the option that settles it",
  (text, line, option, words) => {
    const error = failure(text);
    expect(error).toBeInstanceOf(ParseError);
    expect(error).toMatchObject({ code: "ambiguous", line, remedy: { option } });
    expect(error.message).toContain(words);
    expect(error.problem).not.toContain("--");
  },
);

test.each([
  [". Q . .\n. . . Q\nQ . . .", 1, "3 rows of 4 squares"],
  [".Q..\n...Q\nQ...\n..Q.\n.Q..", 1, "5 rows of 4 squares"],
  [".Q..\n...Q\nQ...\n\n..Q.\n.Q..\n...Q\nQ...\n..Q.", 1, "3 rows of 4 squares"],
  [".Q..\n...Q\nQ...\n----", 1, "3 rows of 4 squares"],
  [".Q..\n...Q.\nQ...\n..Q.", 2, "a row of 4 squares here"],
  [". Q . .\n. ? . Q\nQ . . .\n. . Q .", 2, '"?" is not a square'],
  [". Q . .\nK . . Q\nQ . . .\n. . Q .", 2, '"K" is'],
  ["..K.\n.Q..\n...Q\nQ...\n..Q.", 1, "5 rows of 4"],
  [".Q.. fine\n...Q fine\nQ... fine\n..Q. fine\n[1,3,0,2]", 1, '"fine" is not a square'],
  [" Q\n   Q\nQ\n  Q", 1, "must be square"],
  [". Q @ .\n. . . Q\nQ . . .\n. . Q .", 1, '"@" is unclear'],
  ["4 .Q..\n3 ...Q\n1 Q...\n2 ..Q.", 3, "label"],
  ["a b c\n.Q..\n...Q\nQ...\n..Q.", 2, "3 letters here for 4 columns"],
  ["0 1 0 0\n0 0 0 1\n1 0 0 0", 1, "3 rows of 4"],
  ['[".Q..","..?Q","Q...","..Q."]', 1, '"?" is not a square'],
  ["[1,3,0,2]\n[1,3,0", 2, "never closed"],
  ["[1,3,0,2)", 1, "does not match"],
  ["[1,3,x,2]", 1, '"x" is not'],
  ["[1,3,2.5,0]", 1, '"2.5" is not'],
  ["[1,,0,2]", 1, "gap between two separators"],
  ["3,,0,2", 1, "gap between two separators"],
  ["1 3 0 2\n2 O 3 1", 2, '"O" is not a number'],
  ["1 3 0 2\n2,0,z,1", 2, '"z" is not a number'],
  ["best: 1, 3, 0, 2] fitness=0", 1, '"]" is not a part'],
  ["The answer is [1, 37, 0, 2].", 1, "Column 37"],
  ["[2; ; 1; 3]", 1, "gap between two separators"],
  ["[[,1],[1,3],[2,0],[3,2]]", 1, "not two whole numbers"],
  ["{0: 1, 1: 3, 2: 0, 3: z}", 1, "should name a square"],
  ["0 1\n1 3\n2 0\n3 ?", 4, "should name a square"],
  ["0 1\n1 3\n2 0\n3", 4, "should name a square"],
  ["1Q2/3Q?Q3/2Q1", 1, "looks like a part of a board"],
  ["- - - -\n".repeat(5), undefined, "No board was found"],
  ["row,col\n1,2\n#N/A,4\n3,1", 3, "must be a whole number"],
  ["row,col\n1,2\n2,about 4\n3,1", 3, "must be a whole number"],
  ["[1,3,0,9]", 1, "Column 9, entry 4 of the list, is off a board of size 4"],
  ["[1,3,0,-2]", 1, "Column -2"],
  ["[1,3,0,99999999999]", 1, '"99999999999" is not'],
  ["[[0,1],[1,3],[2],[3,2]]", 1, "not two whole numbers"],
  ["(1,2) (2,x) (3,1) (4,3)", 1, '"x" is not a number'],
  ["a2 b4 cc d3", 1, '"cc" is not a part'],
  ["n = 4: a2 e1", 1, "e1 is off a board of size 4"],
  ["1Q2/3Q/Q4/2Q1", 1, '"Q4" is 5 squares wide'],
  ["1Q2/3K/Q3/2Q1", 1, 'the piece "K"'],
  [
    '{"n":4,"queens":[[1,2],[2,4]]}',
    1,
    "(2, 4) is off a board of size 4, counting from 0. Settle it with --base 1.",
  ],
  ['{"n":4,"blokced":[[1,2]]}', 1, '"blokced" cannot be read'],
  ['{"n":4,"queens":[],"blokced":[[1,2]]}', 1, '"blokced" cannot be read'],
  ['{"n":4,"queens":"none"}', 1, '"queens" cannot be read'],
  ['{"n":5,"columns":[1,3,0,2]}', 1, "4 entries, but the size is 5"],
  ['{"n":2,"status":"impossible","reason":{"code":"x","message":"y"}}', 1, "holds no board"],
  ["letting n = 4\nletting blocks = [[1,1],\n[0,2]]", 3, "(0, 2) is off a board of size 4"],
  ["letting n = 4\nletting blokcs = [[1,1]]", 2, '"blokcs" is not one of'],
  ["letting n = 4\nletting blocks = [[1,1]],[2,2]]", 2, "has no name"],
  ["letting n = 4\nletting blocks = [[1,1],[2,2]]\n[3,3]]", 3, ""],
  ["n = 4; m = 3; row = [1,2]; col = [1,2];", 1, "m is 3, but the list has 2"],
  ["n = 4;\nm = 2;\nrow = [1,2];", 1, "both row and col"],
  ["n = 4\nnumdiags = 1\ndiags = [[7, 1]]", 3, "not a diagonal"],
  ["num(1). num(3).", 1, "num(2) is missing"],
  ["board(4).\nblock(1,1). blok(2,2).", 2, '"blok(2,2)" is not one of'],
  ["board(4).\nblok(2,2).", 2, '"blok(2,2)" is not one of'],
  ["board(4).\nblock(1,1", 2, "never closed"],
  ["<svg></svg>", 1, "that Queenside wrote"],
  ["", undefined, "empty"],
  ["Dear all,\nsee you soon.", undefined, "No board was found"],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 0, 0), undefined, "Save a sheet as CSV"],
  [Uint8Array.of(1, 2, 3, 0, 0, 0, 9, 9, 9), undefined, "binary"],
])("%j is refused, with the line and the cause", (text, line, words) => {
  const error = failure(text);
  expect(error).toBeInstanceOf(ParseError);
  expect(error.message).toContain(words);
  expect(error.line).toBe(line);
});

test.each([
  ["n = 2.5;", {}, "invalid-size"],
  ["n = -1;", {}, "invalid-size"],
  ["n = 20000001;", {}, "limit-exceeded"],
  ["n = 20000000\ndiags = [[19999999, 1]]", {}, "limit-exceeded"],
  ["n = 4\ndiags = [[1, 1]]", { diagonals: 2 }, "invalid-option"],
  ["[1,3,0,2]", { diagonals: 2 }, "invalid-option"],
  ["[1,3,0,2]", { base: 2 }, "invalid-option"],
  ["[1,3,0,2]", { from: "fen" }, "unreadable"],
  ["1Q2/3Q/Q3/2Q1", { size: 8 }, "unreadable"],
  [null, {}, "unreadable"],
])("%j with %j is refused as %s", (text, options, code) => {
  expect(failure(text, options)).toMatchObject({ code });
});

test("parseBoard refuses a second board rather than drop it", () => {
  expect(() => parseBoard("[1,3,0,2]\n[2,0,3,1]")).toThrow("Line 2: A second board");
});
