import type { Build } from "../languages/language.js";
import type { Failure, Plan } from "../run/protocol.js";
import type { Launch } from "./sandbox.js";

/**
 * Compiles a build, if its language needs that, and says how to start its guest.
 *
 * A `Command` serves plan after plan, as `run/protocol.ts` says. A function gives a command for each
 * plan: the plan's input and output are that process's own, and its messages go to standard error.
 */
export type Toolchain = (build: Build, workspace: Workspace) => Guests | Promise<Guests>;
export type Guests = Command | ((plan: Plan) => Promise<Command>);

export interface Workspace {
  /** A scratch folder that holds the build's files. The host removes it. */
  folder: string;
  /** The program's own file, as an absolute path. */
  path: string;
  /** The stand-in for the program's folder, where guests start. What they write there is undone. */
  home: string;
  /** Whether the system keeps every process from writing outside the scratch folders. */
  isConfined: boolean;
  /**
   * Runs a tool in `folder` to its end. `output` is both of its streams.
   *
   * @throws ProgramError `missing-tool` if there is no such program.
   */
  exec: (file: string, args: readonly string[]) => Promise<{ failed: boolean; output: string }>;
}

export interface Command extends Pick<Launch, "file" | "args" | "env"> {
  /** A plan as the guest reads it, without its line end. The default is JSON. */
  encode?(plan: Plan): string;
  /** The arguments of a second process, for thinned runs, which are brief and are not timed. */
  thinningArgs?: readonly string[];
  /** Improves a failure, given the last of the guest's standard error. */
  explain?(failure: Failure, errors: string): Failure | Promise<Failure>;
}

/** The numbers of a plan, for a guest that has no reader of JSON. A list starts with its length. */
export function planNumbers(plan: Plan): string {
  const { size, seed, limitMs, limitCalls, keepOutput, mostOutput, trace, room, cutDepth } = plan;
  return [
    [["plain", "watch", "merge"].indexOf(plan.mode), size, seed, limitMs, limitCalls, keepOutput],
    [mostOutput, trace, room, cutDepth, +plan.hidesResults, plan.crowd, plan.draw],
    [plan.burstDepth, plan.burstCalls],
    ...[plan.functions, plan.skip, plan.weights].map((list) => [list.length, ...list]),
  ]
    .flat()
    .join(" ");
}
