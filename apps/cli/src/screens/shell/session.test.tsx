import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseBoard } from "@queenside/core";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/run.js";
import { widthOf } from "../drawing/text.js";
import { KEYS, openApp, pasted } from "../testing/open-app.js";

const BOARD = { n: 5, queens: [[0, 1]], blocked: [[2, 2]] };
const boardOf = (app) => app.session.shell.position.board;

test("the size carries over from screen to screen", async () => {
  const app = await openApp();
  await app.press("n6\r", "\t\t");
  await app.shows("Solution 1 of 4");
  await app.press("\t", "+");
  await app.shows("Exactly 40 solutions");
});

test.each([
  ["abc", 'must be a whole number from 0 to 100,000, not "abc"'],
  ["-1", "must be a whole number"],
  ["8.5", "must be a whole number"],
  ["100001", "up to 100,000"],
])("the size %s is refused in place, and loses nothing", async (size, message) => {
  const app = await openApp({ board: BOARD });
  await app.press(`n${size}\r`);
  expect(app.words()).toContain(message);
  expect(app.words()).toContain(`> ${size}`);
  await app.press(KEYS.escape);
  expect(boardOf(app)).toEqual(BOARD);
});

test("a new size can be undone", async () => {
  const app = await openApp({ board: BOARD });
  await app.press("n1,000\r");
  expect(app.words()).toMatch(/n = 1,000 .* Press u to go back/);
  await app.press("u");
  expect(boardOf(app)).toEqual(BOARD);
});

test("a paste is a board, and never a run of keys", async () => {
  const app = await openApp();
  await app.press(pasted("queen(1,2)\rqueen(2,4)\rqueen(3,1)\rqueen(4,3)\r"));
  expect(app.words()).toContain("Read 1 board of size 4");
  await app.press(pasted("quite wrong"));
  expect(app.words()).toMatch(/x .*board/);
  expect(app.host.quit).not.toHaveBeenCalled();
  expect(boardOf(app)).toEqual(parseBoard("[1,3,0,2]"));
});

test("a text that can be read in two ways is asked about", async () => {
  const app = await openApp();
  await app.press("p[2,0,0,3]\r");
  expect(app.words()).toContain("Which number do rows and columns count from?");
  await app.press("1");
  expect(boardOf(app).queens).toEqual([
    [0, 1],
    [3, 2],
  ]);
});

test("a file of several boards opens at the first, and turns to the others", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "two boards.txt"), "\uFEFF[1,3,0,2]\r\n[2,0,3,1]\r\n");
  const app = await openApp();
  await app.press(`o${folder}/tw\t\r`);
  await app.shows("board 1 of 2");
  await app.press("]");
  expect(boardOf(app)).toEqual(parseBoard("[2,0,3,1]"));
  await app.press("]");
  expect(app.words()).toContain("only 2 boards");
});

test("a bad file is reported in place, as plain text, and loses nothing", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "bad"), ".Q..\n...Q\nQ.\x1b[2J\n..Q.\n");
  mkdirSync(join(folder, "folder"));
  writeFileSync(join(folder, "huge"), "");
  truncateSync(join(folder, "huge"), 2 ** 26);
  execFileSync("mkfifo", [join(folder, "pipe")]);
  const app = await openApp({ board: BOARD });
  const reasons = {
    bad: "Line",
    folder: "is a folder",
    missing: "no such file",
    huge: "up to 32 MB",
    pipe: "not an ordinary file",
  };
  for (const [name, reason] of Object.entries(reasons)) {
    await app.press(`o${join(folder, name)}\r`);
    await app.shows(new RegExp(`Open a board .* x .*${reason.replaceAll(" ", " (.* )?")}`));
    await app.press(KEYS.escape);
  }
  expect(app.ink.frames.join("")).not.toContain("\x1b[2J");
  expect(boardOf(app)).toEqual(BOARD);
});

