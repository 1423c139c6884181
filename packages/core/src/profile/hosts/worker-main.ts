// The program of a browser's worker that makes one run of a script. It is bundled into text.
import { installProbe, silenceConsole } from "../probe/install.js";
import { Exit } from "../probe/probe.js";
import type { Task } from "../types.js";

/** Workers never say that they have nothing left to do, so a script's timers get this long. */
const LAST_TIMERS_MS = 30;

let send = postMessage.bind(globalThis) as (message: unknown) => void;

onmessage = async ({ data: { plan, files } }: MessageEvent<Task>): Promise<void> => {
  const probe = installProbe(plan, {
    send: (report) => send(report),
    // The page ends this worker too, but a browser lets a busy one run on for seconds.
    halt() {
      send = () => {};
      throw new Exit();
    },
  });
  const end = (error: unknown): void => {
    try {
      probe.crash(error);
    } catch {
      close();
    }
  };
  silenceConsole(probe);
  addEventListener("error", (event) => (event.preventDefault(), end(event.error)));
  addEventListener("unhandledrejection", (event) => (event.preventDefault(), end(event.reason)));

  const [{ name, text }] = files;
  const module = { exports: {} };
  const require = (specifier: string): never => {
    throw new Error(`A program in a page cannot import "${specifier}". The command can.`);
  };
  const process = {
    argv: ["node", name],
    env: {},
    stdout: { write: (chunk: unknown) => probe.print?.([String(chunk).replace(/\n$/, "")]) },
    exit(): never {
      throw new Exit();
    },
  };
  try {
    Object.assign(globalThis, { module, exports: module.exports, process, postMessage: undefined });
    Object.assign(globalThis, { require: Object.assign(require, { main: module }) });
    const script = `(async function () {${text}\n})\n//# sourceURL=${name}`;
    await ((0, eval)(script) as () => Promise<void>)();
  } catch (error) {
    end(error);
  }
  setTimeout(() => end(new Exit()), LAST_TIMERS_MS);
};
