import type { Estimated } from "@queenside/core";
import type { EstimatedCalls, ProfileResult } from "@queenside/core/profile";
import { describeAgreement, formatEstimate, formatMargin } from "./estimates.js";
import { formatDuration, plural, withCommas } from "./quantities.js";

/** A profile in words. Figures that cannot be trusted are left out, or marked. */
export interface ProfileWording {
  /** `About 27,400,000 calls of count, taking about 0.7 s`, or that there is no prediction. */
  headline: string;
  /** The calls, the time and any solutions, each with its interval. */
  figures: { name: string; value: string; interval: string }[];
  /** The calls at each depth. */
  levels: { value: string; interval: string }[];
  /** How the figures were come by. */
  basis: string;
  /** Why they cannot be trusted. */
  warning: string | undefined;
  /** What they leave out, or assume. */
  notes: string[];
}

export function describeProfile(result: ProfileResult): ProfileWording {
  const { nodes, solutions, levels, time, exact, doubt, realRun } = result;
  const names = result.functions.join(" and ");
  const notes = notesOn(result);
  if (doubt) {
    const made = `${plural(realRun.calls, "call")} in ${formatTime(realRun.ms)}`;
    return {
      headline: `No prediction for ${names}`,
      figures: [],
      levels: [],
      basis: realRun.finished
        ? `Run for real, it made ${made}`
        : `Run for real, it made ${made} and had not ended`,
      warning: `Not reliable. ${doubt.message}`,
      notes,
    };
  }
  const figure = (estimated: EstimatedCalls): { value: string; interval: string } =>
    exact
      ? { value: withCommas(Number(estimated.estimate)), interval: "" }
      : describeFigure(estimated);
  const calls = figure(nodes);
  const [low, high] = [time.lowMs, time.highMs].map(formatTime);
  const lead = exact ? "" : nodes.reliable ? "About " : "Perhaps ";
  return {
    headline: `${lead}${calls.value} calls of ${names}, taking ${nodes.reliable ? "about" : "perhaps"} ${formatTime(time.ms)}`,
    figures: [
      { name: "Calls", ...calls },
      {
        name: "Time",
        value: formatTime(time.ms),
        interval: low === high ? "" : `${low} to ${high}`,
      },
      ...(solutions ? [{ name: "Solutions", ...figure(solutions) }] : []),
    ],
    levels: levels.map(figure),
    basis: exact
      ? "The tree was small enough to count"
      : `Knuth's method, ${plural(result.trials, "path")}, seed ${result.seed}`,
    warning: nodes.reliable
      ? undefined
      : nodes.warning === "few-trials"
        ? "Not reliable: too few paths to judge their spread. Sample for longer."
        : "Not reliable: a few paths carry most of the sum, so the truth may be well outside the interval. Sample for longer.",
    notes,
  };
}

function describeFigure(figure: EstimatedCalls): { value: string; interval: string } {
  if (figure.ln === null) return { value: "none seen", interval: "there may still be some" };
  const digits = figure.relativeError ? (figure.relativeError < 0.03 ? 3 : 2) : 5;
  const [value, low, high] = [figure.estimate, figure.low, figure.high].map((each) =>
    formatEstimate(each, digits),
  );
  const margin = figure.relativeError ? formatMargin(figure as Estimated) : undefined;
  const range =
    margin === undefined ? [] : [low === high ? margin : `${low} to ${high} (${margin})`];
  return { value, interval: [...range, ...(figure.reliable ? [] : ["not reliable"])].join(", ") };
}

function formatTime(ms: number): string {
  if (ms === Infinity) return "for ever";
  return ms < 1 ? `${Number(ms.toPrecision(1))} ms` : formatDuration(ms);
}

function notesOn(result: ProfileResult): string[] {
  const { realRun, otherFunctions, doubt } = result;
  const stopped = `This program stops early, as at a first solution: run for real, it made ${plural(realRun.calls, "call")}.`;
  const whole = "The figures are for the whole tree.";
  return [
    !doubt && result.stopsEarly && realRun.finished && `${whole} ${stopped}`,
    !doubt &&
      !realRun.finished &&
      `${whole} A search that stops at its first solution may end sooner.`,
    result.usesRandom &&
      "The search calls Math.random, so the figures are for one draw of its numbers.",
    result.caveat && describeAgreement(result.trials, "path"),
    otherFunctions.length > 0 && `Also recursive, and not counted: ${otherFunctions.join(", ")}.`,
  ].filter((note) => typeof note === "string");
}
