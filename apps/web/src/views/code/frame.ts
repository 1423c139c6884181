// Workers inside a sandboxed frame. The frame's origin is opaque, which keeps a worker from the page
// and its storage, and a worker inherits the frame's policy, which keeps it from the network. The
// browser enforces both, with no help from the host.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** The frame runs only this. Each message brings a worker's source, and a port to talk to it by. */
const RELAY = `
onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  const address = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = (event) => port.postMessage(event.data);
  worker.onerror = (error) => {
    error.preventDefault();
    port.postMessage({ crash: error.message ?? "its worker could not start" });
  };
  port.onmessage = (event) => {
    if (event.data !== "stop") return worker.postMessage(event.data);
    worker.terminate();
    URL.revokeObjectURL(address);
  };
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

/** Starts a worker, which `"stop"` on the port ends. An error in it comes as `{ crash }`. */
export async function startConfined(source: string): Promise<MessagePort> {
  const { port1: port, port2: farEnd } = new MessageChannel();
  (await (frameWindow ??= openFrame())).postMessage(source, "*", [farEnd]);
  return port;
}
