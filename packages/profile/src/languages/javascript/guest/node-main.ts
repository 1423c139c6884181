// Serves plans in a process of its own. Plans are read with blocking calls, so that an empty event
// loop means that the program has ended.
import { Console } from "node:console";
import fs from "node:fs";
import { createRequire } from "node:module";
import { Readable, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { MESSAGE_MARK, type Plan } from "../../../run/protocol.js";
import type { Probe } from "./probe.js";
import { Runner, type Surroundings } from "./runner.js";

const [programFile, originalFile] = process.argv.slice(2);
const home = process.cwd();
const requirePackage = createRequire(originalFile);

const runner = new Runner(fs.readFileSync(programFile, "utf8"), {
  clock() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  send: (message) => fs.writeFileSync(1, `${MESSAGE_MARK}${JSON.stringify(message)}\n`),
  idle: () => new Promise((resolve) => process.once("beforeExit", () => setImmediate(resolve))),
  surroundings,
});

function surroundings(probe: Probe): Surroundings {
  const { args, input } = probe.plan;
  const print = (text: unknown): boolean => (probe.print(String(text)), true);
  const stdout = Object.assign(new Writable(), { write: print });
  const stderr = Object.assign(new Writable(), { write: () => true });
  const own = {
    argv: [process.execPath, `${home}/${originalFile.replace(/^.*[/\\]/, "")}`, ...args],
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout,
    stderr,
    exit: () => probe.stop("finished"),
  };
  const ownProcess = Object.create(process, Object.getOwnPropertyDescriptors(own)) as object;
  const ownFs = {
    ...fs,
    readFileSync(path: fs.PathOrFileDescriptor, options?: BufferEncoding) {
      if (path !== 0 && path !== "/dev/stdin" && path !== undefined)
        return fs.readFileSync(path, options);
      return options ? input : Buffer.from(input);
    },
    writeSync: (file: number, text: string) =>
      file === 1 ? print(text) : fs.writeSync(file, text),
  };
  // `parseArgs` reads the real one.
  process.argv = own.argv;
  const inspectOptions = { depth: 6, maxArrayLength: null };
  return {
    console: new Console({ stdout, stderr, ignoreErrors: false, colorMode: false, inspectOptions }),
    process: ownProcess,
    require: (specifier): unknown =>
      ({ fs: ownFs, process: ownProcess })[specifier.replace(/^node:/, "")] ??
      requirePackage(specifier),
    folder: { path: home, url: `${pathToFileURL(home).href}/` },
  };
}

function readPlan(): Plan | undefined {
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== 0x0a) {
    const chunk = Buffer.allocUnsafe(2 ** 16);
    const length = fs.readSync(0, chunk);
    if (length === 0) return undefined;
    chunks.push(chunk.subarray(0, length));
  }
  return JSON.parse(Buffer.concat(chunks).toString()) as Plan;
}

async function serve(): Promise<void> {
  for (let plan = readPlan(); plan; plan = readPlan()) await runner.run(plan);
  process.exit();
}

process.on("uncaughtException", (error) => runner.fail(error));
process.on("unhandledRejection", (error) => runner.fail(error));
void serve();
