// What the words beside the data say: labels, and the hints that the manual lists.
import { describeValue } from "../base/errors.js";
import { isNearMiss } from "../base/near-miss.js";
import { RULES_NAMES } from "../rules/rules-of.js";
import type { RulesName } from "../rules/rules.js";
import { ParseError, unreadable } from "./reading.js";

export const STEP_OF_A_SEARCH = "a step of a search";
const LONGEST_LABEL = 60;
const BOARD = /(?:solution|board|queen|answer|placement|position|column|col|result|\bq)s?[^a-z]*$/i;
/** A word for a figure, which has not been given its value yet, as it has in `at depth 4:`. */
const STATISTIC =
  /\b(?:(?<!(?:col|column|queen|position|row)s? )per|nodes|counts?|levels?|depths?|times?|sizes|history)\b[^:=\d]*[:=]?\W*$/i;
const STEP =
  /\b(?:tr(?:y|ying|ied)|plac(?:ing)|putting|checking|testing|remov|backtrack|undo(?!s)|lift|unplac|step \d|partial|current)/i;
/** `?- queens(`, `>>> solve(`, `ghci> take`, `user=> (queens`, `In [1]: run`, but not `>>> b = [`. */
const QUERY =
  /^(?:\|? ?\?-|>>>|In ?\[\d*\]:=?|[\w.*():]{1,30}=?>|>(?= \w+\(\d+(, ?\d+)?[,)]))\s*\(?(?!\w+ ?= ?[[(]|queen\()[a-z_]{2}/i;

/** Whether what follows a label is meant as a board, however little it looks like one. */
export function namesBoard(label: string): boolean {
  return !/\p{L}{2}/u.test(label) || BOARD.test(label.slice(-LONGEST_LABEL));
}

export function namesStatistic(label: string): boolean {
  const end = label.slice(-LONGEST_LABEL);
  return STATISTIC.test(end) && !/(?:solution|board)\W*\d*\W*$/i.test(end);
}

export function namesBlocked(label: string): boolean {
  if (
    /(?<!un|not |non-?)(?:block|forbid|exclud|obstac|holes?\b|\bwalls?\b|barred|banned)/i.test(
      label,
    )
  )
    return true;
  return (label.match(/\bb\w{5,7}(?= ?[:=])/gi) ?? []).some((word) => isNearMiss(word, "blocked"));
}

/** Whether words tell of a search that is under way. */
export function namesStep(words: string): boolean {
  return STEP.test(words);
}

/** Whether a line was typed at an interpreter's prompt, so that the answer is under it. */
export function isQuery(text: string): boolean {
  return QUERY.test(text);
}

/** What a title or a comment says about the boards under it. */
export interface Hint {
  line: number;
  size?: number;
  base?: 0 | 1 | undefined;
  rules?: RulesName | undefined;
  isColumnFirst?: boolean | undefined;
  /** What it looks like, if it comes near to a hint and is none. */
  resembles?: string;
  /** Whether the line says nothing else. */
  isBare: boolean;
  isBesideBoard: boolean;
}

const MAY_HINT =
  /\b(?:n|size|base|r\w+) *(?:[=:]|be\b)|based|indexed|from [01]|tor[ou]|super|amazon|row/i;
const SIZE =
  /(?:(?<![\w.'"-])n|\bboard[ _]size|^\W{0,4}size) {0,3}(?:[=:]|be\b) {0,3}(\d{1,3}(?:,\d{3})+\b|-?\w[-\w.]*(?: [x×] \d+)?)/i;
const BASE =
  /\b(0|1|zero|one)[- ]?(?:based|indexed)|\bcount(?:ed|ing)? from (0|1)\b|^\W*base ?[=:] ?(\w+)\W*$/i;
export const OTHER_RULES = /\b(?:toroid\w*|torus|super-?queens?|amazons?)\b/i;
/** `rules: toroidal`, `variant = torus`, or `Toroidal board` alone. */
const RULES =
  /(?:\b(\w+) ?[=:] ?|^\W*)([\w-]+)(?: board| rules| queens| ?[=:] ?(?:true|yes))?\W*$/i;

/** The hint in a line's words and comment. One that is plainly meant, and cannot be followed, is refused. */
export function hintIn(
  words: string,
  remark: string,
  line: number,
  isBesideBoard: boolean,
): Hint | undefined {
  const text = `${words} ${remark}`.trim();
  if (!MAY_HINT.test(text)) return undefined;
  const size = SIZE.exec(text)?.[1].replace(/\.$|,/g, "");
  const base = BASE.exec(text)?.findLast(Boolean)?.replace(/zero/i, "0").replace(/one/i, "1");
  const rules = rulesIn(text.replace(SIZE, ""), line);
  const rest = words.replace(SIZE, "").replace(rules ? RULES : BASE, "");
  const hint: Hint = {
    line,
    rules,
    isBesideBoard,
    isBare: rest !== words && /^\W*(?:letting|int|const)?\W*$/i.test(rest),
  };
  if (base && !/^[01]$/.test(base))
    throw unreadable(line, `The base must be 0 or 1, not ${describeValue(base)}.`);
  if (base) hint.base = base === "0" ? 0 : 1;
  if (!rules && OTHER_RULES.test(text)) hint.resembles = "a choice of rules (--rules makes it one)";
  const order = /^\W{0,9}(?:(col(?:umn)?)\W+row|row\W+col(?:umn)?)\W*$/i.exec(text);
  if (order) hint.isColumnFirst = !!order[1];
  if (size === undefined) return hint;
  if (/^(\d+)(?: ?[x×] ?\1)?$/.test(size)) hint.size = parseFloat(size);
  else if (hint.isBare || /^\d+ ?[x×]/.test(size)) {
    const cause = `The size must be one whole number from 0 up, in plain digits, not ${describeValue(size)}.`;
    throw new ParseError("invalid-size", line, cause);
  } else if (/^\d/.test(size)) hint.resembles = "a size";
  return hint;
}

function rulesIn(text: string, line: number): RulesName | undefined {
  const [, key = "", value = ""] = RULES.exec(text) ?? [];
  if (!OTHER_RULES.test(value) && !isNearMiss(key, "rules")) return undefined;
  const name = value.replace(/^tor(us|oid)\w*/i, "toroidal").replace(/^amazons?/i, "superqueens");
  const rules = RULES_NAMES.find((known) => isNearMiss(name, known));
  if (rules) return rules;
  const cause = `rules must be one of ${RULES_NAMES.join(", ")}, not ${describeValue(value)}.`;
  throw new ParseError("invalid-board", line, cause);
}