test.each(["txt", "json", "svg"])("a board saved as .%s reads back", async (ending) => {
  const file = join(scratchFolder(), `board.${ending}`);
  const app = await openApp({ board: BOARD });
  await app.press(`w${file}\r`);
  expect(app.words()).toContain("Saved");
  expect(parseBoard(readFileSync(file))).toEqual(BOARD);
});

test("saving replaces a file only after a yes", async () => {
  const folder = scratchFolder();
  const file = join(folder, "old.txt");
  writeFileSync(file, "[1,3,0,2]");
  const app = await openApp({ board: BOARD });
  await app.press(`w${file}\r`, KEYS.enter);
  expect(app.words()).toContain("Replace the file?");
  await app.press("n", KEYS.enter, KEYS.escape);
  expect(readFileSync(file, "utf8")).toBe("[1,3,0,2]");
  await app.press(`w${file}\r`, "y");
  expect(parseBoard(readFileSync(file))).toEqual(BOARD);
  expect(readdirSync(folder)).toEqual(["old.txt"]);
});

test.each([
  ["missing/board.txt", "no such folder"],
  ["board.fen", "blocked squares"],
  [".", "it is a folder"],
])("saving to %s fails with the reason, and writes nothing", async (name, reason) => {
  const folder = scratchFolder();
  const app = await openApp({ board: BOARD });
  await app.press(`w${join(folder, name)}\r`);
  expect(app.words()).toContain(reason);
  expect(readdirSync(folder)).toEqual([]);
});

test("a window that is too small says so, and ignores keys until it grows", async () => {
  const app = await openApp({ width: 60, height: 20 });
  await app.press("+");
  expect(app.words()).toContain("The window is too small. It is 60 x 20");
  app.session.resize({ width: 80, height: 24 });
  await app.shows(/1 Watch.* n = 8 /);
});

test("q is a letter in a dialog, where Ctrl-C still quits", async () => {
  const app = await openApp();
  await app.press("oq");
  expect(app.host.quit).not.toHaveBeenCalled();
  await app.press(KEYS.ctrlC);
  expect(app.host.quit).toHaveBeenCalledWith(true);
});

test("no key has two meanings, and the footer and the help are never cut short", async () => {
  const app = await openApp({ board: 4 });
  for (const keys of ["1", "2", "3", "4", "5", "l", "l", "l", "l", "6"]) {
    await app.press(keys);
    const bindings = () => [...app.session.screen.bindings(), ...app.session.bindings()];
    const bound = bindings().flatMap(({ actions }) => Object.keys(actions));
    expect(bound).toEqual([...new Set(bound)]);
    await app.eventually(() => {
      const footer = app.text().split("\n").slice(-2).join(" ");
      for (const { label } of bindings()) expect(footer).toContain(label?.trim() ?? "");
    });
    await app.press("?");
    await app.eventually(() => {
      for (const { help } of bindings()) expect(app.words()).toContain(help);
    });
    await app.press(KEYS.escape);
  }
});

test.each([
  [0, { colours: 256, ascii: false }, 80, 24],
  [1, { colours: 256, ascii: true }, 76, 22],
  [2, { colours: 16, ascii: false }, 100, 45],
  [30, { colours: 0, ascii: true }, 100, 36],
  [1001, { colours: 0, ascii: false }, 76, 22],
  [100_000, { colours: 256, ascii: true }, 80, 24],
])("n = %d with %j fills %d x %d on every screen", async (board, look, width, height) => {
  const app = await openApp({ board, look, width, height });
  for (const keys of ["ll", "2 i", "u3", "s", "m", "4", "5jj", "l", "l", "l", "l", "?"]) {
    await app.press(keys);
    const lines = app.text().split("\n");
    expect(lines).toHaveLength(height);
    expect(lines.slice(2, -2).map(widthOf)).toEqual(Array(height - 4).fill(width));
    expect(app.text()).not.toMatch(/undefined|NaN|Infinity/);
    if (look.ascii) expect(app.text()).toMatch(/^[\n -~]*$/);
    // eslint-disable-next-line no-control-regex
    if (look.colours === 0) expect(app.ink.lastFrame()).not.toMatch(/\x1b\[[349]\d/);
  }
});
