// Runs the manual's examples. A `console` block holds commands, each followed by its output, in
// which `...` stands for any text. A `ts` block is a module, in which a comment after a call of
// console.log gives what it prints. A block of a program that starts with a comment of its file's
// name, such as `# queens.py`, is saved for the commands.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { sharedTestOptions } from "../../../../vitest.base.js";
import { ROOT, USERS_ENV, outsideFolder, succeed, writeFiles } from "../outside.js";
import { PAGES, codeBlocks } from "./pages.js";

const scratch = outsideFolder();
const launcher = `#!/bin/sh\nexec node "${join(ROOT, "apps/cli/dist/queenside.js")}" "$@"\n`;
writeFiles(scratch, { "bin/queenside": launcher, "package.json": { type: "module" } });
chmodSync(join(scratch, "bin/queenside"), 0o755);
symlinkSync(join(ROOT, "packages/acceptance/node_modules"), join(scratch, "node_modules"));
const PATH = join(scratch, "bin") + delimiter + USERS_ENV.PATH;
const env = { ...USERS_ENV, ...sharedTestOptions.env, PATH };

function patternOf(lines) {
  const escape = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const line = (text) =>
    text === "..." ? "(?:.*\\n)*" : `${text.split("...").map(escape).join(".*")} *\\n`;
  return lines.map(line).join("");
}

function commandsIn(block) {
  return block
    .split(/^\$ /m)
    .slice(1)
    .map((part) => {
      const [command, ...output] = part.trimEnd().split("\n");
      return { command, output };
    });
}

const pagesWith = (language) => PAGES.filter((page) => codeBlocks(page, language).length > 0);
const folderOf = (page) => join(scratch, page.replaceAll("/", "-"));

test.each(pagesWith("console"))("the commands in %s print what it shows", (page) => {
  const options = { cwd: folderOf(page), env, encoding: "utf8" };
  mkdirSync(options.cwd, { recursive: true });
  for (const code of codeBlocks(page, "(?:js|python|java|c|cpp)")) {
    const name = /^(?:\/\/|#) (\S+\.\w+)\n/.exec(code)?.[1];
    if (name) writeFiles(options.cwd, { [name]: code });
  }
  for (const { command, output } of codeBlocks(page, "console").flatMap(commandsIn)) {
    const { stdout, stderr, status } = spawnSync("bash", ["-c", command], options);
    const context = `$ ${command}\n${stderr}`;
    const shown = stdout.trim() === "" ? "" : `${stdout.trimEnd()}\n`;
    expect.soft(shown, context).toMatch(new RegExp(`^${patternOf(output)}$`));
    // A definite no and an unfinished count are answers too.
    expect.soft(output.length > 0 ? [0, 1, 3] : [0, 3], context).toContain(status);
  }
});

describe("programs", () => {
  beforeAll(() => {
    for (const page of pagesWith("ts")) {
      const modules = codeBlocks(page, "ts").map((code, index) => [`example-${index}.ts`, code]);
      writeFiles(folderOf(page), Object.fromEntries(modules));
    }
    const compilerOptions = {
      module: "nodenext",
      strict: true,
      skipLibCheck: true,
      typeRoots: [join(ROOT, "node_modules/@types")],
      types: ["node"],
    };
    writeFiles(scratch, { "tsconfig.json": { compilerOptions } });
    succeed(scratch, ["node", join(ROOT, "node_modules/typescript-native/bin/tsc")]);
  });

  test.each(pagesWith("ts"))("in %s type-check, and print what it says", (page) => {
    codeBlocks(page, "ts").forEach((code, index) => {
      const said = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].flatMap(([, text]) => [
        text,
        "...",
      ]);
      const printed = succeed(folderOf(page), ["node", `example-${index}.js`], {
        ...env,
        NO_COLOR: "1",
      });
      expect.soft(printed, code).toMatch(new RegExp(`^${patternOf(["...", ...said])}$`));
    });
  });
});
