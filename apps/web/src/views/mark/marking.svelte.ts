import type { Board, RulesName } from "@queenside/core";
import type { Expectation, Mark } from "@queenside/studio/marking";
import type { Arrival, ArrivedFile } from "../../files/arrival.js";
import type { MarkingRequest } from "./mark.worker.js";

/** What was set for the class. */
export interface Homework {
  readonly expect: Expectation;
  readonly rules: RulesName;
  /** Without one, each file is held to its own size. */
  readonly size: number | undefined;
  /** A board with given queens, blocked squares or regions. It overrides the rules and the size. */
  readonly board: Board | undefined;
}

/** The files and their marks, which outlive the view. */
class Marking {
  homework: Homework = $state.raw({
    expect: "all",
    rules: "classic",
    size: undefined,
    board: undefined,
  });
  files: readonly ArrivedFile[] = $state.raw([]);
  /** Hidden files, such as those that a system leaves in a folder. */
  hiddenFiles = $state(0);
  marks: readonly Mark[] = $state.raw([]);
  failure: string | undefined = $state();
  private worker: Worker | undefined;

  take({ files, source }: Arrival): void {
    const given =
      files.length > 0 ? files : [{ path: "Pasted text", file: new File([source], "") }];
    const shown = given.filter(({ path }) => !/\/(\.|__MACOSX\/)/.test(path));
    this.hiddenFiles = given.length - shown.length;
    this.files = shown;
    this.start();
  }

  change(changes: Partial<Homework>): void {
    this.homework = { ...this.homework, ...changes };
    this.start();
  }

  private start(): void {
    const { files, homework } = this;
    const { expect, rules, size, board } = homework;
    this.worker?.terminate();
    this.marks = [];
    this.failure = undefined;
    if (files.length === 0) return;
    const worker = new Worker(new URL("./mark.worker.ts", import.meta.url), { type: "module" });
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Mark>) => {
      this.marks = [...this.marks, data];
      if (this.marks.length === files.length) worker.terminate();
    };
    worker.onerror = ({ message }) => {
      this.failure = message || "The marker did not load. Choose the files again.";
    };
    const against = board ?? (size === undefined ? undefined : { n: size, rules });
    // Classic is only the default here, so a file that states other rules keeps them.
    const reading = rules === "classic" ? {} : { rules };
    worker.postMessage({ files, options: { expect, against, reading } } satisfies MarkingRequest);
  }
}

export const marking = new Marking();
