// The tests of this file run in order, on one clone of the last commit.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT, USERS_ENV, outsideFolder, succeed, writeFiles } from "../outside.js";

const ONE_HOUR = 3_600_000;
const PUBLISHED = ["packages/core", "packages/cluster", "apps/cli"];

const folder = outsideFolder();
const clone = join(folder, "queenside");
const withoutPnpm = { ...USERS_ENV, PATH: join(folder, "bin") + delimiter + USERS_ENV.PATH };
const manifestOf = (path) => JSON.parse(readFileSync(join(clone, path, "package.json"), "utf8"));
const pnpm = (...args) => succeed(clone, ["npx", "--yes", manifestOf(".").packageManager, ...args]);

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

test("a changeset gives the three packages one version, and a dry run publishes just those", () => {
  writeFiles(clone, { ".changeset/trial.md": `---\n"@queenside/core": patch\n---\n\nA trial.\n` });
  const before = manifestOf("packages/core").version;
  pnpm("changeset", "version");
  const { version } = manifestOf("packages/core");
  expect(version).not.toBe(before);
  expect(readFileSync(join(clone, "packages/core/CHANGELOG.md"), "utf8")).toContain("A trial.");

  const output = pnpm("--recursive", "publish", "--dry-run", "--force", "--no-git-checks");
  const published = [...output.matchAll(/^\+ (\S+)/gm)].map(([, name]) => name);
  expect(published.toSorted()).toEqual(
    PUBLISHED.map((path) => `${manifestOf(path).name}@${version}`).toSorted(),
  );
});
