// Squares by their chess names: `a2 b4 c1 d3`, `queens: a8`.
import type { Line } from "../text/lines.js";
import type { Shape, Text } from "./shape.js";
import { type Named, offerSquares } from "./squares.js";

/** `c1,c2,c3` and `q1 q2 q3` name the columns of a table. */
const HEADER = /\b([a-z])1 ?([,;\t|]) ?\1[2]\b|\b([q-z])1 \3[2] \3[3]\b|\b[a-z]0\W/i;

export const chessNames: Shape = (line, text) =>
  /[sg]/.test(line.pattern) ? offerSquares("chess", namesIn, line, text) : undefined;

function namesIn({ tokens, pattern, text: words }: Line, text: Text): Named {
  const named: Named = new Map();
  const isMeant = text.options.from === "chess" || /^n ?=|queen|block/i.test(words);
  if (!isMeant && HEADER.test(words)) return named;
  for (const [at, token] of tokens.entries()) {
    const names = token.tokens ?? [token];
    if (names.some(({ kind }) => kind !== "square") || pattern.startsWith("cn", at + 1)) continue;
    const squares = names.flatMap(({ text }) => {
      const name = text.toLowerCase().replace(/^\D(?=\D)/, "");
      return [parseInt(name.slice(1)) - 1, name.charCodeAt(0) - "a".charCodeAt(0)];
    });
    named.set(token, squares);
  }
  // A lone `Q1` or `v2` is more likely a title, unless it stands among other names.
  const hasCompany =
    !/^Q\d/.test(words) && [text.above, text.peek(1)].some((line) => line?.pattern === "s");
  const isTitle = named.size === 1 && !/^\W*[Q♕♛]?[a-h]/i.test([...named.keys()][0].text);
  return isTitle && !isMeant && !hasCompany ? new Map() : named;
}
