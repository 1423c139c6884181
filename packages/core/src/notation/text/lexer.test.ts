import fc from "fast-check";
import { expect, test } from "vitest";
import { readEach } from "../parse-boards.js";
import { ParseError } from "../reading.js";
import { lex } from "./lines.js";
import { leavesOf } from "./tokens.js";

const tokensOf = (text) => [...lex(text.split("\n").map((line, at) => [at + 1, line]))];

test.each([
  ["Solution 3: b4, 12 ms (0.5)", "wncsnwg"],
  ["q[0] = 2; 1->3", "mlcnncn"],
  ["[1, None,\n 0] (1,2),(3,4) {a: 1}", "lpg"],
  ["12:30:01 8 x 8 .Q.. ? % 1 2", "ffmo"],
])("%j has the pattern %s", (text, pattern) => expect(tokensOf(text)[0].pattern).toBe(pattern));

test("any characters give tokens or a refusal, and no word or number goes missing", () => {
  const piece = fc.constantFrom(..."[](){},;:=>-|\"' \t\n\\.Q?\uFFFC♛", "12", "ab", "->", "int(");
  const pieces = fc.array(fc.oneof(piece, piece, fc.string({ unit: "binary" })), { maxLength: 30 });
  const holds = (all) => {
    const text = all.join("");
    const lines = tokensOf(`first ${text.replace(/\/\*|%\*/g, "")}\n\nlast`);
    const tokens = leavesOf(lines.flatMap(({ tokens }) => tokens));
    expect(tokens[0]?.text ?? lines[0].remark).toMatch(/^first/);
    // An open bracket takes the rest, and is then refused.
    expect(tokens.some(({ text, fault }) => fault ?? text === "last")).toBe(true);
  };
  fc.assert(fc.property(pieces, holds), { numRuns: 1500 });
});

// A pattern that backtracks would take minutes over these, and so run out of the test's time.
test.each([
  ..."[(\"'-.Q#/:a1 ",
  "1 ",
  "1,",
  "a1 ",
  "n = ",
  "(1,",
  "1:",
  "a:",
  "| ",
  "Q ",
  "a\n",
  "-\n",
  "1\n",
  "|\n",
])("a long run of %j comes to an end", (unit) => {
  for (const end of ["", "?"]) {
    const entries = [...readEach(unit.repeat(unit.endsWith("\n") ? 3_000 : 20_000) + end)];
    expect(entries.every((entry) => entry instanceof ParseError || entry.board)).toBe(true);
    expect(entries.length).toBeGreaterThan(0);
  }
});
