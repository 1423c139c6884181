import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { type Board, type OutputFormat, formatBoard } from "@queenside/core";
import { decodeText, headingAmongMany, readEach } from "@queenside/core/formats";
import { MOST_BYTES, completePath, createFile, replaceFile, toPath } from "./files.js";
import type { Shell } from "./shell.js";

/** What a screen shows, ready to go into a file. */
export interface Saving {
  /** Such as "the board". */
  what: string;
  /** Which formats there are, and the endings that choose them. */
  formats: string;
  /** The file's text for a name with this ending, and what to call its format. */
  write(ending: string): { text: string; format: string };
  /** Whether a file holds such a thing, and so may be replaced by this text. */
  replaces(old: string, text: string): boolean;
}

const FORMAT_OF_ENDING: Readonly<Record<string, OutputFormat>> = {
  ".json": "json",
  ".fen": "fen",
  ".svg": "svg",
  ".tex": "tikz",
  ".cnf": "cnf",
  ".dzn": "dzn",
  ".param": "param",
  ".lp": "lp",
};
/** A grid takes n² characters, so a larger board is saved as JSON. */
const LARGEST_GRID = 200;

export function savingBoards(what: string, boards: readonly Board[]): Saving {
  const endings = boards.length > 1 ? [".json", ".fen"] : Object.keys(FORMAT_OF_ENDING);
  return {
    what,
    formats: `End it in ${endings.join(" ")} for those formats. Any other name gets a plain grid.`,
    write(ending) {
      const format = FORMAT_OF_ENDING[ending] ?? (boards[0].n > LARGEST_GRID ? "json" : "grid");
      const heading = (index: number): string =>
        boards.length > 1 ? headingAmongMany(format, index + 1) : "";
      const text = boards
        .map((board, index) => `${heading(index)}${formatBoard(board, format)}\n`)
        .join("");
      return { text, format: format === "grid" ? "a grid" : format.toUpperCase() };
    },
    replaces: (old, text) => holdsOnlyBoards(old) || opensAlike(old, text),
  };
}

/** The cells are figures and fixed words, so none needs quoting. What is unknown is left empty. */
export function savingTable(what: string, rows: readonly (readonly unknown[])[]): Saving {
  const text = rows.map((cells) => `${cells.join(",")}\n`).join("");
  return {
    what,
    formats: "It is saved as CSV.",
    write: () => ({ text, format: "CSV" }),
    replaces: (old) => opensAlike(old, text) || [old, text].every(isSquareOfCounts),
  };
}

/** The reader passes over sentences, but they would be lost with the file. */
function holdsOnlyBoards(text: string): boolean {
  const entries = /\p{L}{2} \p{L}{2}/u.test(text) ? [] : [...readEach(text)];
  return entries.length > 0 && entries.every((entry) => !(entry instanceof Error));
}

/** Whether both open with the same words, as a table's header or a format's first line does. */
function opensAlike(...texts: [string, string]): boolean {
  const [one, other] = texts.map((text) => text.split(/\r?\n/, 1)[0].replace(/\d[\d,]*/g, "0"));
  return one === other && /[a-z]{2}/i.test(one);
}

/** A heat map has no header. */
function isSquareOfCounts(text: string): boolean {
  const rows = text.trimEnd().split(/\r?\n/);
  return rows.every((row) => /^[\d,]+$/.test(row) && row.split(",").length === rows.length);
}

/** Asks for a file's name, and for leave to replace one of the same kind. */
export class SaveDialog {
  private readonly shell: Shell;
  private lastName: string | undefined;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  ask(saving: Saving, initial: string | undefined = this.lastName): void {
    this.shell.ask({
      title: `Save ${saving.what}`,
      text: `The file's name. ${saving.formats}`,
      initial,
      complete: completePath,
      submit: (name) => this.save(saving, name),
    });
  }

  private save(saving: Saving, name: string): void {
    const { shell } = this;
    const path = toPath(name);
    const { text, format } = saving.write(extname(path).toLowerCase());
    const saved = (): void => {
      this.lastName = name;
      shell.tell(`Saved ${name} as ${format}.`);
    };
    if (createFile(path, text)) return saved();
    const old = statSync(path).size <= MOST_BYTES ? decodeText(readFileSync(path)) : undefined;
    if (old === undefined || (old !== "" && !saving.replaces(old, text))) {
      throw new Error(`${name} holds something else, so it is not replaced. Choose another name.`);
    }
    const replace = (): void => {
      replaceFile(path, text);
      saved();
    };
    shell.offer({
      title: "Replace the file?",
      text: `${name} already exists.`,
      choices: [
        { key: "y", label: "replace it", choose: replace },
        { key: "n", label: "choose another name", choose: () => this.ask(saving, name) },
      ],
    });
  }
}
