/**
 * Every way of writing a square, under the one character, its mark, that stands for it. A blank
 * cell's mark is a space, and `%` is a cell filled with `###`. What `X`, `■`, `%` and the last five
 * mean depends on the rest of the grid.
 */
const SPELLINGS = {
  Q: "Q q ♕ ♛ 👑 👸 ★",
  "1": "1 true t",
  "0": "0 false f none null",
  ".": ". · ∙ ⋅ ☐ □ ▢ ▫ ◻ ◽ ○ ◦ ⬜ ⚪ 🔲 🔳 ░",
  "-": "-",
  _: "_",
  "#": "#",
  "!": "!",
  X: "x × ✗ ✘ ✕ ✖ ❌",
  "■": "■ ▪ ◼ ◾ ▓ █ ▒ ⬛ 🟫 🟩 🟨 🟦 /",
  "%": "%",
  "*": "*",
  o: "o",
  "@": "@",
  "+": "+",
  "●": "● • ⬤ ⚫ 🔴",
};

let marksBySpelling: Map<string, string> | undefined;

/** The mark for one cell, if it is one. */
export function markOf(cell: string): string | undefined {
  marksBySpelling ??= new Map(
    Object.entries(SPELLINGS).flatMap(([mark, all]) => all.split(" ").map((one) => [one, mark])),
  ).set("", " ");
  const known = marksBySpelling.get(cell) ?? marksBySpelling.get(cell.toLowerCase());
  if (known || cell.length === 1) return known;
  if (/^(Q\d{1,4}|_+Q_+|\*\*Q\*\*)$/i.test(cell)) return "Q";
  return /^_{2,5}$/.test(cell) ? "_" : /^[01](?:\.0*)?(?:e\+00)?$/i.exec(cell)?.[0][0];
}

/** Whether each character is a mark that is no digit or abbreviation. */
export function areMarks(text: string): boolean {
  for (const character of text) if (/[01tf]/i.test(character) || !markOf(character)) return false;
  return true;
}

/** What a wide cell stands for: `###`, `▓▓▓`, or a queen on her shading, `░♛░`. */
export function unshaded(cell: string): string {
  if (cell.length < 2) return cell;
  if (/^#{2,5}$/.test(cell)) return "%";
  if (/^[*#/:.░▒▓█]{0,3} ?[Q♕♛] ?[*#/:.░▒▓█]{0,3}$/.test(cell) && !/\.\./.test(cell)) return "Q";
  return /^(?:[/:]{2,5}|\/ \/|\.{2,3}|\*{2,5}|([░▒▓█])\1{1,6})$/.test(cell) ? "■" : cell;
}
