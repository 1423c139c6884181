import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MORE_OF_ONE_BOARD, MORE_OF_TWO_BOARDS } from "../testing/more-notations.js";
import { ONE_BOARD, TWO_BOARDS, drawn } from "../testing/notations.js";
import { formatBoard } from "./format-board.js";
import { Ledger } from "./ledger.js";
import { readAnswers, readEach } from "./parse-boards.js";
import { ParseError } from "./reading.js";
import { SHAPES } from "./shapes/all.js";
import { listDraft, shape } from "./shapes/shape.js";
import { lex } from "./text/lines.js";

const FIRST = ".Q../...Q/Q.../..Q.";
const SECOND = "..Q./Q.../...Q/.Q..";
const shown = (entry) => {
  if (entry instanceof ParseError) return entry.found ?? `refused ${entry.line}`;
  if (entry.claim) return `${entry.claim} ${entry.count}`;
  return formatBoard(entry.board).replaceAll(" ", "").replaceAll("\n", "/");
};
const read = (text, options) => Array.from(readEach(text, options), shown);
const answers = (text, options) => Array.from(readAnswers(text, options), shown);

const INSTANCE = { n: 5, queens: [[0, 1]], blocked: [[2, 2], [3, 0]] }; // prettier-ignore
const SOUND = {
  ...ONE_BOARD,
  ...TWO_BOARDS,
  ...MORE_OF_ONE_BOARD,
  ...MORE_OF_TWO_BOARDS,
  ...Object.fromEntries(["grid", "json", "lp", "dzn"].map((to) => [to, formatBoard(INSTANCE, to)])),
  param: "letting n = 4\nletting blocks = [[1,2],\n[3,4]]",
  "queens and blocked squares": "n = 6\nqueens: a1 b3\nblocked: c2 d4",
  "a map": "AABB\nACCB\nDDCB\nDDDB",
  "a map of numbers": "1 1 2 2\n1 3 3 2\n4 4 3 2\n4 4 4 2",
};

