import { beforeAll, expect, test } from "vitest";
import { testInstalledCommand } from "../installed-command.js";
import { installInEmptyProject, outsideFolder, pack, succeed, writeFiles } from "../outside.js";

const project = outsideFolder();

beforeAll(() => {
  const folders = ["packages/core", "packages/profile", "packages/cluster", "apps/cli"];
  installInEmptyProject(project, ...folders.map((folder) => pack(folder, project)));
});

testInstalledCommand(project);

test("the cluster package loads with the dependencies that it lists", () => {
  const program = `console.log(typeof (await import("@queenside/cluster")).coordinate)`;
  expect(succeed(project, ["node", "--input-type=module", "-e", program])).toBe("function\n");
});

test("the profile package finds its grammars and guests", () => {
  writeFiles(project, { "halves.py": "def f(n):\n    return n and f(n - 1) + f(n - 1)\n" });
  const program = `const { profile } = await import("@queenside/profile");
    console.log(Number((await profile("halves.py", { size: 5 })).nodes.estimate));`;
  expect(succeed(project, ["node", "--input-type=module", "-e", program])).toBe("63\n");
});
