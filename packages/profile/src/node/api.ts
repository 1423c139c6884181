import { QueensideError } from "@queenside/core";
import { describeValue, requireOptions, requirePositive } from "@queenside/core/messages";
import { measure, measureSizes } from "../measure/measure.js";
import { record } from "../record.js";
import type {
  ProfileOptions,
  ProfileResult,
  ProgramOptions,
  RecordOptions,
  RecordedCalls,
} from "../types.js";
import { withProgram } from "./files.js";

const PROGRAM_OPTIONS = {
  function: "value",
  solution: "value",
  call: "value",
  sizeFrom: "value",
  size: "value",
  args: "value",
  input: "value",
  seed: "value",
  patienceMs: "value",
  allowUnconfined: "boolean",
  signal: "signal",
} as const;
const PROFILE_OPTIONS = {
  ...PROGRAM_OPTIONS,
  trials: "value",
  timeMs: "value",
  onProgress: "function",
} as const;

/**
 * Counts or predicts the calls and the CPU time of a recursive program, as it was written. The
 * program is run many times, where it cannot change your files. Check `reliable` before trusting
 * the figures.
 *
 * @throws ProgramError if the program does not compile, throws, never recurses or never ends.
 * @example
 * ```ts
 * const { nodes, time, reliable } = await profile("queens.py", { size: 20 });
 * ```
 */
export async function profile(path: string, options: ProfileOptions = {}): Promise<ProfileResult> {
  options = checked(requireOptions(options, PROFILE_OPTIONS));
  const sizes = options.size === undefined ? undefined : [options.size];
  return withProgram(path, { ...options, sizes }, (program) => measure(program, options));
}

/** Profiles a program at each of some sizes, from the smallest up. `growthOf` takes the results. */
export async function profileSizes(
  path: string,
  sizes: readonly number[],
  options: Omit<ProfileOptions, "size"> & {
    onResult?: ((result: ProfileResult) => unknown) | undefined;
  } = {},
): Promise<ProfileResult[]> {
  options = checked(requireOptions(options, { ...PROFILE_OPTIONS, onResult: "function" }));
  return withProgram(path, { ...options, sizes }, async (program) => {
    const results: ProfileResult[] = [];
    for await (const result of measureSizes(program, sizes, options)) {
      results.push(result);
      await options.onResult?.(result);
    }
    return results;
  });
}

/** Runs a program, and records the calls that it really makes. `drawTree` takes the result. */
export async function recordCalls(
  path: string,
  options: RecordOptions = {},
): Promise<RecordedCalls> {
  options = checked(
    requireOptions(options, {
      ...PROGRAM_OPTIONS,
      limit: "value",
      countAll: "boolean",
      steps: "value",
    }),
  );
  const sizes = options.size === undefined ? undefined : [options.size];
  return withProgram(path, { ...options, sizes }, (program) => record(program, options));
}

function checked<Options extends ProgramOptions>(options: Options): Options {
  const { args = [], patienceMs } = options;
  if (patienceMs !== undefined) requirePositive("patienceMs", patienceMs);
  if (Array.isArray(args)) return options;
  throw new QueensideError("invalid-option", `args must be an array, not ${describeValue(args)}.`);
}
