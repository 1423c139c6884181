// The program of a process that makes one run of a user's files. It is bundled into text.
import { writeSync } from "node:fs";
import Module, { createRequire, register } from "node:module";
import { pathToFileURL } from "node:url";
import { serialize } from "node:v8";
import { Worker } from "node:worker_threads";
import { installProbe } from "../probe/install.js";
import { Exit } from "../probe/probe.js";
import type { Report } from "../probe/protocol.js";
import { type ProcessFile, type ProcessTask, REPORT_DESCRIPTOR } from "./process-task.js";

/** A program that has made its calls and then only waits, on a timer or a socket, is taken as over. */
const IDLE_MS = 1000;

/** Loader hooks run on a thread of their own, from a module of their own. */
const MODULE_HOOKS = `
let files;
export const initialize = (data) => void (files = new Map(data));
export const resolve = (specifier, context, next) =>
  next(files.get(context.parentURL)?.imports[specifier] ?? specifier, context);
export function load(url, context, next) {
  const file = files.get(url);
  if (!file) return next(url, context);
  return { shortCircuit: true, ...(file.isModule ? { format: "module", source: file.text } : { format: "commonjs" }) };
}`;

/** Ends this process if the profiler dies, even while the program loops. */
const ORPHAN_GUARD = `
const parent = require("node:worker_threads").workerData;
setInterval(() => {
  try {
    if (process.ppid === parent) return process.kill(parent, 0);
  } catch {}
  process.kill(process.pid, "SIGKILL");
}, 500);`;

export function runTask({ plan, files, args, parent }: ProcessTask): void {
  const [main] = files;
  const kill = process.kill.bind(process);
  new Worker(ORPHAN_GUARD, { eval: true, execArgv: [], workerData: parent }).unref();
  serveScripts(files);
  if (files.some(({ isModule }) => isModule)) {
    const data = files.map((file) => [pathToFileURL(file.path).href, file]);
    register(`data:text/javascript,${encodeURIComponent(MODULE_HOOKS)}`, { data });
  }

  const probe = installProbe(plan, {
    send,
    halt() {
      kill(process.pid, "SIGKILL");
      for (;;);
    },
  });
  process.argv = [process.execPath, main.path, ...args];
  process.execArgv = [];
  process.exit = () => {
    throw new Exit();
  };
  // Ctrl-C reaches this process too, and must not look like its crash. The profiler will end it.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("uncaughtException", (error) => probe.crash(error));
  process.on("unhandledRejection", (reason) => probe.crash(reason));
  process.on("exit", () => probe.finish());
  let callsBefore = -1;
  setInterval(() => {
    if (probe.calls > 0 && probe.calls === callsBefore) probe.finish();
    callsBefore = probe.calls;
  }, IDLE_MS).unref();

  // `node -e` made these global, and an ES module must not find them.
  for (const name of ["require", "module", "exports", "__filename", "__dirname"]) {
    Reflect.deleteProperty(globalThis, name);
  }
  if (main.isModule) import(pathToFileURL(main.path).href).catch((error) => probe.crash(error));
  else (Module as unknown as MainLoader)._load(main.path, null, true);
}

/** `Module.runMain` would go by package.json, and refuse a script in a folder of ES modules. */
interface MainLoader {
  _load(path: string, parent: null, isMain: true): void;
}

/** Has `require` take the rewritten text of these files, and never what is on the disk. */
function serveScripts(files: readonly ProcessFile[]): void {
  const { extensions } = createRequire(files[0].path);
  const loadAsUsual = extensions[".js"];
  for (const extension of [".js", ".cjs", ".ts", ".cts"]) {
    extensions[extension] = (module, path) => {
      const file = files.find((each) => each.path === path);
      if (!file) return loadAsUsual(module, path) as unknown;
      return (module as unknown as { _compile(text: string, path: string): unknown })._compile(
        file.text,
        path,
      );
    };
  }
}

/** The program never yields to the event loop, so a report must be written there and then. */
function send(report: Report): void {
  const line = Buffer.from(`${serialize(report).toString("base64")}\n`);
  for (let written = 0; written < line.length;)
    written += writeSync(REPORT_DESCRIPTOR, line, written);
}