describe.each(Object.entries(SOUND))("in %s", (name, text) => {
  const before = read(text).join();
  /** Whether the boards change, a note names the line, or the text is refused. */
  const isNoticed = (edited, place) => {
    const entries = [...readEach(edited)];
    const line = edited.slice(0, place).split("\n").length;
    const notes = entries.flatMap(({ notes }) => notes).join();
    const named = new RegExp(
      `line (${edited[place - 1] === "\n" ? `${line - 1}|` : ""}${line})\\b|repeated`,
    );
    return entries.map(shown).join() !== before || named.test(notes);
  };
  // These formats have places for any text: a table's other fields, comments, a solver's messages.
  const hasFreeText =
    /^(CSV with (other|a line b|a col)|CSV that|MiniZinc's stream|XCSP3|a SAT solver)|table|frame of pairs|wrapped list|own lines|another prog/;

  test("a data token that is put anywhere, or one that is garbled, is noticed", () => {
    const gaps = Array.from(text.matchAll(/\s+|(?<=[,;])(?!\s)/g), ({ index }) => index);
    const token = fc.constantFrom("b2", "(1,1)", ".Q..", "[2,0,3,1]", "q_3_3", "7");
    const isPutIn = (place, added, around) => {
      const edited = text.slice(0, place) + around + added + around + text.slice(place);
      const near = edited.slice(Math.max(0, place - 12), place + 8);
      // A number beside a word is a figure, and a name before a colon is a label.
      fc.pre(
        !/\p{L}[^\p{L}\d\n]* 7|7 [^\p{L}\d\n]*[\p{L}:=]|#+ 7/u.test(near) &&
          !/^\s+[:=]/.test(text.slice(place)),
      );
      expect(isNoticed(edited, place + 1), edited).toBe(true);
    };
    const places = fc.constantFrom(0, text.length, ...gaps);
    const insertion = fc.property(places, token, fc.constantFrom(" ", " ", "\n"), isPutIn);
    if (!hasFreeText.test(name)) fc.assert(insertion, { numRuns: 15 });

    const isGarbled = ({ 0: own, index }, junk) => {
      const put = (other) => text.slice(0, index) + other + text.slice(index + own.length);
      // It is data if the boards depend on it.
      if (read(put(/\d/.test(own) ? (own === "3" ? "1" : "3") : ".")).join() === before) return;
      expect(isNoticed(put(junk), index), put(junk)).toBe(true);
    };
    const tokens = fc.constantFrom(
      ...text.matchAll(
        /\d+|(?<![a-z])[QXDR](?![a-z])|[A-D](?=[A-D\n])|[♕♛■👑⬛]|[Tt]rue|^q|(?<=\. )\*/gmu,
      ),
    );
    fc.assert(fc.property(tokens, fc.constantFrom("?", "7x", "9.5"), isGarbled), { numRuns: 6 });
  });
});

test("a new shape needs only to claim its tokens: the ledger answers for the rest", () => {
  const words = ["zero", "one", "two", "three"];
  const inWords = shape(/^w/, (line) => {
    const claimed = line.tokens.filter(({ text }) => words.includes(text));
    const list = Int32Array.from(claimed, ({ text }) => words.indexOf(text));
    return { format: "list", claims: [claimed], read: () => [listDraft(line.number, list)] };
  });
  const entries = (text) => [...new Ledger(lex([[1, text]]), [...SHAPES, inWords], {}).read()];
  expect(entries("one three zero two")).toMatchObject([{ list: Int32Array.of(1, 3, 0, 2) }]);
  expect(entries("one three zero two 7")[0]).toMatchObject({ line: 1, isPart: true });
  expect(entries("one three zero two b2")).toEqual([expect.any(ParseError)]);
});

test.each([
  ["queens: a8\nblocked: e7-h7", 2],
  ["[1,3,0,2]\nq1=2 q2=4 q3=1 q4=9", 2],
  ["q1=2 q2=4 q3=1 q4=3 q4=1", 1],
  ["a2 b4 c1 dee3", 1],
  ["2 4 1 3\n5", 1],
  ["[1,3,0,2],4,5]", 1],
  ["board size: 8x10\nqueens: a1", 1],
  ["n = 1.000", 1],
  ["rules: knights\nn = 7", 1],
  ["[1,3,0,2]\n[2,0,3,1]\nrules: toroidal", 3],
  ['{"n":7,"rule":"toroidal","queens":[[0,0]]}', 1],
  ['{"n":7,"toroidal":true,"queens":[]}', 1],
  ["n = 8\nrow,column,type\n0,0,Q\n1,4,X", 4],
  ["row,column\n0\n1\n2\n3", 2],
  ["row\n0\n1\n2\n3", 1],
  ["c1,c2,c3,c4", 1],
  ["id,q1,q2,q3\n1,2,4,1", 2],
  ["A,A,B,B\nA,C,C,\nD,D,C,\nD,D,D,", 2],
  ["A#BB\nACC#\n#DCB\nDD#B", 1],
  [drawn("Q ", "  ", (cells) => `|  |  |  |  |\n|${cells.join("|")}|\n+--+--+--+--+`), 1],
])("%j is refused at line %i", (text, line) => expect(read(text)).toContain(`refused ${line}`));

test.each([
  ["n = 7\nrules: toroidal", { n: 7, rules: "toroidal" }],
  ["rules: torus\nn = 7", { n: 7, rules: "toroidal" }],
  ["rule = Superqueen\n[1,3,0,2]", { rules: "superqueens" }],
  ["[1,3,0,2]\nrules: toroidal", { rules: "toroidal" }],
  ["n = 1,000", { n: 1000 }],
  ["queens: a1\nblokced: b2\nsize: 6", { n: 6, queens: [[5, 0]], blocked: [[4, 1]] }],
  ['{"n":8,"base":1,"queens":[[1,1]]}', { queens: [[0, 0]] }],
  ["n = 8\nrow,column,type\n0,0,queen\n1,4,wall", { queens: [[0, 0]], blocked: [[1, 4]] }],
  ["columns: 2, 4, 1, 3,\n  0,", { n: 5 }],
  ["aa11\nab11\nbb22\nbb22", { rules: "regions" }],
  ["AABB|ACCB|DDCB|DDDB", { rules: "regions" }],
])("%j is the one board %j", (text, board) => {
  expect([...readEach(text)]).toMatchObject([{ board }]);
});

test.each([
  `Board 1\t\t1\t2\t3\t4\n${drawn("Q", "-", (cells, row) => `\n${row + 1}\t${cells.join("\t")}`)}`,
  " Q .\n. .Q\nQ. .\n. Q",
  "4   Q   /\n3 /   / Q\n2 Q /   /\n1 /   Q\n  a b c d",
  "4 |  |Q/|  |//|\n3 |//|  |//|Q |\n2 |Q |//|  |//|\n1 |//|  |Q/|  |\n    a  b  c  d",
  "[1,3,0,2]\nn nodes solutions ms\n4 17 2 1",
  "Q1: (1, 2)\nQ2: (2, 4)\nQ3: (3, 1)\nQ4: (4, 3)",
  ". Q . .  <- row 0\n. . . Q\nQ . . .\n. . Q .",
  "c1,c2,c3,c4\n2,4,1,3\nTotal,2,4,1,5",
  '{"n":4,"queens":[{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":0},{"row":3,"col":2}]}',
  "Solving 4-Queens\nEnter the size (1-20): 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
])("%j is read", (text) => expect(read(text)).toEqual([FIRST]));

test("short lists that state their base are a board each", () => {
  const text = "[0,1] (0-based)\n[1,0] (0-based)\n[0,1,0,0] (0-based)";
  expect(read(text)).toEqual(["Q./.Q", ".Q/Q.", "Q.../.Q../Q.../Q..."]);
});

test("a # over each queen's letter in a map is given a region beside it", () => {
  const [{ board }] = readEach("A#BB\nACC#\n#DCB\nDD#B", { hashMeans: "queen" });
  const regions = board.queens.map(([row, column]) => board.regions[row][column]);
  expect([shown({ board: board.queens.map(([, column]) => column) }), regions]).toEqual([
    FIRST,
    [0, 1, 3, 2],
  ]);
});

test.each([
  ["def solve(n):\n    return [1, 3, 0, 2]", "source-code", "queenside profile"],
  [
    "// Queens\n#include <stdio.h>\nint main() {\n  int b[] = {1,3,0,2};\n}",
    "source-code",
    "judge",
  ],
  [formatBoard([1, 3, 0, 2], "tikz"), "tikz", "TikZ"],
  [
    drawn("", "", (_, row) => `Placing queen at (${row}, ${[1, 3, 0, 2][row]})`),
    "steps",
    "--replay",
  ],
  ["place 0 0\nplace 1 2\nremove 1 2", "steps", "--replay"],
  ["Impossible. No arrangement of 3 queens exists.", "no-solution", "no solution"],
  ["Dear all", "nothing", "No board"],
])("%j is told from a board", (text, found, words) => {
  expect([...readEach(text)]).toMatchObject([{ found, message: expect.stringContaining(words) }]);
});

test("UTF-16 with no mark, and other characters that are not UTF-8, are refused by name", () => {
  const messageFor = (bytes) => [...readEach(bytes)][0].message;
  expect(messageFor(Buffer.from("[1,3,0,2]", "utf16le"))).toContain("no byte order mark");
  expect(messageFor(Buffer.from("2\xa04 1 3 5", "latin1"))).toContain("Save the file as UTF-8");
});

describe("among a program's answers", () => {
  test.each([
    "[]",
    "None",
    "-1",
    "No solution exists",
    "Solution does not exist",
    "c banner\ns UNSATISFIABLE",
    "=====UNSATISFIABLE=====",
    '{"type": "status", "status": "UNSATISFIABLE"}',
    '{"n":3,"status":"impossible","reason":{"code":"exhausted","message":"No."}}',
  ])("%j claims that there is none", (text) => expect(answers(text)).toEqual(["none 0"]));

  test.each([
    "92",
    "Total solutions: 92",
    "Found 92 solutions for n = 8 in 0.02 s",
    "n = 8: 92",
    '{"n":8,"count":"92"}',
    "Enter n: 92",
  ])("%j is a count", (text) => expect(answers(text, { size: 8 })).toEqual(["count 92"]));

  test.each([
    drawn("Q", "X"),
    drawn("Q", "#"),
    `Enter n: ${drawn("Q", ".")}`,
    `Enter n: 4\nTrying [0, 2, -1, -1]\nPlacing queen at (0, 1)\n.Q..\n....\n....\n....\nFound:\n2413`,
  ])("%j is one board", (text) => expect(answers(text)).toEqual([FIRST]));

  test("each board has its number and its base", () => {
    expect([...readAnswers("2 solutions\n[2,4,1,3] [9,1,4,2] [3,1,4,2]")]).toMatchObject([
      { claim: "count", count: 2n },
      { number: 1, line: 2, base: 1 },
      { code: "unreadable" },
      { number: 3, line: 2, base: 1 },
    ]);
    expect(answers("Enter n: 2413\n3142")).toEqual([FIRST, SECOND]);
  });
});

test("what generate and solve add to a board's JSON is passed over", () => {
  const text =
    '{"n":4,"queens":[[0,1]],"blocked":[],"amount":1,"planted":true,"nodes":"5","ms":0.2}';
  expect([...readEach(text)]).toMatchObject([{ board: { n: 4, queens: [[0, 1]] } }]);
});
