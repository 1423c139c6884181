import type { Fallback } from "../items.js";
import { fitsItsLength, isSorted } from "../text/numbers.js";

/*
 * The numbers themselves decide whether they are a board. A label's words only break a tie between
 * a wrong answer and a statistic, and never in silence: the first is read or refused, the second is
 * set aside with a note.
 */

const LONGEST_LABEL = 60;
const BOARD = /(?:solution|board|queen|answer|placement|position|column|col|result|\bq)s?[^a-z]*$/i;
/** `Queen 3`, `row #2`, `- put queen`. */
const PART = /^[\s>*•-]*(?:(?:place[ds]?|put)\s)?(?:queen|row|q)?[\s#]*\d*\b/i;
/** A word for a figure, which has not been given its value yet, as it has in `at depth 4:`. */
const STATISTIC =
  /\b(?:(?<!(?:col|column|queen|position|row)s? )per|nodes|counts?|levels?|depths?|times?|sizes|history)\b[^:=\d]*[:=]?\W*$/i;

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

export function namesStatistic(label: string): boolean {
  const end = label.slice(-LONGEST_LABEL);
  return STATISTIC.test(end) && !/(?:solution|board)\W*\d*\W*$/i.test(end);
}

/** Whether the numbers after a label are too large for a board, even a faulty one. */
export function areFigures(numbers: Int32Array, label: string): boolean {
  if (label === "") return false;
  const isThousands = numbers.length < 6 && numbers.subarray(1).every((value) => value > 26);
  const misfits = numbers.reduce((count, value) => count + Number(value > numbers.length), 0);
  return (
    isThousands || (misfits > numbers.length / 4 && (!isTrusted(label) || namesStatistic(label)))
  );
}

/** `statistic` for numbers that are no sound answer, under a label that names a figure. */
export function fallbackFor(numbers: Int32Array, label: string): Fallback | undefined {
  if (!namesStatistic(label)) return undefined;
  const taken = numbers.filter((value) => value >= 0);
  const isSound =
    fitsItsLength(numbers) && !isSorted(numbers) && new Set(taken).size === taken.length;
  return isSound ? undefined : "statistic";
}
