import { describeValue } from "../../base/errors.js";
import { isNearMiss } from "../../base/near-miss.js";
import { rulesFields } from "../../board/flat-rules.js";
import { unreadable } from "../reading.js";
import { labelsOf, looksLikeMap, regionsOf } from "../shapes/map.js";
import { type Draft, type Finding, type Shape, draftOf, shape, sure } from "../shapes/shape.js";
import { type Field, fieldsOf, numbersIn, sizeIn, squaresIn } from "../text/fields.js";
import { type Token, leavesOf } from "../text/tokens.js";
import { OTHER_RULES, namesBlocked } from "../words.js";
import { type Writer, eachSquare } from "./writer.js";

/** The fields of a board, by the names that they may have. */
const NAMES = {
  n: /^(?:n|size)$/,
  columns: /^columns$/,
  queens: /^(?:queens|init)$/,
  blocked: /^(?:blocked|blocks)$/,
  regions: /^(?:colou?r_?)?regions$/,
  rules: /^rules$/,
  base: /^base$/,
};

/** What a result says besides its board. */
const REPORTS = /^(?:reason|conflicts)$/;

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

/** An object whose fields are a board's, or a result that holds none. Any other is `nested`. */
export const json: Shape = shape(/g/, ({ tokens }) => {
  const objects = tokens.filter(isBoard);
  return objects[0] && sure("json", [objects], () => objects.flatMap(findingsIn));
});

function isBoard({ bracket, tokens = [] }: Token): boolean {
  const fields = bracket === "{" && tokens[0]?.kind !== "colon" ? fieldsOf(tokens) : [];
  const holdsOther = ({ name, value }: Field): boolean =>
    !REPORTS.test(name) && (!!value.bracket || /^(?:solution|board|grid|fen)$/.test(name));
  const isBare = fields.some(({ name }) => name === "n") && !fields.some(holdsOther);
  return (
    isBare || fields.some((field) => field.value.bracket && (isKnown(field) || isStray(field)))
  );
}

function isKnown({ name }: Field): boolean {
  return Object.values(NAMES).some((known) => known.test(name));
}

/** Whether a field that is not read could change the board: a slip for a known one, or squares of unknown kind. */
function isStray(field: Field): boolean {
  const { name, value } = field;
  if (isKnown(field) || value.text === "null")
    return name === "queens" && !value.bracket && !/^(?:\d+|null)$/.test(value.text);
  const slips = value.bracket ? Object.keys(NAMES) : ["rules", "base"];
  const areQueens = /solution|queen|position|placement|board|^q$/.test(name) && !namesBlocked(name);
  const namesRules =
    !value.bracket && OTHER_RULES.test(`${name} ${value.text}`) && !/file|name|title/.test(name);
  return (
    slips.some((known) => isNearMiss(name, known)) ||
    namesRules ||
    (!!value.tokens?.[0].squares && !areQueens)
  );
}

function findingsIn(object: Token): Finding[] {
  const [draft, fields] = [jsonDraft(object), fieldsOf(object.tokens!)];
  const { line, n } = draft;
  const [status, count, amount, planted] = ["status", "count", "amount", "planted"].map(
    (name) => fields.find((field) => field.name === name)?.value.text,
  );
  const isUnread = (field: Field): boolean =>
    !isKnown(field) &&
    !REPORTS.test(field.name) &&
    leavesOf([field.value]).some(({ numbers, squares }) => squares ?? numbers?.length);
  const others = fields
    .filter(isUnread)
    .map(({ value }) => ({ line: value.line, resembles: "more data" }));
  if (planted ?? amount)
    draft.made = { amount: amount ? Number(amount) : undefined, planted: planted === "true" };
  if (draft.base !== "none" || draft.regions || fields.every(isKnown)) return [...others, draft];
  if (status === "impossible") return [{ claim: "none", count: 0n, line, n, isVerdict: true }];
  if (status)
    throw unreadable(line, `This is a result, ${describeValue(status)}, which holds no board.`);
  return [
    /^\d+$/.test(count ?? "")
      ? { claim: "count", count: BigInt(count!), line, n }
      : { ...draft, mayBe: "size" },
  ];
}

/** The board in Queenside's, PyCSP3's or a region puzzle's fields. */
export function jsonDraft({ tokens = [], line }: Token): Draft {
  const fields = fieldsOf(tokens, true).filter(({ value }) => value.text !== "null");
  const [n, columns, queens, blocked, regions, rules, base] = Object.values(NAMES).map((name) =>
    fields.find((field) => name.test(field.name)),
  );
  const isSecond = (field: Field): boolean =>
    isKnown(field) && ![n, columns, queens, blocked, regions, rules, base].includes(field);
  const stray = fields.find(
    (field) =>
      isStray(field) ||
      isSecond(field) ||
      (field === base && field.value.value >>> 1 !== 0) ||
      (field === queens && columns && field.value.bracket),
  );
  if (stray) {
    const cause = `The field ${describeValue(stray.name)} cannot be read. A board has n, queens or columns, and perhaps blocked, rules, regions and base, once each.`;
    throw unreadable(stray.value.line, cause);
  }
  const draft = draftOf(line, "json", { n: n && sizeIn(n), rules: rules?.value.text });
  const isList = !!(queens?.value.numbers?.length || queens?.value.squares);
  if (columns ?? isList) draft.list = numbersIn(columns ?? queens!);
  else if (queens?.value.bracket) draft.queens = squaresIn(queens);
  if (blocked) draft.blocked = squaresIn(blocked);
  if (draft.list ?? draft.queens ?? blocked)
    draft.base = base ? (base.value.value as 0 | 1) : isList ? "text" : 0;
  const map = regions?.value.bracket
    ? regions
    : fields.find(({ value }) => value.tokens?.[0].kind !== "list" && looksLikeMap(rowsOf(value)));
  const rows = map && rowsOf(map.value);
  return rows
    ? {
        ...draft,
        n: draft.n ?? rows.length,
        regions: regionsOf(rows, [map.value.line]),
      }
    : draft;
}

/** The rows of a nested array, or of an array of strings. */
function rowsOf({ tokens = [] }: Token): string[][] {
  const { rows, columns, length } = tokens[0]?.squares ?? {};
  if (length === 2 && tokens.length === 1)
    return [0, 1].map((at) => [rows!.at(at), columns!.at(at)].map(String));
  return tokens.map((row) => labelsOf([row]) ?? []);
}
