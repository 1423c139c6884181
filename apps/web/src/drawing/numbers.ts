import { withCommas } from "@queenside/studio/wording";

const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function raised(exponent: number): string {
  return String(exponent).replace(/\d/g, (digit) => RAISED_DIGITS[Number(digit)]);
}

/** A power of ten for an axis: `1,000`, then `10⁶`. */
export function powerOfTen(exponent: number): string {
  return exponent < 4 ? withCommas(10 ** exponent) : `10${raised(exponent)}`;
}

/** A number given by its logarithm to base 10, to three figures: `2,060`, `4.97 × 10⁹`. */
export function fromLog10(log: number): string {
  if (log === -Infinity) return "0";
  if (log < 7) return withCommas(Number((10 ** log).toPrecision(3)));
  const [mantissa, carry] = (10 ** (log % 1)).toExponential(2).split("e");
  return `${mantissa} × 10${raised(Math.floor(log) + Number(carry))}`;
}

export function log10Of(value: bigint | number): number {
  if (typeof value === "number") return Math.log10(value);
  const digits = String(value);
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 17)}`));
}

/** Every digit while they are few, and then three figures. */
export function inBrief(value: bigint | number, roundedFrom: number = 1e10): string {
  return value < roundedFrom ? withCommas(value) : fromLog10(log10Of(value));
}

/** Raises the exponents in the studio's wording, which writes `10^17` for terminals. */
export function typeset(text: string): string {
  return text.replace(/\^(\d+)/g, (_, exponent) => raised(Number(exponent)));
}
