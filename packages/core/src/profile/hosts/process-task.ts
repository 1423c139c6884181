import type { Plan } from "../probe/protocol.js";

/** The process writes its reports here, a line each. */
export const REPORT_DESCRIPTOR = 4;

export interface ProcessFile {
  path: string;
  text: string;
  isModule: boolean;
  /** The URL of the file that each of its relative imports means. */
  imports: Record<string, string>;
}

export interface ProcessTask {
  plan: Plan;
  /** The first is the one to run. */
  files: ProcessFile[];
  args: readonly string[];
  /** The profiler's process id. */
  parent: number;
}
