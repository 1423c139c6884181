import { QueensideError, describeValue, withCommas } from "./errors.js";
import { isNearMiss } from "./near-miss.js";

/** Options shared by everything that returns a promise. */
export interface RunOptions<Progress> {
  /** Aborting it stops the work, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called now and then while the work runs. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** What an option must be. A `value` is checked where it is used. */
type OptionKind = "boolean" | "function" | "signal" | "value";

export const RUN_OPTIONS = { signal: "signal", onProgress: "function" } as const;

/**
 * A caller's options, or none for `null`. A slip in a name, or a value of the wrong type, is refused.
 * Unrelated names pass, so that one object can serve several calls.
 */
export function requireOptions<Options extends object>(
  options: Options | undefined,
  kinds: Readonly<Record<NoInfer<keyof Options>, OptionKind>>,
): Partial<Options> {
  if (options === undefined || options === null) return {};
  if (typeof options !== "object" || Array.isArray(options)) {
    throw invalidOption("The options", "an object", options);
  }
  if (isSignal(options)) throw invalidOption("The options", "{ signal }", options);
  const values = options as Record<string, unknown>;
  for (const [name, kind] of Object.entries<OptionKind>(kinds)) {
    requireKind(name, kind, values[name]);
    if (values[name] !== undefined) continue;
    const slip = Object.keys(values).find(
      (key) => !(key in kinds) && values[key] !== undefined && isNearMiss(key, name),
    );
    if (slip === undefined) continue;
    const message = `There is no option ${describeValue(slip)}. Did you mean "${name}"?`;
    throw new QueensideError("invalid-option", message);
  }
  return options;
}

function requireKind(name: string, kind: OptionKind, value: unknown): void {
  if (value === undefined || value === null) return;
  if (kind === "boolean" && typeof value !== "boolean") {
    throw invalidOption(name, "true or false", value);
  }
  if (kind === "function" && typeof value !== "function") {
    throw invalidOption(name, "a function", value);
  }
  if (kind === "signal" && !isSignal(value)) throw invalidOption(name, "an AbortSignal", value);
}

/** By its shape, since a signal may come from another realm. */
function isSignal(value: unknown): boolean {
  return typeof (value as Partial<AbortSignal>).throwIfAborted === "function";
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
