/**
 * Every way of writing a square, under the one character, its mark, that stands for it. A blank
 * cell's mark is a space. What `X`, `■` and the last five mean depends on the rest of the grid.
 */
const SPELLINGS = {
  Q: "Q q ♕ ♛ 👑 👸 ★ queen",
  "1": "1 true t",
  "0": "0 false f none null",
  ".": ". · ∙ ⋅ ☐ □ ▢ ▫ ◻ ◽ ○ ◦ ⬜ ⚪ 🔲 🔳 ░",
  "-": "-",
  _: "_",
  "#": "#",
  "!": "!",
  X: "x × ✗ ✘ ✕ ✖ ❌",
  "■": "■ ▪ ◼ ◾ ▓ █ ▒ ⬛ 🟫 🟩 🟨 🟦",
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
  if (known || cell.length > 5) return known;
  if (/^(Q\d+|_+Q_+|\*\*Q\*\*)$/i.test(cell)) return "Q";
  return /^__+$/.test(cell) ? "_" : /^[01]\.0*$/.exec(cell)?.[0][0];
}

export function wordsOf(text: string): string[] {
  return text.split(/[\s,;|│┃║¦]+/).filter((word) => word !== "");
}
