import type { CpuTime, EstimatedCalls, Growth, ProfileResult } from "@queenside/profile";
import { formatEstimate } from "../wording/estimates.js";
import { formatDuration, formatRough, plural, withCommas } from "../wording/quantities.js";

/** A profile in words. Figures that cannot be trusted are left out, or marked. */
export interface ProfileWording {
  /** `About 27,400,000 calls of count, taking about 0.7 s`, or that there is no prediction. */
  headline: string;
  /** `At size 20, set by N on line 3`. */
  setting: string | undefined;
  /** The calls, the time and any solutions, each with its interval. */
  figures: { name: string; value: string; interval: string }[];
  /** The calls at each depth. */
  levels: { value: string; interval: string }[];
  /** How the figures were come by. */
  basis: string;
  /** Why they cannot be trusted, or what seems wrong with the program. */
  warning: string | undefined;
  /** What else was found, and what the figures leave out. */
  notes: string[];
}

export function describeProfile(result: ProfileResult): ProfileWording {
  const { nodes, time, basis, reliable, size, sizeFrom, solutions, doubt, realRun } = result;
  const names = result.functions.join(" and ");
  const made = `Run for real, it made ${plural(realRun.calls, "call")} in ${formatTime(realRun.ms)} and had not ended`;
  const shared = {
    setting: size === undefined ? undefined : `At size ${withCommas(size)}, set by ${sizeFrom}`,
    warning: warningOn(result),
    notes: notesOn(result),
  };
  if (nodes.high === "Infinity") {
    return {
      ...shared,
      headline: `No prediction for ${names}`,
      figures: [],
      levels: [],
      basis: made,
    };
  }
  const [calls, duration] = [describeCalls(nodes), describeTime(time)];
  const count = `${calls.value} call${calls.value === "1" ? "" : "s"} of ${names}`;
  const about = reliable ? "about" : "perhaps";
  const taking = duration.value.startsWith("under") ? duration.value : `${about} ${duration.value}`;
  const whole =
    result.wholeTree &&
    `At most about ${describeCalls(result.wholeTree.nodes).value} calls of ${names}, or ${duration.value}`;
  const bases = {
    counted: realRun.finished
      ? "Counted in a run to its end"
      : "Counted by following each distinct call once",
    sampled: `Sampled from thinned runs, seed ${result.seed}`,
    extrapolated: `Extrapolated from smaller sizes.${doubt && doubt.code !== "state-not-restored" ? ` ${doubt.message}` : ""}`,
    "at-most": `It stops at its first solution, which may come far sooner. ${made}`,
  };
  return {
    ...shared,
    headline:
      basis === "at-most"
        ? whole!
        : `${basis === "counted" ? "" : reliable ? "About " : "Perhaps "}${count}, taking ${taking}`,
    figures: [
      {
        name: "Calls",
        ...calls,
        ...(basis === "at-most" && { value: describeCalls(result.wholeTree!.nodes).value }),
      },
      { name: "CPU time", ...duration },
      ...(solutions ? [{ name: "Solutions", ...describeCalls(solutions) }] : []),
    ],
    levels: result.levels.map(describeCalls),
    basis: bases[basis],
  };
}

/** A number of calls in as many digits as its interval supports. */
export function describeCalls(figure: EstimatedCalls): { value: string; interval: string } {
  const { estimate, low, high, ln, relativeError } = figure;
  if (low === high) {
    const count = Number(estimate);
    return {
      value: count < 1e15 ? withCommas(Math.round(count)) : formatRough(count, 5),
      interval: "",
    };
  }
  if (ln === null) return { value: "none seen", interval: "there may still be some" };
  const digits = relativeError! < 0.01 ? 3 : 2;
  const [value, from, to] = [estimate, low, high].map((each) => formatEstimate(each, digits));
  return {
    value,
    interval: `${from === to ? "" : `${from} to ${to}`}${figure.reliable ? "" : ", not reliable"}`,
  };
}

export function describeTime({ ms, lowMs, highMs }: CpuTime): { value: string; interval: string } {
  const interval =
    lowMs < 1
      ? `up to ${formatTime(Math.max(1, highMs))}`
      : `${formatTime(lowMs)} to ${formatTime(highMs)}`;
  return { value: formatTime(ms), interval };
}

/** A time that is known to within a factor of 2 has one figure, or two if the first is a 1. */
function formatTime(ms: number): string {
  if (ms < 1) return "under 1 ms";
  if (!Number.isFinite(ms)) return "for ever";
  return formatDuration(ms).replace(/^[\d.,]+/, (digits) =>
    formatRough(Number(digits.replaceAll(",", "")), digits.startsWith("1") ? 2 : 1),
  );
}

function warningOn({ doubt, reliable, basis, nodes }: ProfileResult): string | undefined {
  if (reliable) return doubt?.code === "state-not-restored" ? doubt.message : undefined;
  if (basis === "extrapolated")
    return "Not reliable: the smaller sizes did not foretell each other well. More time would reach nearer ones.";
  if (doubt) return `Not reliable. ${doubt.message} Such a tree cannot be sampled.`;
  return nodes.warning === "uneven-trials"
    ? "Not reliable: the tree is lopsided, so the truth may be well outside the interval. Sample for longer."
    : "Not reliable: too little was sampled. Give it more time.";
}

