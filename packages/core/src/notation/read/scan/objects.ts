import { describeValue } from "../../../base/errors.js";
import { unreadable } from "../../reading.js";
import { type Draft, HEADING, type Item } from "../items.js";
import { type Field, fieldsIn, numbersIn, requireOnlyFields, sizeIn, squaresIn } from "./fields.js";
import { isScalar, notAllPairs, pairsIn } from "./groups.js";
import { Group, Pairs } from "./values.js";
import { namesBlocked } from "./words.js";

/** Reads what a field of no fixed meaning holds, under the field's name as its label. */
type ReadInner = (value: Group | string, field: Field) => Iterable<Item>;

/** Queenside's own JSON, PyCSP3's, or any object with boards somewhere inside. */
export function* readObject(object: Group, readInner: ReadInner): Generator<Item, void, undefined> {
  const { line } = object;
  requireOnlyFields(object);
  const fields = fieldsIn(object);
  if (fields.some(({ name }) => /^(row|col|column)$/.test(name)) && fields.length === 2) {
    throw notAllPairs(line);
  }
  const entries = fields.filter(
    ({ name, value }) => /^\d+$/.test(name) && typeof value === "number",
  );
  if (entries.length > fields.length / 2) throw notAllPairs(line);
  const [rules, regions, size, columns, queens, blocked] = [
    /^rules$/,
    /^regions$/,
    /^(n|size)$/,
    /^columns$/,
    /^(queens|init)$/,
    /^(blocked|blocks)$/,
  ].map((name) => onlyField(fields, name));
  const n =
    size && (size.name === "n" || typeof size.value === "number") ? sizeIn(size) : undefined;
  const others = fields.filter(
    (field) => ![rules, regions, size, columns, queens, blocked].includes(field),
  );
  const draft: Draft = { kind: "draft", line, format: "json", notes: [], n, base: 0 };

  draft.rules = rules?.value;
  if (regions?.value instanceof Group) {
    const [first] = regions.value.values;
    draft.regions =
      first instanceof Pairs
        ? [0, 1].map((row) => [first.squares.rows.values[row], first.squares.columns.values[row]])
        : regions.value.values.map((row) => (row instanceof Group ? row.values : []));
    draft.n ??= draft.regions.length;
  }
  if (columns && queens) throw unreadable(line, "Give either columns or queens, not both.");
  if (columns) draft.list = numbersIn(columns);
  if (blocked) draft.blocked = squaresIn(blocked);
  if (queens && isFlatList(queens)) Object.assign(draft, { list: numbersIn(queens), base: "file" });
  else if (queens?.value instanceof Group) draft.queens = squaresIn(queens);
  else if (queens && typeof queens.value !== "number") throw strayField(queens);
  if (draft.list || draft.queens || draft.blocked || rules || regions) {
    const stray = others.find(({ value }) => value instanceof Group && pairsIn(value)?.length);
    if (stray) throw strayField(stray);
    yield draft;
    return;
  }

  const status = fields.find(({ name }) => name === "status")?.value;
  if (
    size &&
    typeof status === "string" &&
    /^(impossible|stopped|conflict|partial|solution)$/.test(status)
  ) {
    const hasReport = others.every(({ name }) => !/^(solution|board|grid)/.test(name));
    if (hasReport) throw unreadable(line, `This is a result, "${status}", which holds no board.`);
  }
  if (n !== undefined && fields.length === 1) {
    yield draft;
    return;
  }
  if (n !== undefined) yield { kind: "size", line, n };
  for (const field of others) {
    const { name, value } = field;
    const holdsPairs = value instanceof Group && value.values[0] instanceof Pairs;
    const isQueens =
      /solution|queen|position|placement|board|^q$/.test(name) && !namesBlocked(name);
    if (holdsPairs && !isQueens) throw strayField(field);
    if (value instanceof Group || typeof value === "string") yield* readInner(value, field);
    yield HEADING;
  }
}

function onlyField(fields: Field[], name: RegExp): Field | undefined {
  const [first, second] = fields.filter((field) => name.test(field.name) && field.value !== "null");
  if (second) throw unreadable(second.line, `${second.name} repeats ${first.name}.`);
  return first;
}

function isFlatList({ value }: Field): boolean {
  if (value instanceof Pairs) return true;
  return value instanceof Group && value.values.length > 0 && value.values.every(isScalar);
}

function strayField({ name, line }: Field): Error {
  const cause = `The field ${describeValue(name)} cannot be read. A board has n, and queens and blocked as lists of pairs.`;
  return unreadable(line, cause);
}
