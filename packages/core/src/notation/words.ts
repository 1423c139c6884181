// What the words beside the data say: labels, and the hints that the manual lists.
import { describeValue } from "../base/errors.js";
import { isNearMiss } from "../base/near-miss.js";
import { RULES_NAMES } from "../rules/rules-of.js";
import { ParseError, unreadable } from "./reading.js";

/** Words about a search that is under way. */
export const STEP =
  /\b(?:tr(?:y|ying|ied)|placing|putting|checking|testing|remov|backtrack(?!s)|undo(?!s)|lift|unplac|step \d|partial|current)/i;
/** A label that calls its board a candidate, and gives no verdict on it. */
export const ATTEMPT = /^\W*(?:trying|checking|testing)(?: board| permutation| candidate)?\W*$/i;
/** At an interpreter's prompt: `?- queens(`, `>>> solve(`, `user=> (queens`, but not `>>> b = [`. */
export const QUERY =
  /^(?:\|? ?\?-|>>>|In ?\[\d*\]:=?|[\w.*():]{1,30}=?>|>(?= \w+\(\d+(, ?\d+)?[,)]))\s*\(?(?!\w+ ?= ?[[(]|queen\()[a-z_]{2}/i;
export const OTHER_RULES = /\b(?:toroid\w*|torus|super-?queens?|amazons?)\b/i;
const BOARD = /(?:solution|board|queen|answer|placement|position|column|col|result|\bq)s?[^a-z]*$/i;
const BLOCKED =
  /(?<!un|not |non-?)(?:block|forbid|exclud|obstac|holes?\b|\bwalls?\b|barred|banned)/i;
/** A word for a figure, which has not been given its value yet, as it has in `at depth 4:`. */
const STATISTIC =
  /\b(?:(?<!(?:col|column|queen|position|row)s? )per|nodes|totals?|counts?|levels?|depths?|times?|sizes|history)\b[^:=\d]*[:=]?\W*$/i;
const MAY_HINT =
  /\b(?:n|size|base|r\w+) *(?:[=:]|be\b)|based|indexed|from [01]|tor[ou]|super|amazon|row/i;
const SIZE =
  /(?:(?<![\w.'"-])n|\bboard[ _]size|^\W{0,4}size) {0,3}(?:[=:]|be\b) {0,3}(\d{1,3}(?:,\d{3})+\b|[-\w?][-\w.]*(?: [x×] \d+)?)/i;
const BASE =
  /\b(0|1|zero|one)[- ]?(?:based|indexed)|\bcount(?:ed|ing)? from (0|1)\b|^\W*base ?[=:] ?(\w+)\W*$/i;
/** `rules: toroidal`, `variant = torus`, or `Toroidal board` alone. */
const RULES =
  /(?:\b(\w+) ?[=:] ?|^\W*)([\w-]+)(?: board| rules| queens| ?[=:] ?(?:true|yes))?\W*$/i;
const ORDER = /^\W{0,9}(?:(col(?:umn)?)\W+row|row\W+col(?:umn)?)\W*$/i;

/** Whether what follows a label is meant as a board, however little it looks like one. */
export function namesBoard(label: string): boolean {
  return !/\p{L}{2}/u.test(label) || BOARD.test(label.slice(-60));
}

export function namesStatistic(label: string): boolean {
  return (
    STATISTIC.test(label.slice(-60)) && !/(?:solution|board)\W*\d*\W*$/i.test(label.slice(-60))
  );
}

export function namesBlocked(label: string): boolean {
  return (
    BLOCKED.test(label) || isNearMiss(/\bb\w{5,7}(?= ?[:=])/i.exec(label)?.[0] ?? "", "blocked")
  );
}

/** What a title or a comment says about the boards under it. */
export interface Hint {
  line: number;
  size?: number;
  base?: 0 | 1;
  rules?: string | undefined;
  isColumnFirst?: boolean;
  /** What it looks like, if it comes near to a hint and is none. */
  resembles?: string;
  /** Whether the line says nothing else, and whether it holds a board too. */
  isBare: boolean;
  hasBoard: boolean;
}

/** The hint in a line's words and comment. One that is plainly meant, and is faulty, is refused. */
export function hintIn(
  words: string,
  remark: string,
  line: number,
  hasBoard: boolean,
): Hint | undefined {
  const text = `${words} ${remark}`.trim();
  if (!MAY_HINT.test(text)) return undefined;
  const size = SIZE.exec(text)?.[1].replace(/\.$|,/g, "");
  const base = BASE.exec(text)?.findLast(Boolean);
  const rules = rulesIn(text.replace(SIZE, ""), line);
  const rest = words.replace(SIZE, "").replace(rules ? RULES : BASE, "");
  const isBare = rest !== words && /^\W*(?:letting|int|const)?\W*$/i.test(rest);
  const hint: Hint = { line, rules, isBare, hasBoard };
  if (base && /^(?:0|1|zero|one)$/i.test(base)) hint.base = /0|z/i.test(base) ? 0 : 1;
  else if (base) throw unreadable(line, `The base must be 0 or 1, not ${describeValue(base)}.`);
  if (!rules && OTHER_RULES.test(text)) hint.resembles = "a choice of rules (--rules makes it one)";
  if (ORDER.test(text)) hint.isColumnFirst = !!ORDER.exec(text)![1];
  if (size === undefined) return hint;
  if (/^(\d+)(?: ?[x×] ?\1)?$/.test(size)) return { ...hint, size: parseFloat(size) };
  if (!isBare && !/^\d+ ?[x×]/.test(size))
    return /^\d/.test(size) ? { ...hint, resembles: "a size" } : hint;
  const cause = `The size must be one whole number from 0 up, in plain digits, not ${describeValue(size)}.`;
  throw new ParseError("invalid-size", line, cause);
}

function rulesIn(text: string, line: number): string | undefined {
  const [, key = "", value = ""] = RULES.exec(text) ?? [];
  if (!OTHER_RULES.test(value) && !isNearMiss(key, "rules")) return undefined;
  const name = value.replace(/^tor(us|oid)\w*/i, "toroidal").replace(/^amazons?/i, "superqueens");
  const rules = RULES_NAMES.find((known) => isNearMiss(name, known));
  if (rules) return rules;
  const cause = `rules must be one of ${RULES_NAMES.join(", ")}, not ${describeValue(value)}.`;
  throw new ParseError("invalid-board", line, cause);
}
