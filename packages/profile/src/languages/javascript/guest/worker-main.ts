// Serves plans in a page's worker. Its first message is the build.
import type { Plan } from "../../../run/protocol.js";
import type { Build } from "../../language.js";
import { type Probe, describe } from "./probe.js";
import { type Platform, Runner, type Surroundings } from "./runner.js";

const PRINTED_ROOM = 200_000;

const platform: Platform = {
  clock: () => performance.now(),
  send: postMessage.bind(globalThis) as Platform["send"],
  async idle(hasTimers) {
    while (hasTimers()) await new Promise((resolve) => setTimeout(resolve));
  },
  surroundings,
};

function surroundings(probe: Probe): Surroundings {
  const show = (value: unknown): string =>
    typeof value === "string" ? value : describe(value, PRINTED_ROOM);
  const log = (...values: unknown[]): void => probe.print(`${values.map(show).join(" ")}\n`);
  return {
    console: new Proxy(
      {},
      { get: (_, name) => (/^(log|info|table|dir)$/.test(String(name)) ? log : () => {}) },
    ),
    process: {
      argv: ["node", "program.js", ...probe.plan.args],
      env: {},
      stdout: { write: (text: unknown) => probe.print(String(text)) },
      exit: () => probe.stop("finished"),
    },
    require(specifier) {
      if (/^(node:)?fs$/.test(specifier)) return { readFileSync: () => probe.plan.input };
      throw new Error(`A program in a page cannot import "${specifier}". The command can.`);
    },
    folder: { path: "", url: "file:///" },
  };
}

let runner: Runner | undefined;
addEventListener("message", ({ data }: MessageEvent<Build | Plan>) => {
  if ("files" in data) runner = new Runner(data.files["program.json"], platform);
  else void runner!.run(data);
});
addEventListener("error", (event) => (event.preventDefault(), runner?.fail(event.error)));
addEventListener(
  "unhandledrejection",
  (event) => (event.preventDefault(), runner?.fail(event.reason)),
);
Object.assign(globalThis, { postMessage: undefined });
