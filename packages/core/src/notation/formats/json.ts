import { describeValue } from "../../base/errors.js";
import { type Draft, draftOf } from "../items.js";
import { type ParseError, unreadable } from "../reading.js";
import { type Field, numbersIn, sizeIn, squaresIn } from "../text/fields.js";
import { isScalar, pairsIn } from "../text/groups.js";
import { Group, Pairs } from "../text/values.js";
import { labelsIn, mapVerdict, regionsOf } from "./regions.js";
import { rulesFields } from "../../board/flat-rules.js";
import { type Writer, eachSquare } from "./writer.js";

export const jsonWriter: Writer = {
  title: "JSON",
  holdsBlocked: true,
  holdsRules: true,
  holdsMany: true,
  *write(board) {
    const pair = (row: number, column: number): string => `[${row},${column}]`;
    yield `{"n":${board.n},"queens":[`;
    yield* eachSquare(board.queens, pair, ",");
    yield `],"blocked":[`;
    yield* eachSquare(board.blocked, pair, ",");
    yield board.rules === "classic" ? "]}" : `],${JSON.stringify(rulesFields(board)).slice(1)}`;
  },
};

/** An object's size, under the name `n` or `size`. */
export function sizeAmong(fields: Field[]): number | undefined {
  const size = onlyField(fields, /^(n|size)$/);
  return size && (size.name === "n" || typeof size.value === "number") ? sizeIn(size) : undefined;
}

/** The board that an object's fields make, if they are Queenside's, PyCSP3's or a region puzzle's. */
export function jsonDraft(fields: Field[], line: number): Draft | undefined {
  const [columns, queens, blocked, rules] = [
    /^columns$/,
    /^(queens|init)$/,
    /^(blocked|blocks)$/,
    /^rules$/,
  ].map((name) => onlyField(fields, name));
  const map = onlyField(fields, /^(colou?r_?)?regions$/) ?? fields.find(holdsMapOfLetters);
  const draft = draftOf(line, "json", { n: sizeAmong(fields), base: 0 });
  if (columns && queens) throw unreadable(line, "Give either columns or queens, not both.");
  if (columns) draft.list = numbersIn(columns);
  if (blocked) draft.blocked = squaresIn(blocked);
  if (queens && isFlatList(queens)) Object.assign(draft, { list: numbersIn(queens), base: "file" });
  else if (queens?.value instanceof Group) draft.queens = squaresIn(queens);
  else if (queens && typeof queens.value !== "number") throw strayField(queens);
  if (typeof rules?.value === "string") draft.rules = rules.value;
  if (map && typeof map.value === "object") {
    const labels = labelsIn(map.value);
    if (!labels)
      throw unreadable(
        map.line,
        `${map.name} must be a list of rows, each with its squares' regions.`,
      );
    draft.regions = regionsOf(labels, () => map.line);
    draft.n ??= labels.length;
  }
  const status = fields.find(({ name }) => name === "status")?.value;
  const hasSquares = draft.list ?? draft.queens ?? draft.blocked;
  if (
    !hasSquares &&
    draft.n !== undefined &&
    /^(impossible|stopped|conflict|partial|solution)$/.test(
      typeof status === "string" ? status : "",
    )
  ) {
    const isReport = fields.every(({ name }) => !/^(solution|board|grid)/.test(name));
    if (isReport)
      throw unreadable(line, `This is a result, "${status as string}", which holds no board.`);
  }
  const isSize = draft.n !== undefined && fields.length === (draft.rules ? 2 : 1);
  if (!hasSquares && !draft.regions && !isSize) return undefined;
  const stray = fields.find(
    (field) =>
      ![columns, queens, blocked, map].includes(field) &&
      field.value instanceof Group &&
      pairsIn(field.value)?.length,
  );
  if (stray) throw strayField(stray);
  if (!hasSquares) draft.base = "none";
  return draft;
}

export function strayField({ name, line }: Field): ParseError {
  const cause = `The field ${describeValue(name)} cannot be read. A board has n, and queens and blocked as lists of pairs.`;
  return unreadable(line, cause);
}

function holdsMapOfLetters({ value }: Field): boolean {
  const labels = value instanceof Group && value.values.length > 3 ? labelsIn(value) : undefined;
  return !!labels && mapVerdict(labels, {}) === "map";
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
