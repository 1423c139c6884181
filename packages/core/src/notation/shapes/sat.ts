import { describeValue, withCommas } from "../../base/errors.js";
import { SquareList } from "../numbers.js";
import { ambiguous, unreadable } from "../reading.js";
import { type Draft, type Shape, type Text, draftOf, shape, sure } from "./shape.js";
import type { Line } from "../text/lines.js";
import { type Token, numbersOf } from "../text/tokens.js";

const COMMENT = /^c(?:\s|$)/;
const STATUS_OR_VALUES =
  /^(?:s (?:(?:UN)?SATISFIABLE|UNKNOWN|OPTIMUM FOUND)$|v\s+-?\d+(?:\s|$)|p cnf )/;

/** What a SAT solver prints: comments after `c`, a status after `s`, and literals after `v`. */
export const satModel: Shape = shape(/^o/, ({ text: words, number: line }, text) => {
  const isOwn = (other?: Line): boolean =>
    !!other && (COMMENT.test(other.text) || STATUS_OR_VALUES.test(other.text));
  const isComment = COMMENT.test(words) && (isOwn(text.above) || isOwn(text.peek(1)));
  if (!isComment && !STATUS_OR_VALUES.test(words)) return undefined;
  if (words[0] === "v") return sure("sat", [], () => [readModel(line, text)]);
  return sure("sat", text.tokensAhead(1), () => {
    if (words === "s UNSATISFIABLE") return [{ claim: "none", count: 0n, line, isVerdict: true }];
    if (words[0] !== "p") return [];
    while (/^[-\dcp]/.test(text.peek()?.text ?? "")) text.take();
    throw unreadable(line, "This is a formula, which is not read. Give the solver's model.");
  });
});

function readModel(line: number, text: Text): Draft {
  const tokens: Token[] = [];
  while (/^v\s/.test(text.peek(text.past(0))?.text ?? "")) {
    const next = text.take(undefined, text.past(0));
    for (const token of next.tokens.slice(1)) tokens.push(token);
    if (/\s0$/.test(next.text.slice(-2))) break;
  }
  const [literals, stray] = [numbersOf(tokens), tokens.find(({ kind }) => kind !== "number")];
  if (stray) throw unreadable(stray.line, `${describeValue(stray.text)} is not a literal.`);
  if (literals.indexOf(0) === literals.length - 1)
    return modelDraft(line, literals, text.options.size);
  throw unreadable(line, "The model that starts here must end at its only 0. Is it cut short?");
}

/** Whether numbers are a model, as MiniSat and PySAT print it: `-1 2 -3 -4 …`, perhaps with its 0. */
export function isModel(numbers: Int32Array): boolean {
  const isInOrder = (value: number, index: number): boolean =>
    Math.abs(value) === index + 1 || (value === 0 && index === numbers.length - 1);
  return numbers.length > 3 && numbers.every(isInOrder) && numbers.some((value) => value < -1);
}

/** The board whose square (r, c) is variable r × n + c + 1. Later variables are the encoding's own. */
export function modelDraft(line: number, literals: Int32Array, size: number | undefined): Draft {
  const variables = literals.reduce((most, literal) => Math.max(most, Math.abs(literal)), 0);
  const twice = new Set(literals.map(Math.abs)).size < literals.length;
  if (twice) throw unreadable(line, "The model gives a variable twice.");
  const chosen = literals.filter((literal) => literal > 0);
  const n = size ?? chosen.length;
  const isWhole = literals.some((literal) => literal < 0);
  if (size === undefined && (isWhole ? variables !== n * n : variables > n * n)) {
    const cause = `The model has ${withCommas(variables)} variables, ${withCommas(n)} of them true, which does not show the board's size.`;
    throw ambiguous(line, cause, "size");
  }
  const queens = new SquareList();
  for (const variable of chosen) {
    if (variable <= n * n) queens.add(Math.floor((variable - 1) / n), (variable - 1) % n, line);
  }
  const notes = ["taking a SAT model's variables for the squares in reading order"];
  return draftOf(line, "matrix", { n, queens, notes });
}
