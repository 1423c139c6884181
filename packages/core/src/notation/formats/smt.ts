import { HEADING } from "../items.js";
import { unreadable } from "../reading.js";
import type { Reader } from "./reader.js";

const DEFINITION =
  /\(define-fun \|?([^\s|]+)\|? \(\) \w+ (-?\w+|\(- \d+\))\)|\(\|?([a-z][\w[\]]*)\|? (\w+)\)/gi;

/** SMT-LIB's answer to `get-model` or `get-value`, as Z3 and cvc5 print it. */
export const smtReader: Reader = {
  name: "smt",
  recognises(text, lines) {
    if (text[0] !== "(") return false;
    const start = /^\((?:model)?$/.test(text) ? (lines.peek(1)?.text ?? "") : text;
    return /^(?:\((?:model )?)?\s*\(define-fun |^\(\([a-z]+_?\d[\d_]* \w+\)/i.test(start);
  },
  *read(lines, reading) {
    const { number } = lines.peek()!;
    let text = "";
    let depth = 0;
    do {
      const part = lines.take()?.text;
      if (part === undefined) throw unreadable(number, "The model that starts here is cut short.");
      depth += part.split("(").length - part.split(")").length;
      text += ` ${part}`;
    } while (depth > 0 || lines.peek()?.text.startsWith("(define-fun"));
    const assignments = Array.from(text.matchAll(DEFINITION), (match) => {
      const value = (match[2] ?? match[4]).replace(/[( )]/g, "");
      return `${match[1] ?? match[3]} = ${value}`;
    });
    yield* [HEADING, ...reading.readText(`[${assignments.join(", ")}]`, number), HEADING];
  },
};
