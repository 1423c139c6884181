import { RULES_NAMES } from "../../rules/rules-of.js";
import { Gap, HEADING, type Item, type Separator } from "../items.js";

/* The words that the manual gives a meaning. */

/** The base that words such as `0-based` or `counted from 1` state. */
export function statedBase(text: string): 0 | 1 | undefined {
  const match = /\b(0|1|zero|one)[- ]?(?:based|indexed)|\bcount(?:ed|ing)? from (0|1)\b/i.exec(
    text,
  );
  if (!match) return undefined;
  return /0|zero/i.test(match[1] ?? match[2]) ? 0 : 1;
}

/** The size in `n = 8` or `board size: 8`. */
export function statedSize(text: string): number | undefined {
  const size = /(?:(?<![\w.'-])n|\bboard size) {0,3}[=:] {0,3}(\d+)(?![.,]?\w)/i.exec(text);
  return size ? Number(size[1]) : undefined;
}

/** The rules in `rules: toroidal`. */
export function statedRules(text: string): (typeof RULES_NAMES)[number] | undefined {
  const name = /\brules ?[=:] ?(\w+)\W*$/i.exec(text)?.[1].toLowerCase();
  return RULES_NAMES.find((rules) => rules === name);
}

/** Whether a label says that its squares are blocked. */
export function namesBlocked(label: string): boolean {
  return /(?<!un|not |non-?)(?:block|forbid|exclud|obstac|holes|barred|banned)/i.test(label);
}

/** What a title says about the boards under it. */
export function hintsIn(text: string, line: number): Item[] {
  const [n, base, rules] = [statedSize(text), statedBase(text), statedRules(text)];
  return (n ?? base ?? rules) === undefined ? [] : [{ kind: "hint", line, n, base, rules }];
}

/** The items for words that are not part of a board. */
export function heading(text: string, line: number): Item[] {
  const announces = announcedBy(text);
  return [
    ...hintsIn(text, line),
    announces ? { kind: "gap", strength: Gap.heading, announces } : HEADING,
  ];
}

function announcedBy(text: string): Separator["announces"] {
  if (/^board [\d,]+:$/i.test(text)) return "board";
  if (/^solution [\d,]+:$/i.test(text)) return "solution";
  if (/^\W{0,9}col(?:umn)?\W+row\W*$/i.test(text)) return "column, row";
  if (/^\W{0,9}row\W+col(?:umn)?\W*$/i.test(text)) return "row, column";
  return /^\W{0,9}\w+(?: squares| cells)?\W*$/i.test(text) && namesBlocked(text)
    ? "blocked"
    : undefined;
}

/** Whether a line is a comment in one of the languages that boards come in, or a code fence. */
export function isComment(text: string): boolean {
  return (
    /^(%|\$|\/\/|;+ [a-z]{2}|```|~~~|#(?!const|[,;\t]|\d+[\s:.]+\S|[A-Z/]{3,6}0?[!?]?[,;\t]).*\p{L}{3})/u.test(
      text,
    ) || /:-(?!\d)/.test(text)
  );
}
