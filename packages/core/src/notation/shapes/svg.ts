import { unreadable } from "../reading.js";
import { jsonDraft } from "./json.js";
import { type Shape, shape, sure } from "./shape.js";
import { lexWords } from "../text/lexer.js";

export const svg: Shape = shape(/^w/, ({ text: first, number }, text) => {
  if (!/^<(svg|\?xml)/.test(first)) return undefined;
  return sure("svg", [], () => {
    let json: string | undefined;
    for (let part = ""; !part.includes("</svg>") && text.peek();) {
      part = text.take().text;
      json ??= /<metadata id="queenside-board">([^<]*)/.exec(part)?.[1];
    }
    const [object] = lexWords(json?.replaceAll("&quot;", '"') ?? "", number);
    if (!object?.tokens) throw unreadable(number, "Only an SVG that Queenside wrote can be read.");
    return [{ ...jsonDraft(object), format: "svg", base: "none" }];
  });
});
