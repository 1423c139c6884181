// Runs a user's program in a worker inside a sandboxed frame. The frame's origin is opaque, which keeps
// the worker from the page and its storage, and the worker inherits the frame's policy, which keeps
// it from the network. The browser enforces both, with no help from the host.
import { type Host, WORKER_SOURCE } from "@queenside/core/profile-worker";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The frame runs only this. Each message brings a task and a port, and a word on the port ends it. */
const RELAY = `
onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  const address = URL.createObjectURL(new Blob([data.source], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = (report) => port.postMessage(report.data);
  worker.onerror = (error) =>
    port.postMessage({ type: "failed", failure: { cause: "crashed", text: error.message ?? "its worker could not start" } });
  port.onmessage = () => {
    worker.terminate();
    URL.revokeObjectURL(address);
  };
  worker.postMessage(data.task);
};`;

let frameWindow: Promise<Window> | undefined;

function openFrame(): Promise<Window> {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.title = "Where your code runs";
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;
  return new Promise((resolve) => {
    frame.onload = () => resolve(frame.contentWindow!);
    document.body.append(frame);
  });
}

export const sandbox: Host = (task, onReport) => {
  const { port1: port, port2: farEnd } = new MessageChannel();
  port.onmessage = ({ data }: MessageEvent<Parameters<typeof onReport>[0]>) => onReport(data);
  void (frameWindow ??= openFrame()).then((frame) =>
    frame.postMessage({ source: WORKER_SOURCE, task }, "*", [farEnd]),
  );
  return () => {
    port.onmessage = null;
    port.postMessage("stop");
  };
};
