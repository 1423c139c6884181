// Python, as Pyodide in a confined worker. That has no network, so the page fetches its files for it.
import { info } from "pyodide/pyodide-lock.json";
import interpreter from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import library from "pyodide/python_stdlib.zip?url";
import { startConfined } from "./frame.js";

/** A host that compresses them does not say how large they are. */
const BYTES_IN_ALL = 13.4e6;

/** It takes the runtime once, and then any number of builds, each followed by its plans. */
const WORKER = `
const moduleOf = (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
let python, guest;

async function start({ files: [loader, interpreter, wasm, library], info, source }) {
  // Pyodide takes only a module worker, and a frame without an origin can start only a classic one.
  self.importScripts = undefined;
  // A program that kills the interpreter is told so on the page, and is no fault of Pyodide's.
  console.error = () => {};
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? wasm : library, { headers: { "Content-Type": "application/wasm" } });
  python = await (await moduleOf(loader)).loadPyodide({
    indexURL: "file:///",
    lockFileContents: { info, packages: {} },
    createPyodideModule: (await moduleOf(interpreter)).default,
    stderr() {},
  });
  python.runPython(source);
  python.runPython("import sys; _modules = [(vars(each), dict(vars(each))) for each in sys.modules.values() if type(each) is type(sys)]");
  postMessage("ready");
}

onmessage = async ({ data }) => {
  try {
    if (!python) await start(data);
    else if (data.mode) guest.run(JSON.stringify(data));
    else {
      // What one program did to the built-in modules must not count against the next.
      python.runPython("for names, saved in _modules: names.update(saved)");
      guest = python.globals.get("Guest")(JSON.stringify(data), (json) => postMessage(JSON.parse(json)));
    }
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};`;

let files: Promise<ArrayBuffer[]> | undefined;

function fetchFiles(onProgress: (share: number) => void): Promise<ArrayBuffer[]> {
  let bytes = 0;
  return Promise.all(
    [loader, interpreter, wasm, library].map(async (address) => {
      const reply = await fetch(address);
      if (!reply.ok) throw new Error(reply.statusText);
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, next): void {
          onProgress(Math.min(1, (bytes += chunk.length) / BYTES_IN_ALL));
          next.enqueue(chunk);
        },
      });
      return new Response(reply.body!.pipeThrough(counter)).arrayBuffer();
    }),
  );
}

/** Starts an interpreter that has run the guest's `source`. It takes seconds. */
export async function startPython(
  source: string,
  onProgress: (share: number) => void,
): Promise<MessagePort> {
  files ??= fetchFiles(onProgress).catch((cause: unknown) => {
    files = undefined;
    throw new Error("Python did not load. Check the connection, and try again.", { cause });
  });
  const runtime = { files: await files, info, source };
  onProgress(1);
  const port = await startConfined(WORKER);
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<"ready" | { crash: string }>) => {
      if (data === "ready") return resolve(port);
      port.postMessage("stop");
      reject(new Error(`Python could not start in this browser. ${data.crash}`));
    };
    port.postMessage(runtime);
  });
}
