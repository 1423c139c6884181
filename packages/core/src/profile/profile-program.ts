import {
  RUN_OPTIONS,
  requireOptions,
  requirePositive,
  requireWholeNumber,
} from "../base/options.js";
import { lnFromScientific } from "../estimate/statistics/scientific.js";
import { DEFAULT_MAX_DEPTH } from "../estimate/tree/estimate-tree.js";
import { treeFigures } from "../estimate/tree/tree-totals.js";
import { chooseRecursion, neverRecursed } from "./choose-recursion.js";
import { Diagnosis } from "./diagnosis.js";
import { countedFigures, doubtedFigures, hasCaveat, timeFor } from "./figures.js";
import type { Sample, Timing } from "./probe/protocol.js";
import { PROGRAM_OPTIONS, ProgramRuns } from "./runs.js";
import type { ProfileOptions, ProfileResult, Program } from "./types.js";

const SURVEY_MS = 250;
const TIMING_MS = 800;
/** A real run this many times the top of the interval is no bad luck. */
const LOPSIDED = 1.5;

/**
 * Profiles a program in three runs: a survey of its real calls, a timing at full speed, and Knuth's
 * random paths through its whole tree.
 */
export async function profileProgram(
  program: Program,
  options: ProfileOptions = {},
): Promise<ProfileResult> {
  options = requireOptions(options, {
    ...RUN_OPTIONS,
    ...PROGRAM_OPTIONS,
    trials: "value",
    timeMs: "value",
  });
  const { onProgress } = options;
  const trials =
    options.trials === undefined ? undefined : requireWholeNumber("trials", options.trials, 1);
  const timeMs =
    options.timeMs === undefined ? undefined : requirePositive("timeMs", options.timeMs);
  const runs = new ProgramRuns(program, options);
  const { seed, solution } = runs;

  onProgress?.({ stage: "surveying" });
  const { recursion: functions, others } = await chooseRecursion(runs, options.function);
  const diagnosis = new Diagnosis(functions);
  const { failures, stopFlags, bound } = diagnosis;
  const surveyMs = Math.min(SURVEY_MS, (timeMs ?? Infinity) / 4);
  const survey = await runs.run("survey", { failures, timeMs: surveyMs }, { functions });
  if (survey.deepest === 0) throw neverRecursed(functions, survey.rootCount > 0);

  onProgress?.({ stage: "timing" });
  const timingMs = timeMs === undefined ? TIMING_MS : timeMs / 2;
  const timing = await runs.run("timing", { timeMs: timingMs }, { functions, onlyCount: true });

  onProgress?.({ stage: "sampling" });
  const maxDepth = Math.max(DEFAULT_MAX_DEPTH, survey.deepest);
  const sample = await runs.run(
    "sampling",
    {
      survey,
      trials,
      timeMs,
      maxDepth,
      hasStopFlag: stopFlags.length > 0,
      hasBound: bound !== undefined,
    },
    { functions, solution, disabled: stopFlags },
  );

  // Whether a tree is walked whole depends on the clock, and a number of trials must be repeatable.
  const isCounted = sample.isWhole && trials === undefined;
  const figures = isCounted ? countedFigures(sample.walked) : treeFigures(sample.totals);
  const isLopsided = figures.nodes.reliable && isOutrun(figures.nodes.high, timing, sample);
  const doubt =
    diagnosis.explain(sample, maxDepth) ??
    (isLopsided ? diagnosis.lopsided(timing.calls) : undefined);
  const { nodes, levels, solutions } = doubt ? doubtedFigures(sample, doubt) : figures;
  const names = functions.map(({ names }) => names[0]);
  return {
    function: names[survey.firstFunction],
    functions: names,
    otherFunctions: others,
    seed,
    trials: sample.trials,
    nodes,
    ...(solution !== undefined && { solutions }),
    levels,
    time: timeFor(nodes, timing, sample),
    maxDepth,
    truncated: sample.truncated,
    reliable: nodes.reliable,
    ...(doubt && { doubt }),
    exact: isCounted && !doubt,
    stopsEarly: sample.stopsEarly && !doubt,
    usesRandom: sample.usesRandom,
    ...(!isCounted && !doubt && hasCaveat(sample) && { caveat: "trials-agreed" }),
    realRun: { calls: timing.calls, ms: timing.ms, finished: timing.isFinished },
  };
}

/** A search that draws random numbers has another tree in the timed run. */
function isOutrun(high: string, { calls }: Timing, { usesRandom }: Sample): boolean {
  return !usesRandom && Math.log(calls / LOPSIDED) > lnFromScientific(high);
}
