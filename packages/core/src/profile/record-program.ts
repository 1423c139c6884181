import { requireOptions, requireWholeNumber } from "../base/options.js";
import { chooseRecursion, neverRecursed } from "./choose-recursion.js";
import { PROGRAM_OPTIONS, ProgramRuns } from "./runs.js";
import { lineOf } from "./source/parse.js";
import type { Program, RecordOptions, RecordedCalls } from "./types.js";

const DEFAULT_LIMIT = 10_000;

/** Runs a program for real, and records its recursive calls. */
export async function recordProgram(
  program: Program,
  options: RecordOptions = {},
): Promise<RecordedCalls> {
  options = requireOptions(options, {
    ...PROGRAM_OPTIONS,
    limit: "value",
    countAll: "boolean",
    steps: "value",
    signal: "signal",
  });
  const limit = requireWholeNumber("limit", options.limit ?? DEFAULT_LIMIT, 0);
  const mostSteps = requireWholeNumber("steps", options.steps ?? 0, 0);
  const runs = new ProgramRuns(program, options);
  const { recursion: functions } = await chooseRecursion(runs, options.function);
  const names = functions.map(({ names }) => names[0]);
  const lines = functions.map(({ file, node }) => lineOf(file, node).line);
  const recording = await runs.run(
    "recording",
    { names, lines, limit, mostSteps, countsAll: Boolean(options.countAll) },
    { functions, solution: runs.solution, marksLines: mostSteps > 0 },
  );
  const { nodes, cut } = recording;
  if (nodes.length === 0 && !cut) throw neverRecursed(functions, false);
  const first = names.find((name) => nodes.at(0)?.label.startsWith(`${name}(`));
  return { function: first ?? names[0], ...recording };
}
