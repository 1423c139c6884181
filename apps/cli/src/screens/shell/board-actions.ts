import { extname } from "node:path";
import { type OutputFormat, type ParseOptions, formatBoard } from "@queenside/core";
import { MOST_EDITABLE, type Opening, openText, parseWholeNumber } from "@queenside/studio/play";
import { messageOf } from "@queenside/studio/store";
import { withCommas } from "@queenside/studio/wording";
import { completePath, createFile, readBoardBytes, replaceFile, toPath } from "./files.js";
import { type Binding, bind } from "./screen.js";
import type { Shell } from "./shell.js";

const FORMAT_OF_ENDING: Readonly<Record<string, OutputFormat>> = {
  ".json": "json",
  ".fen": "fen",
  ".svg": "svg",
};
/** A grid takes n² characters, so a larger board is saved as JSON. */
const LARGEST_GRID = 200;

/** A text that was opened, kept while it has other boards to turn to. */
interface Source {
  text: string | Uint8Array;
  options: ParseOptions;
  index: number;
}

/** The keys that change the board from any screen: its size, files, pastes and undo. */
export class BoardActions {
  private readonly shell: Shell;
  private source: Source | undefined;
  private lastFile: string | undefined;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  bindings(): Binding[] {
    const { editor } = this.shell;
    const resize = (by: number) => (): void =>
      this.orWarn(() => this.resize(Math.max(0, editor.position.n + by)));
    const turn = (by: number) => (): void => this.orWarn(() => this.turnTo(by));
    return [
      bind("n", "size", "empty board of any size", () => this.askSize()),
      {
        shown: "+ -",
        help: "one size larger or smaller",
        actions: { "+": resize(1), "=": resize(1), "-": resize(-1) },
      },
      bind("o", "open", "open a board's file", () => this.askOpen()),
      bind("p", "paste", "paste or type a board", () => this.askPaste()),
      { shown: "[ ]", help: "other boards of that file", actions: { "[": turn(-1), "]": turn(1) } },
      bind("w", "save", "save the board", () => this.askSave()),
      bind("u", "undo", "undo a change to the board", () => editor.undo()),
      {
        shown: "r",
        help: "redo",
        actions: { r: () => editor.redo(), "ctrl-r": () => editor.redo() },
      },
    ];
  }

  openPasted(text: string): void {
    this.orWarn(() => this.open({ text, options: {}, index: 0 }));
  }

  private orWarn(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.shell.warn(messageOf(error));
    }
  }

  private resize(n: number): void {
    const { shell } = this;
    const hadContent = !shell.position.isEmpty;
    shell.editor.resize(n);
    if (hadContent) shell.tell("This is a new, empty board. Press u to go back to the old one.");
  }

  private askSize(): void {
    this.shell.ask({
      title: "Board size",
      text: `How many rows and columns? From 0 to ${withCommas(MOST_EDITABLE)}.`,
      submit: (value) => this.resize(parseWholeNumber(value, "A size")),
    });
  }

  private askOpen(): void {
    const { shell } = this;
    shell.ask({
      title: "Open a board",
      text: "The file's name. It may be in any notation that Queenside reads.",
      complete: completePath,
      submit: async (name) => {
        const { dialog } = shell;
        const text = await readBoardBytes(toPath(name));
        if (shell.dialog === dialog) this.open({ text, options: {}, index: 0 });
      },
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
    const opening = openText(text, options, index);
    if (opening.status === "refused") throw new Error(opening.message);
    if (opening.status === "question") return this.clarify(source, opening);
    const several = opening.more || index > 0;
    const which = ` It is board ${index + 1} of several: [ and ] turn to the others.`;
    this.source = several ? source : undefined;
    this.shell.editor.load(opening.position.board);
    this.shell.tell(opening.reading + (several ? which : ""));
  }

  private clarify(source: Source, doubt: Extract<Opening, { status: "question" }>): void {
    const { problem, question, option, choices } = doubt;
    const settle = (value: string | number): void =>
      this.open({ ...source, options: { ...source.options, [option]: value } });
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

  private askSave(initial: string | undefined = this.lastFile): void {
    this.shell.ask({
      title: "Save the board",
      text: "The file's name. End it in .json, .fen or .svg for those formats. Any other name gets a plain grid.",
      initial,
      complete: completePath,
      submit: (name) => this.save(name),
    });
  }

  private save(name: string): void {
    const { shell } = this;
    const { n, board } = shell.position;
    const path = toPath(name);
    const format =
      FORMAT_OF_ENDING[extname(path).toLowerCase()] ?? (n > LARGEST_GRID ? "json" : "grid");
    const text = `${formatBoard(board, format)}\n`;
    const saved = (): void => {
      this.lastFile = name;
      shell.tell(`Saved ${name} as ${format === "grid" ? "a grid" : format.toUpperCase()}.`);
    };
    if (createFile(path, text)) return saved();
    const replace = (): void => {
      replaceFile(path, text);
      saved();
    };
    shell.offer({
      title: "Replace the file?",
      text: `${name} already exists.`,
      choices: [
        { key: "y", label: "replace it", choose: replace },
        { key: "n", label: "choose another name", choose: () => this.askSave(name) },
      ],
    });
  }
}
