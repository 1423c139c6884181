import { USUAL_DIGITS } from "../estimate/statistics/scientific.js";
import { trialsAgree } from "../estimate/statistics/summary.js";
import { predictTime, treeFigures } from "../estimate/tree/tree-totals.js";
import type { PredictedTime } from "../estimate/tree/types.js";
import type { Sample, CallCounts, Timing } from "./probe/protocol.js";
import type { Doubt, EstimatedCalls } from "./types.js";

export interface Figures {
  nodes: EstimatedCalls;
  solutions: EstimatedCalls;
  levels: EstimatedCalls[];
}

/** A real run shorter than this is mostly warming up. */
const WARM_MS = 20;

export function countedFigures({ levels, solutions }: CallCounts): Figures {
  const nodes = levels.reduce((sum, calls) => sum + calls, 0);
  return { nodes: counted(nodes), solutions: counted(solutions), levels: levels.map(counted) };
}

/** With a doubt, no interval means anything. Where no path was taken, the walk's counts stand in. */
export function doubtedFigures(sample: Sample, { code }: Doubt): Figures {
  const { nodes, solutions, levels } =
    sample.flaw || sample.trials === 0 ? countedFigures(sample.walked) : treeFigures(sample.totals);
  const doubted = ({ estimate, ln }: EstimatedCalls): EstimatedCalls => ({
    estimate,
    low: "0",
    high: "Infinity",
    ln,
    relativeError: null,
    reliable: false,
    warning: code,
  });
  return { nodes: doubted(nodes), solutions: doubted(solutions), levels: levels.map(doubted) };
}

export function hasCaveat({ totals }: Sample): boolean {
  return trialsAgree(totals.nodes);
}

/** The time that the real run took, and for the calls beyond it, their cost once it was warm. */
export function timeFor(
  nodes: EstimatedCalls,
  timing: Timing,
  { msPerWalkedCall }: Sample,
): PredictedTime {
  const { calls, ms } = timing;
  const msPerCall = ms < WARM_MS ? Math.min(timing.msPerCall, msPerWalkedCall) : timing.msPerCall;
  return predictTime(nodes, (count) => {
    if (count === Infinity) return Infinity;
    return count <= calls ? (ms * count) / calls : ms + (count - calls) * msPerCall;
  });
}

function counted(count: number): EstimatedCalls {
  const text =
    count === 0 ? "0" : count.toExponential(Math.max(USUAL_DIGITS, String(count).length) - 1);
  const ln = count === 0 ? null : Math.log(count);
  return { estimate: text, low: text, high: text, ln, relativeError: 0, reliable: true };
}
