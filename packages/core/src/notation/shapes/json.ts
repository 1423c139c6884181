import { describeValue } from "../../base/errors.js";
import { isNearMiss } from "../../base/near-miss.js";
import { unreadable } from "../reading.js";
import { labelsOf, looksLikeMap, regionsOf } from "./map.js";
import { type Draft, type Finding, type Shape, draftOf, shape, sure } from "./shape.js";
import { type Field, fieldsOf, numbersIn, sizeIn, squaresIn } from "../text/fields.js";
import { type Token, leavesOf } from "../text/tokens.js";
import { OTHER_RULES, namesBlocked } from "../words.js";

const FIELDS = ["n", "columns", "queens", "blocked", "regions", "rules", "base"];
/** What other programs call them. */
const SYNONYMS = /^(?:(size)|(init)|(blocks)|(colou?r_?regions))$/;
/** What a result says besides its board. */
const REPORTS = /^(?:reason|conflicts)$/;
const EXPECTED = "A board has n, queens or columns, and perhaps blocked, rules, regions and base.";

/** An object whose fields are a board's, or a result that holds none. Any other is `nested`. */
export const json: Shape = shape(/g/, ({ tokens }) => {
  const objects = tokens.filter(isBoard);
  return objects[0] && sure("json", [objects], () => objects.flatMap(findingsIn));
});

/** An object's fields, under Queenside's names for them. */
function namedFields({ tokens = [] }: Token, isStrict: boolean): Field[] {
  return fieldsOf(tokens, isStrict).flatMap(({ name, value }) => {
    const synonym = SYNONYMS.exec(name)?.findLastIndex(Boolean) ?? 0;
    const own = [name, "n", "queens", "blocked", "regions"][synonym];
    return value.text === "null" ? [] : { name: own, value };
  });
}

function isBoard(object: Token): boolean {
  const fields = object.bracket === "{" ? namedFields(object, false) : [];
  const held = fields.filter(({ name, value }) => value.bracket && !REPORTS.test(name));
  // Queens as records or by name are left to the other shapes.
  const areOther = ({ name, value }: Field): boolean =>
    name === "queens" && /^[gs]/.test(value.tokens?.[0].kind ?? "");
  const isQuoted = ({ name }: Field): boolean => /^(?:solution|board|grid|fen)$/.test(name);
  if (held.length === 0) return fields.some(({ name }) => name === "n") && !fields.some(isQuoted);
  return !held.some(areOther) && held.some((one) => FIELDS.includes(one.name) || isStray(one));
}

/** Whether a field could change the board, and is not read: a slip, or squares of unknown kind. */
function isStray({ name, value }: Field): boolean {
  if (name === "queens" || name === "base")
    return !value.bracket && !(name === "base" ? /^[01]$/ : /^\d+$/).test(value.text);
  if (FIELDS.includes(name) || /file|name|title/.test(name)) return false;
  if ((value.bracket ? FIELDS : ["rules", "base"]).some((one) => isNearMiss(name, one)))
    return true;
  const areQueens = /solution|queen|position|placement|board|^q$/.test(name) && !namesBlocked(name);
  return value.tokens?.[0].squares ? !areQueens : OTHER_RULES.test(`${name} ${value.text}`);
}

function findingsIn(object: Token): Finding[] {
  const [draft, fields] = [jsonDraft(object), namedFields(object, false)];
  const { line, n } = draft;
  const others = fields.filter(({ name }) => !FIELDS.includes(name) && !REPORTS.test(name));
  const data = leavesOf(others.map(({ value }) => value)).filter(
    (one) => one.squares ?? one.numbers?.length,
  );
  const asides = data.map(({ line }) => ({ line, resembles: "more data" }));
  if (draft.base !== "none" || draft.regions || others.length === 0) return [...asides, draft];
  const [status, count = ""] = ["status", "count"].map(
    (key) => others.find(({ name }) => name === key)?.value.text,
  );
  if (status === "impossible") return [{ claim: "none", count: 0n, line, n, isVerdict: true }];
  if (status) throw unreadable(line, `This result, ${describeValue(status)}, holds no board.`);
  if (/^\d+$/.test(count)) return [{ claim: "count", count: BigInt(count), line, n }];
  return [{ ...draft, mayBe: "size" }];
}

/** The board in Queenside's, PyCSP3's or a region puzzle's fields. */
export function jsonDraft(object: Token): Draft {
  const fields = namedFields(object, true);
  const known = FIELDS.map((key) => fields.find(({ name }) => name === key));
  const [n, columns, queens, blocked, regions, rules, base] = known;
  const isSecond = (field: Field): boolean => FIELDS.includes(field.name) && !known.includes(field);
  const stray =
    fields.find((one) => isStray(one) || isSecond(one)) ??
    (columns && queens?.value.bracket && queens);
  if (stray)
    throw unreadable(
      stray.value.line,
      `The field ${describeValue(stray.name)} cannot be read. ${EXPECTED}`,
    );
  const draft = draftOf(object.line, "json", { n: n && sizeIn(n), rules: rules?.value.text });
  const isList = !!(queens?.value.numbers?.length || queens?.value.squares);
  if (columns ?? isList) draft.list = numbersIn(columns ?? queens!);
  else if (queens?.value.bracket) draft.queens = squaresIn(queens);
  if (blocked) draft.blocked = squaresIn(blocked);
  const stated = base && (base.value.value === 1 ? 1 : 0);
  if (draft.list ?? draft.queens ?? blocked) draft.base = stated ?? (isList ? "text" : 0);
  const isMap = ({ value }: Field): boolean =>
    value.tokens?.[0].kind !== "list" && looksLikeMap(rowsOf(value));
  const map = regions?.value.bracket ? regions : fields.find(isMap);
  if (map) draft.regions = regionsOf(rowsOf(map.value), [map.value.line]);
  draft.n ??= draft.regions?.length;
  return draft;
}

/** The rows of a nested array, or of an array of strings. Those of a map of size 2 are pairs. */
function rowsOf({ tokens = [] }: Token): string[][] {
  const pairs = tokens.length === 1 && tokens[0].squares?.length === 2 && tokens[0].squares;
  if (pairs) return [0, 1].map((at) => [pairs.rows.at(at), pairs.columns.at(at)].map(String));
  return tokens.map((row) => labelsOf([row]) ?? []);
}
