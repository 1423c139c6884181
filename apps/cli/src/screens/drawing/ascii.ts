const STAND_INS: Readonly<Record<string, string>> = {
  Q: "♛",
  ".": "·…░",
  x: "×✗",
  "-": "─–—−",
  "=": "━",
  "|": "│┃",
  "+": "┌┐└┘├┤┬┴┼╭╮╰╯✓┗┏┣┛┻┓┫┳╋",
  "#": "█▓",
  ":": "▒",
  "<": "←",
  ">": "→▶",
  "^": "↑",
  v: "↓",
  "~": "≈",
  "*": "●",
  o: "○",
  "'": "’‘",
  '"': "“”",
  "2": "²",
  "": "°",
  "+-": "±",
};

const STAND_IN_OF = new Map(
  Object.entries(STAND_INS).flatMap(([plain, fancy]) => [...fancy].map((one) => [one, plain])),
);

/** The same text for a terminal that shows nothing but ASCII. */
export function toAscii(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => STAND_IN_OF.get(character) ?? "?");
}
