import { describeValue } from "@queenside/core/messages";
import { STRATEGY_NAMES, type StrategyName } from "@queenside/studio/watch";

export const VIEWS = ["watch", "play", "solutions", "count", "estimate"] as const;
export type View = (typeof VIEWS)[number];

/** What a link says beyond the view and the board. A field that is missing has its default. */
export interface Settings {
  readonly strategy?: StrategyName;
  readonly rival?: StrategyName;
  readonly tree?: "whole";
  readonly step?: number;
  readonly only?: "fundamental";
  readonly solution?: number;
  readonly seed?: number;
  readonly path?: number;
  readonly method?: "knuth" | "guided";
  readonly trials?: number;
}

type Field = keyof Settings;

/** The words that a field takes, or the least of its whole numbers. */
const VALUES: Record<Field, readonly string[] | number> = {
  strategy: STRATEGY_NAMES,
  rival: STRATEGY_NAMES,
  tree: ["whole"],
  step: 0,
  only: ["fundamental"],
  solution: 1,
  seed: 0,
  path: 1,
  method: ["knuth", "guided"],
  trials: 1,
};

const FIELDS: Record<View, readonly Field[]> = {
  watch: ["strategy", "rival", "tree", "step"],
  play: [],
  solutions: ["only", "solution"],
  count: ["only"],
  estimate: ["seed", "path", "step", "method", "trials"],
};

/** The fields that mark a place in one board's search, and mean nothing on another board. */
export const NO_PLACE: Settings = { step: undefined, solution: undefined, path: undefined };

export function writeSettings(view: View, settings: Settings): string[] {
  const given = FIELDS[view].filter((field) => settings[field] !== undefined);
  return given.map((field) => `${field}=${settings[field]}`);
}

/** Leaves out each value that makes no sense, and adds a sentence about it to `problems`. */
export function readSettings(view: View, fields: URLSearchParams, problems: string[]): Settings {
  const settings: Record<string, string | number> = {};
  for (const field of FIELDS[view]) {
    const text = fields.get(field);
    if (text === null) continue;
    const values = VALUES[field];
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (typeof values !== "number" && values.includes(text)) settings[field] = text;
    else if (typeof values === "number" && Number.isSafeInteger(number) && number >= values) {
      settings[field] = number;
    } else {
      const end = number > Number.MAX_SAFE_INTEGER ? `to ${Number.MAX_SAFE_INTEGER}` : "up";
      const expected =
        typeof values === "number"
          ? `a whole number from ${values} ${end}`
          : `one of ${values.join(", ")}`;
      problems.push(`The link's ${field} must be ${expected}. It is ${describeValue(text)}.`);
    }
  }
  return settings;
}
