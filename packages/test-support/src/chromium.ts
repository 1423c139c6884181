import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { findProgram, installDebianPackage } from "./programs.js";

export type { Browser, Page } from "playwright-core";

export const CHROMIUM_ADVICE =
  "Chromium was not found and could not be installed. Put `chromium` on the PATH, or set CHROMIUM_PATH.";

/** The headless shell runs the tests in two thirds of the time. */
const DEBIAN_NAMES = ["chromium-headless-shell", "chromium"];
const NAMES = [...DEBIAN_NAMES, "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Chromium's path, after installing it if need be: Debian's when root, otherwise Playwright's. */
export function ensureChromium(): string | undefined {
  const found = findChromium();
  if (found) return found;
  if (!DEBIAN_NAMES.some((name) => installDebianPackage(name))) installPlaywrightsChromium();
  return findChromium();
}

/** Starts a headless Chromium, or throws with advice. The caller closes it. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = ensureChromium();
  if (!executablePath) throw new Error(CHROMIUM_ADVICE);
  return chromium.launch({ executablePath });
}

function findChromium(): string | undefined {
  const playwrights = chromium.executablePath();
  return (
    process.env.CHROMIUM_PATH ||
    (findProgram(...NAMES) ?? (existsSync(playwrights) ? playwrights : undefined))
  );
}

function installPlaywrightsChromium(): void {
  const folder = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  spawnSync(process.execPath, [join(folder, "cli.js"), "install", "--no-shell", "chromium"], {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
