import { jsonDraft, sizeAmong, strayField } from "../formats/json.js";
import { labelsIn, mapDraft, mapVerdict, perhapsMap } from "../formats/regions.js";
import { HEADING, type Item, type Named, asFallback } from "../items.js";
import { type ReadOptions, unreadable } from "../reading.js";
import { fieldsIn, numbersIn, requireOnlyFields } from "../text/fields.js";
import { isScalar, listIn, notAllPairs, pairIn, pairsIn, textOf } from "../text/groups.js";
import { namesBlocked } from "../text/hints.js";
import { SquareList } from "../text/int-list.js";
import { entryIn, fitsItsLength, isSorted } from "../text/numbers.js";
import { markOf } from "../text/symbols.js";
import { Group, Key, Pairs } from "../text/values.js";
import { cellsOf, numberRow, splitRow } from "./cells.js";
import { areFigures, fallbackFor, isTrusted, namesBoard, namesStatistic } from "./labels.js";
import { chessSquare, labelled, readChessNames } from "./names.js";
import { readPlainLine } from "./plain-line.js";
import { brokenRow, looksLikeRow } from "./suspicion.js";
import { readVariables } from "./variables.js";

/** Whether brackets hold a board or a part of one, sound or not, rather than words. */
export function holdsData(group: Group, label: string, isLast: boolean): boolean {
  const { values, bracket } = group;
  if (isObject(group) || variablesIn(group) || isMap(group)) return true;
  if (!values.every(isScalar)) {
    const numbers = values.filter((value) => typeof value === "number").length;
    if (bracket === "[" && numbers > Math.max(2, values.length / 2)) return true;
    return values.some((value) =>
      value instanceof Group
        ? !!pairIn(value) || holdsData(value, label, true)
        : value instanceof Pairs,
    );
  }
  if (values.some((value) => value instanceof Int32Array)) return true;
  if (bracket === "[" && values.some((value) => /^0[01]{3,}$/.test(textOf(value)))) return true;
  // A board's dimensions: `(8 x 8)`.
  if (/^(\d+) ?[x×] ?\1$/.test(values.slice(0, 4).map(textOf).join(" "))) return false;
  const standsAlone = bracket === "[" && isLast && isTrusted(label);
  const words = values.filter((value) => typeof value === "string").map((word) => word.trim());
  const strays = words.filter((word) => entryIn(word) === undefined);
  if (strays.length === 0) {
    const list = listIn(group);
    if (list.length < 2) return standsAlone && fitsItsLength(list);
    return !!group.semicolons || !areFigures(list, label);
  }
  const parts = strays.filter(isPart).length;
  if (parts === strays.length) {
    return (
      values.length > (pairIn(strays[0]) ? 2 : 1) || (standsAlone && /^[Q.]$/i.test(strays[0]))
    );
  }
  const hasProse = bracket === "(" && strays.some((word) => /\p{L}{2}/u.test(word));
  return values.length > 2 && !hasProse && strays.length - parts < values.length / 2;
}

/** The rows, lists, pairs and boards in brackets that hold data, as their label has them. */
export function* readValue(
  group: Group,
  label: string,
  options: ReadOptions,
): Generator<Item, void, undefined> {
  for (const item of readGroup(group, options, true)) {
    if (item.kind === "named") yield labelled(item, label);
    else if (item.kind !== "row" || !item.numbers || label === "") yield item;
    else if (!namesStatistic(label)) yield { ...item, label };
    else if (!fallbackFor(item.numbers, label)) yield item;
    else if (group.values.every(isScalar) && !group.semicolons)
      yield* asFallback([item], "statistic");
    else yield { ...item, fallback: "statistic" };
  }
}

function* readGroup(
  group: Group,
  options: ReadOptions,
  isOutermost: boolean,
): Generator<Item, void, undefined> {
  const { values, line, bracket } = group;
  const squares = values.length > 0 ? (pairsIn(group) ?? rowsThenColumns(group)) : undefined;
  const variables = variablesIn(group);
  const labels = isOutermost && !squares && bracket !== "(" ? labelsIn(group) : undefined;
  const verdict = labels && mapVerdict(labels, options);
  if (verdict === "perhaps") yield perhapsMap(line);
  if (verdict === "map") yield mapDraft(labels!, () => line);
  else if (variables) yield* apart(variables);
  else if (squares) {
    const notation = values[0] instanceof Pairs && values[0].bracket !== "(" ? "table" : "pairs";
    yield* apart([{ kind: "named", line, notation, squares, enclosed: true } satisfies Named]);
  } else if (isObject(group)) yield* readObject(group, options);
  else if (values.every(isScalar)) yield* readFlat(group);
  else {
    if (values.some((value) => value instanceof Pairs || pairIn(value))) {
      const stray = values.find((value) => value instanceof Group && !pairIn(value));
      throw notAllPairs(stray instanceof Group ? stray.line : line);
    }
    yield HEADING;
    for (const value of values) {
      if (value instanceof Group) yield* readGroup(value, options, false);
      else if (bracket !== "(") throw unreadable(line, "The brackets mix rows with single values.");
    }
    yield HEADING;
  }
}

