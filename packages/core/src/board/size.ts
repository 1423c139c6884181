import { QueensideError, describeValue, withCommas } from "../base/errors.js";

/** The largest n that an operation takes, and the way out for a larger one. */
export interface SizeLimit {
  readonly most: number;
  /** The subject of "… takes n up to". */
  readonly operation: string;
  /** A sentence that says what to use instead. */
  readonly instead: string;
}

export const ANY_BOARD: SizeLimit = {
  most: 20_000_000,
  operation: "Queenside",
  instead: "Use a smaller board.",
};

export function requireSize(n: unknown, limit: SizeLimit = ANY_BOARD): number {
  if (typeof n !== "number" || !Number.isInteger(n) || n < 0) {
    throw new QueensideError(
      "invalid-size",
      `A board's size must be a whole number from 0 up, not ${describeValue(n)}.`,
    );
  }
  if (n > limit.most) {
    // A larger number may have been rounded, so it is not the one that was typed.
    const given = Number.isSafeInteger(n) ? withCommas(n) : "a number of 16 digits or more";
    throw new QueensideError(
      "limit-exceeded",
      `${limit.operation} takes n up to ${withCommas(limit.most)}, not ${given}. ${limit.instead}`,
    );
  }
  return Math.abs(n); // -0 passes the tests above
}
