import type { Build } from "../languages/language.js";
import type { Message, Plan } from "./protocol.js";

/** Somewhere safe to run programs: processes in Node, or a sandboxed worker in a page. */
export interface Host {
  /**
   * Compiles a build, if it needs that and has not been, and starts a guest. A guest that dies sends
   * a report that says `failed`, and is not used again.
   *
   * @throws ProgramError if it does not compile, or a tool is missing.
   */
  start(build: Build, onMessage: (message: Message) => void): Promise<Guest>;
}

export interface Guest {
  /** The engine sends the next plan only after the report of the last. */
  send(plan: Plan): void;
  /** Ends it at once, whatever it is doing. */
  stop(): void;
}
