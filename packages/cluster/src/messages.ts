// Everything that passes through Redis, and the checks on it. None of it is kept for long.
import { createHash } from "node:crypto";
import { headerOf } from "@queenside/core/checkpoint";
import type { CountPlan } from "@queenside/core/counting";
import * as v from "valibot";

/** Raised whenever these messages change, so that unlike releases refuse each other. */
export const PROTOCOL = 3;
export const MOST_UNITS_IN_JOB = 1000;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const digits = v.pipe(v.string(), v.regex(/^\d+$/));

export const AnyAnnouncement = v.object({ protocol: whole });

/** What the coordinator tells workers and onlookers. */
export const Announcement = v.object({
  protocol: v.literal(PROTOCOL),
  /** New for each start of a coordinator. */
  session: v.string(),
  /** The count's checkpoint header, which names the board and the scheme. */
  header: v.string(),
  n: whole,
  rules: v.optional(v.string()),
  scheme: v.string(),
  units: whole,
  unitsDone: whole,
  unitsPerSecond: amount,
  /** There once the count is finished. */
  count: v.optional(digits),
});
export type Announcement = v.InferOutput<typeof Announcement>;

export const Presence = v.object({
  host: v.pipe(v.string(), v.maxLength(255)),
  pid: whole,
  threads: v.pipe(whole, v.maxValue(1024)),
  unitsDone: whole,
  /** By the server's clock, in seconds. */
  seenAt: whole,
});

export interface Task {
  countId: string;
  units: number[];
}

/** A worker that has to leave answers with the sums that it has. */
export interface Answer {
  countId: string;
  sums: [unit: number, sum: string][];
  ms: number;
}

/** Reads one count's tasks and answers. Whatever is not one of them gives `undefined`. */
export interface JobChecks {
  /** Differs for each board, rules and scheme. It also names the count's queue. */
  countId: string;
  task(data: unknown): Task | undefined;
  answer(data: unknown, task: Task): Answer | undefined;
}

export function jobChecks(plan: CountPlan): JobChecks {
  const id = createHash("sha256")
    .update(`${PROTOCOL} ${headerOf(plan)}`)
    .digest("hex")
    .slice(0, 16);
  const countId = v.literal(id);
  const unit = v.pipe(whole, v.maxValue(plan.units - 1));
  const units = v.pipe(v.array(unit), v.minLength(1), v.maxLength(MOST_UNITS_IN_JOB));
  const task = v.object({ countId, units });
  const answer = v.object({ countId, sums: v.array(v.strictTuple([unit, digits])), ms: amount });
  return {
    countId: id,
    task: (data) => valid(task, data),
    answer(data, asked) {
      const given = valid(answer, data);
      const unanswered = new Set(asked.units);
      return given?.sums.every(([each]) => unanswered.delete(each)) ? given : undefined;
    },
  };
}

export function validJson<Output>(
  schema: v.GenericSchema<unknown, Output>,
  text: string | null,
): Output | undefined {
  try {
    return valid(schema, JSON.parse(text ?? "null"));
  } catch {
    return undefined;
  }
}

function valid<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
): Output | undefined {
  const result = v.safeParse(schema, data);
  return result.success ? result.output : undefined;
}
