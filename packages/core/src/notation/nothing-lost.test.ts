import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { flattenBoard } from "../board/flat-board.js";
import { MORE_OF_ONE_BOARD } from "../testing/more-notations.js";
import { ONE_BOARD, drawn } from "../testing/notations.js";
import { formatBoard } from "./format-board.js";
import { parseBoard, readEach } from "./parse-boards.js";
import { ParseError } from "./reading.js";

const FIRST = ".Q../...Q/Q.../..Q.";
const SECOND = "..Q./Q.../...Q/.Q..";
const shown = (board) => formatBoard(board).replaceAll(" ", "").replaceAll("\n", "/");
/** Each board, or the line of each refusal. */
const read = (text, options) =>
  [...readEach(text, options)].map((entry) =>
    entry instanceof ParseError ? entry.line : shown(entry.board),
  );

const word = fc.constantFrom(
  ..."found best nodes time depth count level per search queens solution board result trying done".split(
    " ",
  ),
  ..."total steps the a of in ms row column history sizes Lösung 解".split(" "),
);
const words = fc.array(word, { minLength: 2, maxLength: 4 }).map((list) => list.join(" "));

test("chatter that is no hint changes nothing", () => {
  const figure = fc.constantFrom("", ":", ": 17", " = 0.25", " 3", " (12 ms)", ": 1,204", "...");
  const line = fc.tuple(words, figure).map((parts) => `Then ${parts.join("")}`);
  const chatter = fc.array(line, { maxLength: 2 }).map((lines) => lines.join("\n"));
  const text = fc.constantFrom(...Object.values(ONE_BOARD), ...Object.values(MORE_OF_ONE_BOARD));
  const holds = (...parts) => {
    expect(read(parts.join("\n"))).toEqual([FIRST]);
  };
  fc.assert(fc.property(chatter, text, chatter, holds), { numRuns: 600 });
});

test("no label hides an answer", () => {
  const answer = fc.constantFrom("[2,0,3,1]", "2 0 3 1", "(0,2) (1,0) (2,3) (3,1)", "a3 b1 c4 d2");
  const holds = (label, text) => {
    expect(read(`[1,3,0,2]\n${label}: ${text}`)).toEqual([FIRST, SECOND]);
  };
  fc.assert(fc.property(words, answer, holds), { numRuns: 400 });
});

test("removing a queen or a blocked square that a text names changes the board, or is refused", () => {
  const name = ([row, column]) => `${"abcdef"[column]}${6 - row}`;
  const pair = ([row, column]) => `(${row}, ${column})`;
  const labelled = (label, parts, between = " ") =>
    parts.length > 0 ? label + parts.join(between) : "";
  const writers = [
    (queens, blocked) =>
      `n = 6\n${labelled("queens: ", queens.map(name))}\n${labelled("blocked: ", blocked.map(name))}`,
    (queens, blocked) =>
      `n = 6\n${labelled("Blocked: ", blocked.map(pair))}; ${labelled("Queens: ", queens.map(pair))}`,
    (queens, blocked) =>
      `n = 6\n${labelled("Queens\n", queens.map(pair), "\n")}\n${labelled("Blocked squares\n", blocked.map(pair), "\n")}`,
    (queens, blocked) =>
      [
        "n = 6",
        ...queens.map((at) => `one queen on ${name(at)}`),
        ...blocked.map((at) => `${name(at)} is blocked`),
      ].join("\n"),
    (queens, blocked) =>
      [
        "n,row,column,kind",
        ...queens.map((at) => `6,${at},queen`),
        ...blocked.map((at) => `6,${at},blocked`),
      ].join("\n"),
    ...["grid", "json", "lp", "dzn"].map(
      (format) => (queens, blocked) => formatBoard({ n: 6, queens, blocked }, format),
    ),
  ];
  const square = fc.tuple(fc.nat(5), fc.nat(5));
  const queens = fc.uniqueArray(square, { minLength: 1, maxLength: 4, selector: ([row]) => row });
  const blocked = fc.uniqueArray(square, { maxLength: 3, selector: String });
  const holds = (write, queens, blocked, at) => {
    const whole = read(write(queens, blocked), {
      base: writers.indexOf(write) < 5 ? 0 : undefined,
    });
    expect(whole).toEqual([shown({ n: 6, queens, blocked })]);
    const gone = [...queens, ...blocked][at % (queens.length + blocked.length)];
    const fewer = [queens, blocked].map((squares) => squares.filter((square) => square !== gone));
    expect(read(write(...fewer), { base: writers.indexOf(write) < 5 ? 0 : undefined })).not.toEqual(
      whole,
    );
  };
  fc.assert(fc.property(fc.constantFrom(...writers), queens, blocked, fc.nat(), holds), {
    numRuns: 600,
  });
});

