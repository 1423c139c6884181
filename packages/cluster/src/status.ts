import { Connection } from "./connection.js";
import { SharedState, progressOf } from "./shared-state.js";
import { unlessAborted } from "./timing.js";
import type { ClusterOptions, ClusterStatus } from "./types.js";

/** What a cluster is doing: its count, its workers, their rate and the time left. It changes nothing. */
export function clusterStatus(options: ClusterOptions): Promise<ClusterStatus> {
  return Connection.use(options, (connection) =>
    unlessAborted(read(new SharedState(connection)), connection.signal),
  );
}

async function read(shared: SharedState): Promise<ClusterStatus> {
  const [led, announcement, { workers }] = await Promise.all([
    shared.hasCoordinator(),
    shared.announcement(),
    shared.listWorkers(),
  ]);
  if (!announcement) return { state: "idle", workers };
  const { count } = announcement;
  const running = led && count === undefined;
  const unitsPerSecond = running ? announcement.unitsPerSecond : 0;
  const progress = progressOf({ ...announcement, unitsPerSecond }, workers);
  if (count !== undefined) return { state: "finished", ...progress, count: BigInt(count) };
  return { state: running ? "running" : "paused", ...progress };
}
