import type { Position } from "@queenside/studio/play";
import type * as Traces from "@queenside/studio/trace";
import { page } from "../../address/page.svelte.js";

interface Pasted {
  readonly text: string;
  /** Going Back or following a link asks for that link's search instead. */
  readonly visit: number;
  readonly traces: typeof Traces;
}

/** A program's trace. It outlives the view, and is judged again when the board changes. */
class PastedTrace {
  private current: Pasted | undefined = $state.raw();

  /** Returns whether it opened. If not, the page says why. */
  async open(source: string | File): Promise<boolean> {
    try {
      const traces = await import("@queenside/studio/trace");
      const text = typeof source === "string" ? source : await source.text();
      const board = traces.boardForTrace(text, page.position.board);
      // A trace that is refused must leave the board as it was.
      traces.openTrace(text, board);
      page.editor.load(board);
      page.problems = [];
      this.current = { text, visit: page.visit, traces };
      scrollTo(0, 0);
      return true;
    } catch (error) {
      page.report(error);
      return false;
    }
  }

  close(): void {
    this.current = undefined;
  }

  /** The trace on a board. There is none on a board that cannot be searched, which says why itself. */
  on(position: Position): Traces.OpenTrace | undefined {
    if (this.current?.visit !== page.visit) return undefined;
    try {
      return this.current.traces.openTrace(this.current.text, position.board);
    } catch {
      return undefined;
    }
  }
}

export const pasted = new PastedTrace();
