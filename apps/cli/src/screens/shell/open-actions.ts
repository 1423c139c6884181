import type { ReadOptions } from "@queenside/core";
import { type CheckpointSummary, inspectCheckpoint } from "@queenside/core/checkpoint";
import { type Question, openText, parseWholeNumber } from "@queenside/studio/play";
import { looksLikeTrace } from "@queenside/studio/watch";
import { formatPercent, withCommas } from "@queenside/studio/wording";
import { isPicture, transcribePicture } from "../../io/picture-input.js";
import { completePath, isOrdinaryFile, readBoardBytes, toPath } from "./files.js";
import { type Binding, bind } from "./screen.js";
import type { Shell } from "./shell.js";

/** So much of a text tells whether it is a trace. */
const TRACE_SNIFFED = 8192;

/** A text that was opened, kept while it has other boards to turn to. */
interface Source {
  text: string | Uint8Array;
  options: ReadOptions;
  index: number;
}

/** The screens that take what is no board. */
export interface Openers {
  resumeCount(checkpoint: string): void;
  watchTrace(text: string): void;
}

/** The keys that bring in a file or a paste, from any screen. */
export class OpenActions {
  private readonly shell: Shell;
  private readonly openers: Openers;
  private source: Source | undefined;

  constructor(shell: Shell, openers: Openers) {
    this.shell = shell;
    this.openers = openers;
  }

  bindings(): Binding[] {
    const turn = (by: number) => (): void => this.shell.orWarn(() => this.turnTo(by));
    return [
      bind("o", "open", "open a board, trace or count", () => this.askOpen()),
      bind("p", "", "paste or type a board", () => this.askPaste()),
      { shown: "[ ]", help: "other boards of that file", actions: { "[": turn(-1), "]": turn(1) } },
    ];
  }

  openPasted(text: string): void {
    this.shell.orWarn(() => this.open({ text, options: {}, index: 0 }));
  }

  private askOpen(): void {
    const { shell } = this;
    shell.ask({
      title: "Open a board",
      text: "The file's name. It may hold boards in any notation that Queenside reads, a puzzle's screenshot, a program's trace, or a count's checkpoint.",
      complete: completePath,
      submit: async (name) => {
        const { dialog } = shell;
        const path = toPath(name);
        const checkpoint = isOrdinaryFile(path) ? await inspectCheckpoint(path) : undefined;
        if (checkpoint)
          return shell.dialog === dialog ? this.offerToResume(name, checkpoint) : undefined;
        const bytes = await readBoardBytes(path);
        const picture = isPicture(bytes) ? await transcribePicture(bytes, name) : undefined;
        if (shell.dialog !== dialog) return;
        const open = (): void => this.open({ text: picture?.text ?? bytes, options: {}, index: 0 });
        if (!picture || picture.isCertain) return open();
        const choices = [{ key: "enter", label: "Open it so", choose: open }];
        shell.offer({ title: "Is this your puzzle?", text: picture.seen, choices });
      },
    });
  }

  private offerToResume(name: string, { board, shard, units, unitsDone }: CheckpointSummary): void {
    const { shell } = this;
    const load = (): void => shell.editor.load(board);
    const resume = (): void => {
      load();
      this.openers.resumeCount(name);
    };
    const about = `${name} is the checkpoint of a count for n = ${withCommas(board.n)}, ${formatPercent(unitsDone / units)} done.`;
    shell.offer({
      title: "A checkpoint",
      text: shard ? `${about} It is one shard, which queenside count --shard resumes.` : about,
      choices: [
        ...(shard ? [] : [{ key: "y", label: "resume the count", choose: resume }]),
        { key: "b", label: "open its board", choose: load },
      ],
    });
  }

  private askPaste(): void {
    const open = (text: string): void => this.open({ text, options: {}, index: 0 });
    this.shell.ask({
      title: "Paste a board",
      text: "Paste it now, or type one such as a1 b5 c8 or [1,3,0,2]. Pasting works on every screen too.",
      submit: open,
      paste: open,
    });
  }

  private turnTo(by: number): void {
    const { source } = this;
    if (!source) throw new Error("No file of several boards is open.");
    if (source.index + by < 0) throw new Error("This is the first board.");
    this.open({ ...source, index: source.index + by });
  }

  private open(source: Source): void {
    const { text, options, index } = source;
    const decoded = (most?: number): string =>
      typeof text === "string"
        ? text.slice(0, most)
        : new TextDecoder().decode(text.subarray(0, most));
    if (looksLikeTrace(decoded(TRACE_SNIFFED))) return this.openers.watchTrace(decoded());
    const opening = openText(text, options, index);
    if (opening.status === "refused") throw new Error(opening.message);
    if (opening.status === "question") return this.clarify(source, opening.problem, opening);
    const several = opening.more || index > 0;
    const reading = opening.reading + (several ? " [ and ] turn to the others." : "");
    this.source = several ? source : undefined;
    this.shell.editor.load(opening.position.board);
    if (!opening.alternative) return this.shell.tell(reading);
    const { label, option, choices } = opening.alternative;
    this.shell.offer({
      title: "This can be read in two ways",
      text: reading,
      choices: [
        { key: "enter", label: "Keep it so", choose: () => {} },
        { key: "a", label, choose: () => this.reopen(source, option, choices[0]) },
      ],
    });
  }

  private reopen(source: Source, option: keyof ReadOptions, value: string | number): void {
    this.open({ ...source, options: { ...source.options, [option]: value } });
  }

  private clarify(source: Source, problem: string, { question, option, choices }: Question): void {
    const settle = (value: string | number): void => this.reopen(source, option, value);
    const wording = { title: "How should this be read?", text: `${problem}\n${question}` };
    if (choices.length === 0) {
      this.shell.ask({ ...wording, submit: (value) => settle(parseWholeNumber(value, "It")) });
      return;
    }
    const offered = choices.map((value, index) =>
      typeof value === "number"
        ? { key: String(value), label: `from ${value}`, choose: () => settle(value) }
        : { key: String(index + 1), label: value, choose: () => settle(value) },
    );
    this.shell.offer({ ...wording, choices: offered });
  }
}
