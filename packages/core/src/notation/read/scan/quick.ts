import type { Row } from "../items.js";
import { numberRow } from "./numbers.js";

const JSON_LIST = /^\[\d{1,9}(?:, ?\d{1,9}){2,999}\]$/;
const OWN_ROW = /^[Q.#]{2}[Q.#]*$/;
const ZERO = 48;
const COMMA = 44;

/** A shortcut for the two kinds of line that come by the million. The general reader agrees. */
export function readQuickly(text: string, line: number): Row | undefined {
  if (text[0] === "[") {
    return JSON_LIST.test(text) ? numberRow(line, "bracketed", numbersIn(text)) : undefined;
  }
  const marks = text[1] === " " && !/\S\S/.test(text) ? text.replaceAll(" ", "") : text;
  if (!OWN_ROW.test(marks)) return undefined;
  const cells = { marks, first: marks[0], last: marks[marks.length - 1] };
  return { kind: "row", line, style: "spaced", numbers: undefined, cells };
}

function numbersIn(text: string): Int32Array {
  const numbers = [0];
  for (let at = 1; at < text.length - 1; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA) numbers.push(0);
    else if (code >= ZERO)
      numbers[numbers.length - 1] = 10 * numbers[numbers.length - 1] + code - ZERO;
  }
  return new Int32Array(numbers);
}
