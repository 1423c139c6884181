// Sets the workspace up on a machine that has only Node. These scripts run before anything is
// installed, so they are JavaScript with JSDoc types, and import no package.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { complaintAboutNode } from "../apps/cli/src/node-version.js";

export const root = fileURLToPath(new URL("..", import.meta.url));

const STANDARD_ERROR = 2;
const NOT_SOURCE = new Set(["node_modules", "dist", "generated", ".turbo", "test-results"]);
const INSTALL_INPUTS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
const BUILD_INPUTS = [...INSTALL_INPUTS, "turbo.json", "tsconfig.base.json", "packages", "apps"];

/**
 * Runs the pinned pnpm, and ends this process if it fails.
 * @param {string[]} args
 * @param {{ toStandardError?: boolean }} [options] keeps set-up out of the user's pipes
 * @returns {void}
 */
export function pnpm(args, { toStandardError = false } = {}) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  // `npm run -s` and `npm install -g` pass their flags down, where they would hide or move things.
  // `pnpm run` passes settings that npx warns of.
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^npm_config_(loglevel|global|prefix|omit|dry_run)$/i.test(name) &&
      !/^npm_config_(reporter|verify_deps_before_run|npm_globalconfig|_jsr_registry)$/i.test(name),
  );
  const { status, error } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env: {
      ...Object.fromEntries(inherited),
      TURBO_TELEMETRY_DISABLED: "1",
      QUEENSIDE_SETTING_UP: "1",
    },
    stdio: toStandardError ? ["ignore", STANDARD_ERROR, STANDARD_ERROR] : "inherit",
    shell: process.platform === "win32",
  });
  if (status === 0) return;
  if (error) console.error(`Could not run npx: ${error.message}`);
  process.exit(status ?? 1);
}

/** @returns {void} */
export function install() {
  const { engines } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const complaint = complaintAboutNode(engines.node);
  if (complaint) {
    console.error(complaint);
    process.exit(2);
  }
  unlessUpToDate("install", INSTALL_INPUTS, () => {
    console.error("Installing dependencies…");
    const flags = ["--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false"];
    pnpm(["install", ...flags, "--reporter=append-only"], { toStandardError: true });
  });
}

/**
 * Installs and builds one app.
 * @param {"cli" | "web"} app
 * @returns {void}
 */
export function build(app) {
  install();
  unlessUpToDate(`build-${app}`, [...BUILD_INPUTS, `apps/${app}/dist`], () => {
    console.error("Building…");
    const flags = [`--filter=@queenside/${app}`, "--output-logs=errors-only"];
    pnpm(["exec", "turbo", "run", "build", ...flags], { toStandardError: true });
  });
}

/**
 * Going through npx and turbo takes seconds even when nothing changed, so a stamp skips them.
 * @param {string} step
 * @param {string[]} watched files and folders, from the root
 * @param {() => void} run
 * @returns {void}
 */
function unlessUpToDate(step, watched, run) {
  const stamp = join(root, "node_modules", `.queenside-${step}`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(watched)) return;
  run();
  writeFileSync(stamp, fingerprint(watched));
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
    else for (const name of readdirSync(path)) if (!NOT_SOURCE.has(name)) add(join(path, name));
  };
  for (const path of paths) add(join(root, path));
  return hash.digest("hex");
}
