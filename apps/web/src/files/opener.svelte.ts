import type { ReadOptions } from "@queenside/core";
import { unflattenBoard } from "@queenside/core/board";
import { type Opening, Position, answerIn } from "@queenside/studio/play";
import { LatestTask } from "@queenside/studio/store";
import { page } from "../address/page.svelte.js";
import { playAsPuzzle } from "../views/puzzle/bring.js";
import { inWorker } from "./in-worker.js";
import type { Reading } from "./jobs.worker.js";

/** Opens a paste or a file in the Play view. A refusal leaves the board as it was. */
class Opener {
  /** What came of the last attempt that was not refused. */
  opening: Opening | undefined = $state.raw();
  isReading = $state(false);

  private last: Reading = $state.raw({ source: "", options: {}, index: 0 });
  private readonly task = new LatestTask();

  /** Whether another of the text's boards comes before the one that is shown. */
  get hasPrevious(): boolean {
    return this.last.index > 0;
  }

  /** A text that answers the open question is taken for its answer, and not for a new board. */
  open(source: Blob | string): void {
    const { opening } = this;
    if (typeof source === "string" && opening?.status === "question") {
      const value = answerIn(opening, source);
      if (value !== undefined) return this.answer(opening.option, value);
    }
    this.read({ source, options: {}, index: 0 });
  }

  /** Reads the same text again, with a doubt settled. */
  answer(option: keyof ReadOptions, value: string | number): void {
    this.read({ ...this.last, options: { ...this.last.options, [option]: value } });
  }

  turn(by: 1 | -1): void {
    this.read({ ...this.last, index: this.last.index + by });
  }

  private read(reading: Reading): void {
    this.isReading = true;
    const work = async (signal: AbortSignal): Promise<void> => {
      const opening = await readBoard(reading, signal);
      if (opening.status === "refused") throw new Error(`That was not opened. ${opening.message}`);
      if (page.view === "puzzle" && opening.status === "read" && opening.position.flat.regions) {
        this.opening = undefined;
        return playAsPuzzle(opening.position.board);
      }
      if (opening.status === "read") page.openBoard(opening.position.board, "play");
      else page.open("play");
      page.problems = [];
      scrollTo(0, 0);
      [this.last, this.opening, this.isReading] = [reading, opening, false];
    };
    void this.task.start(work, (error) => {
      this.isReading = false;
      page.report(error);
    });
  }
}

async function readBoard(reading: Reading, signal: AbortSignal): Promise<Opening> {
  const opening = await inWorker<Opening>((jobs) => jobs.readBoard(reading), signal);
  if (opening.status !== "read") return opening;
  // Only the data of a Position crosses from a worker.
  return { ...opening, position: Position.of(unflattenBoard(opening.position.flat)) };
}

export const opener = new Opener();
