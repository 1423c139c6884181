// The profiler ships source in other languages, which gets each one's usual checks.
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { ensureToolchain } from "@queenside/test-support/toolchains";
import { expect, test } from "vitest";
import { ROOT, outsideFolder, succeed } from "../outside.js";

const scratch = outsideFolder();

function guestOf(language, ending) {
  const folder = join(ROOT, "packages/profile/src/languages", language, "guest");
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  expect(names).not.toEqual([]);
  return names.map((name) => join(folder, name));
}

test("Ruff finds nothing in the Python guest, and no missing annotation", () => {
  const ruff = new Workspace(
    { lint: { select: ["E4", "E7", "E9", "F", "B", "ANN"], ignore: ["ANN401"] } },
    0,
  );
  for (const file of guestOf("python", ".py")) {
    const found = ruff.check(readFileSync(file, "utf8"));
    expect(found.map((each) => `${file}:${each.start_location.row} ${each.message}`)).toEqual([]);
  }
});

test("Pyright accepts the Python guest", () => {
  const files = guestOf("python", ".py");
  const pyright = join(ROOT, "packages/acceptance/node_modules/pyright/index.js");
  expect(succeed(dirname(files[0]), ["node", pyright, ...files])).toContain("0 errors");
});

test.runIf(ensureToolchain("java"))("javac has no warning for the Java guest", () => {
  const command = [
    "javac",
    "-Xlint:all,-serial",
    "-Werror",
    "-d",
    scratch,
    ...guestOf("java", ".java"),
  ];
  expect(succeed(scratch, command)).toBe("");
});

test.runIf(ensureToolchain("c"))("the compiler has no warning for the C guest", () => {
  const command = ["cc", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", ...guestOf("cpp", ".c")];
  expect(succeed(scratch, command)).toBe("");
});
