import { beforeAll, expect, test } from "vitest";
import { testInstalledCommand } from "../installed-command.js";
import { installInEmptyProject, outsideFolder, pack, succeed } from "../outside.js";

const project = outsideFolder();

beforeAll(() => {
  const folders = ["packages/core", "packages/cluster", "apps/cli"];
  installInEmptyProject(project, ...folders.map((folder) => pack(folder, project)));
});

testInstalledCommand(project);

test("the cluster package loads with the dependencies that it lists", () => {
  const program = `console.log(typeof (await import("@queenside/cluster")).coordinate)`;
  expect(succeed(project, ["node", "--input-type=module", "-e", program])).toBe("function\n");
});
