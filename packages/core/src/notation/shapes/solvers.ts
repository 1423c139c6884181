// Solvers' wrappings round an answer. Each is taken off, for the other shapes to read what it held.
import { describeValue } from "../../base/errors.js";
import { unreadable } from "../reading.js";
import { type Shape, shape, sure } from "./shape.js";
import { fieldsOf } from "../text/fields.js";
import { type Written, lex, lineOf } from "../text/lines.js";
import type { Token } from "../text/tokens.js";

/** SMT-LIB's answer to `get-model` or `get-value`, as Z3 and cvc5 print it. */
export const smtModel: Shape = shape(/^g/, ({ tokens: [first] }) => {
  const isDefinition = (token?: Token): boolean => token?.tokens?.[0].text === "define-fun";
  const entries = isDefinition(first)
    ? [first]
    : first.tokens!.filter(({ text }) => text !== "model");
  const isModel = isDefinition(entries[0]) || /^\([a-z]+_?\d[\d_]* \w+\)$/i.test(entries[0]?.text);
  const assignmentOf = ({ tokens = [], text, line }: Token): Written => {
    const [name, value, more] =
      tokens[0]?.text === "define-fun" ? [tokens[1], ...tokens.slice(4)] : tokens;
    if (value && !more) return [line, `${name.text} = ${value.text.replace(/[( )]/g, "")}`];
    throw unreadable(line, `${describeValue(text)} is not a variable with its value.`);
  };
  return isModel
    ? sure("smt", [[first]], () => [{ inner: lex(entries.map(assignmentOf)) }])
    : undefined;
});

/** An XCSP3 solution, bare or after the `v` of a competition's output. */
export const xcsp3: Shape = shape(/^o?w/, (line, text) => {
  const first = line.text.startsWith("<?xml") ? text.peek(1) : line;
  if (!/^(?:v\s+)?<instantiation/.test(first?.text ?? "")) return undefined;
  return sure("xcsp3", [], () => {
    const { number } = line;
    let xml = "";
    for (let part = ""; !part.includes("</instantiation>"); xml += ` ${part}`) {
      if (!text.peek())
        throw unreadable(number, "The instantiation that starts here is never closed.");
      part = text.take().text.replace(/^v(?:\s|$)/, "");
    }
    const [names, written] = ["list", "values"].map((tag) => {
      const element = new RegExp(`<${tag}>([^<]*)</${tag}>`).exec(xml);
      if (!element?.[1].trim()) throw unreadable(number, `This instantiation has no <${tag}>.`);
      xml = xml.replace(element[0], "");
      return element[1].trim().split(/\s+/);
    });
    const stray = xml.replace(/<[^<>]*>/g, "").trim();
    if (stray)
      throw unreadable(number, `${describeValue(stray)} is in neither <list> nor <values>.`);
    // 0x3 is 0 three times, and * is a variable with no value.
    const values = written.flatMap((word) => {
      const [, value = word, times = 1] = /^(\d+)x(\d{1,3})$/.exec(word) ?? [];
      return new Array<string>(Number(times)).fill(value === "*" ? "-1" : value);
    });
    if (names.length > 1 && names.length !== values.length) {
      throw unreadable(number, "This instantiation has several arrays. Keep only the queens'.");
    }
    const entries = names.length > 1 ? names.map((name, at) => `${name} = ${values[at]}`) : values;
    return [{ inner: lex([[number, `[${entries.join(", ")}]`]]) }];
  });
});

/** A solution from `minizinc --json-stream`. Its sections repeat each other, so one is read. */
export const miniZincStream: Shape = shape(/^g/, (line) => {
  if (!/^\{"type": ?"solution", ?"output"/.test(line.text)) return undefined;
  const sections = fieldsOf(fieldsOf(line.tokens[0].tokens ?? [])[1]?.value.tokens ?? []);
  const section = sections.find(({ name }) => name === "json" || name === "dzn") ?? sections.at(-1);
  return (
    section && sure("json", [line.tokens.slice(0, 1)], () => [{ inner: [lineOf([section.value])] }])
  );
});
