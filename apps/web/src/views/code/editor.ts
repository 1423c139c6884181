import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  HighlightStyle,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** A line to draw the eye to: the one that is running, or one at fault. */
export interface LineMark {
  line: number;
  tone: "running" | "fault";
}

export interface EditorEvents {
  /** `isNew` is for an edit that replaced most of the text, as pasting another program does. */
  onedit: (code: string, isNew: boolean) => void;
  onrun: () => void;
  ondrop: (files: FileList) => void;
}

const JAVASCRIPT = javascript({ typescript: true });
const PYTHON = [python(), indentUnit.of("    ")];
const grammar = new Compartment();

const setMark = StateEffect.define<DecorationSet>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.findLast((effect) => effect.is(setMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--plum)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
]);

const look = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  "& .cm-gutters": { border: "none", background: "var(--card)", color: "var(--soft)" },
  ".running": { background: "var(--accent-wash)", boxShadow: "inset 3px 0 var(--accent)" },
  ".fault": { background: "var(--bad-wash)", boxShadow: "inset 3px 0 var(--bad)" },
});

/** Tab is left to move the focus, so that the keyboard is never trapped. */
export function createEditor(
  parent: HTMLElement,
  { onedit, onrun, ondrop }: EditorEvents,
): EditorView {
  return new EditorView({
    parent,
    extensions: [
      keymap.of([
        { key: "Mod-Enter", run: () => (onrun(), true) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      [lineNumbers(), history(), indentOnInput(), bracketMatching()],
      [grammar.of(JAVASCRIPT), syntaxHighlighting(colours), look, markedLine],
      EditorView.contentAttributes.of({ "aria-label": "Your program", tabindex: "0" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isTyped = transactions.some((each) => each.docChanged && !each.isUserEvent("load"));
        if (isTyped) onedit(state.doc.toString(), transactions.some(replacesMost));
      }),
      // Left to itself, the editor would put a file's text into the middle of the program.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) =>
          !!dataTransfer?.files.length && (ondrop(dataTransfer.files), true),
      }),
    ],
  });
}

function replacesMost({ changes, startState: { doc } }: Transaction): boolean {
  let kept = 0;
  changes.iterGaps((_, __, length) => (kept += length));
  return kept <= doc.length / 2;
}

export function showLanguage(editor: EditorView, isPython: boolean): void {
  editor.dispatch({ effects: grammar.reconfigure(isPython ? PYTHON : JAVASCRIPT) });
}

/** Replaces the text in a way that Undo reverses. */
export function showCode(editor: EditorView, code: string): void {
  const { doc } = editor.state;
  if (code === doc.toString()) return;
  editor.dispatch({ changes: { from: 0, to: doc.length, insert: code }, userEvent: "load" });
}

export function markLine(editor: EditorView, mark: LineMark | undefined): void {
  const { doc } = editor.state;
  if (!mark || mark.line > doc.lines)
    return editor.dispatch({ effects: setMark.of(Decoration.none) });
  const { from } = doc.line(mark.line);
  editor.dispatch({
    effects: setMark.of(Decoration.set(Decoration.line({ class: mark.tone }).range(from))),
  });
  // The editor's own way to do this would scroll the page as well.
  const { top, bottom, height } = editor.lineBlockAt(from);
  const { scrollTop, clientHeight } = editor.scrollDOM;
  if (top < scrollTop || bottom + height > scrollTop + clientHeight) {
    editor.scrollDOM.scrollTop = top - clientHeight / 2;
  }
}
