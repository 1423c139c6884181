// Squares by their chess names: `a2 b4 c1 d3`, `queens: a8`.
import type { Line } from "../text/lines.js";
import type { Token } from "../text/tokens.js";
import { type Shape, type Text, shape } from "./shape.js";
import { type Named, offerSquares } from "./squares.js";

/** `c1,c2,c3` and `q1 q2 q3` name the columns of a table. */
const HEADER = /\b([a-z])1 ?[,;\t|] ?\1[2]\b|\b([q-z])1 \2[2] \2[3]\b|\b[a-z]0\W/i;

export const chessNames: Shape = shape(/[sg]/, (line, text) =>
  offerSquares({ format: "chess", find }, line, text),
);

function find(tokens: Token[], { text: words }: Line, text: Text): Named {
  const named: Named = new Map();
  const isMeant = text.options.from === "chess" || /^n ?=|queen|block/i.test(words);
  if (!isMeant && HEADER.test(words)) return named;
  for (const [at, token] of tokens.entries()) {
    const isKey = tokens[at + 1]?.kind === "colon" && /^[nps]/.test(tokens[at + 2]?.kind);
    if (token.kind !== "square" || isKey) continue;
    const start = /\d/.test(token.text[1]) ? 0 : 1;
    named.set(token, [
      parseInt(token.text.slice(start + 1)) - 1,
      parseInt(token.text[start], 36) - 10,
    ]);
  }
  // A lone `Q1` or `v2` is more likely a title, unless it stands among other names.
  if (named.size > 1 || isMeant || /\bQ?[a-h]\d/i.test(words)) return named;
  const hasCompany = [text.above, text.peek(1)].some((line) => line?.pattern === "s");
  if (!hasCompany || /^Q\d/.test(words)) named.clear();
  return named;
}
