import { RULES_NAMES } from "@queenside/core/rules";
import { MOST_EDITABLE, parseWholeNumber } from "@queenside/studio/play";
import { RULES_WORDS, withCommas } from "@queenside/studio/wording";
import { type Binding, bind } from "./screen.js";
import type { Shell } from "./shell.js";

/** The keys that change the board from any screen: its size, its rules, and undo. */
export class BoardActions {
  private readonly shell: Shell;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  bindings(): Binding[] {
    const { editor } = this.shell;
    const resize = (by: number) => (): void =>
      this.shell.orWarn(() => this.resize(Math.max(0, editor.position.n + by)));
    return [
      bind("n", "size", "empty board of any size", () => this.askSize()),
      {
        shown: "+ -",
        help: "one size larger or smaller",
        actions: { "+": resize(1), "=": resize(1), "-": resize(-1) },
      },
      bind("v", "rules", "classic rules, or a variant", () => this.askRules()),
      bind("u", "undo", "undo a change to the board", () => editor.undo()),
      {
        shown: "r",
        help: "redo",
        actions: { r: () => editor.redo(), "ctrl-r": () => editor.redo() },
      },
    ];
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

  private askRules(): void {
    const { editor, position } = this.shell;
    const names = RULES_NAMES.filter((name) => name !== "regions");
    const { title, demand } = RULES_WORDS[position.rules.name];
    this.shell.offer({
      title: "Rules",
      text: `${title} now: ${demand}.\nOn a torus the diagonals wrap round. A superqueen also moves as a knight. For regions, open or paste a map.`,
      choices: names.map((name) => ({
        key: name[0],
        label: RULES_WORDS[name].title,
        choose: () => editor.setRules(name),
      })),
    });
  }
}
