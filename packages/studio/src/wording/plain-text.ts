const CONTROLS = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** Replaces control characters other than the line break, so that users' text stays text. */
export function asPlainText(text: string): string {
  return text.split("\n").map(asOneLine).join("\n");
}

/** Replaces every control character, for a name that must not break its line either. */
export function asOneLine(text: string): string {
  return text.replace(CONTROLS, "\uFFFD");
}

/** JSON itself escapes only the control characters below the space. */
export function asJson(value: unknown): string {
  const escape = (control: string): string =>
    `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(CONTROLS, escape);
}
