import { expect, test } from "vitest";
import { showCountProgress } from "./progress.js";

function notesFor(...reports) {
  const notes = [];
  const show = showCountProgress({ note: (note) => notes.push(note), update() {} }, true);
  for (const [elapsedMs, remainingMs] of reports) show({ fraction: 0, elapsedMs, remainingMs });
  return notes;
}

test.each([
  [3_600_000, /about 60 min.*--checkpoint/],
  [1e20, /years.*queenside estimate/],
  [Infinity, /longer than anyone can wait.*queenside estimate/],
  [undefined, /cannot be told.*queenside estimate/],
])("with %s ms left, a count says so once", (remainingMs, words) => {
  expect(notesFor([11_000, remainingMs], [12_000, remainingMs])).toEqual([
    expect.stringMatching(words),
  ]);
});

test("a short count and a passing guess are not announced", () => {
  expect(notesFor([500, 1e9], [3000, 5000], [4000, undefined], [4100, 1e6], [5000, 3000])).toEqual(
    [],
  );
});
