import type { RulesName } from "@queenside/core";
import type { Redis } from "ioredis";
import { Connection } from "./connection.js";
import { Announcement, AnyAnnouncement, PROTOCOL, Presence, validJson } from "./messages.js";
import { unlessAborted } from "./timing.js";
import {
  ClusterError,
  type ClusterOptions,
  type ClusterProgress,
  type ClusterStatus,
  type WorkerInfo,
} from "./types.js";

/** How long a coordinator that has fallen silent keeps its place. */
export const LEASE_MS = 4000;
const PRESENCE_SECONDS = 10;

const CLAIM = `
  local holder = redis.call("GET", KEYS[1])
  if holder and holder ~= ARGV[1] and redis.call("PTTL", KEYS[1]) >= 0 then return 0 end
  redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
  redis.call("SET", KEYS[2], ARGV[3])
  return 1`;
const RELEASE = `if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("DEL", KEYS[1]) end`;

/** The keys beside the queue. Their writers repeat them every heartbeat, so Redis may lose them. */
export class SharedState {
  private readonly redis: Redis;
  private readonly keys: Record<"lease" | "announcement" | "workers", string>;

  constructor({ redis, prefix }: Connection) {
    this.redis = redis;
    this.keys = {
      lease: `${prefix}:lease`,
      announcement: `${prefix}:announcement`,
      workers: `${prefix}:workers`,
    };
  }

  /** Takes or keeps the coordinator's place. It returns false, changing nothing, if another has it. */
  async announce(announcement: Announcement): Promise<boolean> {
    const values = [announcement.session, LEASE_MS, JSON.stringify(announcement)];
    const { keys } = this;
    return (await this.redis.eval(CLAIM, 2, keys.lease, keys.announcement, ...values)) === 1;
  }

  async releaseLease(session: string): Promise<void> {
    await this.redis.eval(RELEASE, 1, this.keys.lease, session);
  }

  async hasCoordinator(): Promise<boolean> {
    return (await this.redis.exists(this.keys.lease)) === 1;
  }

  async announcement(): Promise<Announcement | undefined> {
    const text = await this.redis.get(this.keys.announcement);
    const protocol = validJson(AnyAnnouncement, text)?.protocol ?? PROTOCOL;
    if (protocol === PROTOCOL) return validJson(Announcement, text);
    if (!(await this.hasCoordinator())) return undefined;
    throw new ClusterError(
      "incompatible",
      `The cluster speaks protocol ${protocol}, and this release speaks ${PROTOCOL}. ` +
        "Use the same release of Queenside on every machine.",
    );
  }

  async register(id: string, worker: WorkerInfo): Promise<void> {
    const presence = { ...worker, seenAt: await this.now() };
    await this.redis.hset(this.keys.workers, id, JSON.stringify(presence));
  }

  async unregister(...ids: string[]): Promise<void> {
    if (ids.length > 0) await this.redis.hdel(this.keys.workers, ...ids);
  }

  /** The workers that were heard from lately, and the ids of all other entries. */
  async listWorkers(): Promise<{ workers: WorkerInfo[]; gone: string[] }> {
    const [now, entries] = await Promise.all([this.now(), this.redis.hgetall(this.keys.workers)]);
    const workers: WorkerInfo[] = [];
    const gone: string[] = [];
    for (const [id, text] of Object.entries(entries)) {
      const presence = validJson(Presence, text);
      if (presence && Math.abs(now - presence.seenAt) <= PRESENCE_SECONDS) {
        const { host, pid, threads, unitsDone } = presence;
        workers.push({ host, pid, threads, unitsDone });
      } else gone.push(id);
    }
    workers.sort((a, b) => (a.host === b.host ? a.pid - b.pid : a.host < b.host ? -1 : 1));
    return { workers, gone };
  }

  private async now(): Promise<number> {
    return Number((await this.redis.time())[0]);
  }
}

export function progressOf(announcement: Announcement, workers: WorkerInfo[]): ClusterProgress {
  const { n, rules, scheme, units, unitsDone, unitsPerSecond } = announcement;
  const remainingMs =
    unitsPerSecond > 0 ? Math.round((1000 * (units - unitsDone)) / unitsPerSecond) : undefined;
  return {
    n,
    ...(rules && { rules: rules as RulesName }),
    scheme,
    units,
    unitsDone,
    unitsPerSecond,
    remainingMs,
    workers,
  };
}

/** What a cluster is doing: its count, its workers, their rate and the time left. It changes nothing. */
export async function clusterStatus(options: ClusterOptions): Promise<ClusterStatus> {
  const [led, announcement, { workers }] = await Connection.use(options, (connection) => {
    const shared = new SharedState(connection);
    const all = Promise.all([shared.hasCoordinator(), shared.announcement(), shared.listWorkers()]);
    return unlessAborted(all, connection.signal);
  });
  if (!announcement) return { state: "idle", workers };
  const { count } = announcement;
  const running = led && count === undefined;
  const unitsPerSecond = running ? announcement.unitsPerSecond : 0;
  const progress = progressOf({ ...announcement, unitsPerSecond }, workers);
  if (count !== undefined) return { state: "finished", ...progress, count: BigInt(count) };
  return { state: running ? "running" : "paused", ...progress };
}
