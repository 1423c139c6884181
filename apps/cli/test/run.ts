import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BUILT_COMMAND = fileURLToPath(new URL("../dist/queenside.js", import.meta.url));

/** Starts the built command. It is killed when the test ends, if it still runs. */
export function start(args, { input = "", nodeFlags = [], ...options } = {}) {
  const child = spawn(process.execPath, [...nodeFlags, BUILT_COMMAND, ...args], options);
  onTestFinished(() => void child.kill("SIGKILL"));
  const seen = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (seen.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (seen.stderr += text));
  child.stdin.on("error", () => {}).end(input);
  const ended = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve({ ...seen, status, signal })),
  );
  return { child, seen, ended };
}

/** Runs the built command to its end: `{ stdout, stderr, status, signal }`. */
export function run(args, options = {}) {
  return start(args, options).ended;
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "queenside-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
