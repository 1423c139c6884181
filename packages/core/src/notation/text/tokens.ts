import { IntList, NO_QUEEN, type SquareList } from "../numbers.js";
import type { ParseError } from "../reading.js";
import { areMarks } from "./marks.js";

/** No two kinds start with the same letter, so that a line's tokens spell a pattern. */
export type Kind =
  | "number" // 3, -1, 3.0e+00, or None for an empty row
  | "square" // b4, Qb4
  | "marks" // Q, .Q.., ----
  | "word"
  | "figure" // 0.25, 12ms, 2024-01-02, 1/2
  | "colon" // : = ->
  | "list" // brackets round numbers alone
  | "pairs" // one or more brackets round two numbers each
  | "group" // brackets or quotation marks round anything else
  | "other";

export interface Token {
  kind: Kind;
  /** As written, without quotation marks. Brackets give only their first line. */
  text: string;
  /** The spaces, commas, semicolons, bars and line breaks before it. */
  gap: string;
  line: number;
  /** A number's value, and otherwise NaN. */
  value: number;
  /** All the numbers of a long run, which is a single token. */
  run?: IntList;
  /** What a list, pairs or a group holds, and its opening bracket or quotation mark. */
  numbers?: Int32Array;
  squares?: SquareList;
  tokens?: readonly Token[];
  bracket?: string;
  /** Why brackets are broken. Their kind is then `other`, so that no shape takes them. */
  fault?: ParseError;
}

export function tokenOf(text: string, gap: string, line: number, kind: Kind = kindOf(text)): Token {
  const value = kind !== "number" ? NaN : /^n/i.test(text) ? NO_QUEEN : Number(text) | 0;
  return { kind, text, gap, line, value };
}

function kindOf(text: string): Kind {
  if (/^(?:-?\d{1,9}(?:\.0*)?|none|null|nil|nan)$/i.test(text)) return "number";
  if (/^[Q♕♛]?[a-z]\d\d?\.?$/i.test(text)) return "square";
  if (/^-?\d(\.\d+)?e\+0[0-8]$/i.test(text) && Number(text) % 1 === 0) return "number";
  if (/^[-+.#]?\d/.test(text)) return "figure";
  if (areMarks(text)) return "marks";
  const letters = /\d/.test(text) ? /\p{L}{4}|\p{L}{2}[._]|[._]\p{L}{2}/u : /\p{L}{2}|\p{Lo}/u;
  return letters.test(text) ? "word" : "other";
}

/** The first letter of each token's kind: `wcnnn` for `Solution: 1 2 0`. */
export function patternOf(tokens: readonly Token[]): string {
  return tokens.reduce((pattern, { kind }) => pattern + kind[0], "");
}

/** The values of the numbers among some tokens. */
export function numbersOf(tokens: readonly Token[]): Int32Array {
  if (tokens.length === 1 && tokens[0].run) return tokens[0].run.values;
  const numbers = new IntList();
  for (const { kind, run, value } of tokens) {
    if (run) run.values.forEach((one) => numbers.push(one));
    else if (kind === "number") numbers.push(value);
  }
  return numbers.values;
}

/** The tokens, with the contents of each group in its place. */
export function leavesOf(tokens: readonly Token[], opens?: (group: Token) => boolean): Token[] {
  if (!tokens.some((token) => token.tokens)) return tokens as Token[];
  return tokens.flatMap((one) =>
    one.tokens && (!opens || opens(one)) ? leavesOf(one.tokens, opens) : one,
  );
}

/** The tokens in parts. A new one starts at each token that passes. */
export function splitBefore(
  tokens: readonly Token[],
  startsPart: (token: Token, before: Token) => boolean,
): Token[][] {
  const parts: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (at === 0 || startsPart(token, tokens[at - 1])) parts.push([token]);
    else parts[parts.length - 1].push(token);
  }
  return parts;
}

/** Enough of the tokens' text for a label or a hint. */
export function textOf(tokens: readonly Token[]): string {
  const add = (all: string, { gap, text }: Token): string =>
    all + gap.replaceAll("\n", " ") + text.slice(0, 200);
  return tokens
    .slice(-100)
    .reduce(add, "")
    .replace(/^[\s,;|"']+/, "");
}
