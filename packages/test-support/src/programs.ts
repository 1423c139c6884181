import { spawnSync } from "node:child_process";
import which from "which";

const UPDATE_ATTEMPTS = 20;

/** The path of the first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Installs a Debian package if this process is root and has apt. Returns whether it did. */
export function installDebianPackage(name: string): boolean {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  console.error(`Installing Debian's ${name}…`);
  // Other test suites may be installing too. `install` can wait for their lock, but `update` cannot.
  for (let attempt = 0; attempt < UPDATE_ATTEMPTS; attempt++) {
    if (!/lock/i.test(aptGet("update") ?? "")) break;
    spawnSync("sleep", ["3"]);
  }
  const failure = aptGet("install", "--yes", "--no-install-recommends", name);
  if (failure !== undefined) console.error(failure);
  return failure === undefined;
}

/** Says why tests will be skipped. Under CI nothing may be skipped, so there it throws. */
export function reportMissing(advice: string): void {
  if (process.env.CI && process.env.CI !== "false") throw new Error(advice);
  console.error(`${advice} The tests that need it are skipped.`);
}

/** Returns the error output of a failure. */
function aptGet(...args: string[]): string | undefined {
  const { status, stderr } = spawnSync("apt-get", ["-o", "DPkg::Lock::Timeout=600", ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive", LC_ALL: "C" },
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  return status === 0 ? undefined : stderr;
}
