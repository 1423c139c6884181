import { type Item, type Named, draftOf, isData, listDraft } from "../items.js";
import type { ReadOptions } from "../reading.js";
import { notAllPairs, pairIn, textOf } from "../text/groups.js";
import { heading, namesBlocked, statedBase } from "../text/hints.js";
import { SquareList } from "../text/int-list.js";
import { isSorted } from "../text/numbers.js";
import { Group, Pairs, type Value } from "../text/values.js";
import { namesBoard, namesPart } from "./labels.js";
import { inSentence, labelled } from "./names.js";
import { holdsData, readValue, zipped } from "./nested.js";
import { readPlainLine } from "./plain-line.js";
import { requireNoBrokenBoard } from "./suspicion.js";

const INNERMOST_BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
const TWO_ARRAYS = /^\[([\d ]{5,9999})\] \[([\d ]{5,9999})\]$/;
const LONGEST_LABEL = 200;

/** The items in a line that has brackets. The words around them are labels or remarks. */
export function* readBracketedLine(
  root: Group,
  text: string,
  options: ReadOptions,
): Generator<Item, void, undefined> {
  const { line } = root;
  const arrays = printedArrays(text, line);
  if (arrays) return yield arrays;
  const base = statedBase(text);
  let found = false;
  for (const [label, items] of labelledParts(root, text, base !== undefined, options)) {
    let isFirst = true;
    for (const item of items) {
      if (isFirst && label && !namesPart(label)) yield* heading(label, line);
      if (base !== undefined && item.kind === "row" && item.numbers)
        yield listDraft(line, item.numbers, base);
      else
        yield* base === undefined || found ? [item] : [{ kind: "hint", line, base } as const, item];
      [isFirst, found] = [false, true];
    }
  }
  if (found) return;
  const items = readPlainLine(text.replace(INNERMOST_BRACKETS, " "), line, text);
  if (items.some(isData)) return yield* items;
  requireNoBrokenBoard(text, line);
  yield* loneSquare(root, text, items) ?? items;
}

/** What NumPy shows for `print(rows, columns)`: `[0 1 2 3] [1 3 0 2]`. */
function printedArrays(text: string, line: number): Item | undefined {
  const arrays = TWO_ARRAYS.exec(text)?.slice(1);
  if (!arrays) return undefined;
  const [rows, columns] = arrays.map((array) => Int32Array.from(array.trim().split(/ +/), Number));
  if (rows.length < 3 || rows.length !== columns.length) return undefined;
  if (!isSorted(rows) || isSorted(columns)) return undefined;
  const notes = ["taking the first array for the rows"];
  return draftOf(line, "pairs", { queens: zipped(rows, columns, line), base: "file", notes });
}

/** A lone pair in a sentence may be a queen, but is more likely a step in a trace. */
function loneSquare({ values, line }: Group, text: string, items: Item[]): Item[] | undefined {
  const pair = values.find((value) => value instanceof Pairs);
  if (!pair || pair.squares.columns.values[0] > 99) return undefined;
  const named = inSentence({ kind: "named", line, notation: "pairs", squares: pair.squares }, text);
  const isLast = /[\])]\W*$/.test(text) || named.areBlocked;
  return [...items.slice(0, -1), isLast ? named : { ...named, fallback: "trace" }];
}

/** Each bracket that holds data, with the words before it. */
function* labelledParts(
  root: Group,
  text: string,
  statesBase: boolean,
  options: ReadOptions,
): Generator<[label: string, items: Iterable<Item>], void, undefined> {
  const { values, line } = root;
  const lastPair = values.findLastIndex(isPair);
  let label = "";
  let found = false;
  for (const [index, value] of values.entries()) {
    const isLast = index === values.length - 1;
    if (isPair(value)) {
      const isOnlyOne = index === lastPair && !(value instanceof Pairs && value.squares.length > 1);
      if (!isOnlyOne || (!found && namesOneSquare(label, isLast))) {
        const named = labelled(gatherPairs(values.slice(index), lastPair - index, line), label);
        if (statesBase && isOnlyOne && value instanceof Pairs && value.bracket === "[") {
          return yield [label, [twoNumbers(named)]];
        }
        return yield [label, [{ ...named, continues: text.endsWith(",") }]];
      }
    } else if (value instanceof Group && holdsData(value, label, isLast || statesBase)) {
      yield [label, readValue(value, label, options)];
      [label, found] = ["", true];
      continue;
    }
    label = `${label.slice(-LONGEST_LABEL)}${textOf(value)} `;
  }
}

function isPair(value: Value): boolean {
  return value instanceof Pairs || (value instanceof Group && pairIn(value) !== undefined);
}

function namesOneSquare(label: string, isLast: boolean): boolean {
  if (namesPart(label)) return true;
  return (
    isLast &&
    /:\s*$/.test(label) &&
    (namesBoard(label) || namesBlocked(label) || /^n:/i.test(label))
  );
}

/** The pairs up to the one at `last`. Only words such as "and" or "Queen 2:" may come between. */
function gatherPairs(values: Value[], last: number, line: number): Named {
  const [first] = values;
  const after = values[last + 1];
  const endsBroken =
    after instanceof Group
      ? after.values.every((inner) => /^.?$|^\d+$/.test(textOf(inner)))
      : typeof after === "number" && values.length === last + 2;
  if (endsBroken) throw notAllPairs(line);
  const notation = first instanceof Pairs && first.bracket !== "(" ? "table" : "pairs";
  if (first instanceof Pairs && last === 0) {
    return { kind: "named", line, notation, squares: first.squares };
  }
  const squares = new SquareList();
  for (const value of values.slice(0, last + 1)) {
    const pair = value instanceof Group ? pairIn(value) : undefined;
    if (value instanceof Pairs) squares.addAll(value.squares);
    else if (pair) squares.add(...pair, line);
    else if (value instanceof Group || !(value === "and" || namesPart(textOf(value)))) {
      throw notAllPairs(line);
    }
  }
  return { kind: "named", line, notation, squares };
}

/** `[0,1] (0-based)` is how a list for n = 2 is written. */
function twoNumbers({ line, squares: { rows, columns } }: Named): Item {
  const numbers = Int32Array.of(rows.values[0], columns.values[0]);
  return { kind: "row", line, style: "bracketed", numbers };
}
