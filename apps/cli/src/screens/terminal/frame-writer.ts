import { EventEmitter } from "node:events";
import { widthOf } from "../drawing/text.js";

const BEGIN_UPDATE = "\x1b[?2026h";
const END_UPDATE = "\x1b[?2026l";
const ERASE_TO_END = "\x1b[K";

type Output = Pick<NodeJS.WriteStream, "write" | "columns" | "rows">;

/**
 * Stands between Ink and the terminal. Ink clears the screen and the scrollback before each frame
 * of a full-screen app, which flickers. This takes whole frames and overwrites only the lines that
 * changed. Ink 6.8 does so even with `incrementalRendering`, and later majors need Node 22.
 */
export class FrameWriter extends EventEmitter {
  private readonly output: Output;
  private shown: string[] = [];
  private latest: string[] = [];
  private live = false;

  constructor(output: Output) {
    super();
    this.output = output;
  }

  // A terminal that was never told its size reports 0.
  get columns(): number {
    return this.output.columns || 80;
  }

  get rows(): number {
    return this.output.rows || 24;
  }

  write(frame: string): boolean {
    this.latest = frame.split("\n");
    this.flush();
    return true;
  }

  /** Starts drawing, on a screen whose content is unknown. */
  repaint(): void {
    this.live = true;
    this.shown = [];
    this.flush();
  }

  stop(): void {
    this.live = false;
  }

  private flush(): void {
    if (!this.live) return;
    let changes = "";
    for (let row = 0; row < this.rows; row++) {
      const line = this.latest[row] ?? "";
      if (line === this.shown[row]) continue;
      this.shown[row] = line;
      // After a full line the cursor still stands on its last character, which an erase would take.
      changes += `\x1b[${row + 1};1H${line}${widthOf(line) >= this.columns ? "" : ERASE_TO_END}`;
    }
    if (changes) this.output.write(BEGIN_UPDATE + changes + END_UPDATE);
  }
}
