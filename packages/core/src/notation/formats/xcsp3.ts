import { HEADING } from "../items.js";
import { unreadable } from "../reading.js";
import type { Reader } from "./reader.js";

/** An XCSP3 solution, bare or after the `v` of a competition's output. */
export const xcsp3Reader: Reader = {
  name: "xcsp3",
  recognises: (text, lines) =>
    /^(?:v\s+)?<instantiation/.test(text.startsWith("<?xml") ? (lines.peek(1)?.text ?? "") : text),
  *read(lines, reading) {
    const { number } = lines.peek()!;
    let xml = "";
    for (let part = ""; !part.includes("</instantiation>"); xml += ` ${part}`) {
      const line = lines.take();
      if (!line) throw unreadable(number, "The instantiation that starts here is never closed.");
      part = line.text.replace(/^v(?:\s|$)/, "");
    }
    const [names, written] = ["list", "values"].map((tag) => {
      const content = new RegExp(`<${tag}>([^<]*)</${tag}>`).exec(xml)?.[1].trim();
      if (!content) throw unreadable(number, `This instantiation has no <${tag}>.`);
      return content.split(/\s+/);
    });
    // 0x3 is 0 three times, and * is a variable with no value.
    const values = written.flatMap((word) => {
      const [, value = word, times = 1] = /^(\d+)x(\d{1,3})$/.exec(word) ?? [];
      return new Array<string>(Number(times)).fill(value === "*" ? "-1" : value);
    });
    if (names.length > 1 && names.length !== values.length) {
      throw unreadable(number, "This instantiation has several arrays. Keep only the queens'.");
    }
    const entries = names.length > 1 ? names.map((name, at) => `${name} = ${values[at]}`) : values;
    yield* [HEADING, ...reading.readText(`[${entries.join(", ")}]`, number), HEADING];
  },
};
