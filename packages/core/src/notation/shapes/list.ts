// A column for each row: `[1,3,0,2]`, or `2 4 1 3` alone, among words, or wrapped over lines.
import { isModel, modelDraft } from "../formats/sat.js";
import { fitsItsLength, isArrangement, isSorted } from "../numbers.js";
import { ambiguous, unreadable } from "../reading.js";
import { HOLE, hasHole } from "../text/brackets.js";
import type { Line } from "../text/lines.js";
import { type Token, numbersOf, splitBefore, textOf } from "../text/tokens.js";
import { namesBlocked, namesBoard, namesStatistic } from "../words.js";
import { type Draft, type Shape, type Text, listDraft } from "./shape.js";

/** What may part lists from each other and from lone figures, the firmest first. */
const PARTINGS = [/["|│]/, /\t/, /;/, /,/, / {3}/];
const UNIT = /^ (?:ms|s|secs?|seconds|steps|nodes|tries)\b(?! ?[\d:=])/;
const LONGEST_WRAPPED = 100_000;

export const list: Shape = (line, text) => {
  const { tokens, pattern } = line;
  const found: { tokens: Token[]; numbers: Int32Array; label: string }[] = [];
  let labelStart = 0;
  for (const { 0: run, index } of pattern.matchAll(/l|n+/g)) {
    const label = textOf(tokens.slice(Math.max(labelStart, index - 40), index));
    const end =
      index +
      run.length -
      Number(
        run !== "l" &&
          UNIT.test(
            tokens
              .slice(index + run.length, index + run.length + 2)
              .map(({ gap, text }) => gap + text)
              .join(""),
          ),
      );
    for (const part of run === "l"
      ? [[tokens[index]]]
      : listsIn(tokens.slice(index, end), pattern[index - 1] === "w")) {
      const numbers = part[0].numbers ?? numbersOf(part);
      const isLast =
        /^$|-based/.test(tokens[end]?.text ?? "") &&
        part[0].bracket === "[" &&
        !/\w$/.test(label + part[0].gap);
      const isList =
        numbers.length > 2 ||
        (numbers.length < 2 && isLast && namesBoard(label) && fitsItsLength(numbers));
      if (!isList || areFigures(numbers, label, run !== "l" && pattern[index - 1] === "w"))
        continue;
      found.push({ tokens: part, numbers, label });
      labelStart = end;
    }
  }
  const isNumbered = startsWithItsNumber(line, text);
  const read = (): Draft[] =>
    found.map(({ tokens: own, numbers, label }) => {
      if (own.slice(1).some(hasHole)) throw unreadable(line.number, HOLE);
      if (namesBlocked(label) && /[:=]$/.test(label))
        throw unreadable(line.number, "Give blocked squares as pairs or chess names.");
      if (isModel(numbers)) return modelDraft(line.number, numbers, text.options.size);
      if (isNumbered) return listDraft(line.number, numbers.slice(1), "each after its own number");
      const isStatistic = label !== "" && namesStatistic(label);
      if (!isStatistic && text.options.from !== "list" && text.options.base === undefined)
        requireNoMatrix(numbers, line);
      const whole =
        !own[0].bracket && own.at(-1) === tokens.at(-1) && takeRest(numbers, line, text);
      const draft = whole
        ? listDraft(line.number, whole, "joining its lines")
        : listDraft(own[0].line, numbers);
      if (isStatistic && (isSorted(numbers) || !isArrangement(numbers))) draft.mayBe = "unlikely";
      return draft;
    });
  return found.length > 0
    ? { format: "list", claims: [found.flatMap((one) => one.tokens)], read }
    : undefined;
};

/** The lists in a run of numbers. The first number may be the board's own: `3. 2 4 1 3`, `Solution 3 2 4 1 3`. */
function listsIn(run: Token[], isAfterWord: boolean): Token[][] {
  if (run.length < 3 || run.some((token) => token.run)) return run.length > 0 ? [run] : [];
  for (const parting of PARTINGS) {
    const parts = splitBefore(run, ({ gap }) => parting.test(gap));
    const lists = parts.filter(({ length }) => length > 1);
    const areLists = lists.every((part) => part.length > 3 && fitsItsLength(numbersOf(part)));
    if (parts.length > 1 && lists.length > 0 && areLists) return lists;
  }
  const mayBeNumbered =
    isAfterWord &&
    run.length > 4 &&
    run[0].gap === run[1].gap &&
    isArrangement(numbersOf(run.slice(1)));
  if (mayBeNumbered && isArrangement(numbersOf(run))) {
    throw unreadable(
      run[0].line,
      `${run[0].text} may belong to the word before it. Put the list in brackets.`,
    );
  }
  return [
    mayBeNumbered || (run[0].text.endsWith(".") && !run[1].text.endsWith(".")) ? run.slice(1) : run,
  ];
}

/** Whether the numbers after a label are too large for a board, even a faulty one, or a part of a sentence. */
function areFigures(numbers: Int32Array, label: string, isAfterWord: boolean): boolean {
  if (!/\p{L}/u.test(label)) return false;
  if (isAfterWord && (numbers.length < 4 || !(namesBoard(label) || isArrangement(numbers))))
    return true;
  const isThousands =
    numbers.length > 1 && numbers.length < 6 && numbers.subarray(1).every((value) => value > 26);
  const misfits = numbers.reduce((count, value) => count + Number(value > numbers.length), 0);
  return (
    isThousands || (misfits > numbers.length / 4 && (!namesBoard(label) || namesStatistic(label)))
  );
}

/** `1,2,4,1,3` above `2,3,1,4,2`. The second would otherwise have two queens in one column. */
function startsWithItsNumber(line: Line, text: Text): boolean {
  const { pattern, tokens } = line;
  const isAnswer = (other: Line | undefined, step: number): boolean =>
    other?.pattern === pattern &&
    other.tokens[0].value === tokens[0].value + step &&
    isArrangement(numbersOf(other.tokens.slice(1)));
  const isFirst = (): boolean => tokens[0].value <= 1 && isAnswer(text.peek(text.past(1)), 1);
  return /^n{5,}$/.test(pattern) && isAnswer(line, 0) && (isAnswer(text.above, -1) || isFirst());
}

function requireNoMatrix(numbers: Int32Array, { number }: Line): void {
  if (numbers.length < 4 || numbers.indexOf(0) === numbers.lastIndexOf(0)) return;
  if (numbers.filter(Boolean).length !== 1) return;
  throw ambiguous(number, "This could be a list, or a row of a matrix.", "from", "list", "matrix");
}

/** A wrapped list, if the next lines make it whole. R starts each with an index, and MATLAB with a title. */
function takeRest(start: Int32Array, line: Line, text: Text): Int32Array | undefined {
  const { size } = text.options;
  const isBetween = ({ text }: Line): boolean => /^(?:Columns? \d+(?: \w+ \d+)?:?)?$/.test(text);
  const isWhole = isArrangement(start);
  if (start.length === size || start.length > LONGEST_WRAPPED || (fitsItsLength(start) && !isWhole))
    return undefined;
  const seen = new Set(start);
  let [count, highest, end] = [start.length, Math.max(...start), 0];
  do {
    const next = text.peek((end = text.past(end, isBetween)));
    if (!next || !/^l?n+$/.test(next.pattern) || next.tokens[0].numbers?.[1] !== undefined)
      return undefined;
    for (const value of numbersOf(next.tokens))
      [count, highest] = [count + 1, Math.max(highest, value), seen.add(value)];
    if (seen.size < count || highest > LONGEST_WRAPPED) return undefined;
    end++;
  } while (highest >= count + Number(!seen.has(0)));
  const whole = Int32Array.from(seen);
  if (!isArrangement(whole)) return undefined;
  while (end-- > 0) text.take();
  if (!isWhole || whole.length === size || line.text.endsWith(",") || line.pattern[0] === "l")
    return whole;
  throw ambiguous(
    line.number,
    `The list is whole with ${start.length} entries, and also with the next line.`,
    "size",
  );
}
