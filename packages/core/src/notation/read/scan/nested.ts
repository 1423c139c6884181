import { unreadable } from "../../reading.js";
import { HEADING, type Item, type Named } from "../items.js";
import { cellsOf, markOf, splitRow } from "./cells.js";
import { isScalar, listIn, notAllPairs, pairIn, pairsIn, textOf } from "./groups.js";
import { chessSquare, readChessNames } from "./names.js";
import { entryIn, fitsItsLength, isStatistic, numberRow } from "./numbers.js";
import { readObject } from "./objects.js";
import { readPlainLine } from "./plain-line.js";
import { brokenRow, looksLikeRow } from "./suspicion.js";
import { Group, Key, Pairs } from "./values.js";
import { isTrusted, namesBoard } from "./words.js";

/** Whether brackets hold a board or a part of one, sound or not, rather than words. */
export function isData(group: Group, label: string, isLast: boolean): boolean {
  const { values, bracket } = group;
  if (isObject(group)) return true;
  if (!values.every(isScalar)) {
    const numbers = values.filter((value) => typeof value === "number").length;
    if (bracket === "[" && numbers > Math.max(2, values.length / 2)) return true;
    return values.some((value) =>
      value instanceof Group ? isData(value, label, true) : value instanceof Pairs,
    );
  }
  if (values.some((value) => value instanceof Int32Array)) return true;
  if (bracket === "[" && values.some((value) => /^0[01]{3,}$/.test(textOf(value)))) return true;
  const standsAlone = bracket === "[" && isLast && isTrusted(label);
  const words = values.filter((value) => typeof value === "string").map((word) => word.trim());
  const strays = words.filter((word) => entryIn(word) === undefined);
  if (strays.length === 0) {
    const list = listIn(group);
    if (list.length < 2) return standsAlone && fitsItsLength(list);
    return !!group.semicolons || !isStatistic(list, label);
  }
  const parts = strays.filter(isPart).length;
  if (parts === strays.length)
    return (
      values.length > (pairIn(strays[0]) ? 2 : 1) || (standsAlone && /^[Q.]$/i.test(strays[0]))
    );
  const hasProse = bracket === "(" && strays.some((word) => /\p{L}{2}/u.test(word));
  return values.length > 2 && !hasProse && strays.length - parts < values.length / 2;
}

/** The rows, lists, pairs and boards in brackets that {@link isData} has accepted. */
export function* readGroup(group: Group): Generator<Item, void, undefined> {
  const { values, line, bracket } = group;
  const squares = values.length > 0 ? pairsIn(group) : undefined;
  if (squares) {
    const notation = values[0] instanceof Pairs && values[0].bracket !== "(" ? "table" : "pairs";
    yield* apart([{ kind: "named", line, notation, squares, enclosed: true } satisfies Named]);
  } else if (isObject(group)) {
    yield* readObject(group, (value, { name, line }) => {
      if (typeof value !== "string") return isData(value, name, true) ? readGroup(value) : [];
      return namesBoard(name) || name === "grid" ? readPlainLine(value, line) : [];
    });
  } else if (values.every(isScalar)) {
    yield* readFlat(group);
  } else {
    if (values.some((value) => value instanceof Pairs || pairIn(value))) {
      const stray = values.find((value) => value instanceof Group && !pairIn(value));
      throw notAllPairs(stray instanceof Group ? stray.line : line);
    }
    yield HEADING;
    for (const value of values) {
      if (value instanceof Group) yield* readGroup(value);
      else if (bracket !== "(") throw unreadable(line, "The brackets mix rows with single values.");
    }
    yield HEADING;
  }
}

function isObject({ values, bracket }: Group): boolean {
  return bracket === "{" && values.some((value) => value instanceof Key);
}

/** Whether a word is a square, a row, a chess name or Prolog's pair, or nearly so. */
function isPart(word: string): boolean {
  return (
    !!(markOf(word) ?? chessSquare(word) ?? pairIn(word) ?? splitRow(word)) || looksLikeRow(word)
  );
}

function* readFlat(group: Group): Generator<Item, void, undefined> {
  const { values, line } = group;
  const rows = rowsBetweenSemicolons(group);
  if (rows) return yield* apart(rows.flatMap((row) => [...readFlat(row)]));
  const isWord = (word: string): boolean => /^0\d|^_$/.test(word) || entryIn(word) === undefined;
  if (!values.some((value) => typeof value === "string" && isWord(value.trim()))) {
    return yield numberRow(line, "bracketed", listIn(group));
  }
  const words = values.map((value) => textOf(value).trim());
  const cells = cellsOf(words);
  const named = cells ? undefined : readChessNames(words, line);
  if (cells && !cells.marks.includes("L")) yield { kind: "row", line, style: "bracketed", cells };
  else if (named) yield* apart([named]);
  else if (words.some((word) => pairIn(word))) throw notAllPairs(line);
  else if (
    words.some((word) => word.length > 1 && isWord(word) && (isPart(word) || word[0] === "0"))
  ) {
    yield* apart(words.map((word) => quotedRow(word, line)));
  } else yield numberRow(line, "bracketed", listIn(group));
}

function quotedRow(word: string, line: number): Item {
  const row = splitRow(/^[01]+$/.test(word) ? [...word].join(" ") : word);
  if (!row) throw brokenRow(line, word);
  return { kind: "row", line, ...row };
}

/** Items that make one board, whatever the lines around them hold. */
function apart(items: Item[]): Item[] {
  return [HEADING, ...items, HEADING];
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
