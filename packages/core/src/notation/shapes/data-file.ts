// CSPLib's parameter files and MiniZinc's data, which are both assignments.
import { describeValue, withCommas } from "../../base/errors.js";
import { isNearMiss } from "../../base/near-miss.js";
import { requireSize } from "../../board/size.js";
import { SquareList } from "../numbers.js";
import { ParseError, type ReadOptions, ambiguous, unreadable } from "../reading.js";
import { type Draft, type Shape, draftOf, shape, sure } from "./shape.js";
import { type Field, fieldsOf, numbersIn, sizeIn, squaresIn } from "../text/fields.js";
import type { Line } from "../text/lines.js";
import { type Token, tokenOf } from "../text/tokens.js";

const PARAM_LISTS = ["init", "blocks", "diags"];
const KNOWN = "the lists that are read: init, blocks or diags, or else row, col and given";
/** `letting q be`, `blocks = [`, `int: n = 8;` */
const ASSIGNMENT =
  /^(?:letting\s+\w+\s*(?:=|be\b)|(?:int\s*:\s*)?(?:init|blocks|diags|row|col|given|n|m|numdiags)\s*=\s*(?:[[{]|array|$|[-\w.]+\s*(?:;|$)))/i;
/** Diagonals are the one notation that a few bytes can blow up into millions of squares. */
const MOST_EXCLUDED = 1_000_000;

/** A size or a solution alone is left to the other shapes. */
export const dataFile: Shape = shape(/^[wo][wosm]?[cw]/, (line, text) => {
  const [tokens, claims]: [Token[], (readonly Token[])[]] = [[], []];
  const goesOn = (next: Line): boolean =>
    ASSIGNMENT.test(next.text) || tokens.at(-1)?.kind === "colon";
  const isBetween = (next: Line): boolean =>
    /^w*$/.test(next.pattern) && !ASSIGNMENT.test(next.text);
  for (
    let at = 0, next;
    (next = text.peek(at)) && goesOn(next);
    at = text.past(at + 1, isBetween)
  ) {
    const own = withoutKeywords(next.tokens);
    // A name that comes again starts another board.
    if (own[1] && fieldsOf(tokens).some(({ name }) => name === own[0].text.toLowerCase())) break;
    for (const token of own) tokens.push(token);
    while (claims.length <= at) claims.push(claims.length < at ? [] : next.tokens);
    if (claims.length > 1000) break;
  }
  const isOwn = ({ name, value }: Field): boolean =>
    /^(?:m|given|numdiags)$/.test(name) ||
    (name === "row" && line.text.includes(";")) ||
    PARAM_LISTS.some((list) => isNearMiss(name, list)) ||
    (value.bracket === "[" && !!value.tokens?.[0].squares && !/^q/.test(name));
  const read = (): Draft[] => [boardIn(fieldsOf(tokens, true), line.number, text.options)];
  return fieldsOf(tokens).some(isOwn) ? sure("param", claims, read) : undefined;
});

/** Essence's `letting … be`, and MiniZinc's `int:` and `array1d(1..4, …)`. */
function withoutKeywords(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token, at) => {
    if (/^(?:letting|int|array1d)$/i.test(token.text) || tokens[at - 1]?.text === "int") return [];
    if (tokens[at - 1]?.text === "array1d" && token.tokens?.length === 2) return token.tokens[1];
    return token.text === "be" ? tokenOf("=", " ", token.line, "colon") : token;
  });
}

function boardIn(fields: Field[], line: number, options: ReadOptions): Draft {
  const named = (names: string): Field | undefined =>
    fields.find(({ name }) => names.split(" ").includes(name));
  const [size, count, list, given, row] = [
    "n",
    "m numdiags",
    PARAM_LISTS.join(" "),
    "given",
    "row",
  ].map(named);
  const isRead = (one: Field): boolean =>
    list ? one === list : /^(?:row|col|given)$/.test(one.name);
  const stray = fields.find(
    (one) => named(one.name) !== one || (one.value.bracket && !isRead(one)),
  );
  if (stray)
    throw unreadable(stray.value.line, `${describeValue(stray.name)} is not one of ${KNOWN}.`);
  const n = size && sizeIn(size);
  const [rows, columns] = [row, named("col")].map((one) => (one ? numbersIn(one) : []));
  if (rows.length !== columns.length)
    throw unreadable(line, "Give both row and col, equally long.");
  const squares = list ? squaresIn(list) : SquareList.zip(rows, columns, row?.value.line ?? line);
  if (count && sizeIn(count) !== squares.length) {
    const cause = `${count.name} is ${sizeIn(count)}, but the list has ${squares.length} entries.`;
    throw unreadable(count.value.line, cause);
  }
  if (list?.name === "init") return draftOf(line, "param", { n, queens: squares, base: 0 });
  if (list?.name === "diags") return withDiagonals(draftOf(line, "param", { n }), squares, options);
  const queens = new SquareList();
  for (const place of given ? numbersIn(given) : []) {
    if (!n) throw unreadable(line, "The given queens need n beside them.");
    queens.add(Math.floor((place - 1) / n) + 1, ((place - 1) % n) + 1, given!.value.line);
  }
  return draftOf(line, list ? "param" : "dzn", { n, queens, blocked: squares, base: 1 });
}

/** `[d,1]` is the diagonal with r + c = d, and `[d,0]` the one with r − c = d − (n − 1). */
function withDiagonals(draft: Draft, entries: SquareList, options: ReadOptions): Draft {
  const { diagonals: used = entries.length, size } = options;
  const remedy = { option: "diagonals", choices: [] } as const;
  const few = `There are only ${entries.length} diagonals here, not ${used}.`;
  if (used > entries.length) throw new ParseError("invalid-option", draft.line, few, remedy);
  if (!(draft.n ?? size)) throw ambiguous(draft.line, "Nothing shows the board's size.", "size");
  const [n, blocked, seen] = [requireSize(draft.n ?? size), new SquareList(), new Set<number>()];
  let index = 0;
  entries.forEach((diagonal, kind, line) => {
    if (diagonal < 0 || diagonal > 2 * n - 2 || kind >>> 1 !== 0) {
      const cause = `[${diagonal},${kind}] is not a diagonal of a board of size ${n}: the first number must be from 0 to ${2 * n - 2}, and the second 0 or 1.`;
      throw unreadable(line, cause);
    }
    if (index++ >= used || seen.has(2 * diagonal + kind)) return;
    seen.add(2 * diagonal + kind);
    const [top, bottom] = [Math.max(0, diagonal - n + 1), Math.min(n - 1, diagonal)];
    if (blocked.length + bottom - top >= MOST_EXCLUDED) {
      const cause = `These diagonals cover more than ${withCommas(MOST_EXCLUDED)} squares, which is the limit.`;
      throw new ParseError("limit-exceeded", line, cause, remedy);
    }
    for (let row = top; row <= bottom; row++)
      blocked.add(row, kind === 1 ? diagonal - row : row - diagonal + n - 1, line);
  });
  const notes = [`excluding ${used} of its ${entries.length} diagonals`];
  return { ...draft, blocked, notes, hasDiagonals: true };
}
