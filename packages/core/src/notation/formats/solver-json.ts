import { HEADING, type Item } from "../items.js";
import { unreadable } from "../reading.js";
import type { Reader } from "./reader.js";

interface ClingoOutput {
  Call?: { Witnesses?: { Value?: string[] }[] }[];
}

/** What `clingo --outf=2` prints. Each witness is an answer. */
export const clingoReader: Reader = {
  name: "json",
  recognises: (text, lines) =>
    /^\{\s*"Solver"/.test(text === "{" ? text + lines.peek(1)?.text : text),
  *read(lines, reading) {
    const { number } = lines.peek()!;
    const starts: number[] = [];
    let json = "";
    for (let line, depth = 0; (depth > 0 || !json) && (line = lines.take()); json += line.text) {
      depth += line.text.split("{").length - line.text.split("}").length;
      if (line.text.includes('"Value"')) starts.push(line.number);
    }
    const calls = [parseJson<ClingoOutput>(json, number).Call ?? []].flat();
    for (const [index, witness] of calls.flatMap((call) => call?.Witnesses ?? []).entries()) {
      yield* reading.readText([witness?.Value].flat().join(" "), starts[index] ?? number);
      yield HEADING;
    }
  },
};

/** A line of `minizinc --json-stream`. Only solutions hold boards. */
export const miniZincReader: Reader = {
  name: "json",
  recognises: (text) =>
    /^\{"type": ?"(?:solution", ?"output|(?:status|statistics|warning|error|comment|time|trace)")/.test(
      text,
    ),
  read(lines, reading): Item[] {
    const { text, number } = lines.take()!;
    const { output } = parseJson<{ output?: Record<string, unknown> }>(text, number);
    // The sections repeat each other: raw is all the others joined.
    const section =
      output?.json ?? output?.dzn ?? output?.raw ?? Object.values(output ?? {})[0] ?? "";
    const inner = typeof section === "string" ? section : JSON.stringify(section);
    return [...reading.readText(inner, number), HEADING];
  },
};

function parseJson<Shape>(text: string, line: number): Shape {
  try {
    return JSON.parse(text) as Shape;
  } catch {
    throw unreadable(line, "The solver's JSON that starts here is broken. Is the text cut short?");
  }
}
