import { clamp, spaces } from "./text.js";
import type { Paint, Theme } from "./theme.js";

export const EIGHTHS = " ▏▎▍▌▋▊▉";

/** A solid bar over `share` of the width. Any share above 0 shows. */
export function bar(share: number, width: number, theme: Theme): string {
  if (!(share > 0) || width < 1) return spaces(width);
  const length = clamp(share, 0, 1) * width;
  if (theme.ascii) return "#".repeat(Math.max(1, Math.round(length))).padEnd(width);
  const eighths = Math.max(1, Math.round(8 * length));
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7].trim()).padEnd(width);
}

/** As {@link bar}, but half as tall, so that a stack of them does not run together. */
export function slimBar(share: number, width: number, theme: Theme): string {
  const length = share > 0 ? clamp(Math.round(share * width), 1, width) : 0;
  return (theme.ascii ? "#" : "■").repeat(Math.max(0, length)).padEnd(width);
}

/** A heavy line over `share` of a light one. */
export function gauge(share: number, width: number, paint: Paint, theme: Theme): string {
  const whole = Math.max(0, width);
  const done = Math.floor(clamp(share, 0, 1) * whole);
  return paint("━".repeat(done)) + theme.muted("─".repeat(whole - done));
}
