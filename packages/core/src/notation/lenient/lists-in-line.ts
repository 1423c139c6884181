import { fitsItsLength, isArrangement } from "../text/numbers.js";
import { wordsOf } from "../text/symbols.js";

/* Lists that share their line with labels and figures, and have no brackets to mark them out. */

/** Four or more whole numbers with the same separator between each two. */
const EVEN_LIST =
  /(?<![\w.])(?<!\w-)\d{1,9}(, ?|; ?|\t|-| ?-> ?|(?= ))(?: *\d{1,9}\1){2,9999} *\d{1,9}(?!\w|[.:]\d)/g;
/** A whole field that holds four or more numbers, between quotes or apart by spaces. */
const LIST_IN_A_FIELD =
  /(?:^|[,;|\t]) *(?:"(\d{1,9}(?:[,; ]+\d{1,9}){3,999})"|(\d{1,9}(?: \d{1,9}){3,999})) *(?=[,;|\t]|$)/g;
/** How much of the text on each side of a list is looked at. */
const MARGIN = 9;

/** The list in one field of a record that has other figures: `8,"1,3,0,2",17` or `8;1 3 0 2;17`. */
export function listInField(text: string): Int32Array | undefined {
  const fields = Array.from(text.matchAll(LIST_IN_A_FIELD), (match) => match[1] ?? match[2]);
  if (fields.length !== 1) return undefined;
  const others = text.replace(fields[0], "");
  if (!/\d/.test(others) || /\d \d/.test(others)) return undefined;
  const list = Int32Array.from(wordsOf(fields[0]), Number);
  return fitsItsLength(list) && list.some((value) => value > 1) ? list : undefined;
}

/** The lists that wide gaps part from each other and from lone figures: `7   1 3 0 2   2 0 3 1`. */
export function listsApart(text: string): Int32Array[] | undefined {
  const parts = text
    .split(/\s{2,}|\t|[|;]/)
    .map(wordsOf)
    .filter(({ length }) => length > 0);
  const lists = parts
    .filter(({ length }) => length > 1)
    .map((words) => Int32Array.from(words, Number));
  const areLists =
    lists.length > 0 && lists.every((list) => list.length > 3 && isArrangement(list));
  const isOneList =
    isArrangement(Int32Array.from(parts.flat(), Number)) && !/\s{3}|\t|\|/.test(text);
  return parts.length > 1 && areLists && !isOneList ? lists : undefined;
}

/** The lists that stand clear of the words on a line, as in `6x6: 2 5 1 4 0 3 | tries 58`. */
export function listsAmongWords(text: string): Int32Array[] {
  return Array.from(text.matchAll(EVEN_LIST)).flatMap(({ 0: run, 1: separator, index }) => {
    const list = Int32Array.from(run.match(/\d+/g)!, Number);
    const end = index + run.length;
    const [before, after] = [
      text.slice(Math.max(0, index - MARGIN), index),
      text.slice(end, end + MARGIN),
    ];
    return listsApart(run) ?? (isWhole(list, separator || " ", before, after) ? [list] : []);
  });
}

/** Whether a run of numbers is all of a list, and nothing but the list. */
function isWhole(list: Int32Array, separator: string, before: string, after: string): boolean {
  const hasHalfABracket = /[[({] ?$/.test(before) || /^\W{0,2}[\])}]/.test(after);
  if (hasHalfABracket || /\d $/.test(before) || !fitsItsLength(list)) return false;
  // The 5 of `Solution 5 2 4 1 3` or of `2 4 1 3 5 ms` may belong to the word beside it.
  const joinsLeft =
    before.endsWith(separator) && /[^\s:=|>)\]]$/.test(before.slice(0, -separator.length));
  const joinsRight = after.startsWith(separator) && /^[^\s|([]/.test(after.slice(separator.length));
  if (!isArrangement(list)) return !joinsLeft && !joinsRight && !separator.includes("-");
  const startsRemark = /^ (?:in|after|with|\w+ ?[=:])/.test(after);
  if (joinsLeft && isArrangement(list.subarray(1))) return false;
  if (joinsRight && isArrangement(list.subarray(0, -1)) && !startsRemark) return false;
  // A lone character beside it, as in `z,1,3,0,2` or `1 3 0 2 ?`, is a spoilt entry.
  const isSpoiltLeft = joinsLeft && /[,;]/.test(separator) && /(?:^|\W)\w?\W+$/.test(before);
  return !isSpoiltLeft && !(joinsRight && /^\W+\S?(?:[^\w.]|$)/.test(after));
}
