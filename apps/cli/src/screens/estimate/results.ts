import type { EstimateResult } from "@queenside/core";
import type { SamplingState, TruthState } from "@queenside/studio/estimate";
import { formatDuration, formatPercent, plural } from "@queenside/studio/wording";
import { type Saving, savingTable } from "../shell/saving.js";

export function lnExactOf({ solutions }: TruthState): number | undefined {
  return solutions && Math.log(Number(solutions.value));
}

export function describeTrials({ trials, method }: EstimateResult): string {
  return plural(trials, method === "knuth" ? "path" : "replicate");
}

export function describeRun({ status, elapsedMs }: SamplingState): string {
  const word = {
    idle: "",
    running: "running",
    done: "done in",
    cancelled: "stopped at",
    failed: "failed at",
  };
  return `${word[status]} ${formatDuration(elapsedMs)}`;
}

/** How far an estimate is from the true value: `+2.4%`. */
export function describeMiss(ln: number | null, lnExact: number | undefined): string | undefined {
  if (lnExact === undefined || lnExact === -Infinity) return undefined;
  const miss = Math.exp((ln ?? -Infinity) - lnExact) - 1;
  const rounded = Math.round(1e4 * miss) / 1e4;
  return `${rounded > 0 ? "+" : ""}${formatPercent(rounded)}`;
}

const SAVED_FIELDS = [
  "n",
  "method",
  "seed",
  "trials",
  "estimate",
  "low",
  "high",
  "reliable",
] as const;

export function savingResults(what: string, results: (EstimateResult | undefined)[]): Saving {
  const rows = results
    .filter((result) => result !== undefined)
    .map((result) => [result.rules ?? "classic", ...SAVED_FIELDS.map((field) => result[field])]);
  return savingTable(what, [["rules", ...SAVED_FIELDS], ...rows]);
}
