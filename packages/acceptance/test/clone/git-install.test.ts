import { pathToFileURL } from "node:url";
import { beforeAll } from "vitest";
import { testInstalledCommand } from "../installed-command.js";
import { ROOT, installInEmptyProject, outsideFolder } from "../outside.js";

const project = outsideFolder();

beforeAll(() => installInEmptyProject(project, `git+${pathToFileURL(ROOT)}`));

testInstalledCommand(project);
