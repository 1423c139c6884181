import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as core from "@queenside/core";
import { expect, test } from "vitest";
import { ROOT, succeed } from "../outside.js";
import { DOCS, PAGES, readPage } from "./pages.js";

function anchorsOf(page) {
  return [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** Every command with its flags, as the help shows them: `count --threads <count> …`. */
function commandLines(path = []) {
  const help = succeed(ROOT, ["node", "apps/cli/dist/queenside.js", ...path, "--help"]);
  const flags = [...help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
  // Under any heading but these, a line that starts with a word is a command.
  const listed = help.split("\n\n").filter((part) => /^(?!Arguments|Examples).*:\n/.test(part));
  const commands = [...listed.join("\n").matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  return [
    { name: path.join(" "), flags: flags.filter((flag) => flag !== "--help") },
    ...commands.filter((name) => name !== "help").flatMap((name) => commandLines([...path, name])),
  ];
}

test("every link between pages leads somewhere", () => {
  const broken = PAGES.flatMap((page) =>
    [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  expect(DOCS.filter((page) => !readPage("README.md").includes(`(${page})`))).toEqual([]);
});

test("the library's page names every export", () => {
  const page = readPage("docs/library.md");
  expect(Object.keys(core).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

test("the commands and flags are the promised ones, and their page names them all", async () => {
  const commands = commandLines();
  const report = commands.map(({ name, flags }) =>
    ["queenside", name, ...flags].filter(Boolean).join(" "),
  );
  await expect(`${report.join("\n")}\n`).toMatchFileSnapshot(join(ROOT, "apps/cli/cli.api.txt"));
  const page = readPage("docs/commands.md");
  const names = commands.flatMap(({ name, flags }) => [name, ...flags]);
  expect(names.filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
