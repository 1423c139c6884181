// Brackets that hold rows, boards, squares or fields. Each of those becomes a line, for the other shapes to read.
import { unreadable } from "../reading.js";
import { type Line, lex, lineOf } from "../text/lines.js";
import { type Token, leavesOf, patternOf, splitBefore } from "../text/tokens.js";
import type { Finding, Shape } from "./shape.js";

export const nested: Shape = ({ tokens, pattern, text: written }, text) => {
  // R puts `[[1]]` above each entry of a list.
  const isIndex = /^\[\[\d+\]\]$/.test(written) && /^\[,?1\]/.test(text.peek(1)?.text ?? "");
  const groups = pattern.includes("g") && !isIndex ? tokens.filter(holdsLines) : [];
  // A label such as `blocked:` becomes their heading.
  const label = /^w+cg$/.test(pattern) ? [lineOf(tokens.slice(0, -1))] : [];
  const read = (): Finding[] => groups.map((group) => ({ inner: [...label, ...linesIn(group)] }));
  return groups.length > 0 ? { format: "json", claims: [groups], rank: "spare", read } : undefined;
};

function holdsLines({ tokens = [], bracket, text }: Token): boolean {
  const pattern = patternOf(tokens);
  if (bracket === '"') return text.includes("\\n") || /[lgp]|[nms]{3}/.test(pattern);
  const isRow = ({ kind, text }: Token): boolean =>
    text.length > 1 && (kind === "marks" || (bracket === "[" && text.length === tokens.length));
  const hasRows =
    2 * tokens.filter(isRow).length > Math.max(2, tokens.length) ||
    ((pattern[0] !== "w" || /true|false/i.test(tokens[0].text)) && hasBars(tokens));
  const hasFields = pattern.includes("c") && (bracket === "{" || tokens.length > 8);
  const hasInner = tokens.some(
    (token) => token.fault ?? (token.tokens && (bracket === "[" || holdsLines(token))),
  );
  return (
    hasRows ||
    hasFields ||
    hasInner ||
    /[lp]/.test(pattern) ||
    (/^[fo]{3,}$/.test(pattern) && /^\d+[/-]\d+$/.test(tokens[0].text))
  );
}

function hasBars(tokens: readonly Token[]): boolean {
  return tokens.some(({ gap }, at) => at > 0 && /[;|]/.test(gap));
}

function linesIn({ tokens = [], bracket, text, line }: Token): Line[] {
  if (bracket === '"') return [...lex(text.split("\\n").map((part) => [line, part]))];
  const pattern = patternOf(tokens);
  const stray =
    pattern.includes("p") && !/[cw]/.test(pattern) && tokens.find(({ kind }) => kind !== "pairs");
  if (stray)
    throw unreadable(stray.line, "Among these pairs is something that is not two whole numbers.");
  const isIndex = (at: number): boolean => pattern[at] === "c" || pattern[at + 1] === "c";
  const countsUp =
    /^(?:ncn){3,}$/.test(pattern) &&
    tokens.every(({ value }, at) => at % 3 !== 0 || value === tokens[0].value + at / 3);
  // MATLAB's `[0 1; 1 0]`, and MiniZinc's `[| 0, 1 | 1, 0 |]` and `[0: 2, 1: 0]`, whose indices say nothing.
  if (
    (hasBars(tokens) && leavesOf(tokens).every((token) => !token.bracket)) ||
    (countsUp && bracket === "[")
  ) {
    const indices = new Set(tokens.filter((_, at) => isIndex(at)));
    const rows = splitBefore(tokens, ({ gap }) => /[;|]/.test(gap)).map((row) =>
      row.filter((token) => !indices.has(token)),
    );
    return rows.filter(({ length }) => length > 0).map((row) => lineOf(row));
  }
  // Clojure's `:name` starts a field too.
  const startsLine = (token: Token, before: Token): boolean =>
    before.kind !== "colon" &&
    (/[,;\n]/.test(token.gap) || !pattern.includes("c")
      ? token.gap !== "" &&
        (!!before.bracket ||
          token.gap.trim() !== "" ||
          /\n/.test(token.gap) ||
          /^(.)\1*$/.test(pattern))
      : !!before.bracket && token.gap !== "" && token.text !== "=" && token.text !== "=>");
  return splitBefore(tokens, startsLine).flatMap((part) => {
    const last = part[part.length - 1];
    if (last.bracket !== '"' || last.text.includes("\\n")) return lineOf(part);
    return part.length === 1 ? linesIn(last) : lineOf([...part.slice(0, -1), ...last.tokens!]);
  });
}
