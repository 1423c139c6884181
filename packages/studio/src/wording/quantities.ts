// Numbers in words. A power is written `10^17`, as a terminal needs it, and `typeset` raises it.
import { plural, withCommas } from "@queenside/core/messages";

export { plural, withCommas };

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const YEAR = 365.25 * DAY;
const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** A number to a few figures: `0.47`, `2,060`, `4.97 × 10^9`. */
export function formatRough(value: number | bigint, figures: number = 3): string {
  if (value === Infinity) return "∞";
  const rounded = Number(Number(value).toPrecision(figures));
  if (rounded >= 1e7) return withPower(value, figures);
  return rounded.toLocaleString("en", { maximumSignificantDigits: figures });
}

/** A whole number as fully as `width` characters allow: `2,057`, `1.23 × 10^45`, `16K`. */
export function formatCompact(value: number | bigint, width: number = 13): string {
  const whole = typeof value === "bigint" ? value : BigInt(Math.round(value));
  const inFull = whole < 10n ** BigInt(width) && withCommas(whole);
  if (inFull && inFull.length <= width) return inFull;
  const forms = [
    withPower(whole, 3),
    withPower(whole, 2),
    withPower(whole, 2).replaceAll(" ", ""),
    ...(whole < 1e15 ? [whole.toLocaleString("en", { notation: "compact" })] : []),
    withPower(whole, 1).replaceAll(" ", ""),
  ];
  return forms.find((form) => form.length <= width) ?? `10^${Math.round(log10Of(whole))}`;
}

/** A power of ten for an axis: `1,000`, then `10^4`. */
export function powerOfTen(exponent: number): string {
  return exponent < 4 ? formatRough(10 ** exponent) : `10^${exponent}`;
}

/** A length of time to about two figures: `40 ms`, `3.2 s`, `12 min`, `5.5 hours`, `46 years`. */
export function formatDuration(ms: number): string {
  if (ms < SECOND - 0.5) return `${Math.round(ms)} ms`;
  if (ms < 100 * SECOND) return `${roughly(ms / SECOND)} s`;
  if (ms < 100 * MINUTE) return `${roughly(ms / MINUTE)} min`;
  if (ms < 2 * DAY) return `${roughly(ms / HOUR)} hours`;
  return ms < 2 * YEAR ? `${roughly(ms / DAY)} days` : `${roughly(ms / YEAR)} years`;
}

/** A share as a percentage to two figures: `0.47%`, `12%`, `150%`. */
export function formatPercent(share: number): string {
  const percent = 100 * share;
  return `${Math.abs(percent) < 10 ? Number(percent.toPrecision(2)) : roughly(percent)}%`;
}

/** `0%`, `12.5%`, `100%`. It is rounded down, so that only finished work says 100. */
export function formatProgress(fraction: number): string {
  return `${Math.floor(1000 * fraction) / 10}%`;
}

/** Raises the exponents of a text, for a page or a picture: `10¹⁷`. */
export function typeset(text: string): string {
  return text.replace(/(?<=\b10)\^(\d+)/g, (_, exponent: string) =>
    Array.from(exponent, (digit) => RAISED_DIGITS[Number(digit)]).join(""),
  );
}

/** It holds for a bigint beyond the range of a number. */
export function log10Of(value: bigint | number): number {
  if (typeof value === "number") return Math.log10(value);
  const digits = String(value);
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 17)}`));
}

function withPower(value: number | bigint, figures: number): string {
  const log = log10Of(value);
  const [mantissa, carry] = (10 ** (log % 1)).toExponential(figures - 1).split("e");
  return `${mantissa} × 10^${Math.floor(log) + Number(carry)}`;
}

function roughly(value: number): string {
  if (value >= 1e5) return formatRough(value, 2);
  return Math.abs(value) < 9.95 ? value.toFixed(1) : withCommas(Math.round(value));
}
