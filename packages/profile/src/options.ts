import { QueensideError } from "@queenside/core";
export function requireWholeNumber(name: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new QueensideError(
    "invalid-option",
    `${name} must be a whole number from ${least} up, not ${value}.`,
  );
}
