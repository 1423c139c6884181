import { Census } from "./census.js";
import type { Probe } from "./probe.js";
import { HOOKS, type Plan, type Port } from "./protocol.js";
import { Recorder } from "./recorder.js";
import { Sampler } from "./sampler.js";
import { Stopwatch } from "./stopwatch.js";
import { Surveyor } from "./surveyor.js";

const PRINTERS = ["log", "info", "debug", "warn", "error", "table", "dir"] as const;

/** Puts a plan's probe where instrumented code will find it, in a process or worker of its own. */
export function installProbe(plan: Plan, port: Port): Probe {
  const probe = probeFor(plan, port);
  Object.defineProperty(globalThis, HOOKS, { value: probe });
  Math.random = () => probe.random();
  Error.stackTraceLimit = 30;
  // A timed run keeps its printing, which may be most of its cost.
  if (plan.kind !== "timing") silenceConsole(probe);
  port.send({ type: "alive", isInside: false });
  return probe;
}

export function silenceConsole(probe: Probe): void {
  for (const name of PRINTERS) console[name] = (...values: unknown[]) => probe.print?.(values);
}

function probeFor(plan: Plan, port: Port): Probe {
  switch (plan.kind) {
    case "census":
      return new Census(port, plan);
    case "survey":
      return new Surveyor(port, plan);
    case "timing":
      return new Stopwatch(port, plan);
    case "sampling":
      return new Sampler(port, plan);
    case "recording":
      return new Recorder(port, plan);
  }
}
