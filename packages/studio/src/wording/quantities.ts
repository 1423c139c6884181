import { withCommas } from "@queenside/core/messages";

export { withCommas };

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const YEAR = 365.25 * DAY;

/** `1 solution`, `2,680 solutions`. */
export function plural(amount: number | bigint, one: string, many: string = `${one}s`): string {
  return `${withCommas(amount)} ${Number(amount) === 1 ? one : many}`;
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

/** A whole number in at most `width` characters: `2,057`, or `1.23e45` if that does not fit. */
export function formatCompact(value: number | bigint, width: number): string {
  const whole = typeof value === "bigint" ? value : BigInt(Math.round(value));
  const digits = String(whole);
  if (digits.length <= width && withCommas(whole).length <= width) return withCommas(whole);
  const decimals = Math.max(0, Math.min(2, width - 3 - String(digits.length).length));
  const leading = Number(`${digits[0]}.${digits.slice(1, 8)}`).toExponential(decimals);
  const [mantissa, carry] = leading.split("e");
  return `${mantissa}e${digits.length - 1 + Number(carry)}`;
}

function roughly(value: number): string {
  if (value >= 1e9) return value.toExponential(1);
  return Math.abs(value) < 9.95 ? value.toFixed(1) : withCommas(Math.round(value));
}
