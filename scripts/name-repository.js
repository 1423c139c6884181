// Trusted publishing refuses a package whose `repository` is not the one that the workflow runs in.
// Filling it in at release time keeps it true in a fork, or after a move.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.js";

const PUBLISHED = ["packages/core", "packages/profile", "packages/cluster", "apps/cli"];
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;

for (const directory of GITHUB_REPOSITORY ? PUBLISHED : []) {
  const path = join(root, directory, "package.json");
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;
  manifest.repository = { type: "git", url, directory };
  writeFileSync(path, `${JSON.stringify(manifest, undefined, 2)}\n`);
}
