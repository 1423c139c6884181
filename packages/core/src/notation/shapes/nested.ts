// Brackets that hold rows, boards, squares or fields. Each of those becomes a line of its own.
import { unreadable } from "../reading.js";
import { type Line, lex, lineOf } from "../text/lines.js";
import { type Token, patternOf, splitBefore } from "../text/tokens.js";
import { type Finding, type Shape, shape } from "./shape.js";

const NOT_A_PAIR = "Among these pairs is something that is not two whole numbers.";

export const nested: Shape = shape(/g/, ({ tokens, pattern, text: written }, text) => {
  // R puts `[[1]]` above each entry of a list.
  if (/^\[\[\d+\]\]$/.test(written) && /^\[,?1\]/.test(text.peek(1)?.text ?? "")) return undefined;
  const groups = tokens.filter(holdsLines);
  // A label such as `blocked:` becomes their heading.
  const label = /^w+cg$/.test(pattern) ? [lineOf(tokens.slice(0, -1))] : [];
  const read = (): Finding[] => groups.map((group) => ({ inner: label.concat(linesIn(group)) }));
  return groups[0] && { format: "json", claims: [groups], rank: "spare", read };
});

function holdsLines({ tokens = [], bracket, text }: Token): boolean {
  const pattern = patternOf(tokens);
  if (bracket === '"') return text.includes("\\n") || /[lgp]|[nms]{3}|\//.test(pattern + text);
  const isRow = ({ kind, text }: Token): boolean =>
    text.length > 1 && (kind === "marks" || (bracket === "[" && text.length === tokens.length));
  const hasRows = 2 * tokens.filter(isRow).length > Math.max(2, tokens.length);
  const hasFields = pattern.includes("c") && (bracket === "{" || tokens.length > 8);
  const isInner = (one: Token): unknown =>
    one.fault ?? (one.tokens && (bracket === "[" || holdsLines(one)));
  return hasRows || hasFields || /[lp]/.test(pattern) || isMatrix(tokens) || tokens.some(isInner);
}

/** MATLAB's `[0 1; 1 0]`, and MiniZinc's `[| 0, 1 | 1, 0 |]`. */
function isMatrix(tokens: readonly Token[]): boolean {
  const hasBars = tokens.some(({ gap }, at) => at > 0 && /[;|]/.test(gap));
  return (
    hasBars &&
    tokens.every(({ kind, text }) => /^[ncmo]/.test(kind) || /^(?:true|false)$/i.test(text))
  );
}

function linesIn({ tokens = [], bracket, text, line }: Token): Line[] {
  if (bracket === '"') return [...lex(text.split("\\n").map((part) => [line, part]))];
  const pattern = patternOf(tokens);
  const stray = /^[^cw]*p[^cw]*$/.test(pattern) && tokens.find(({ kind }) => kind !== "pairs");
  if (stray) throw unreadable(stray.line, NOT_A_PAIR);
  // MiniZinc may write the indices too, as in `[0: 2, 1: 0]`.
  const isIndex = ({ value }: Token, at: number): boolean =>
    at % 3 !== 0 || value === tokens[0].value + at / 3;
  if (
    isMatrix(tokens) ||
    (bracket === "[" && /^(?:ncn){3,}$/.test(pattern) && tokens.every(isIndex))
  ) {
    const indices = new Set(
      tokens.filter((_, at) => pattern[at] === "c" || pattern[at + 1] === "c"),
    );
    const rows = splitBefore(tokens, ({ gap }) => /[;|]/.test(gap));
    const entries = rows.map((row) => row.filter((token) => !indices.has(token)));
    return entries.flatMap((row) => (row[0] ? lineOf(row) : []));
  }
  const isUniform = /^(.)\1*$/.test(pattern);
  const startsLine = ({ gap, text }: Token, before: Token): boolean =>
    before.kind !== "colon" &&
    gap !== "" &&
    text[0] !== "=" &&
    (/[,;\n]/.test(gap) || isUniform || !!before.bracket);
  // A string is read as if it had no quotation marks.
  return splitBefore(tokens, startsLine).flatMap((part) => {
    const last = part[part.length - 1];
    if (last.bracket !== '"' || last.text.includes("\\n")) return lineOf(part);
    return part.length === 1 ? linesIn(last) : lineOf([...part.slice(0, -1), ...last.tokens!]);
  });
}
