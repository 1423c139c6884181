import type { ErrorCode } from "../base/errors.js";

export type Request =
  { kind: "prepare"; job: string; setup: unknown } | { kind: "run"; input: unknown };

/** A worker first says `ready`. Each `run` gets any number of reports, then an output or failure. */
export type Reply =
  | { kind: "ready" }
  | { kind: "report"; report: unknown }
  | { kind: "output"; output: unknown }
  | { kind: "failure"; error: unknown; code: ErrorCode | undefined };

/** A worker, as the pool sees it on every platform. */
export interface Thread {
  send(request: Request): void;
  onReply: (reply: Reply) => void;
  onCrash: (error: Error) => void;
  /** Whether the thread keeps the process alive. */
  setBusy(busy: boolean): void;
  terminate(): void;
}
