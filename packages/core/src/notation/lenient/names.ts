import { describeValue } from "../../base/errors.js";
import type { Named } from "../items.js";
import { unreadable } from "../reading.js";
import { namesBlocked } from "../text/hints.js";
import { SquareList } from "../text/int-list.js";
import { isTrusted } from "./labels.js";

const ROW = /\b(?:row[\s:=#]{0,4}|[rx] ?= ?)(\d{1,9})\b(?!\.\d)/gi;
const COLUMN = /\b(?:col(?:umn)?[\s:=#]{0,4}|[cy] ?= ?)(\d{1,9})\b(?!\.\d)/gi;
const QUEEN = /\bqueen[\s#]{0,2}(\d{1,9})\b/gi;
const ARROW = /^(?:row\s)?(\d{1,9})\s?(?:->|=>|→)\s?(\d{1,9}),?$|^row\s(\d{1,9})\s?:\s?(\d{1,9})$/i;
const FILLER = /\b(?:row|col|column|queen|q|place[ds]?|put|is|at|in|on|and|the|a)(?![a-z])/gi;
const CHESS_NAME = /(?<![\w./-])[Q♕♛]?[a-z][1-9]\d?(?![\w/=-]|\.\w| ?[=:] ?\d)/g;
/** `0,3 1,0 2,4` or `0-3, 1-0, 2-4`: one separator inside each pair, and another between them. */
const JOINED_PAIRS =
  /^\d{1,9}(, ?| |[-:/]| ?-> ?)\d{1,9}(?:(?!\1\d)[,;| \t]{1,4}\d{1,9}\1\d{1,9})+[,;.]?$/;

/** `b4` or `Qb4` as its rank and file, both counted from 0. */
export function chessSquare(word: string): [rank: number, file: number] | undefined {
  const match = /^[Q♕♛]?([a-z])(\d{1,2})\.?$/i.exec(word);
  return match ? [Number(match[2]) - 1, match[1].toLowerCase().charCodeAt(0) - 97] : undefined;
}

/** Words that are mostly chess names. One that is not is an error. */
export function readChessNames(words: string[], line: number): Named | undefined {
  const names = words.filter((word) => !/^(and|&|Q|-)$/i.test(word));
  const found = names.map(chessSquare);
  const strays = found.filter((square) => !square).length;
  const stray = names[found.indexOf(undefined)];
  if (strays >= names.length - strays) {
    const isTypo =
      names.length === 2 && strays === 1 && /^[a-z]$|^[a-z]{1,2}\d+[a-z]?$/.test(stray);
    if (!isTypo) return undefined;
  }
  // Words at either end are a label or a remark, which the sentence's reader takes.
  const inner = found.slice(found.findIndex(Boolean), found.findLastIndex(Boolean));
  if (strays > 0 && inner.every(Boolean) && /\p{L}{3}|=/u.test(stray)) return undefined;
  if (strays > 0) throw unreadable(line, `${describeValue(stray)} is not a square such as b4.`);
  const squares = new SquareList();
  for (const square of found) squares.add(...square!, line);
  return { kind: "named", line, notation: "chess", squares };
}

/** Squares as their label has them: blocked, or a lone one that may be no queen at all. */
export function labelled(named: Named, label: string): Named {
  const areBlocked = namesBlocked(label);
  if (!areBlocked && /attacked|block/i.test(label) && named.squares.length > 1) {
    throw unreadable(
      named.line,
      "These squares do not seem to be queens. Label them queens or blocked.",
    );
  }
  const isLone = named.notation === "chess" && named.squares.length === 1;
  const isSure =
    !isLone || (areBlocked && /[:=]\s*$/.test(label)) || isTrusted(label) || /^n\s?=/i.test(label);
  return isSure ? { ...named, areBlocked } : inSentence(named, label);
}

/** Squares among words, which count only where a text has no other board. */
export function inSentence(named: Named, text: string): Named {
  const areBlocked = namesBlocked(text);
  const isMeant = areBlocked || (/queen|[♕♛]/i.test(text) && !/attacked|block/i.test(text));
  return { ...named, areBlocked, fallback: isMeant ? "mention" : "trace" };
}

/** `2 -> 4`, `Queen 1: row 2, column 4`, or any sentence that names squares. */
export function readSentence(text: string, line: number): Named | undefined {
  const squares = new SquareList();
  const named: Named = { kind: "named", line, notation: "pairs", squares };
  const arrow = ARROW.exec(text);
  if (arrow)
    return {
      ...named,
      squares: squares.add(Number(arrow[1] ?? arrow[3]), Number(arrow[2] ?? arrow[4]), line),
    };
  const [stated, columns, queens] = [ROW, COLUMN, QUEEN].map((side) =>
    Array.from(text.matchAll(side), (match) => Number(match[1])),
  );
  const rows = stated.length > 0 ? stated : queens;
  if (rows.length > 0 && columns.length > 0) {
    const isPlain = rows === stated && !/\p{L}/u.test(text.replace(FILLER, ""));
    if (isPlain && rows.length !== columns.length) {
      throw unreadable(line, "Each queen needs one row and one column.");
    }
    if (rows.length !== columns.length) return undefined;
    rows.forEach((row, index) => squares.add(row, columns[index], line));
    return isPlain ? named : inSentence(named, text);
  }
  const names: string[] = text.match(CHESS_NAME) ?? [];
  if (!names.some((name) => /[a-h][1-8]$/.test(name)) && !/queen/i.test(text)) return undefined;
  for (const name of names) squares.add(...chessSquare(name)!, line);
  const chess: Named = { ...named, notation: "chess" };
  const areListed = names.length > 2 && text.replace(/[,;]| and/g, "").includes(names.join(" "));
  return names.length === 0
    ? undefined
    : areListed
      ? labelled(chess, text)
      : inSentence(chess, text);
}

/** Pairs on one line with no brackets round them. */
export function readJoinedPairs(text: string, label: string, line: number): Named | undefined {
  const inside = text.length < 100_000 ? JOINED_PAIRS.exec(text)?.[1] : undefined;
  if (inside === undefined || /\b0\d/.test(text)) return undefined;
  const numbers = text.match(/\d+/g)!.map(Number);
  const squares = new SquareList();
  for (let at = 0; at < numbers.length; at += 2) squares.add(numbers[at], numbers[at + 1], line);
  // Otherwise they may be times, thousands, aligned columns or the rows of a small matrix.
  const hasOwnRows = new Set(squares.rows.values).size === squares.length;
  const isWhole =
    squares.length > 2 && hasOwnRows && numbers.every((value) => value <= squares.length);
  const isPlain =
    inside === "," &&
    /\d \d/.test(text) &&
    (label === "" || isTrusted(label) || namesBlocked(label)) &&
    numbers.every((value) => value < 100);
  if (!isPlain && (!isWhole || (inside === " " && !/[,;|]/.test(text)))) return undefined;
  return { kind: "named", line, notation: "pairs", squares };
}
