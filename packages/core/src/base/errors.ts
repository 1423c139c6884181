/**
 * What kind of input was refused. Codes are stable; messages are for people and may change.
 *
 * - `invalid-size`: a size that is not a whole number from 0 up.
 * - `invalid-board`: a malformed board, or a square that is off it.
 * - `invalid-option`: an option with a value that makes no sense.
 * - `limit-exceeded`: a board or a text larger than the operation takes.
 * - `unsupported`: sound input that the operation cannot be applied to.
 * - `unreadable`: text that is not a board.
 * - `ambiguous`: text that can be read in more than one way.
 */
export type ErrorCode =
  | "invalid-size"
  | "invalid-board"
  | "invalid-option"
  | "limit-exceeded"
  | "unsupported"
  | "unreadable"
  | "ambiguous";

/** The error thrown for all bad input. */
export class QueensideError extends Error {
  /** The class's name, as stack traces show it. */
  override readonly name: string = "QueensideError";
  /** What kind of input was refused. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const LONGEST_QUOTE = 40;

/** A caller's value, short and free of control characters, for use in a message. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") {
    const shown = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    return `"${shown.replace(/[\p{Cc}\p{Cf}]/gu, "\uFFFD")}"`;
  }
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** A whole number with commas, whatever the locale. `toLocaleString` takes 10 ms to start. */
export function withCommas(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
