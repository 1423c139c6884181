import { RULES_NAMES } from "@queenside/core/rules";
import { MOST_EDITABLE, parseWholeNumber } from "@queenside/studio/play";
import { RULES_WORDS, withCommas } from "@queenside/studio/wording";
import { type Binding, bind } from "./screen.js";
import type { Shell } from "./shell.js";

/** The keys that change the board from any screen: its size, its rules, and undo. */
export function boardBindings(shell: Shell): Binding[] {
  const { editor } = shell;
  const resize = (by: number) => (): void =>
    shell.orWarn(() => resizeTo(shell, Math.max(0, editor.position.n + by)));
  return [
    bind("n", "size", "empty board of any size", () => askSize(shell)),
    {
      shown: "+ -",
      help: "one size larger or smaller",
      actions: { "+": resize(1), "=": resize(1), "-": resize(-1) },
    },
    bind("v", "rules", "classic rules, or a variant", () => askRules(shell)),
    bind("u", "undo", "undo a change to the board", () => editor.undo()),
    {
      shown: "r",
      help: "redo",
      actions: { r: () => editor.redo(), "ctrl-r": () => editor.redo() },
    },
  ];
}

function resizeTo(shell: Shell, n: number): void {
  const hadContent = !shell.position.isEmpty;
  shell.editor.resize(n);
  if (hadContent) shell.tell("This is a new, empty board. Press u to go back to the old one.");
}

function askSize(shell: Shell): void {
  shell.ask({
    title: "Board size",
    text: `How many rows and columns? From 0 to ${withCommas(MOST_EDITABLE)}.`,
    submit: (value) => resizeTo(shell, parseWholeNumber(value, "A size", MOST_EDITABLE)),
  });
}

function askRules(shell: Shell): void {
  const { editor, position } = shell;
  const names = RULES_NAMES.filter((name) => name !== "regions");
  const { title, demand } = RULES_WORDS[position.rules.name];
  shell.offer({
    title: "Rules",
    text: `${title} now: ${demand}.\nOn a torus the diagonals wrap round. A superqueen also moves as a knight. For regions, open or paste a map.`,
    choices: names.map((name) => ({
      key: name[0],
      label: RULES_WORDS[name].title,
      choose: () => editor.setRules(name),
    })),
  });
}
