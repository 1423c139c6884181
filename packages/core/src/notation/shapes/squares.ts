// What pairs and chess names share: whether the squares on a line are queens, and which lines make one board.
import { SquareList, fillsItsSquare } from "../numbers.js";
import { unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import type { Token } from "../text/tokens.js";
import { STEP_OF_A_SEARCH, namesBlocked, namesBoard, namesStep } from "../words.js";
import { type Aside, type Draft, type Offer, type Text, draftOf } from "./shape.js";

/** The tokens on a line that name squares, each with its own. The second number of a pair has none. */
export type Named = Map<Token, SquareList | number[] | undefined>;
type Finder = (line: Line, text: Text) => Named;

/** What one line holds. */
interface Part {
  tokens: Token[];
  queens: SquareList;
  blocked: SquareList;
  /** Nothing calls a `passing` square a queen. */
  standing: "sure" | "mention" | "placing" | "passing" | "step";
  /** Whether a label such as `Solution 2:`, or outer brackets, set its squares apart. */
  isApart: boolean;
}

const FILLER =
  /\b(?:row|col|column|queens?|[qrcxyn]|is|are|at|in|on|and|the|a|pos\w*|square|placed|located|based)\b/gi;
/** A `Set` cannot hold many more rows. */
const MOST_COMPARED = 10_000_000;

export function offerSquares(
  format: "pairs" | "chess",
  find: Finder,
  line: Line,
  text: Text,
): Offer | undefined {
  const first = partOf(find(line, text), line, isBlockedHeading(text.above));
  return (
    first && {
      format,
      claims: [first.tokens],
      read: () => [gather(format, find, first, line, text)],
    }
  );
}

function isBlockedHeading(line: Line | undefined): boolean {
  return !!line && /^m?w{1,3}c?m?$/.test(line.pattern) && namesBlocked(`${line.text}:`);
}

function partOf(named: Named, line: Line, isUnderBlocked: boolean): Part | undefined {
  if (named.size === 0) return undefined;
  const lists = [new SquareList(), new SquareList()];
  let [label, words, said] = [undefined as string | undefined, "", ""];
  let isBlocked =
    isUnderBlocked || /\b(?:is|are) (?:block|forbid|exclud)\w+\W*$/.test(line.text.slice(-20));
  for (const token of line.tokens) {
    const squares = named.get(token);
    if (!named.has(token))
      [words, said] = [`${words.slice(-200)} ${token.text}`, `${said.slice(-200)} ${token.text}`];
    if (!squares) continue;
    if (said !== "") isBlocked = namesBlocked(said) || (isBlocked && !/queen/i.test(said));
    [label, said] = [label ?? said, ""];
    const list = lists[Number(isBlocked)];
    if (!Array.isArray(squares)) list.addAll(squares);
    else
      for (let at = 0; at < squares.length; at += 2)
        list.add(squares[at], squares[at + 1], token.line);
  }
  const [queens, blocked] = lists;
  const isPlain =
    !/\p{L}/u.test(words.replace(FILLER, "")) || blocked.length > 0 || /^\w+\(/.test(line.text);
  const isTitled = /[:=]$/.test(label!) && (!isPlain || /^ n =/.test(label!));
  const isApart =
    isTitled ||
    line.tokens.some(({ tokens }) => tokens?.[0]?.squares ?? tokens?.[1]?.kind === "square");
  const isFew = queens.length < 3;
  let standing: Part["standing"] = "sure";
  if (!isPlain && isFew && !(isTitled && namesBoard(label!)))
    standing = /place|put/i.test(words)
      ? "placing"
      : /queen|[♕♛]/i.test(words)
        ? "mention"
        : "passing";
  if (!isPlain && /attack|conflict|threat|block/i.test(label!)) standing = "passing";
  if (isFew && namesStep(words)) standing = "step";
  return { tokens: [...named.keys()], queens, blocked, standing, isApart };
}

/**
 * Joins lines that name one square each, lines that end in a comma, and lines that share no row,
 * since two solutions always would. Blocked squares join the queens beside them.
 */
function gather(
  format: "pairs" | "chess",
  find: Finder,
  first: Part,
  line: Line,
  text: Text,
): Draft | Aside {
  const countOf = ({ queens, blocked }: Part): number => queens.length + blocked.length;
  const isSure = ({ standing }: Part): boolean =>
    standing === "sure" || (format === "chess" && standing === "mention");
  const standings = new Set([first.standing]);
  const notes: string[] = [];
  const { queens, blocked } = first;
  let [last, lastCount, lastLine] = [first, countOf(first), line];
  let rowsTaken: Set<number> | undefined;
  const sharesRow = ({ queens: { rows } }: Part): boolean =>
    queens.length > MOST_COMPARED ||
    rows.values.some((row) => (rowsTaken ??= new Set(queens.rows.values)).has(row));
  const isWhole = (): boolean =>
    queens.length > 3 &&
    [0, 1].some((base) => fillsItsSquare(queens.rows.values, queens.columns.values, base));
  for (let gap, next; (next = text.peek((gap = text.past(0))));) {
    const heading = /^[mo]?w+c?m?$/.test(next.pattern) ? next : undefined;
    const distance = heading ? text.past(gap + 1) : gap;
    const isUnderBlocked = heading
      ? isBlockedHeading(heading)
      : last.queens.length === 0 && gap === 0;
    const part = (next = text.peek(distance)) && partOf(find(next, text), next, isUnderBlocked);
    if (!part) {
      // Among lines of one square each, a bad line spoils the whole board.
      const isSpoilt =
        !heading &&
        distance === 0 &&
        lastCount === 1 &&
        isSure(last) &&
        /^(?:\d+(?:\W+[^\s\d]\S?)?|[a-z?]\w?[ ,;?]*\d*)[,;]?$/.test(next!.text);
      if (!isSpoilt || (next!.pattern === "n" && isWhole())) break;
      const { number } = text.take();
      while (text.peek()?.pattern === line.pattern) text.take();
      throw unreadable(number, "This line should name a square, as those above it do.");
    }
    const isOneByOne = lastCount === 1 && countOf(part) === 1;
    const turns = part.queens.length === 0 || queens.length === 0;
    const isMixed =
      [last, part].some(({ standing }) => standing === "mention") &&
      last.standing !== part.standing;
    const isTrace = !isSure(part) && !isMixed && (!heading || namesStep(heading.text));
    const isNext = gap === 0 && (isOneByOne || lastLine.text.endsWith(","));
    const goesOn =
      !part.isApart &&
      (lastCount > 1 ? !last.isApart || isNext : true) &&
      (isNext || ((gap === 0 || isOneByOne) && !sharesRow(part)));
    if (heading && isOneByOne && goesOn && !turns && isSure(part) && !sharesRow(part))
      notes.push(`ending a board at line ${heading.number}, which names no square`);
    if (
      isSure(part) !== isSure(last) ||
      !(turns || isTrace || (goesOn && !heading && isSure(part)))
    )
      break;
    if (!turns && !isOneByOne && notes.length === 0) notes.push("joining its lines");
    standings.add(heading && isTrace ? "step" : part.standing);
    [last, lastCount, lastLine] = [part, countOf(part), text.take(part.tokens, distance)];
    if (rowsTaken) part.queens.forEach((row) => rowsTaken!.add(row));
    queens.addAll(part.queens);
    blocked.addAll(part.blocked);
  }
  const mayBe = standings.has("sure")
    ? undefined
    : standings.has("mention") || isWhole()
      ? "mention"
      : "unlikely";
  const isSearch =
    standings.has("step") ||
    (mayBe && queens.length > 2 && new Set(queens.rows.values).size < queens.length);
  if (isSearch || (mayBe === "unlikely" && !standings.has("placing")))
    return { line: line.number, resembles: isSearch ? STEP_OF_A_SEARCH : "a square" };
  const isUnordered = format === "pairs" && !/row|\b[rx] ?=/i.test(line.text.slice(0, 200));
  return draftOf(line.number, format, {
    queens,
    blocked,
    notes,
    mayBe,
    isUnordered,
    base: format === "chess" ? "none" : "text",
  });
}
