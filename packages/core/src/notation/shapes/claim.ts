// Words that say how many solutions there are, or that there is none.
import type { Claim } from "../reading.js";
import { type Shape, draftOf, shape, sure } from "./shape.js";

const NONE =
  /\bno (?!more|other|further)(?:\w+ )?(?:solutions?|arrangements?|answers?)\b(?! (?:yet|so far|here|from))|solutions? do(?:es)? ?n.t exist|\b(?:unsat(?:isfiable)?|impossible|infeasible|unsolvable|not possible)\b(?! ?:)/i;
/** What a function returns when it finds nothing. */
const NOTHING =
  /^(?:[\w ]*(?:solution|result|answer|output)s? ?[:=] ?)?(?:\[ ?\]|null|none|nil|false|undefined)$/i;
const SIZE = /(?:\bn ?[=:]|\bsize:?) ?(\d+)|(\d+) ?[x×] ?\d+|(\d+)[- ]queens/gi;
const ASIDES = /\([^()]*\)|\b(?:in|after) [\d.]+ ?\w+\W*$/g;
/** `92 solutions`, `Total: 92`, or what is left of `n = 8: 92`. */
const COUNT =
  /(?<![\d.])(\d+) (?:\w+ ){0,2}(?:solution|way|arrangement|placement|answer|model)s?(?![\w:])|(?:solutions|count|total|ways|models|answers)\b\D{0,50}?(\d+)\W*$|^:? ?(\d+)$/i;
const OTHER_COUNTS =
  /first|last|next|show|unique|fundamental|symmetr|so far|expected|(?:nodes|calls|steps|time|tries|checks|backtracks)\D*\d+\W*$/i;
/** All the words of `There are 92 solutions in all`, but not of `Total placements tried`. */
const PLAIN_WORD =
  /^(?:solutions?|ways|total|count|number|not?|does|exists?|found|possible|valid|distinct|there|is|are|were|has|the|of|for|in|all|to|queens|problem|board)$/i;
const PROMPT = /^(?:please |enter|input|give|type)\D*[:?>] ?(\d+)$/i;

export const claim: Shape = shape(
  /^[^psl]{0,50}l?$/,
  (line, { options: { isAnswers, size }, isInner }) => {
    const { tokens, pattern, number } = line;
    const words = line.text.slice(0, 300).replace(/(?<=\d),(?=\d{3}\b)/g, "");
    // How Queenside writes a board with nothing on it, in the formats that cannot show one.
    const empty = /^n = (0$|\d+(?=: no queens$))/.exec(words)?.[1];
    if (empty) return sure("size", [tokens], () => [draftOf(number, "size", { n: Number(empty) })]);
    const isNothing = isAnswers && NOTHING.test(words) && !(isInner && pattern === "l");
    if (!isNothing && (pattern === "n" || /\d,? \d+,? \d|\[/.test(words))) return undefined;
    const isNone = isNothing || NONE.test(words);
    if (!isNone && !isAnswers) return undefined;
    // A prompt with no line break runs into the answer, unless a terminal has echoed the size.
    const typed = PROMPT.exec(words)?.[1];
    const rest = words.replace(SIZE, "").replace(ASIDES, "").trim();
    const isCount = typed ? size === 1 || (size ?? +typed) !== +typed : !OTHER_COUNTS.test(rest);
    const count = isNone ? "0" : isCount && (typed ?? COUNT.exec(rest)?.findLast(Boolean));
    if (!count) return undefined;
    const n = !typed && [...words.matchAll(SIZE)][0]?.findLast(Boolean);
    const isExplicit = rest.match(/\p{L}+/gu)?.every((word) => PLAIN_WORD.test(word));
    const found: Claim = { claim: isNone ? "none" : "count", count: BigInt(count), line: number };
    if (isExplicit) found.isExplicit = true;
    // Other words are left for the ledger, since they may give the size of boards below.
    const claimed = isNothing || typed || !pattern.includes("w") ? tokens : [];
    return sure("size", [claimed], () => [n ? { ...found, n: Number(n) } : found]);
  },
);
