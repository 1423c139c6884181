import { unreadable } from "../../reading.js";
import { Gap, HEADING, type Item } from "../items.js";

const LONGEST_LABEL = 60;
const BOARD = /(?:solution|board|queen|answer|placement|position|column|col|result|\bq)s?[^a-z]*$/i;
const PART = /^[\s>*•-]*(?:(?:place[ds]?|put)\s)?(?:queen|row|q)?[\s#]*\d*\b/i;

/** Whether a label says that a board follows. */
export function namesBoard(label: string): boolean {
  return BOARD.test(label.slice(-LONGEST_LABEL));
}

/** Whether a label belongs to one row or one queen, and so does not start a new board. */
export function namesPart(label: string): boolean {
  if (label.length > LONGEST_LABEL) return false;
  return /^(?:\W|is|placed|at|on|in|position)*$/i.test(label.replace(PART, ""));
}

/** Whether what follows a label is meant as a board, however little it looks like one. */
export function isTrusted(label: string): boolean {
  return !/[a-z]/i.test(label) || namesBoard(label) || namesPart(label);
}

/** Whether what follows a label is no board, however much it looks like one. */
export function namesStatistic(label: string): boolean {
  const statistic =
    /\b(?:per|nodes|counts?|levels?|depths?|times?|sizes|history)\b[^:=]*[:=]?\W*$/i;
  return (
    statistic.test(label.slice(-LONGEST_LABEL)) &&
    !/(?:solution|board)\W*\d*\W*$/i.test(label.slice(-LONGEST_LABEL))
  );
}

export function namesBlocked(label: string): boolean {
  return /block|forbid|exclu|obstac|holes|barred|banned|attacked/i.test(label);
}

/** Refuses squares that would be taken for queens although their label says otherwise. */
export function requireQueens(label: string, line: number): void {
  if (!namesBlocked(label)) return;
  const cause = "These squares do not seem to be queens. Give blocked squares in a grid or JSON.";
  throw unreadable(line, cause);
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

/** The heading that Queenside itself writes above each of many boards. */
export const OWN_HEADING = /^(?:board|solution) [\d,]+:$/i;

/** The items for words that are not part of a board. */
export function heading(text: string, line: number): Item[] {
  const columnFirst = /^\W{0,9}col(?:umn)?\W+row\W*$/i.test(text);
  const gap = columnFirst
    ? ({ kind: "gap", strength: Gap.heading, columnFirst } as const)
    : HEADING;
  return [...statedIn(text, line), gap];
}