test.each([
  ["[1,3,0,2]\n[1,3,0\n[2,0,3,1]", [FIRST, 2, SECOND]],
  ["1 3 x 2\n2 0 3 1", [1, SECOND]],
  [".Q..\n..?Q\nQ...\n..Q.\n\n[2,0,3,1]", [2, SECOND]],
  [".?..\n...Q\nQ...\n..Q.\n\n[2,0,3,1]", [1, SECOND]],
  ["0 1\n1 ?\n2 0\n3 2\n\n0 2\n1 0\n2 3\n3 1", [2, SECOND]],
  ["board(4).\nblok(1,1).\nqueen(1,2).\nNext:\n[2,0,3,1]", [2, SECOND]],
  ["n = 4\n[1,3,0,2]\nblocked: a1", [FIRST, 3]],
  ["row,column\n0,\n1,\n2,\n3,", [2]],
  ["id,row,column\n1,0,1\n2,1,", [3]],
  ["q1 = 2\nq2 = 4\nq4 = 3\nq5 = 1", [1]],
  ["Solution 5 2 4 1 3", [1]],
  ["v 1 -2 -3 -4 5 0", [1]],
  ["s UNSATISFIABLE", [1]],
  ["b4\nd3\nc1\naa2", [4]],
  ["b4\nd3\nc1\na", [4]],
  [formatBoard(4, "cnf"), [2]],
  ["n = 20000001;", [1]],
])("one bad board in %j gives one refusal, and the others are read", (text, expected) => {
  expect(read(text)).toEqual(expected);
});

test.each([
  [
    "[1,3,0,2]\nconflicts per row: [0,0,1,0]",
    "line 2, which looks like a board (--from list reads it)",
  ],
  ["Placing a queen at (0, 1)\n[1,3,0,2]", "line 1, which looks like a step of a search"],
  ["n = 4\nAttacked: (0,0) (1,1)", "line 2, which looks like a square"],
  ["n = 4\nsee a1", "line 2, which looks like a square"],
  ["[1,3,0,2]\nr0c=2 and r1c=0 then r2c=3 last r3c=1", "line 2"],
])("a line of %j that looks like data is set aside with a note", (text, note) => {
  const [{ notes }, other] = readEach(text);
  expect(notes.join()).toContain(`setting aside ${note}`);
  expect(other).toBeUndefined();
});

test("a wrapped list is joined only where that makes it whole", () => {
  expect(parseBoard("1, 3, 5,\n0, 2, 4")).toEqual(parseBoard("[1,3,5,0,2,4]"));
  expect(read("1 3 5\n0 2 2")[0]).toBe(1);
});

test.each([
  [drawn("Q", "#"), "#Q##/###Q/Q###/##Q#", "hashMeans", FIRST],
  [drawn("Q", "X"), "#Q##/###Q/Q###/##Q#", "xMeans", FIRST],
  [drawn("#", "."), ".#../...#/#.../..#.", "hashMeans", FIRST],
  [".#.#\n#.#.\n.#.#\n#.#.", ".#.#/#.#./.#.#/#.#.", "hashMeans", "..../..../..../...."],
  [
    "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######",
    "######/#.Q..#/#...Q#/#Q...#/#..Q.#/######",
    "hashMeans",
    FIRST,
  ],
  [".*..\n....\n*...\n....", ".#../..../#.../....", "starMeans", ".Q../..../Q.../...."],
])("%j stays blocked, with a note and a choice", (text, blocked, option, other) => {
  const [{ board, notes, doubt }] = readEach(text);
  expect([shown(board), doubt.option]).toEqual([blocked, option]);
  expect(notes.join()).toMatch(/--\w+-means/);
  expect(read(text, { [doubt.option]: doubt.choices[0] })).toEqual([other]);
});

test("a large grid's blocked squares become pairs only when they are asked for", () => {
  const board = parseBoard(`${"#".repeat(199)}.\n`.repeat(200));
  const isLazy = () => "get" in Object.getOwnPropertyDescriptor(board, "blocked");
  expect([flattenBoard(board).blocked.rows.length, isLazy()]).toEqual([39_800, true]);
  expect([board.blocked.at(-1), isLazy()]).toEqual([[199, 198], false]);
  board.blocked = [];
  expect(flattenBoard(board).blocked.rows).toHaveLength(0);
});

test("`from` chooses one format and refuses the others", () => {
  expect(read("v 2 8 9 15 0\n[2,0,3,1]", { from: "sat" })).toEqual([FIRST, 2]);
  expect(read("4/4/4/4 and so on", { from: "fen" })).toEqual(["..../..../..../...."]);
});

describe("rules", () => {
  test("come from the line above a board, or from the option, and the two must agree", () => {
    const rulesIn = (text, options) =>
      [...readEach(text, options)].map((entry) => entry.board?.rules ?? entry.problem);
    expect(rulesIn("rules: toroidal\n[1,3,0,2]\n[2,0,3,1]")).toEqual(["toroidal", undefined]);
    expect(rulesIn("[1,3,0,2]", { rules: "superqueens" })).toEqual(["superqueens"]);
    expect(rulesIn('{"n":4,"rules":"toroidal"}', { rules: "classic" })[0]).toContain("not classic");
    expect(rulesIn('{"n":4,"rules":"torus"}')[0]).toContain("rules must be one of");
  });
});

