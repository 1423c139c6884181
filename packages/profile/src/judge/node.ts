import { availableParallelism } from "node:os";
import { pMapIterable } from "p-map";
import { withProgram } from "../node/files.js";
import type { ProgramOptions } from "../types.js";
import { Judge, type JudgeOptions, type Verdict } from "./judge.js";

/** Options of `judge`. */
export interface JudgeFilesOptions
  extends JudgeOptions, Pick<ProgramOptions, "signal" | "allowUnconfined"> {
  /** How many programs to run at once. The default is one for each core. */
  threads?: number | undefined;
  /** Called as each program ends, with the number that have. */
  onProgress?: ((done: number) => void) | undefined;
}

/** Runs N-Queens programs at several sizes, and gives their verdicts in order. */
export function judge(
  paths: readonly string[],
  options: JudgeFilesOptions = {},
): AsyncIterable<Verdict> {
  const { signal, allowUnconfined, threads = availableParallelism(), onProgress } = options;
  const shared = new Judge(options);
  let done = 0;
  const judgeFile = async (path: string): Promise<Verdict> => {
    const verdict = await shared.judgeLent(path, (opening, use) =>
      withProgram(path, { ...opening, signal, allowUnconfined }, use),
    );
    onProgress?.(++done);
    return verdict;
  };
  // One program that hangs must not leave the other cores idle.
  return pMapIterable(paths, judgeFile, { concurrency: threads, backpressure: Infinity });
}
