import { formatPercent, plural, withCommas } from "../wording/quantities.js";
import type { CostsState, FinishLine } from "./costs.js";
import type { Frame } from "./frame.js";
import type { Run } from "./run.js";

export interface Lane {
  readonly frame: Frame;
  /** How much of the way it has come, from 0 to 1. It is 0 until the way has been measured. */
  readonly share: number;
  /** `Winner`, `Finished`, `37%` or `Searching`. */
  readonly status: string;
}

export interface RaceReport {
  readonly lanes: readonly Lane[];
  readonly isDecided: boolean;
  /** What the race is for or, once it is decided, who won, by what measure and by how much. */
  readonly sentence: string;
}

interface Result {
  readonly frame: Frame;
  readonly hasFinished: boolean;
  /** Its checks to the finish line, once they have been measured. */
  readonly checks: number | undefined;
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
  const [winner] = results
    .filter(({ hasFinished }) => hasFinished)
    .sort((a, b) => a.checks! - b.checks!);
  const isTie = results[0].checks === results[1].checks;
  const lanes = results.map((result): Lane => {
    const { frame, hasFinished, checks } = result;
    if (hasFinished)
      return { frame, share: 1, status: result === winner && !isTie ? "Winner" : "Finished" };
    if (checks === undefined) return { frame, share: 0, status: "Searching" };
    const share = Math.min(0.99, frame.counters.checks / (checks || 1));
    return { frame, share, status: `${Math.floor(100 * share)}%` };
  });
  const loser = results.find((result) => result !== winner)!;
  const sentence = winner ? describeResult(winner, loser, line) : TERMS[line];
  return { lanes, isDecided: winner !== undefined, sentence };
}

function resultOf(frame: Frame, line: FinishLine, costs: CostsState): Result {
  const atSolution = line === "first-solution" ? frame.checksToFirstSolution : undefined;
  const atFinish = atSolution ?? (frame.isLast ? frame.counters.checks : undefined);
  const checks = atFinish ?? costs.toFinish[frame.strategy!]?.checks;
  return { frame, hasFinished: atFinish !== undefined, checks };
}

function describeResult({ frame, checks = 0 }: Result, loser: Result, line: FinishLine): string {
  const foundOne = line === "first-solution" && frame.counters.solutions > 0;
  const feat = `${foundOne ? "reached a solution" : "finished the search"} in ${plural(checks, "check")}`;
  if (loser.checks === checks) return `A dead heat: both ${feat}.`;
  const won = `${frame.title} wins: it ${feat}. ${loser.frame.title}`;
  if (loser.checks === undefined) return `${won} is still going.`;
  const margin = checks > 0 ? `, ${describeRatio(loser.checks / checks)}` : "";
  return `${won} ${loser.hasFinished ? "took" : "needs"} ${withCommas(loser.checks)}${margin}.`;
}

function describeRatio(ratio: number): string {
  if (ratio < 2) return `${formatPercent(ratio - 1)} more`;
  return `${ratio < 10 ? ratio.toFixed(1) : withCommas(Math.round(ratio))} times as many`;
}
