import {
  type EstimateMethod,
  type EstimateProgress,
  type EstimateResult,
  type Board,
  estimate,
} from "@queenside/core";
import { LEAST_TRIALS, lnFromScientific } from "@queenside/core/estimating";
import {
  describeEstimate,
  formatDuration,
  formatEstimate,
  formatMargin,
  formatPercent,
  plural,
} from "@queenside/studio/wording";
import { type Reply, answerEach } from "../io/batch.js";
import type { BoardFlags } from "../io/board-input.js";
import { CommandError, untilInterrupted } from "../io/exit.js";
import { type ProgressLine, withProgress } from "../io/progress.js";

/** A run that is predicted to last this long says so, even into a pipe. */
const WORTH_A_NOTE_MS = 3000;
/** Predictions are too rough to print until this long after the first. */
const SETTLING_MS = 1000;
/** An interval's ends are rounded, which can widen it by this factor. */
const ROUNDING_SLACK = 1.03;

export interface EstimateFlags extends BoardFlags {
  method: EstimateMethod;
  trials?: number;
  time?: number;
  precision?: number;
  seed?: number;
  threads?: number;
  levels?: boolean;
  json?: boolean;
}

export async function runEstimate(boards: string[], flags: EstimateFlags): Promise<void> {
  if (flags.levels && flags.method !== "knuth") {
    throw new CommandError("Only Knuth's method estimates levels. Leave out --method or --levels.");
  }
  await answerEach(boards, flags, (board, reply) => estimateBoard(board, flags, reply));
}

async function estimateBoard(board: Board, flags: EstimateFlags, reply: Reply): Promise<void> {
  const { method, trials, time, precision, seed, threads } = flags;
  const timeMs = time && 1000 * time;
  let latest: EstimateResult | undefined;
  try {
    latest = await untilInterrupted((signal) =>
      withProgress((line) => {
        const show = progressShower(line, flags);
        const onProgress = (progress: EstimateProgress): void => {
          latest = progress.result;
          show(progress);
        };
        const limits = { trials, timeMs, precision };
        return estimate(board, { ...limits, method, seed, threads, signal, onProgress });
      }),
    );
  } finally {
    // After Ctrl-C, the trials that were finished are still worth having.
    if (latest) await printResult(latest, board, flags, reply);
  }
}

function progressShower(
  line: ProgressLine,
  { trials, time, precision }: EstimateFlags,
): (progress: EstimateProgress) => void {
  const isDefault = [trials, time, precision].every((limit) => limit === undefined);
  let owesNote = true;
  let settledMs = Infinity;
  return ({ result, elapsedMs, remainingMs }) => {
    const totalMs = remainingMs === undefined ? undefined : elapsedMs + remainingMs;
    if (totalMs !== undefined) settledMs = Math.min(settledMs, elapsedMs + SETTLING_MS);
    if (owesNote && elapsedMs > settledMs && totalMs !== undefined && totalMs > WORTH_A_NOTE_MS) {
      owesNote = false;
      const what = isDefault ? `${LEAST_TRIALS} trials, for a sound interval,` : "This";
      line.note(`${what} will take about ${formatDuration(totalMs)}. Ctrl-C stops early.`);
    }
    line.update({ fraction: totalMs && elapsedMs / totalMs, remainingMs, text: soFar(result) });
  };
}

function soFar(result: EstimateResult | undefined): string {
  if (!result) return "first trial under way";
  if (result.ln === null) return `nothing in ${plural(result.trials, "trial")}`;
  return `${formatEstimate(result.estimate)} ${formatMargin(result) ?? ""}`;
}

async function printResult(
  result: EstimateResult,
  board: Board,
  flags: EstimateFlags,
  reply: Reply,
): Promise<void> {
  const { headline, interval, basis, warning } = describeEstimate(result);
  const { rules = "classic" } = board;
  const under = rules === "classic" ? "" : ` under the ${rules} rules`;
  const levels = flags.levels && `\n${levelLines(result.levels ?? [])}`;
  if (flags.json) await reply.printJson(result);
  else await reply.print([headline + under, interval, basis, levels].filter(Boolean).join("\n"));
  if (warning) reply.note(warning);
  else if (flags.precision && reachOf(result) > ROUNDING_SLACK * flags.precision) {
    reply.note(`It stopped before reaching ±${formatPercent(flags.precision)}.`);
  }
}

/** How far the interval reaches from the estimate, as a share of it. */
function reachOf({ low, high, ln }: EstimateResult): number {
  const reach = (end: string): number => Math.abs(Math.expm1(lnFromScientific(end) - (ln ?? 0)));
  return Math.max(reach(low), reach(high));
}

function levelLines(levels: readonly string[]): string {
  const rows = [
    ["Depth", "Nodes"],
    ...levels.map((nodes, depth) => [`${depth}`, formatEstimate(nodes)]),
  ];
  const width = Math.max(...rows.map(([, nodes]) => nodes.length));
  return rows.map(([depth, nodes]) => `${depth.padStart(5)}  ${nodes.padStart(width)}`).join("\n");
}
