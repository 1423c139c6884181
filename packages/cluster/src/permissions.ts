// What a Redis user must be allowed, and which of it is lacking.
import type { Redis } from "ioredis";

/** Run inside scripts: BullMQ's, and those of the coordinator's lease. */
const SCRIPTED = (
  "del exists get hdel hexists hget hgetall hincrby hmget hmset hset incr lindex llen lpush lrange " +
  "lrem ltrim persist pexpire pttl rename rpop rpoplpush rpush sadd scard set smembers srem xadd " +
  "xtrim zadd zcard zcount zpopmin zrange zrangebyscore zrem zremrangebyrank zremrangebyscore " +
  "zrevrange zrevrangebyscore zscore"
).split(" ");

const FIND_DENIED = `
  local denied, key = {}, KEYS[1]
  for _, name in ipairs(ARGV) do
    if not redis.acl_check_cmd(name, key, key, key, key, key) then table.insert(denied, name) end
  end
  return denied`;

/** Asking again would never help. Scripts word it in several ways, by the server's version. */
export function isDenial({ message }: Error): boolean {
  return /^NOPERM|ACL failure in script|The user executing the script can't/.test(message);
}

/** Why a command was denied, naming what the user lacks. */
export async function describeDenial(denial: Error, redis: Redis, prefix: string): Promise<string> {
  const { message } = denial;
  if (/access .*\bkeys?\b/.test(message)) {
    return `the user may not use the cluster's keys. Its ACL needs ~${prefix}:*`;
  }
  const named = /run the '([\w|]+)' command/.exec(message)?.[1];
  // Before 7.2 a script does not say which command it was, and before 7.0 it cannot be asked.
  const denied = named
    ? [named]
    : ((await redis
        .eval(FIND_DENIED, 1, `${prefix}:lease`, ...SCRIPTED)
        .catch(() => [])) as string[]);
  const needs = (commands: string[]): string => commands.map((name) => `+${name}`).join(" ");
  if (denied.length === 0) {
    return `the user may not run a command in a script. Its ACL needs ${needs(SCRIPTED)}`;
  }
  return `the user may not run ${denied.join(", ").toUpperCase()}. Its ACL needs ${needs(denied)}`;
}
