import { describeValue } from "../../../base/errors.js";
import { unreadable } from "../../reading.js";
import { SquareList } from "../int-list.js";
import type { Named } from "../items.js";

const ROW = /\brow[\s:=#]{0,4}(\d{1,9})\b/i;
const COLUMN = /\bcol(?:umn)?[\s:=#]{0,4}(\d{1,9})\b/i;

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
  if (strays > 0) throw unreadable(line, `${describeValue(stray)} is not a square such as b4.`);
  const squares = new SquareList();
  for (const square of found) squares.add(...square!, line);
  return { kind: "named", line, notation: "chess", squares };
}

/** One queen in words, `Queen 1: row 2, column 4`, or as `2 -> 4`. */
export function readSpelledPair(text: string, line: number): Named | undefined {
  const arrow =
    /^(?:row\s)?(\d{1,9})\s?(?:->|=>|→)\s?(\d{1,9}),?$|^row\s(\d{1,9})\s?:\s?(\d{1,9})$/i.exec(
      text,
    );
  const row = arrow ? (arrow[1] ?? arrow[3]) : ROW.exec(text)?.[1];
  const column = arrow ? (arrow[2] ?? arrow[4]) : COLUMN.exec(text)?.[1];
  if (row === undefined || column === undefined) return undefined;
  const filler = /\b(?:row|col|column|queen|q|place[ds]?|put|is|at|in|on|and|the|a)(?![a-z])/gi;
  if (/\p{L}/u.test(text.replace(filler, ""))) return undefined;
  if (text.match(/\brow(?![a-z])/gi)?.[1]) {
    throw unreadable(
      line,
      "Write each queen's row and column on a line of their own, or as pairs.",
    );
  }
  const squares = new SquareList().add(Number(row), Number(column), line);
  return { kind: "named", line, notation: "pairs", squares };
}
