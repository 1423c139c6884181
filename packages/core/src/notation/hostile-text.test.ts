import fc from "fast-check";
import { expect, test } from "vitest";
import { QueensideError } from "../base/errors.js";
import { formatBoard } from "./format-board.js";
import { flattenBoard } from "../board/flat-board.js";
import { MORE_OF_ONE_BOARD, MORE_OF_TWO_BOARDS } from "../testing/more-notations.js";
import { ONE_BOARD, TWO_BOARDS } from "../testing/notations.js";
import { parseBoard, parseBoards, readEach } from "./parse-boards.js";
import { INPUT_FORMATS } from "./reading.js";

const PIECES = [
  ..."Qq.#X!*-_|+[](){},;:=\"'/%$ \t\n\n\n01234♛⬛\uFFFC\\",
  ...[
    "-1",
    "10",
    "99999999999",
    "1e9",
    "None",
    "a1",
    "b2",
    "a b",
    "0 1",
    "[0,1]",
    "n = 4",
    "n = 0",
  ],
  ...[
    '"n":',
    '"queens":',
    '"columns":',
    '"blocked":',
    "letting ",
    "blocks = ",
    "diags = ",
    "row = ",
    "col = ",
  ],
  ...[
    "queen(1,2)",
    "num(1).",
    "block(",
    "Solution 1:",
    "Row 1:",
    "(0-based)",
    "<svg",
    "</svg>",
    "/*",
    "*/",
  ],
];
const piece = fc.constantFrom(...PIECES);
const soup = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
const sample = fc.constantFrom(
  ...Object.values(ONE_BOARD),
  ...Object.values(TWO_BOARDS),
  ...Object.values(MORE_OF_ONE_BOARD),
  ...Object.values(MORE_OF_TWO_BOARDS),
  "AABB\nACCB\nDDCB\nDDDB\n\n.Q.x\n....\n....\n....",
);
const edit = fc.tuple(fc.nat(), fc.nat(3), fc.oneof(piece, fc.constant("")));
const damaged = fc.tuple(sample, fc.array(edit, { maxLength: 4 })).map(([text, edits]) =>
  edits.reduce((edited, [place, length, inserted]) => {
    const at = place % (edited.length + 1);
    return edited.slice(0, at) + inserted + edited.slice(at + length);
  }, text),
);
const someOptions = fc.record(
  {
    size: fc.nat(5),
    base: fc.constantFrom(0, 1),
    from: fc.constantFrom(...INPUT_FORMATS),
    xMeans: fc.constantFrom("queen", "blocked"),
  },
  { requiredKeys: [] },
);
const options = fc.oneof(fc.constant({}), someOptions);

function outcome(read) {
  try {
    return [...read()];
  } catch (error) {
    if (!(error instanceof QueensideError)) throw error;
    return error.message;
  }
}

test.each([
  ["bytes", fc.uint8Array()],
  ["characters", fc.string({ unit: "binary" })],
  ["jumbles of notation", soup],
  ["damaged boards", damaged],
])("any %s give sound boards or a typed error in plain words", (_, texts) => {
  const holds = (text, given) => {
    const result = outcome(() => parseBoards(text, given));
    expect(result.length).toBeGreaterThan(0);
    if (typeof result === "string") expect(result).not.toMatch(/\p{Cc}|undefined|NaN|\[object/u);
    else for (const { board } of result) flattenBoard(board);
    // Going on past a refusal must come to an end too.
    if (typeof result === "string")
      expect([...readEach(text, given)].length).toBeLessThan(text.length + 2);
  };
  fc.assert(fc.property(texts, options, holds), { numRuns: 500 });
});

test("it makes no difference where the chunks of a file end", () => {
  const encoded = fc.constantFrom("utf8", "utf16le");
  fc.assert(
    fc.property(sample, encoded, fc.integer({ min: 1, max: 9 }), (text, encoding, size) => {
      const bytes = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      );
      expect([...readEach(chunks, {})]).toEqual([...parseBoards(text)]);
    }),
  );
});

const N = 60_003;
const COLUMNS = Array.from({ length: N }, (_, row) => (2 * row) % N);
const withEntry = (row, entry) => COLUMNS.with(row, entry);

test.each([
  ["JSON", (list) => `{"n":${N},"status":"solved","columns":[${list}],"seed":1}\n`],
  ["a list with spaces", (list) => `Solution 1: (${list.join(", ")})`],
  ["a bare list", (list) => list.join(" ")],
  ["a bare list with a label", (list) => `Title\r\nColumns: ${list.join(",")}\r\n`],
  ["a list with an entry to a line", (list) => JSON.stringify(list, null, 1)],
])("a long run of numbers in %s is read exactly, or its fault found", (_, write) => {
  const read = (list) => formatBoard(parseBoard(write(list)), "list").slice(1, -1);
  for (const list of [COLUMNS, withEntry(10, -1), withEntry(N - 9, -1), withEntry(N - 1, -1)]) {
    expect(read(list) === list.join()).toBe(true);
  }
  for (const row of [N - 9, N - 1]) {
    expect(() => read(withEntry(row, "7.5"))).toThrow('"7.5" is not');
    expect(() => read(withEntry(row, 2 ** 32 + 1))).toThrow('"4294967297" is not');
  }
});
