import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { vi } from "vitest";
import { run, scratchFolder, start } from "./run.js";

/** A scratch folder, with the command run in it and its files at hand. */
export function workFolder(env = {}) {
  const cwd = scratchFolder();
  const options = { cwd, env: { ...process.env, QUEENSIDE_REDIS_URL: "", ...env } };
  const path = (name) => join(cwd, name);
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), "latin1") : "");
  return {
    cwd,
    path,
    read,
    write: (name, text) => writeFileSync(path(name), text, "latin1"),
    /** The units on a checkpoint's whole lines, in order. */
    units: (name) =>
      [...read(name).matchAll(/^(\d+) \d+ [\da-f]{8}\r?\n/gm)].map(([, unit]) => +unit),
    run: (line) => run(line.split(" "), options),
    start: (line) => start(line.split(" "), options),
  };
}

export function until(condition) {
  return vi.waitUntil(condition, { timeout: 100_000, interval: 10 });
}

/** A checkpoint's text with one unit's sum raised, and its checksum repaired. */
export function withAlteredSum(text, unit, by) {
  const header = text.slice(0, text.indexOf("\n") - " 12345678".length);
  return text.replace(new RegExp(`^${unit} (\\d+) .*`, "m"), (_, sum) => {
    const record = `${unit} ${BigInt(sum) + by}`;
    return `${record} ${crc32(header + record)
      .toString(16)
      .padStart(8, "0")}`;
  });
}
