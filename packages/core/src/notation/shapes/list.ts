// A column for each row: `[1,3,0,2]`, or `2 4 1 3` alone, among words, or wrapped over lines.
import { isModel, modelDraft } from "./sat.js";
import { fitsItsLength, isArrangement, isSorted } from "../numbers.js";
import { ambiguous, unreadable } from "../reading.js";
import { HOLE, hasHole } from "../text/brackets.js";
import type { Line } from "../text/lines.js";
import { type Token, numbersOf, splitBefore, textOf } from "../text/tokens.js";
import { namesBlocked, namesBoard, namesStatistic } from "../words.js";
import { type Draft, type Shape, type Text, listDraft, shape } from "./shape.js";

/** What may part lists from each other and from lone figures, the firmest first. */
const PARTINGS = [/["|│]/, /\t/, /;/, /,/, / {3}/];
/** A number that belongs to the word after it. */
const QUANTITY = /^\d+ (?:ms|s|secs?|seconds|steps|nodes|tries)\b(?! ?[\d:=])/;
const LONGEST_WRAPPED = 100_000;

type Found = { tokens: readonly Token[]; numbers: Int32Array; label: string };

export const list: Shape = shape(/[ln]/, (line, text) => {
  const [{ tokens, pattern }, found] = [line, [] as Found[]];
  for (let at = 0, end, labelStart = 0; at < tokens.length; at = end) {
    for (end = at + 1; pattern[at] === "n" && pattern[end] === "n";) end++;
    const { numbers: enclosed, text: written, gap, run } = tokens[at];
    if (!enclosed && end - at < 3 && !run) continue;
    const label = at === 0 ? "" : textOf(tokens.slice(Math.max(labelStart, at - 40), at));
    const isQuantity =
      pattern[end] === "w" && QUANTITY.test(textOf(tokens.slice(end - 1, end + 2)));
    const isAfterWord = !enclosed && pattern[at - 1] === "w";
    for (const own of listsIn(tokens.slice(at, end - Number(isQuantity)), isAfterWord)) {
      const numbers = enclosed ?? numbersOf(own);
      // `[0]` and `[]` are more often an index, unless they end their line.
      const isLast =
        /^\[|,\)$/.test(written) &&
        (!tokens[end] || /-based/.test(tokens[end].text)) &&
        !/\w$/.test(label + gap);
      const isList = numbers.length > 2 || (isLast && namesBoard(label) && fitsItsLength(numbers));
      if (!isList || (label !== "" && areFigures(numbers, label, isAfterWord))) continue;
      found.push({ tokens: own, numbers, label });
      labelStart = end;
    }
  }
  if (found.length === 0) return undefined;
  const isNumbered = pattern.length > 4 && startsWithItsNumber(line, text);
  const claimed = found.length === 1 ? found[0].tokens : found.flatMap((one) => one.tokens);
  const read = (): Draft[] => found.map((one) => draftFor(one, isNumbered, line, text));
  return { format: "list", claims: [claimed], read };
});

/** The lists in a run of numbers, without a number of their own: `3. 2 4 1 3`, `Try 3 2 4 1 3`. */
function listsIn(run: Token[], isAfterWord: boolean): Token[][] {
  if (run.length < 3 || run.some((token) => token.run)) return [run];
  const isList = (part: Token[]): boolean => part.length > 3 && fitsItsLength(numbersOf(part));
  for (const parting of run.slice(2).some(({ gap }) => gap !== run[1].gap) ? PARTINGS : []) {
    const parts = splitBefore(run, ({ gap }) => parting.test(gap));
    const lists = parts.filter(({ length }) => length > 1);
    if (parts.length > 1 && lists.length > 0 && lists.every(isList)) return lists;
  }
  const [first, second] = run;
  const mayBeOwn = isAfterWord && run.length > 4 && first.gap === second.gap;
  const isOwn = mayBeOwn && isArrangement(numbersOf(run.slice(1)));
  const cause = `${first.text} may belong to the word before it. Put the list in brackets.`;
  if (isOwn && isArrangement(numbersOf(run))) throw unreadable(first.line, cause);
  return [isOwn || (first.text.endsWith(".") && !second.text.endsWith(".")) ? run.slice(1) : run];
}

/** Whether numbers after a label are a part of a sentence, or too large even for a faulty board. */
function areFigures(numbers: Int32Array, label: string, isAfterWord: boolean): boolean {
  const { length } = numbers;
  if (!/\p{L}/u.test(label)) return false;
  if (isAfterWord && (length < 4 || !(namesBoard(label) || isArrangement(numbers)))) return true;
  if (length > 1 && length < 6 && numbers.subarray(1).every((value) => value > 26)) return true;
  const misfits = numbers.reduce((count, value) => count + Number(value > length), 0);
  return misfits > length / 4 && (!namesBoard(label) || namesStatistic(label));
}

/** `1,2,4,1,3` above `2,3,1,4,2`. The second would otherwise have two queens in one column. */
function startsWithItsNumber(line: Line, text: Text): boolean {
  const [{ value }] = line.tokens;
  const isNumber = (other: Line | undefined, own: number): boolean =>
    other?.pattern === line.pattern &&
    other.tokens[0].value === own &&
    isArrangement(numbersOf(other.tokens.slice(1)));
  const hasCompany =
    isNumber(text.above, value - 1) || (value <= 1 && isNumber(text.peek(text.past(1)), value + 1));
  return hasCompany && /^n+$/.test(line.pattern) && isNumber(line, value);
}

function draftFor(
  { tokens, numbers, label }: Found,
  isNumbered: boolean,
  line: Line,
  text: Text,
): Draft {
  const [{ line: number, bracket }, { from, base, size }] = [tokens[0], text.options];
  if (tokens.slice(1).some(hasHole)) throw unreadable(number, HOLE);
  if (/[:=]$/.test(label) && namesBlocked(label))
    throw unreadable(number, "Blocked squares must be pairs or chess names.");
  if (isModel(numbers)) return modelDraft(number, numbers, size);
  if (isNumbered)
    return listDraft(number, numbersOf(line.tokens).slice(1), "each after its own number");
  const isStatistic =
    label !== "" && namesStatistic(label) && (isSorted(numbers) || !isArrangement(numbers));
  if (isStatistic) return { ...listDraft(number, numbers), mayBe: "unlikely" };
  const isSparse =
    numbers.indexOf(0) + 2 <= numbers.lastIndexOf(0) && numbers.filter(Boolean).length === 1;
  if (
    isSparse &&
    numbers.length > 3 &&
    from !== "list" &&
    base === undefined &&
    !/-based/.test(line.text)
  ) {
    throw ambiguous(
      number,
      "This could be a list, or a row of a matrix.",
      "from",
      "list",
      "matrix",
    );
  }
  const whole = !bracket && tokens.at(-1) === line.tokens.at(-1) && takeRest(numbers, line, text);
  return whole ? listDraft(number, whole, "joining its lines") : listDraft(number, numbers);
}

/** A wrapped list, if the next lines make it whole. R starts each with an index, and MATLAB with a title. */
function takeRest(start: Int32Array, line: Line, text: Text): Int32Array | undefined {
  const { size } = text.options;
  const isWhole = fitsItsLength(start);
  if (isWhole && text.peek()?.pattern === line.pattern) return undefined;
  if (start.length === size || start.length > LONGEST_WRAPPED) return undefined;
  const seen = new Set(start);
  let [count, highest, end] = [start.length, Math.max(...start), 0];
  do {
    end = text.past(end, (next) => /^(?:Columns? \d+(?: \w+ \d+)?:?)?$/.test(next.text));
    const next = text.peek(end++);
    if (!next || !/^(?:\[\d+\])?[\d\s,;]+$/.test(next.text) || !next.pattern.endsWith("n"))
      return undefined;
    for (const value of numbersOf(next.tokens))
      [count, highest] = [count + 1, Math.max(highest, value), seen.add(value)];
    if (seen.size < count || highest > LONGEST_WRAPPED) return undefined;
  } while (highest >= count + Number(!seen.has(0)));
  const whole = Int32Array.from(seen);
  if (!isArrangement(whole)) return undefined;
  while (end-- > 0) text.take();
  if (!isWhole || whole.length === size || /^\[|,$/.test(line.text)) return whole;
  throw ambiguous(
    line.number,
    "This list is whole both with the next line and without it.",
    "size",
  );
}
