import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The environment of a user's shell: nothing that npm, pnpm, turbo or vitest added to it. */
export const USERS_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_|pnpm_|turbo_|vitest|queenside_|init_cwd$|node_path$|node_env$)/i.test(name) ||
        /^npm_config_(registry|cache|userconfig|.*proxy|ca.*)$/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules/.bin"))
    .join(delimiter),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  TURBO_TELEMETRY_DISABLED: "1",
};

/** A folder outside the checkout, which is removed after the file's tests. */
export function outsideFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "queenside-outside-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof text === "string" ? text : JSON.stringify(text));
  }
}

/** Runs a program to its own end and returns its output. Throws unless its status is 0. */
export function succeed(folder, [program, ...args], env = USERS_ENV) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 3_600_000,
  });
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(" ")} failed:\n${error ?? ""}${stdout}${stderr}`);
}

/** Packs a workspace package as a release does, and returns the tarball's path. */
export function pack(packageFolder, destination) {
  const command = ["pnpm", "pack", "--json", "--pack-destination", destination];
  return JSON.parse(succeed(join(ROOT, packageFolder), command, process.env)).filename;
}

/** Makes an empty project and installs packages into it with npm. */
export function installInEmptyProject(folder, ...packages) {
  writeFiles(folder, { "package.json": { private: true, type: "module" } });
  succeed(folder, ["npm", "install", "--prefer-offline", ...packages]);
}
