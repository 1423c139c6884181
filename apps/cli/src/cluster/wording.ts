import type { ClusterProgress, ClusterStatus, WorkerInfo } from "@queenside/cluster";
import { formatDuration, formatPercent, plural, withCommas } from "@queenside/studio/wording";
import { nameCount } from "../counting/results.js";
import type { ProgressLine } from "../io/progress.js";

/** Workers that start together with the count take a moment to show. */
const NO_WORKERS_NOTE_MS = 3000;

/** Draws the bar, and says so whenever the count is left without workers. */
export function showClusterProgress(line: ProgressLine): (progress: ClusterProgress) => void {
  let workersLastSeen = performance.now();
  let said = false;
  return ({ units, unitsDone, remainingMs, workers }) => {
    if (workers.length > 0) [workersLastSeen, said] = [performance.now(), false];
    else if (!said && performance.now() - workersLastSeen > NO_WORKERS_NOTE_MS) {
      line.note("Waiting for workers. Run `queenside cluster work` on each machine.");
      said = true;
    }
    line.update({ fraction: unitsDone / units, remainingMs, text: describeWorkers(workers) });
  };
}

export function describeStatus(status: ClusterStatus): string {
  const { workers } = status;
  const names = workers.map(({ host, pid }) => `${host}, process ${pid}`);
  const width = Math.max(0, ...names.map((name) => name.length));
  return [
    ...describeCount(status),
    `Workers    ${describeWorkers(workers)}`,
    ...workers.map(
      ({ threads, unitsDone }, index) =>
        `  ${names[index].padEnd(width)}  ${plural(threads, "thread")}, ${plural(unitsDone, "unit")} done`,
    ),
  ].join("\n");
}

export function statusAsJson(status: ClusterStatus): object {
  if (status.state === "idle") return status;
  const count = status.state === "finished" ? String(status.count) : undefined;
  return { ...status, remainingMs: status.remainingMs ?? null, count };
}

function describeCount(status: ClusterStatus): string[] {
  if (status.state === "idle")
    return ["State      idle: `queenside cluster start N` begins a count"];
  const { scheme, units, unitsDone, unitsPerSecond, remainingMs } = status;
  const board = `Count      ${nameCount(status)}, under ${scheme}`;
  if (status.state === "finished")
    return ["State      finished", board, `Result     ${status.count}`];
  const share = formatPercent(unitsDone / Math.max(1, units));
  const done = `Done       ${withCommas(unitsDone)} of ${plural(units, "unit")} (${share})`;
  if (status.state === "paused") {
    return ["State      paused: run `queenside cluster start` again to resume", board, done];
  }
  return [
    "State      running",
    board,
    done,
    `Rate       ${describeRate(unitsPerSecond)}`,
    `Time left  ${remainingMs === undefined ? "unknown" : `about ${formatDuration(remainingMs)}`}`,
  ];
}

function describeRate(perSecond: number): string {
  if (perSecond === 0) return "no results lately";
  const [rate, span] = perSecond >= 10 ? [perSecond, "a second"] : [3600 * perSecond, "an hour"];
  return `${plural(Math.round(rate), "unit")} ${span}`;
}

function describeWorkers(workers: readonly WorkerInfo[]): string {
  if (workers.length === 0) return "no workers";
  const threads = workers.reduce((sum, worker) => sum + worker.threads, 0);
  return `${plural(workers.length, "worker")} with ${plural(threads, "thread")}`;
}
