// What pairs and chess names share: whether a line's squares are queens, and which lines are one board.
import { SquareList } from "../numbers.js";
import { unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import { type Token, leavesOf, patternOf } from "../text/tokens.js";
import { STEP, namesBlocked, namesBoard } from "../words.js";
import { type Aside, type Draft, type Offer, STEPS, type Text, draftOf } from "./shape.js";

/** The tokens that name squares, each with its own. The second number of a pair has none. */
export type Named = Map<Token, SquareList | number[] | undefined>;

export interface Notation {
  format: "pairs" | "chess";
  /** `tokens` are the line's, with those of plain brackets among them. */
  find(tokens: Token[], line: Line, text: Text): Named;
}

/** What one line holds. */
interface Part {
  line: Line;
  tokens: Token[];
  queens: SquareList;
  blocked: SquareList;
  count: number;
  /** Nothing calls a `passing` square a queen. */
  standing: "sure" | "mention" | "placing" | "passing" | "step";
  /** Whether a label such as `Solution 2:`, a stated base or outer brackets set its squares apart. */
  isApart: boolean;
}

const FILLER =
  /\b(?:row|col|column|queens?|q\d*|[rcxyn]|is|are|at|in|on|and|the|a|pos\w*|square|placed|located|based)\b/gi;
/** Brackets round pairs alone, names alone, or one record. Others are `nested`. */
const PLAIN = /^(?:p|s+|[^gslp]{4,20})$/;
/** A line of one number, or of one or two characters and a number. */
const SPOILT = /^(?:\d+(?:\W+[^\s\d]\S?)?|[a-z?]\w?[ ,;?]*\d*)[,;]?$/;
/** A `Set` cannot hold many more rows. */
const MOST_COMPARED = 10_000_000;

export function offerSquares(notation: Notation, line: Line, text: Text): Offer | undefined {
  const first = partOf(notation, line, text, isBlockedHeading(text.above));
  const read = (): (Draft | Aside)[] => [gather(notation, first!, text)];
  return first && { format: notation.format, claims: [first.tokens], read };
}

function isBlockedHeading(line: Line | undefined): boolean {
  return !!line && /^m?w{1,3}c?m?$/.test(line.pattern) && namesBlocked(`${line.text}:`);
}

function partOf(notation: Notation, line: Line, text: Text, isBlocked: boolean): Part | undefined {
  const tokens = leavesOf(line.tokens, (group) => PLAIN.test(patternOf(group.tokens!)));
  const named = notation.find(tokens, line, text);
  if (named.size === 0) return undefined;
  const [queens, blocked] = [new SquareList(), new SquareList()];
  let [label, words, said] = [undefined as string | undefined, "", ""];
  isBlocked ||= /\b(?:is|are) (?:block|forbid|exclud)\w+\W*$/.test(line.text.slice(-20));
  for (const token of tokens) {
    const squares = named.get(token);
    if (!named.has(token))
      [words, said] = [words, said].map((all) => `${all.slice(-200)} ${token.text}`);
    if (!squares) continue;
    if (said !== "") isBlocked = namesBlocked(said) || (isBlocked && !/queen/i.test(said));
    [label, said] = [label ?? said, ""];
    if (Array.isArray(squares))
      (isBlocked ? blocked : queens).add(squares[0], squares[1], token.line);
    else (isBlocked ? blocked : queens).addAll(squares);
  }
  const hasWords =
    /\p{L}/u.test(words.replace(FILLER, "")) && blocked.length === 0 && !/^\w+[([]/.test(line.text);
  const isTitled = /[:=]$/.test(label!) && (hasWords || label!.startsWith(" n ="));
  const count = queens.length + blocked.length;
  let standing: Part["standing"] = "sure";
  if (hasWords && count < 3 && !(isTitled && namesBoard(label!))) {
    standing = /place|put/i.test(words)
      ? "placing"
      : /queen|[♕♛]/i.test(words)
        ? "mention"
        : "passing";
  }
  if (hasWords && /attack|conflict|threat|block/i.test(label!)) standing = "passing";
  if (hasWords && count < 3 && STEP.test(words)) standing = "step";
  const isApart = isTitled || words.includes("-based") || (count > 1 && /g/.test(line.pattern));
  return { line, tokens: [...named.keys()], queens, blocked, count, standing, isApart };
}

/**
 * Joins lines that name one square each, lines that end in a comma, and lines that share no row,
 * since two solutions always would. Blocked squares join the queens beside them.
 */
function gather(notation: Notation, first: Part, text: Text): Draft | Aside {
  const [{ format }, { queens, blocked, line }] = [notation, first];
  const isSure = ({ standing }: Part): boolean =>
    standing === "sure" || (format === "chess" && standing === "mention");
  const [standings, notes] = [new Set([first.standing]), new Set<string>()];
  let rowsTaken: Set<number> | undefined;
  const isTaken = (row: number): boolean => (rowsTaken ??= new Set(queens.rows.values)).has(row);
  const sharesRow = (part: Part): boolean =>
    queens.length > MOST_COMPARED || part.queens.rows.values.some(isTaken);
  const isWhole = (): boolean => queens.length > 3 && queens.fillsItsSquare();
  for (let last = first, gap, next; (next = text.peek((gap = text.past(0))));) {
    const heading = /^[mo]?w+c?m?$/.test(next.pattern) ? next : undefined;
    const distance = heading ? text.past(gap + 1) : gap;
    const isBlocked = heading ? isBlockedHeading(heading) : last.queens.length === 0 && gap === 0;
    const part = text.peek(distance) && partOf(notation, text.peek(distance)!, text, isBlocked);
    // Among lines of one square each, a bad line spoils the whole board.
    const isInside = distance === 0 && last.count === 1 && isSure(last);
    if (!part && isInside && SPOILT.test(next.text) && !(next.pattern === "n" && isWhole())) {
      do text.take();
      while (text.peek()?.pattern === line.pattern);
      throw unreadable(next.number, "This line should name a square, as those above it do.");
    }
    if (!part || isSure(part) !== isSure(last)) break;
    const isOneByOne = last.count === 1 && part.count === 1;
    const turns = part.queens.length === 0 || queens.length === 0;
    const isNext = distance === 0 && (isOneByOne || last.line.text.endsWith(","));
    const mayGoOn = isOneByOne || (gap === 0 && !last.isApart);
    const goesOn = !turns && !part.isApart && (isNext || (mayGoOn && !sharesRow(part)));
    const areAlike = (last.standing === "mention") === (part.standing === "mention");
    const isTrace = !isSure(part) && areAlike && (!heading || STEP.test(heading.text));
    if (heading && goesOn && isSure(part))
      notes.add(`ending a board at line ${heading.number}, which names no square`);
    if (!turns && !isTrace && !(goesOn && !heading && isSure(part))) break;
    if (!turns && !isOneByOne) notes.add("joining its lines");
    standings.add(heading && isTrace ? "step" : part.standing);
    text.take((last = part).tokens, distance);
    if (rowsTaken) part.queens.forEach((row) => rowsTaken!.add(row));
    queens.addAll(part.queens);
    blocked.addAll(part.blocked);
  }
  const draft = draftOf(line.number, format, { queens, blocked, notes: [...notes] });
  if (format === "pairs")
    [draft.base, draft.isUnordered] = ["text", !/^.{0,99}(?:row|\b[rx] ?=)/i.test(line.text)];
  if (standings.has("sure")) return draft;
  const repeatsRow = queens.length > 2 && new Set(queens.rows.values).size < queens.length;
  if (standings.has("step") || repeatsRow) return { line: line.number, resembles: STEPS };
  if (standings.has("mention") || isWhole()) return { ...draft, mayBe: "mention" };
  return standings.has("placing")
    ? { ...draft, mayBe: "unlikely" }
    : { line: line.number, resembles: "a square" };
}
