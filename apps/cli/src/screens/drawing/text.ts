import cliTruncate from "cli-truncate";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export interface Size {
  width: number;
  height: number;
}

// eslint-disable-next-line no-control-regex
const STYLE_CODES = /\x1b\[[\d;]*m/g;
// eslint-disable-next-line no-control-regex
const WHOLLY_STYLED = /^((?:\x1b\[[\d;]*m)+)([^\x1b]*)((?:\x1b\[[\d;]*m)+)$/;
/** Latin letters, punctuation, arrows, lines, blocks, chess pieces and braille. */
const ONE_CELL_EACH = /^[ -\u02ff\u2010-\u22ff\u2500-\u25fc\u265b\u2713\u2717\u2800-\u28ff]*$/;

export function isOneCellEach(text: string): boolean {
  return ONE_CELL_EACH.test(text);
}

/** The cells that text takes. Only a user's text needs the full Unicode rules, which are slow. */
export function widthOf(text: string): number {
  const bare = text.replace(STYLE_CODES, "");
  return isOneCellEach(bare) ? bare.length : stringWidth(bare);
}

export function clip(text: string, width: number, ellipsis: string = "…"): string {
  if (widthOf(text) <= width) return text;
  return cliTruncate(text, Math.max(0, width), { truncationCharacter: ellipsis });
}

export function spaces(count: number): string {
  return " ".repeat(Math.max(0, count));
}

export function padEnd(text: string, width: number): string {
  return text + spaces(width - widthOf(text));
}

export function padStart(text: string, width: number): string {
  return spaces(width - widthOf(text)) + text;
}

export function centre(text: string, width: number): string {
  return padEnd(spaces((width - widthOf(text)) >> 1) + text, width);
}

/** One line with a part at each end. The left part gives way. */
export function spread(left: string, right: string, width: number): string {
  const room = width - widthOf(right);
  return padEnd(clip(left, room - 1), room) + right;
}

export function wrap(text: string, width: number): string[] {
  // wrap-ansi drops a 256-colour code at each break, so a style round the whole text is put back.
  const [, open, bare, close] = WHOLLY_STYLED.exec(text) ?? ["", "", text, ""];
  const lines = wrapAnsi(bare, Math.max(1, width), { hard: true }).split("\n");
  return lines.map((line) => open + line + close);
}

/** Fills lines with whole items. */
export function flow(items: readonly string[], width: number, gap: string = "  "): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

export function blankLines(count: number): string[] {
  return Array<string>(Math.max(0, count)).fill("");
}

/** Adds blank lines, so that a panel keeps its height while a short message changes. */
export function atLeast(count: number, lines: readonly string[]): string[] {
  return [...lines, ...blankLines(count - lines.length)];
}

export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

/** A block of lines in the middle of an area. */
export function centreBlock(lines: readonly string[], { width, height }: Size): string[] {
  const indent = spaces((width - widest(lines)) >> 1);
  return [...blankLines((height - lines.length) >> 1), ...lines.map((line) => indent + line)];
}

export function sideBySide(blocks: readonly (readonly string[])[], gap: number): string[] {
  const widths = blocks.map(widest);
  return Array.from({ length: Math.max(0, ...blocks.map((block) => block.length)) }, (_, line) =>
    blocks.map((block, index) => padEnd(block[line] ?? "", widths[index])).join(spaces(gap)),
  );
}

/** Lines up cells. `align` has an `l` or an `r` for each column. */
export function tabulate(
  rows: readonly (readonly string[])[],
  align: string,
  gap: number = 2,
): string[] {
  const widths = [...align].map((_, column) => widest(rows.map((row) => row[column] ?? "")));
  const pad = (cell: string, column: number): string =>
    (align[column] === "r" ? padStart : padEnd)(cell, widths[column]);
  return rows.map((row) => row.map(pad).join(spaces(gap)));
}

/** The first of `shown` items out of `total` that keeps `focus` near the middle. */
export function windowStart(focus: number, shown: number, total: number): number {
  return clamp(focus - (shown >> 1), 0, total - shown);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
