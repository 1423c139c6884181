import type { Key } from "ink";

/** A key by its character or its name, such as `left` or `ctrl-c`, or text that was pasted. */
export type Input = { key: string } | { pasted: string };

const PASTE_START = "[200~";
const PASTE_END = "[201~";

const NAMED: readonly (readonly [flag: keyof Key, name: string])[] = [
  ["upArrow", "up"],
  ["downArrow", "down"],
  ["leftArrow", "left"],
  ["rightArrow", "right"],
  ["pageUp", "pageup"],
  ["pageDown", "pagedown"],
  ["home", "home"],
  ["end", "end"],
  ["escape", "escape"],
  ["tab", "tab"],
  ["backspace", "backspace"],
  // Ink reports the usual backspace key as delete.
  ["delete", "backspace"],
];

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
};

/** Turns what Ink's `useInput` reports into single keys and whole pastes. */
export class KeyReader {
  private pasted: string | undefined;

  read(text: string, key: Key): Input[] {
    if (this.pasted !== undefined) return this.readPaste(text, key);
    if (text === PASTE_START) {
      this.pasted = "";
      return [];
    }
    const name = NAMED.find(([flag]) => key[flag])?.[1];
    if (name) return [{ key: key.shift ? `shift-${name}` : name }];
    if (key.ctrl) return [{ key: `ctrl-${text}` }];
    // A sequence that Ink does not know arrives without its escape, and is no run of keys.
    if (/^\[[\d;?]*[A-Z~]$/.test(text)) return [];
    // Keys typed faster than they are read arrive together, and Escape with a key as Alt.
    const keys = [...text].map((character) => ({ key: nameOf(character) }));
    return key.meta ? [{ key: "escape" }, ...keys] : keys;
  }

  private readPaste(text: string, key: Key): Input[] {
    const pasted = this.pasted ?? "";
    // Ctrl-C still works if the end of a paste never comes.
    const interrupted = key.ctrl && text === "c";
    if (text !== PASTE_END && !interrupted) {
      this.pasted = pasted + (key.tab ? "\t" : text);
      return [];
    }
    this.pasted = undefined;
    return [interrupted ? { key: "ctrl-c" } : { pasted: pasted.replace(/\r\n?/g, "\n") }];
  }
}

function nameOf(character: string): string {
  const code = character.charCodeAt(0);
  return CONTROLS[character] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : character);
}
