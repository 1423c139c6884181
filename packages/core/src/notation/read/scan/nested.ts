import { unreadable } from "../../reading.js";
import { SquareList } from "../int-list.js";
import { HEADING, type Item, type Named, type Row, listDraft } from "../items.js";
import { cellsOf, looksLikeRow, markOf, splitRow } from "./cells.js";
import { isScalar, listIn, pairIn, pairsIn } from "./groups.js";
import { chessSquare } from "./names.js";
import { entryIn, fitsItsLength, numberRow } from "./numbers.js";
import { readObject } from "./objects.js";
import { brokenRow, readPlainLine } from "./plain-line.js";
import { Group, Key, Pairs, type Value } from "./values.js";
import { heading, namesBlocked, namesBoard, namesPart, statedBase } from "./words.js";

/** The items in a line that has brackets. Words around them are a label or a remark. */
export function* readBracketed(root: Group, text: string): Generator<Item> {
  const { values, line } = root;
  const base = statedBase(text);
  let label = "";
  let found = false;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    const isLast = index === values.length - 1;
    const pair = pairIn(value, 0);
    let items: Iterable<Item> = [];
    if (value instanceof Pairs || pair) {
      const named = gatherPairs(root, index, text);
      const isRemark = named.squares.length === 1 && (found || !namesQueens(label, isLast));
      if (!isRemark) requireQueens(label, line);
      if (!isRemark) items = [named];
      if (!isRemark) index = values.length;
    } else if (value instanceof Group && isData(value, label, isLast || base !== undefined)) {
      if (value.values[0] instanceof Pairs) requireQueens(label, line);
      items = readGroup(value);
    }
    const wasFound: boolean = found;
    let isFirst = true;
    for (const item of items) {
      if (isFirst && label && !namesPart(label)) yield* heading(label, line);
      [isFirst, found] = [false, true];
      const isWhole = item.kind === "row" && item.numbers && base !== undefined;
      if (base !== undefined && !isWhole && !wasFound) yield { kind: "base", base };
      yield isWhole ? listDraft(line, item.numbers!, base) : item;
    }
    label = isFirst ? `${label.slice(-200)}${wordsFor(value)} ` : "";
  }
  if (found) return;
  // Brackets in a title, or after a board that has none.
  yield* readPlainLine(text.replace(/\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g, " "), line, text);
}

function wordsFor(value: Value): string {
  if (value instanceof Key) return `${value.name}:`;
  if (!(value instanceof Group)) return typeof value === "object" ? "" : String(value);
  return value.name + value.values.slice(0, 8).map(wordsFor).join(" ");
}

/** A lone pair in a sentence is more likely a step in a trace, or 1,234 in brackets. */
function namesQueens(label: string, isLast: boolean): boolean {
  if (label === "" || namesPart(label)) return true;
  return isLast && /:\s*$/.test(label) && (namesBoard(label) || /^n:/i.test(label));
}

function requireQueens(label: string, line: number): void {
  if (!namesBlocked(label)) return;
  const cause = "These squares do not seem to be queens. Give blocked squares in a grid or JSON.";
  throw unreadable(line, cause);
}

/** The pairs from here to the end of the line. Only words may come between them. */
function gatherPairs({ values, line }: Group, from: number, text: string): Named {
  const first = values[from];
  const squares = new SquareList();
  const rest = values.slice(from);
  const last = rest.findLastIndex((value) => value instanceof Pairs || pairIn(value, 0));
  const isAlone = last === 0 && first instanceof Pairs;
  rest.forEach((value, index) => {
    const pair = pairIn(value, 0);
    const isBroken =
      value instanceof Group && value.values.every((inner) => /^.?$|^\d+$/.test(wordsFor(inner)));
    if (pair) squares.add(...pair, line);
    else if (value instanceof Pairs) void (isAlone || squares.addAll(value.squares));
    else if (
      isBroken ||
      (typeof value === "number" && index === last + 1 && index === rest.length - 1)
    ) {
      throw notAllPairs(line);
    } else if (index < last && !namesPart(wordsFor(value).replace(/^and$/, ""))) {
      throw notAllPairs(line);
    }
  });
  const notation = first instanceof Pairs && first.bracket !== "(" ? "table" : "pairs";
  const continues = text.endsWith(",");
  return { kind: "named", line, notation, squares: isAlone ? first.squares : squares, continues };
}

function notAllPairs(line: number): Error {
  return unreadable(line, "Among these pairs is something that is not two whole numbers.");
}

