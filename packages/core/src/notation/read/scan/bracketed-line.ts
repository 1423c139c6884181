import { type Item, type Named, listDraft } from "../items.js";
import { SquareList } from "../int-list.js";
import { isData, readGroup } from "./nested.js";
import { notAllPairs, pairIn, textOf } from "./groups.js";
import { readPlainLine } from "./plain-line.js";
import { requireNoBrokenBoard } from "./suspicion.js";
import { Group, Pairs, type Value } from "./values.js";
import { heading, namesBoard, namesPart, requireQueens, statedBase } from "./words.js";

const INNERMOST_BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
const LONGEST_LABEL = 200;

/** The items in a line that has brackets. The words around them are labels or remarks. */
export function* readBracketedLine(root: Group, text: string): Generator<Item, void, undefined> {
  const { line } = root;
  const base = statedBase(text);
  let found = false;
  for (const [label, items] of labelledParts(root, text, base !== undefined)) {
    let isFirst = true;
    for (const item of items) {
      if (isFirst && label && !namesPart(label)) yield* heading(label, line);
      if (base === undefined) yield item;
      else if (item.kind === "row" && item.numbers) yield listDraft(line, item.numbers, base);
      else yield* found ? [item] : [{ kind: "base", base } as const, item];
      [isFirst, found] = [false, true];
    }
  }
  if (found) return;
  const items = readPlainLine(text.replace(INNERMOST_BRACKETS, " "), line, text);
  if (items.at(-1)?.kind === "gap" && !items.some(({ kind }) => kind === "row")) {
    requireNoBrokenBoard(text, line);
  }
  yield* items;
}

/** Each bracket that holds data, with the words before it. */
function* labelledParts(
  root: Group,
  text: string,
  statesBase: boolean,
): Generator<[label: string, items: Iterable<Item>], void, undefined> {
  const { values, line } = root;
  const lastPair = values.findLastIndex(isPair);
  let label = "";
  let found = false;
  for (const [index, value] of values.entries()) {
    const isLast = index === values.length - 1;
    if (isPair(value)) {
      const isOnlyOne = index === lastPair && !(value instanceof Pairs && value.squares.length > 1);
      if (!isOnlyOne || (!found && namesOneQueen(label, isLast))) {
        requireQueens(label, line);
        const named = gatherPairs(values.slice(index), lastPair - index, line);
        if (statesBase && isOnlyOne && value instanceof Pairs && value.bracket === "[") {
          return yield [label, [twoNumbers(named)]];
        }
        return yield [label, [{ ...named, continues: text.endsWith(",") }]];
      }
    } else if (value instanceof Group && isData(value, label, isLast || statesBase)) {
      if (value.values[0] instanceof Pairs) requireQueens(label, line);
      yield [label, readGroup(value)];
      [label, found] = ["", true];
      continue;
    }
    label = `${label.slice(-LONGEST_LABEL)}${textOf(value)} `;
  }
}

function isPair(value: Value): boolean {
  return value instanceof Pairs || (value instanceof Group && pairIn(value) !== undefined);
}

/** A lone pair in a sentence is more likely a step in a trace, or 1,234 in brackets. */
function namesOneQueen(label: string, isLast: boolean): boolean {
  if (namesPart(label)) return true;
  return isLast && /:\s*$/.test(label) && (namesBoard(label) || /^n:/i.test(label));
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
