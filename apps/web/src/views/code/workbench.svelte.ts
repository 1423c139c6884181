import {
  type ProfileProgress,
  type ProfileResult,
  ProgramError,
  type RecordedCalls,
  type SizeSetting,
  findSize,
  parsePasted,
  profileProgram,
  recordProgram,
} from "@queenside/core/profile-worker";
import { messageOf } from "@queenside/studio/store";
import { sandbox } from "./sandbox.js";

/** As many calls as a screen can tell apart, and the lines that they may take. */
const MOST_CALLS = 2500;
const MOST_STEPS = 200_000;

export type Outcome =
  | { kind: "idle" | "stopped" }
  | { kind: "busy"; stage: "recording" | ProfileProgress["stage"] }
  | { kind: "recorded"; recording: RecordedCalls }
  /** `size` is the change that was made to the program, such as `n = 18`. */
  | { kind: "predicted"; profile: ProfileResult; size: string | undefined }
  | { kind: "failed"; message: string; line: number | undefined };

/** A user's program, and what came of running it. Nothing runs until `record` or `predict`. */
class Workbench {
  code = $state("");
  solution = $state("");
  outcome: Outcome = $state.raw({ kind: "idle" });
  /** The number in the code that sets its size, as of the last time that it parsed. */
  sizeSetting: SizeSetting | undefined = $state.raw();
  private running: AbortController | undefined;

  /** A change drops the outcome, whose lines would be those of another text. */
  edit(code: string, solution: string): void {
    if (code === this.code && solution === this.solution) return;
    this.running?.abort();
    this.outcome = { kind: "idle" };
    this.code = code;
    this.solution = solution;
    try {
      this.sizeSetting = findSize(parsePasted(code));
    } catch {
      // Half-typed code is no fault until it is run.
    }
  }

  record(): Promise<void> {
    return this.attempt("recording", async (options) => {
      const program = { files: [parsePasted(this.code)], host: sandbox };
      const limits = { limit: MOST_CALLS, steps: MOST_STEPS };
      return {
        kind: "recorded",
        recording: await recordProgram(program, { ...options, ...limits }),
      };
    });
  }

  predict(size: number | undefined): Promise<void> {
    return this.attempt("surveying", async (options) => {
      const written = parsePasted(this.code);
      const setting = this.sizeSetting;
      const file = setting ? setting.changedTo(size ?? setting.value) : written;
      const onProgress = ({ stage }: ProfileProgress): void =>
        void (this.outcome = { kind: "busy", stage });
      const profile = await profileProgram(
        { files: [file], host: sandbox },
        { ...options, onProgress },
      );
      return {
        kind: "predicted",
        profile,
        size: setting && `${setting.name} = ${size ?? setting.value}`,
      };
    });
  }

  stop(): void {
    this.running?.abort();
    this.outcome = { kind: "stopped" };
  }

  private async attempt(
    stage: "recording" | "surveying",
    work: (options: { signal: AbortSignal; solution: string | undefined }) => Promise<Outcome>,
  ): Promise<void> {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.outcome = { kind: "busy", stage };
    const outcome = await work({ signal, solution: this.solution.trim() || undefined }).catch(
      failure,
    );
    if (!signal.aborted) this.outcome = outcome;
  }
}

function failure(error: unknown): Outcome {
  if (!(error instanceof ProgramError))
    return { kind: "failed", message: messageOf(error), line: undefined };
  const line = error.at?.line;
  return { kind: "failed", message: line ? `Line ${line}: ${error.reason}` : error.reason, line };
}

/** It outlives the view, so that looking at another loses nothing. */
export const workbench = new Workbench();
