import { describeValue, withCommas } from "../../base/errors.js";
import { type Draft, draftOf } from "../items.js";
import { ambiguous, unreadable } from "../reading.js";
import { IntList, SquareList } from "../text/int-list.js";
import { LIFTED } from "../text/long-run.js";
import type { Reader } from "./reader.js";

const COMMENT = /^c(?:\s|$)/;
const STATUS_OR_VALUES = /^(?:s (?:(?:UN)?SATISFIABLE|UNKNOWN|OPTIMUM FOUND)$|v\s+-?\d+(?:\s|$))/;

/** What a SAT solver prints: comments after `c`, a status after `s`, and literals after `v`. */
export const satReader: Reader = {
  name: "sat",
  recognises(text, lines) {
    if (!/^[cpsv]/.test(text)) return false;
    if (STATUS_OR_VALUES.test(text) || text.startsWith("p cnf ")) return true;
    const next = COMMENT.test(text) ? (lines.peek(1)?.text ?? "") : "";
    return COMMENT.test(next) || STATUS_OR_VALUES.test(next) || next.startsWith("p cnf ");
  },
  *read(lines, { options }) {
    let [literals, start] = [new IntList(), 0];
    for (let line; (line = lines.peek());) {
      const { text, number } = line;
      if (text.startsWith("p cnf ")) {
        while (/^[-\dcp]/.test(lines.peek()?.text ?? "")) lines.skip();
        throw unreadable(number, "This is a formula, which is not read. Give the solver's model.");
      }
      if (text !== "" && !COMMENT.test(text) && !STATUS_OR_VALUES.test(text)) break;
      lines.skip();
      if (text === "s UNSATISFIABLE")
        throw unreadable(number, "The solver found no solution, so there is no board.");
      for (const word of text[0] === "v" ? text.split(/\s+/).slice(1) : []) {
        start ||= number;
        if (!/^-?\d{1,9}$/.test(word)) {
          throw unreadable(number, `${describeValue(word.replace(LIFTED, "…"))} is not a literal.`);
        }
        if (word !== "0") literals.push(Number(word));
        else {
          yield modelDraft(start, literals.values, options.size);
          [literals, start] = [new IntList(), 0];
        }
      }
    }
    if (start)
      throw unreadable(
        start,
        "The model that starts here has no 0 at its end. Is the text cut short?",
      );
  },
};

/** Whether numbers are a model, as MiniSat and PySAT print it: `-1 2 -3 -4 …`, perhaps with its 0. */
export function isModel(numbers: Int32Array): boolean {
  const isInOrder = (value: number, index: number): boolean =>
    Math.abs(value) === index + 1 || (value === 0 && index === numbers.length - 1);
  return numbers.length > 3 && numbers.every(isInOrder) && numbers.some((value) => value < -1);
}

/** The board whose square (r, c) is variable r × n + c + 1. Later variables are the encoding's own. */
export function modelDraft(line: number, literals: Int32Array, size: number | undefined): Draft {
  const variables = literals.reduce((most, literal) => Math.max(most, Math.abs(literal)), 0);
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
