import type { ReadOptions } from "@queenside/core";
import type { Opening } from "@queenside/studio/play";
import { LatestTask } from "@queenside/studio/store";
import { page } from "../address/page.svelte.js";
import { playAsPuzzle } from "../views/puzzle/bring.js";
import { readBoard } from "./notation.js";
import type { Reading } from "./notation.worker.js";

/** Opens a paste or a file in the Play view. A refusal leaves the board as it was. */
class Opener {
  /** What came of the last attempt, unless it was refused. */
  opening: Opening | "reading" | undefined = $state.raw();

  private last: Reading = { source: "", options: {}, index: 0 };
  private readonly task = new LatestTask();

  open(source: Blob | string): void {
    this.read({ source, options: {}, index: 0 });
  }

  /** Reads the same text again, with a doubt settled. */
  answer(option: keyof ReadOptions, value: string | number): void {
    this.read({ ...this.last, options: { ...this.last.options, [option]: value } });
  }

  next(): void {
    this.read({ ...this.last, index: this.last.index + 1 });
  }

  private read(reading: Reading): void {
    this.last = reading;
    this.opening = "reading";
    const work = async (signal: AbortSignal): Promise<void> => {
      const opening = await readBoard(reading);
      signal.throwIfAborted();
      if (opening.status === "refused") throw new Error(`That was not opened. ${opening.message}`);
      if (page.view === "puzzle" && opening.status === "read" && opening.position.flat.regions) {
        this.opening = undefined;
        return playAsPuzzle(opening.position.board);
      }
      page.open("play");
      page.problems = [];
      scrollTo(0, 0);
      if (opening.status === "read") page.editor.load(opening.position.board);
      this.opening = opening;
    };
    void this.task.start(work, (error) => {
      this.opening = undefined;
      page.report(error);
    });
  }
}

export const opener = new Opener();
