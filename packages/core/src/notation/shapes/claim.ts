// Words that say how many solutions there are, or that there is none.
import type { Claim } from "../reading.js";
import { type Shape, draftOf, sure } from "./shape.js";

const NONE =
  /\bno (?!more|other|further)(?:\w+ )?(?:solutions?|arrangements?|answers?)\b(?! (?:yet|so far|here|from))|solutions? do(?:es)? ?n.t exist|\b(?:unsat(?:isfiable)?|impossible|infeasible|unsolvable|not possible)\b(?! ?:)/i;
/** What a function returns when it finds nothing. */
const NOTHING =
  /^(?:[\w ]*(?:solution|result|answer|output)s? ?[:=] ?)?(?:\[ ?\]|null|none|nil|false|undefined)$/i;
const SIZE = /(?:\bn ?[=:]|\bsize:?) ?(\d+)|(\d+) ?[x×] ?\d+|(\d+)[- ]queens/i;
/** `92 solutions`, `Total: 92`, or what is left of `n = 8: 92`. */
const COUNT =
  /(?<![\d.])(\d+) (?:\w+ ){0,2}(?:solution|way|arrangement|placement|answer|model)s?(?![\w:])|(?:solutions|count|total|ways|models|answers)\b\D{0,50}?(\d+)\W*$|^:? ?(\d+)$/i;
const OTHER_COUNTS =
  /first|last|next|show|unique|fundamental|symmetr|so far|expected|(?:nodes|calls|steps|time|tries|checks|backtracks)\D*\d+\W*$/i;
const PROMPT = /^(?:please |enter|input|give|type)\D*[:?>] ?(\d+)$/i;

export const claim: Shape = (
  { tokens, pattern, text: words, number: line },
  { options, isInner },
) => {
  const { isAnswers, size } = options;
  // How Queenside writes a board with nothing on it, in the formats that cannot show one.
  const empty = /^n = (0$|\d+(?=: no queens$))/.exec(words)?.[1];
  if (empty) return sure("size", [tokens], () => [draftOf(line, "size", { n: Number(empty) })]);
  const isNothing = isAnswers && NOTHING.test(words.slice(0, 99)) && !(isInner && pattern === "l");
  const plain = words.slice(0, 300).replace(/(?<=\d),(?=\d{3}\b)/g, "");
  if (
    !isNothing &&
    (/[psl]/.test(pattern) ||
      /\d,? \d+,? \d|\[/.test(plain) ||
      (plain === words && !pattern.includes("w") && !SIZE.test(plain)))
  )
    return undefined;
  // A prompt with no line break runs into the answer, unless a terminal has echoed the size.
  const answer = PROMPT.exec(plain)?.[1];
  const rest = plain
    .replace(new RegExp(SIZE, "gi"), "")
    .replace(/\([^()]*\)|\b(?:in|after) [\d.]+ ?\w+\W*$/g, "")
    .trim();
  const isCount =
    isAnswers &&
    (answer ? size === 1 || (size ?? Number(answer)) !== Number(answer) : !OTHER_COUNTS.test(rest));
  const isNone = isNothing || NONE.test(plain);
  const count = isNone
    ? "0"
    : isCount
      ? (answer ?? COUNT.exec(rest)?.findLast(Boolean))
      : undefined;
  if (count === undefined) return undefined;
  const found: Claim = { claim: isNone ? "none" : "count", count: BigInt(count), line };
  const n = answer ? undefined : SIZE.exec(plain)?.findLast(Boolean);
  // Other words are left for the ledger, since they may give the size of boards below.
  return sure("size", [isNothing || answer || !pattern.includes("w") ? tokens : []], () => [
    n ? { ...found, n: Number(n) } : found,
  ]);
};
