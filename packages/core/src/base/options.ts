import { QueensideError, describeValue, withCommas } from "./errors.js";

/** Options shared by everything that returns a promise. */
export interface RunOptions<Progress> {
  /** Aborting it stops the work, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called now and then while the work runs. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

export function requireWholeNumber(
  name: string,
  value: number,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): number {
  if (Number.isSafeInteger(value) && value >= least && value <= most) return value;
  const range = most < Number.MAX_SAFE_INTEGER || value > most ? `to ${withCommas(most)}` : "up";
  throw invalidOption(name, `a whole number from ${least} ${range}`, value);
}

export function requirePositive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw invalidOption(name, "a number above 0", value);
}

export function requireOneOf<Choice extends string>(
  name: string,
  value: Choice,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value)) return value;
  throw invalidOption(name, `one of ${choices.join(", ")}`, value);
}

function invalidOption(name: string, expected: string, value: unknown): QueensideError {
  return new QueensideError(
    "invalid-option",
    `${name} must be ${expected}, not ${describeValue(value)}.`,
  );
}
