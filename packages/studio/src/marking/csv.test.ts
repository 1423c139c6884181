import Papa from "papaparse";
import { expect, test } from "vitest";
import { marksAsCsv, unreadMark } from "./index.js";

const csvOf = (names) =>
  marksAsCsv(
    names.map((name) => unreadMark(name, 8, name)),
    "All",
  ).trim();

test("names and messages stay text in the CSV", () => {
  const names = ["=1+1", "+a", "-a", "@a", " =a\nb", 'a,"b"\nc', "\x1b[2Ja"];
  const { data } = Papa.parse(csvOf(names), { header: true });
  const expected = ["'=1+1", "'+a", "'-a", "'@a", "' =a\nb", 'a,"b"\nc', "\uFFFD[2Ja"];
  expect(data.map(({ file }) => file)).toEqual(expected);
  expect(data.map(({ error }) => error)).toEqual(expected);
});

test("a spreadsheet that splits at semicolons meets no formula", () => {
  expect(csvOf(["a;=1+1;.txt"])).toContain(`\n"a;=1+1;.txt",false,0,0,0,0,,"a;'=1+1;.txt",`);
});