/** A board in JSON, or any object with boards somewhere inside. */
function* readObject(object: Group, options: ReadOptions): Generator<Item, void, undefined> {
  const { line } = object;
  requireOnlyFields(object);
  const fields = fieldsIn(object);
  const isHalfAPair =
    fields.length === 2 &&
    fields.some(({ name, value }) => /^(row|col|column)$/.test(name) && !(value instanceof Group));
  const entries = fields.filter(
    ({ name, value }) => /^\d+$/.test(name) && typeof value === "number",
  );
  if (isHalfAPair || entries.length > fields.length / 2) throw notAllPairs(line);
  const draft = jsonDraft(fields, line);
  if (draft) return yield draft;
  const n = sizeAmong(fields);
  const rules = fields.find(({ name }) => name === "rules")?.value;
  if (n !== undefined) yield { kind: "hint", line, n };
  if (typeof rules === "string") yield* readPlainLine(`rules: ${rules}`, line);
  for (const field of fields) {
    const { name, value } = field;
    const holdsPairs = value instanceof Group && value.values[0] instanceof Pairs;
    const isQueens =
      /solution|queen|position|placement|board|^q$/.test(name) && !namesBlocked(name);
    if (holdsPairs && !isQueens) throw strayField(field);
    if (value instanceof Group && holdsData(value, name, true))
      yield* readValue(value, name, options);
    else if (typeof value === "string" && (namesBoard(name) || name === "grid"))
      yield* readPlainLine(value, field.line);
    yield HEADING;
  }
}

function isObject({ values, bracket }: Group): boolean {
  return bracket === "{" && values.some((value) => value instanceof Key);
}

function isMap(group: Group): boolean {
  const labels =
    typeof group.values[0] === "string" || group.values.length < 100 ? labelsIn(group) : undefined;
  return !!labels && mapVerdict(labels, {}) === "map";
}

/** `{"q0": 1, "q1": 3, …}` that was spread over lines, and so escaped the reader of variables. */
function variablesIn(group: Group): Item[] | undefined {
  const { values, line } = group;
  if (!(values[0] instanceof Key) || !/^[a-z]+_?\d/i.test(values[0].name) || values.length < 8)
    return undefined;
  return readVariables(
    fieldsIn(group)
      .map(({ name, value }) => `${name} = ${textOf(value ?? "")}`)
      .join(", "),
    line,
  );
}

/** What NumPy's `where` gives: `(array([0, 1, 2, 3]), array([1, 3, 0, 2]))`. */
function rowsThenColumns({ values, line }: Group): SquareList | undefined {
  const isArray = (value: unknown): value is Group =>
    value instanceof Group && /array|tensor/i.test(value.name);
  if (values.length !== 2 || !values.every(isArray)) return undefined;
  const isFlat = ({ values: [inner] }: Group): boolean =>
    inner instanceof Pairs || (inner instanceof Group && inner.values.every(isScalar));
  if (!values.every(isFlat)) return undefined;
  const [rows, columns] = values.map(({ name, values }) =>
    numbersIn({ name, line, value: values[0] }),
  );
  return isSorted(rows) ? zipped(rows, columns, line) : undefined;
}

export function zipped(rows: Int32Array, columns: Int32Array, line: number): SquareList {
  if (rows.length !== columns.length)
    throw unreadable(line, `There are ${rows.length} rows here, but ${columns.length} columns.`);
  const squares = new SquareList();
  rows.forEach((row, index) => squares.add(row, columns[index], line));
  return squares;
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

/** MATLAB's `[0 1; 1 0]` and MiniZinc's `[| 0, 1 | 1, 0 |]`, but not OCaml's `[1; 3; 0; 2]`. */
function rowsBetweenSemicolons({ values, semicolons, bracket, line }: Group): Group[] | undefined {
  if (!semicolons || semicolons[0] < 2 || semicolons[0] === values.length) return undefined;
  return [0, ...semicolons].flatMap((start, index) => {
    const row = new Group(bracket, line);
    for (const value of values.slice(start, semicolons[index])) row.values.push(value);
    return row.values.length > 0 ? [row] : [];
  });
}
