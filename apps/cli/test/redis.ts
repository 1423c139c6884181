import { reportMissing } from "@queenside/test-support/programs";
import { REDIS_ADVICE, RedisServer, ensureRedis } from "@queenside/test-support/redis";
import { onTestFinished } from "vitest";

const program = ensureRedis();
if (!program) reportMissing(REDIS_ADVICE);

export const hasRedis = program !== undefined;

export async function startRedis(flags) {
  const redis = await RedisServer.start(program, flags);
  onTestFinished(() => redis.kill());
  return redis;
}
