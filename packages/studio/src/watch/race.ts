import { formatPercent, plural, withCommas } from "../wording/quantities.js";
import type { CostsState } from "./costs.js";
import type { FinishLine } from "./finish-line.js";
import type { Frame } from "./frame.js";
import type { Run } from "./run.js";

export interface Lane {
  readonly frame: Frame;
  /** How much of the way it has come, from 0 to 1, if the length of the way is known. */
  readonly share: number | undefined;
  /** `Winner`, `Finished`, `37%` or `Searching`. */
  readonly status: string;
}

export interface RaceReport {
  readonly lanes: readonly Lane[];
  readonly isDecided: boolean;
  /** What the race is for or, once it is decided, who won, by what measure and by how much. */
  readonly sentence: string;
}

/** One lane's checks to the finish line: all of them, or the least that it will need. */
interface Result {
  readonly frame: Frame;
  readonly hasFinished: boolean;
  readonly checks: number;
  readonly exact: boolean;
}

const TERMS: Record<FinishLine, string> = {
  end: "Both make checks at the same rate. The first to finish the search wins.",
  "first-solution":
    "Both make checks at the same rate. The search is too long to finish, so the first to a solution wins.",
};

/** Moves a rival to its last step that costs no more checks than `leader` has made. */
export function keepPace(rival: Run, leader: Run, line: FinishLine): void {
  if (leader.number === 0) return rival.restart();
  const allowed = leader.counters.checks;
  const { counters } = rival;
  const mostSolutions = line === "end" ? Infinity : 1;
  while (counters.checks <= allowed && counters.solutions < mostSolutions && rival.forward());
  while (counters.checks > allowed) rival.back();
}

export function reportRace(
  frames: readonly Frame[],
  line: FinishLine,
  costs: CostsState,
): RaceReport {
  const results = frames.map((frame) => resultOf(frame, line, costs));
  const [best, other] = results.toSorted(
    (a, b) => Number(b.hasFinished) - Number(a.hasFinished) || a.checks - b.checks,
  );
  const isTie = other.exact && other.checks === best.checks;
  const lanes = results.map((result): Lane => {
    const { frame, hasFinished, checks, exact } = result;
    if (hasFinished)
      return { frame, share: 1, status: result === best && !isTie ? "Winner" : "Finished" };
    if (!exact) return { frame, share: undefined, status: "Searching" };
    const share = Math.min(0.99, frame.counters.checks / (checks || 1));
    return { frame, share, status: `${Math.floor(100 * share)}%` };
  });
  const isDecided = best.hasFinished;
  return {
    lanes,
    isDecided,
    sentence: isDecided ? describeResult(best, other, line) : TERMS[line],
  };
}

function resultOf(frame: Frame, line: FinishLine, costs: CostsState): Result {
  const { counters, isLast, strategy } = frame;
  const atSolution = line === "first-solution" ? frame.checksToFirstSolution : undefined;
  const atFinish = atSolution ?? (isLast ? counters.checks : undefined);
  if (atFinish !== undefined) return { frame, hasFinished: true, checks: atFinish, exact: true };
  const distance = strategy && costs.toFinish[strategy];
  const checks = Math.max(counters.checks, distance?.checks ?? 0);
  return { frame, hasFinished: false, checks, exact: distance?.exact ?? false };
}

function describeResult(winner: Result, loser: Result, line: FinishLine): string {
  const foundOne = line === "first-solution" && winner.frame.counters.solutions > 0;
  const feat = `${foundOne ? "reached a solution" : "finished the search"} in ${plural(winner.checks, "check")}`;
  if (loser.exact && loser.checks === winner.checks) return `A dead heat: both ${feat}.`;
  const won = `${winner.frame.title} wins: it ${feat}. ${loser.frame.title}`;
  if (loser.checks <= winner.checks) return `${won} is still going.`;
  const needs = `${loser.hasFinished ? "took" : "needs"} ${loser.exact ? "" : "at least "}${withCommas(loser.checks)}`;
  return `${won} ${needs}${winner.checks > 0 ? `, ${describeRatio(loser.checks / winner.checks)}` : ""}.`;
}

function describeRatio(ratio: number): string {
  if (ratio < 2) return `${formatPercent(ratio - 1)} more`;
  return `${ratio < 10 ? ratio.toFixed(1) : withCommas(Math.round(ratio))} times as many`;
}