function notesOn(result: ProfileResult): string[] {
  const { distinctCalls, wholeTree, wroteFiles, otherFunctions } = result;
  const whole = wholeTree && `about ${describeCalls(wholeTree.nodes).value} calls`;
  return [
    distinctCalls &&
      `${withCommas(Number(distinctCalls))} of these calls differ, so a table would save the rest.`,
    whole &&
      result.exact &&
      `It stops early, as at a first solution. If it went on, it would make ${whole}.`,
    wroteFiles && describeWrites(wroteFiles),
    result.usesRandom && "It uses random numbers, so the figures are for one draw of them.",
    otherFunctions.length > 0 && `Also recursive, and not counted: ${otherFunctions.join(", ")}.`,
  ].filter((note) => typeof note === "string");
}

export function describeWrites(files: readonly string[]): string {
  const more = files.length > 5 ? ` and ${withCommas(files.length - 5)} more` : "";
  return `It tried to change ${files.slice(0, 5).join(", ")}${more}. Your files are as they were.`;
}

/** How a program grows, and how far it can go, as sentences. */
export function describeGrowth({ shape, ratio, degree, reach }: Growth): string[] {
  const step = `each step in size multiplies them by about ${formatRough(ratio, 2)}`;
  const power = Number(degree.toFixed(Math.abs(degree - Math.round(degree)) < 0.2 ? 0 : 1));
  const shapes = {
    polynomial:
      power <= 0
        ? "hardly grow"
        : power === 1
          ? "grow in proportion to the size"
          : `grow about like n^${power}`,
    subexponential: `grow faster than a power of the size, but less than exponentially: ${step}, and that factor is falling`,
    exponential: `grow exponentially: ${step}`,
    superexponential: `grow faster than exponentially: ${step}, and that factor is rising`,
    irregular: "rise and fall with the size, since it stops at its first solution",
  };
  const limits = reach.map(({ withinMs, size, isBeyond }) => {
    const unit = withinMs <= 1000 ? "second" : withinMs <= 60_000 ? "minute" : "day";
    return `${isBeyond ? "about " : ""}${size < 100 ? size : formatRough(size, isBeyond ? 2 : 15)} in a ${unit}`;
  });
  const unknown = shape === "irregular" ? [] : ["Larger sizes would show how far it can go."];
  return [
    `Its calls ${shapes[shape]}.`,
    ...(limits.length > 0
      ? [`The largest size that ends in time is ${limits.join(", ")}.`]
      : unknown),
  ];
}

/** Which of several programs does least work, and from what size. Each has its results in rising order. */
export function describeComparison(programs: readonly (readonly ProfileResult[])[]): string {
  const last = Math.min(...programs.map(({ length }) => length)) - 1;
  const ranked = programs.toSorted(
    (one, other) => Number(one[last].nodes.estimate) - Number(other[last].nodes.estimate),
  );
  const [best, next] = ranked.map((results) => results[last]);
  const at =
    best.size === undefined || best.size !== next.size ? "As they stand" : `At size ${best.size}`;
  const isBelow = (one: ProfileResult, other: ProfileResult): boolean =>
    Number(one.nodes.high) < Number(other.nodes.low);
  const leads = (place: number): boolean =>
    ranked.slice(1).every((other) => isBelow(ranked[0][place], other[place]));
  const [quick, slow] = programs
    .map((results) => results[last])
    .sort((one, other) => one.time.ms - other.time.ms);
  const isOpen = [quick, slow].some(({ basis }) => basis === "at-most");
  const speed =
    quick.time.highMs < slow.time.lowMs
      ? `${quick.file} is the quickest, ${isOpen ? "by far or by little" : `about ${formatRough(slow.time.ms / Math.max(quick.time.ms, 1), 1)} times as quick as ${slow.file}`}.`
      : `The times of ${quick.file} and ${slow.file} are too close to tell apart.`;
  if (!leads(last)) {
    const isUnknown = [best, next].some(({ basis, reliable }) => basis === "at-most" || !reliable);
    const same = best.exact && next.exact ? "the same number of" : "about as many";
    return `${at}, ${isUnknown ? `it is not known whether ${best.file} or ${next.file} makes fewer` : `${best.file} and ${next.file} make ${same}`} calls. ${speed}`;
  }
  let from = last;
  while (from > 0 && leads(from - 1)) from--;
  const since =
    last === 0 ? "" : from === 0 ? " at every size" : ` from size ${ranked[0][from].size} on`;
  const isBound = next.basis === "at-most";
  const factor =
    Number(isBound ? next.nodes.low : next.nodes.estimate) / Number(best.nodes.estimate);
  return `${best.file} makes the fewest calls${since}. ${at}, ${next.file} makes ${isBound ? "at least " : ""}${formatRough(factor, factor < 1.1 ? 3 : 2)} times as many. ${speed}`;
}
