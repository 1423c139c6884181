// Where the page runs someone's program, in JavaScript or in Python.
import { type Host, type Message, guestSource } from "@queenside/profile/engine";
import { startConfined } from "./frame.js";

/** While Python starts: the share of it that has been fetched. */
export const python: { loaded: number | undefined } = $state({ loaded: undefined });

/** An interpreter takes seconds to start, so one that has no run in hand serves the next program. */
const idlePythons: MessagePort[] = [];

async function takePython(source: string): Promise<MessagePort> {
  if (idlePythons.length > 0) return idlePythons.pop()!;
  python.loaded = 0;
  try {
    const { startPython } = await import("./python.js");
    return await startPython(source, (share) => (python.loaded = share));
  } finally {
    python.loaded = undefined;
  }
}

export const sandbox: Host = {
  async start(build, onMessage) {
    const isPython = build.language === "python";
    const source = await guestSource(build.language);
    const port = await (isPython ? takePython(source) : startConfined(source));
    let state: "idle" | "running" | "dead" | "stopped" = "idle";
    port.onmessage = ({ data }: MessageEvent<Message | { crash: string }>) => {
      if (data === "alive") return onMessage(data);
      state = "crash" in data || state === "dead" ? "dead" : "idle";
      if (!("crash" in data)) return onMessage(data);
      const kind = /call stack|recursion/i.test(data.crash) ? "overflow" : "threw";
      onMessage({ ending: "failed", failure: { kind, text: data.crash } });
    };
    port.postMessage(build);
    return {
      send(plan): void {
        if (state === "idle") state = "running";
        port.postMessage(plan);
      },
      stop(): void {
        if (state === "stopped") return;
        port.onmessage = null;
        if (isPython && state === "idle") idlePythons.push(port);
        else port.postMessage("stop");
        state = "stopped";
      },
    };
  },
};