describe("a map of regions", () => {
  const ROWS = ["AABB", "ACCB", "DDCB", "DDDB"];
  const cells = (labels) =>
    ROWS.map((row) => [...row].map((letter) => labels["ABCD".indexOf(letter)]));
  const lines = (labels, between) =>
    cells(labels)
      .map((row) => row.join(between))
      .join("\n");
  const regions = cells([0, 1, 2, 3]);

  test.each([
    lines("ABCD", ""),
    lines("ABab", " "),
    lines("ABCD", ";").replaceAll("\n", "\r\n"),
    lines("1234", " "),
    lines("0123", ","),
    lines(["🟥", "🟦", "🟩", "🟨"], ""),
    JSON.stringify(ROWS),
    JSON.stringify(cells("ABCD"), null, 1),
    JSON.stringify(regions),
    JSON.stringify({ size: 4, colorRegions: cells("ABCD") }),
    JSON.stringify({ level: 3, rows: ROWS }),
  ])("is read from %j, also under a title", (text) => {
    for (const title of ["", "Easy\n", "Puzzle\n", "Queens 412;;;\n\n"]) {
      expect(parseBoard(title + text)).toEqual({
        n: 4,
        queens: [],
        blocked: [],
        rules: "regions",
        regions,
      });
    }
  });

  test("takes the queens and crosses under it", () => {
    expect(parseBoard(`${lines("ABCD", "")}\n\nx Q . .\n. . . .\n. . . .\n. . . .`)).toMatchObject({
      queens: [[0, 1]],
      blocked: [[0, 0]],
      regions,
    });
  });

  test("in bare numbers is a map if its regions are connected, and else so many answers, with a note", () => {
    expect([...readEach("11234\n15234\n55234\n55244\n55244")]).toMatchObject([
      { board: { rules: "regions" } },
    ]);
    const entries = [...readEach("1 1 2 2\n1 3 3 2\n4 4 3 2\n4 4 4 1")];
    expect(entries.map(({ format }) => format)).toEqual(["list", "list", "list", "list"]);
    expect(entries[0].notes.join()).toContain("--rules regions");
    expect([...readEach(lines("1234", " "))]).toMatchObject([{ board: { regions } }]);
    expect(() => parseBoard("1 1 2 2\n1 3 4 2\n4 4 3 2\n4 4 4 2")).toThrow("A second board");
  });

  test.each([
    ["AABB\nACCB\nCCCB\nAAAB", "has 3 regions, but a board of size 4 needs 4"],
    ["1 1 2 2\n1 3 3 2\n4 4 3 2\n4 4 5 2", "has 5 regions"],
    ["A,A,B,\nA,C,C,\nD,D,C,\nD,D,D,", "4 rows of 3 squares"],
    ["AABB\nACCB\nDDC\nDDDB", "Line 3: Row 3 of the map has 3 squares"],
    ["AABB\nACCB\nDDCB\nDDDB\n\nQ..\n...\n...", "the map above it has size 4"],
  ])("%j is refused", (text, words) => expect(() => parseBoard(text)).toThrow(words));
});

test.each([
  ["b4\nd3\nA two\nc1", "ending a board at line 3"],
  ["(0,1)\n(1,3)\nfoo\n(3,2)", "ending a board at line 3"],
  ["0 1\nfoo\n2 0\n3 2", "ending a board at line 2"],
])("a spoilt line among the single squares of %j gets a note", (text, note) => {
  const notes = [...readEach(text, { size: 4 })].flatMap(({ notes }) => notes);
  expect(notes.join()).toContain(note);
});

test("a title between two whole boards of single squares gets no note", () => {
  const text = "b4\nd3\na2\nc1\nAnd another\nc4\na3\nd2\nb1";
  expect([...readEach(text)].map(({ notes }) => notes)).toEqual([[], []]);
});

test.each([
  ["q4,q3,q2,q1\n3,1,4,2", FIRST],
  ["q2,q1,q3,q4\n4,2,1,3", FIRST],
  ["ms;q2;q1;q4;q3\n17;4;2;3;1", FIRST],
  ["q1,q2,q3,q4\n,4,1,3", "..../...Q/Q.../..Q."],
  ["q1,q2,q3,q4\n2,4,1,", ".Q../...Q/Q.../...."],
  ["col1,col2,col3,col4\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0", FIRST],
])("the numbered fields of %j go by their names", (text, board) => {
  expect(shown(parseBoard(text))).toBe(board);
});

test("spaces inside a list's pairs change neither its board nor its refusal", () => {
  const number = fc.constantFrom("1", "2", "3", "4", "04", "5", "-1", "2.5", "1234567890");
  const pair = fc.tuple(fc.constantFrom("[]", "[]", "[]", "()", "(]"), number, number);
  const list = fc.array(fc.tuple(pair, fc.constantFrom(",", ",", ",\n", " ", ",,")));
  fc.assert(
    fc.property(list, (pairs) => {
      const [tight, spaced] = ["", " "].map((space) => {
        const written = pairs.map(
          ([[[open, close], row, column], after]) =>
            `${after}${open}${space}${row},${column}${close}`,
        );
        return read(`letting n = 4\nletting blocks = [[1,1]${written.join("")}]`);
      });
      expect(tight).toEqual(spaced);
    }),
    { numRuns: 300 },
  );
});
