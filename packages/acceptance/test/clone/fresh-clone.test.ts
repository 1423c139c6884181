// The tests of this file run in order, on one clone of the last commit.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import {
  ROOT,
  USERS_ENV,
  installInEmptyProject,
  outsideFolder,
  succeed,
  writeFiles,
} from "../outside.js";
import { startRegistry } from "./registry.js";

const ONE_HOUR = 3_600_000;
const PUBLISHED = ["packages/core", "packages/profile", "packages/cluster", "apps/cli"];

const folder = outsideFolder();
const clone = join(folder, "queenside");
const withoutPnpm = { ...USERS_ENV, PATH: join(folder, "bin") + delimiter + USERS_ENV.PATH };
const manifestOf = (path) => JSON.parse(readFileSync(join(clone, path, "package.json"), "utf8"));

beforeAll(() => {
  succeed(folder, ["git", "clone", "--quiet", ROOT, clone]);
  writeFiles(folder, { "bin/pnpm": "#!/bin/sh\necho 'pnpm is not installed' >&2\nexit 127\n" });
  chmodSync(join(folder, "bin/pnpm"), 0o755);
});

test("npm start sets itself up, and the second time skips that", () => {
  const start = ["npm", "start", "--silent", "--", "count", "18"];
  expect(succeed(clone, start, withoutPnpm)).toBe("666090624\n");
  const again = spawnSync("npm", start.slice(1), {
    cwd: clone,
    env: withoutPnpm,
    encoding: "utf8",
  });
  expect(again).toMatchObject({ status: 0, stdout: "666090624\n", stderr: "" });
});

test(
  "npm test passes, is cached the second time, and leaves git clean",
  { timeout: ONE_HOUR },
  () => {
    succeed(clone, ["npm", "test"], withoutPnpm);
    expect(succeed(clone, ["npm", "test"], withoutPnpm)).toContain("FULL TURBO");
    expect(succeed(clone, ["git", "status", "--porcelain"])).toBe("");
  },
);

test("a release goes to a registry, from which each package installs and runs", async () => {
  const registry = await startRegistry(join(folder, "registry"));
  onTestFinished(registry.stop);
  writeFiles(clone, { ".changeset/trial.md": `---\n"@queenside/core": patch\n---\n\nA trial.\n` });
  const before = manifestOf("packages/core").version;
  const pnpm = (env, ...args) =>
    succeed(clone, ["npx", "--yes", manifestOf(".").packageManager, ...args], env);
  pnpm(USERS_ENV, "changeset", "version");
  const { version } = manifestOf("packages/core");
  expect(version).not.toBe(before);
  expect(readFileSync(join(clone, "packages/core/CHANGELOG.md"), "utf8")).toContain("A trial.");

  // The release script, less its tests.
  const steps = manifestOf(".").scripts.release.replace("npm test && npm run test:slow && ", "");
  const workflow = {
    CI: "true",
    GITHUB_SERVER_URL: "https://example.com",
    GITHUB_REPOSITORY: "an/owner",
  };
  writeFiles(clone, { ".npmrc": registry.npmrc });
  const publish = `npm_config_registry=${registry.url}; export npm_config_registry; ${steps} --no-git-tag`;
  pnpm({ ...USERS_ENV, ...workflow }, "exec", "sh", "-c", publish);
  expect(registry.packages()).toEqual(["cli", "cluster", "core", "profile"]);

  const project = join(folder, "user");
  writeFiles(project, { ".npmrc": registry.npmrc });
  installInEmptyProject(project, ...PUBLISHED.map((path) => manifestOf(path).name));
  for (const directory of PUBLISHED) {
    const path = join(project, "node_modules", manifestOf(directory).name, "package.json");
    expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({
      version,
      repository: { url: "git+https://example.com/an/owner.git", directory },
    });
  }
  const program = `import { count } from "@queenside/core";
    import { coordinate } from "@queenside/cluster";
    console.log(await count(15), typeof coordinate);`;
  expect(succeed(project, ["node", "--input-type=module", "-e", program])).toBe(
    "2279184n function\n",
  );
  expect(succeed(project, ["node_modules/.bin/queenside", "count", "15"])).toBe("2279184\n");
});
