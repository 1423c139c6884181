import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { onTestFinished } from "vitest";
import { guestSource } from "../languages/all.js";
import { Program } from "../program.js";

/** A loaded machine must not look like an endless loop. */
export const PATIENT = { seed: 1, patienceMs: 60_000 };

const AS_IN_A_BROWSER = `
const { parentPort } = require("node:worker_threads");
globalThis.postMessage = (message) => parentPort.postMessage(message);
globalThis.addEventListener = (type, listener) =>
  type === "message" && parentPort.on(type, (data) => listener({ data }));
`;

/** Opens JavaScript with the page's guest, in a thread, which starts faster than a process. */
export async function openPasted(text, options = {}) {
  const host = {
    async start(build, onMessage) {
      const worker = new Worker(AS_IN_A_BROWSER + (await guestSource("javascript")), {
        eval: true,
        execArgv: [],
      });
      worker.on("message", onMessage).postMessage(build);
      return { send: (plan) => worker.postMessage(plan), stop: () => void worker.terminate() };
    },
  };
  const program = await Program.open(
    host,
    { name: "program.js", text },
    { ...PATIENT, ...options },
  );
  onTestFinished(() => program.close());
  return program;
}

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), "utf8");

/** Writes files to a folder that goes when the test ends, and gives the path of the first. */
export function saved(files) {
  const folder = mkdtempSync(join(tmpdir(), "profile-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return join(folder, Object.keys(files)[0]);
}
