import type { Build } from "../languages/language.js";
import type { Failure, Plan } from "../run/protocol.js";

/** Compiles a build, if its language needs that, and says how to start its guest, confined. */
export type Toolchain = (build: Build, workspace: Workspace) => Command | Promise<Command>;

export interface Workspace {
  /** A scratch folder that holds the build's files. The host removes it. */
  folder: string;
  /** The program's own file, as an absolute path. */
  path: string;
  /** The folder whose files the program expects to read by relative paths. */
  home: string;
  /** Whether the user agreed to a run that nothing confines. If not, throw `unconfined`. */
  allowUnconfined: boolean;
  /**
   * Runs a tool in `folder` to its end. `output` is both of its streams.
   *
   * @throws ProgramError `missing-tool` if there is no such program.
   */
  exec(file: string, args: readonly string[]): Promise<{ status: number | null; output: string }>;
}

/** The host starts it in a process group of its own, and kills the group. */
export interface Command {
  file: string;
  args: readonly string[];
  /** The default is `Workspace.home`. */
  cwd?: string;
  /** Added to the user's. */
  env?: Record<string, string>;
  /** A plan as the guest reads it, with its line end. The default is a line of JSON. */
  encode?(plan: Plan): string;
  /** Improves a failure, as by turning an address into a line. For a guest that died, `text` ends with its last errors. */
  explain?(failure: Failure): Failure | Promise<Failure>;
}
