import { InvalidArgumentError, Option } from "commander";

/** A parser for plain digits only, so that 1e3, 0x10 and 8x are refused and not misread. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (!/^\d+$/.test(text) || value < least) {
      throw new InvalidArgumentError(`It must be a whole number from ${least} up.`);
    }
    if (Number.isSafeInteger(value)) return value;
    throw new InvalidArgumentError(`It must be at most ${Number.MAX_SAFE_INTEGER}.`);
  };
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError("It must be a number above 0, such as 2 or 0.5.");
}

export function jsonOption(): Option {
  return new Option("--json", "print JSON, one value to a line");
}

export function threadsOption(): Option {
  return new Option("--threads <count>", "how many threads to use (default: every core)").argParser(
    wholeNumber(1),
  );
}

export function seedOption(): Option {
  return new Option("--seed <seed>", "fix the random choices (default: a new seed)").argParser(
    wholeNumber(0),
  );
}

export function timeOption(description: string): Option {
  return new Option("--time <seconds>", description).argParser(positiveNumber);
}

const MOST_SIZES = 1000;

/** `8` or `4..12`, as the list of those sizes. */
export function sizeRange(text: string): number[] {
  const [, from, to = from] = /^(\d{1,15})(?:\.\.(\d{1,15}))?$/.exec(text) ?? [];
  if (from === undefined) throw new InvalidArgumentError("It must be a size, or two, as in 4..12.");
  const length = Number(to) - Number(from) + 1;
  if (length < 1) throw new InvalidArgumentError("The range runs backwards.");
  if (length > MOST_SIZES) throw new InvalidArgumentError(`It may hold ${MOST_SIZES} sizes.`);
  return Array.from({ length }, (_, index) => Number(from) + index);
}