/** Whether brackets hold a board or a part of one, sound or not, rather than words. */
function isData(group: Group, label: string, isLast: boolean): boolean {
  const { values, bracket } = group;
  if (values[0] instanceof Key && bracket === "{") return true;
  if (!values.every(isScalar)) {
    return values.some((value) =>
      value instanceof Group ? isData(value, label, true) : value instanceof Pairs,
    );
  }
  if (values.some((value) => value instanceof Int32Array)) return true;
  const isLabelled = label !== "" && !namesBoard(label) && /[a-z]/i.test(label);
  const words = values.map(String);
  const entries = words.filter((word) => entryIn(word.trim()) !== undefined).length;
  if (entries === words.length && words.length < 2) {
    return bracket === "[" && isLast && !isLabelled && fitsItsLength(listIn(group));
  }
  if (entries === words.length) {
    return /^\d{1,3}(,\d{3})+$/.test(words.join())
      ? false
      : !isLabelled || fitsItsLength(listIn(group));
  }
  const parts = words.filter((word) => isPart(word)).length;
  if (parts === words.length)
    return words.length > 1 || (bracket === "[" && isLast && /Q|\./i.test(words[0]));
  if (pairsIn(group)) return true;
  const hasProse = words.some((word) => /\p{L}{2}/u.test(word)) && bracket === "(";
  return words.length > 2 && !hasProse && Math.max(entries, parts) > words.length / 2;
}

function isPart(word: string): boolean {
  return (
    markOf(word.trim()) !== undefined ||
    !!chessSquare(word) ||
    !!splitRow(word) ||
    looksLikeRow(word)
  );
}

function* readGroup(group: Group): Generator<Item> {
  const { values, line, bracket } = group;
  const squares = values.length > 0 ? pairsIn(group) : undefined;
  if (squares) {
    const isTable = values[0] instanceof Pairs && values[0].bracket !== "(";
    const notation = isTable ? "table" : "pairs";
    yield* [HEADING, { kind: "named", line, notation, squares, enclosed: true }, HEADING] as Item[];
  } else if (values[0] instanceof Key && bracket === "{") {
    yield* readObject(group, (value, { name, line }) => {
      if (typeof value !== "string") return isData(value, name, true) ? readGroup(value) : [];
      return namesBoard(name) || name === "grid" ? readPlainLine(value, line) : [];
    });
  } else if (values.every(isScalar)) {
    yield* readFlat(group);
  } else {
    yield HEADING;
    for (const value of values) {
      if (value instanceof Pairs) throw notAllPairs(strayLine(group));
      if (value instanceof Group) yield* readGroup(value);
      else if (bracket !== "(")
        throw unreadable(line, "These brackets mix rows with single values.");
    }
    yield HEADING;
  }
}

function strayLine({ values, line }: Group): number {
  return values.find((value) => value instanceof Group)?.line ?? line;
}

function* readFlat(group: Group): Generator<Item> {
  const { values, line } = group;
  const rows = rowsBetweenSemicolons(group);
  if (rows) {
    yield HEADING;
    for (const row of rows) yield* readFlat(row);
    yield HEADING;
    return;
  }
  const isNumber = (value: Value): boolean =>
    typeof value !== "string" || (/^-?\d/.test(value) && !/^0\d|[^\d.]\d/.test(value.slice(0, 20)));
  const words = values.every((value) => typeof value !== "string")
    ? []
    : values.map((value) => wordsFor(value).trim());
  const cells = words.length > 0 ? cellsOf(words) : undefined;
  if (
    cells &&
    !cells.marks.includes("L") &&
    !words.some((word) => /^n/i.test(word) && values.some(isNumber))
  ) {
    yield { kind: "row", line, style: "bracketed", cells } satisfies Row;
  } else if (words.some(chessSquare)) {
    yield* [HEADING, ...readPlainLine(`Queens: ${words.join(" ")}`, line), HEADING];
  } else if (
    words.some((word) => word.length > 1 && entryIn(word) === undefined && isPart(word)) ||
    words.some((word) => /^0[01]+$/.test(word))
  ) {
    yield HEADING;
    for (const word of words) {
      const row = splitRow(/^[01]+$/.test(word) ? [...word].join(" ") : word);
      if (!row) throw brokenRow(line, word);
      yield { kind: "row", line, ...row };
    }
    yield HEADING;
  } else {
    yield numberRow(line, "bracketed", listIn(group));
  }
}

/** MATLAB's `[0 1; 1 0]`, but not OCaml's `[1; 3; 0; 2]`. */
function rowsBetweenSemicolons({ values, semicolons, bracket, line }: Group): Group[] | undefined {
  if (!semicolons || semicolons[0] < 2 || semicolons[0] === values.length) return undefined;
  return [0, ...semicolons].flatMap((start, index) => {
    const row = new Group(bracket, line);
    for (const value of values.slice(start, semicolons[index])) row.values.push(value);
    return row.values.length > 0 ? [row] : [];
  });
}
