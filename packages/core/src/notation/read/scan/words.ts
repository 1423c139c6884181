import { HEADING, type Item } from "../items.js";

const BOARD_WORD = /(?:solution|board|queen|answer|placement|position|column|col|result|\bq)s?/i;
const NAMES_A_BOARD = new RegExp(`${BOARD_WORD.source}[^a-z]*$`, "i");

/** Whether a label says that a board follows, so that what follows is never a statistic. */
export function namesBoard(label: string): boolean {
  return NAMES_A_BOARD.test(label.slice(-60));
}

/** Whether a label belongs to one row or one queen, and so does not start a new board. */
export function namesPart(label: string): boolean {
  const part = /^[\s>*•-]*(?:(?:place[ds]?|put)\s)?(?:queen|row|q)?[\s#]*\d*\b/i.exec(label)?.[0];
  const rest = label.slice(part?.length ?? 0);
  return label.length < 60 && /^(?:\W|is|placed|at|on|in|position)*$/i.test(rest);
}

/** Whether a label says that the squares after it hold no queens. */
export function namesBlocked(label: string): boolean {
  return /block|forbid|exclu|obstac|holes|barred|banned|attack|conflict/i.test(label);
}

/** The base that words such as `0-based` or `counted from 1` state. */
export function statedBase(text: string): 0 | 1 | undefined {
  const match = /\b(0|1|zero|one)[- ]?(?:based|indexed)|\bcount(?:ed|ing)? from (0|1)\b/i.exec(
    text,
  );
  if (!match) return undefined;
  return /0|zero/i.test(match[1] ?? match[2]) ? 0 : 1;
}

/** What a title says about the boards under it. */
export function statedIn(text: string, line: number): Item[] {
  const items: Item[] = [];
  const size = /(?:(?<![\w.'-])n|\bboard size) {0,3}[=:] {0,3}(\d+)(?![.,]?\w)/i.exec(text);
  if (size) items.push({ kind: "size", line, n: Number(size[1]) });
  const base = statedBase(text);
  if (base !== undefined) items.push({ kind: "base", base });
  return items;
}

/** The items for words that are not part of a board. */
export function heading(text: string, line: number): Item[] {
  const announcesBoard = /^(board|solution) [\d,]+:$/i.test(text);
  const columnFirst = /^\W*col(?:umn)?\W+row\W*$/i.test(text);
  const gap = announcesBoard || columnFirst ? { ...HEADING, announcesBoard, columnFirst } : HEADING;
  return [...statedIn(text, line), gap];
}
