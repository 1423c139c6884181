import { formatDuration } from "@queenside/studio/wording";
import { asOneLine, note } from "./output.js";

const QUIET_AT_FIRST_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const ERASE_LINE = "\r\x1b[K";

export interface ProgressState {
  /** From 0 to 1. Without it there is no bar, only the text. */
  fraction?: number | undefined;
  remainingMs?: number | undefined;
  text?: string | undefined;
}

/** One line of progress on standard error. It shows only on a terminal, and only for long work. */
export class ProgressLine {
  private nextDraw = performance.now() + QUIET_AT_FIRST_MS;
  private drawn = false;

  update(state: ProgressState): void {
    const now = performance.now();
    if (!process.stderr.isTTY || process.env.TERM === "dumb" || now < this.nextDraw) return;
    this.nextDraw = now + REDRAW_MS;
    this.drawn = true;
    process.stderr.write(ERASE_LINE + describe(state).slice(0, (process.stderr.columns || 80) - 1));
  }

  /** Writes a note above the progress line. */
  note(message: string): void {
    this.clear();
    note(message);
  }

  clear(): void {
    if (this.drawn) process.stderr.write(ERASE_LINE);
    this.drawn = false;
  }
}

/** Runs work with a progress line, which is gone when the work ends, however it ends. */
export async function withProgress<Result>(
  work: (line: ProgressLine) => Promise<Result>,
): Promise<Result> {
  const line = new ProgressLine();
  try {
    return await work(line);
  } finally {
    line.clear();
  }
}

function describe({ fraction, remainingMs, text }: ProgressState): string {
  const parts: string[] = [];
  if (fraction !== undefined) {
    const bar = "#".repeat(Math.floor(Math.min(1, fraction) * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    parts.push(`[${bar}] ${(100 * fraction).toFixed(1).padStart(5)}%`);
  }
  if (remainingMs !== undefined) parts.push(`${formatDuration(remainingMs)} left`);
  if (text) parts.push(asOneLine(text));
  return parts.join("  ");
}
