// Files that are given in the place of a board, and are told by their start.
import { notABoard, unreadable } from "../reading.js";

/** As they are after decoding, which makes U+FFFD of bytes that are not UTF-8. */
const SIGNATURES: [start: RegExp, what: string][] = [
  [/^PK\p{Cc}{2}/u, "a zip archive or an office document. Save a sheet as CSV, or unpack it"],
  [/^\uFFFD{2}\p{Cc}/u, "an office document. Save it as CSV or as text"],
  [/^\p{Cc}\uFFFD\p{Cc}\p{Cc}/u, "compressed with gzip. Unpack it first"],
  [/^\uFFFDPNG/, "a PNG picture. Give the board as text"],
  [/^\uFFFD{3,4}\0/, "a JPEG picture. Give the board as text"],
  [/^%PDF-/, "a PDF document. Give the board as text"],
  [/^\{\\rtf/, "a rich text document. Save it as plain text"],
  [/^\0?[^\0]\0(?:[^\0]\0|$)/, "UTF-16 with no byte order mark. Save it as UTF-8"],
];

/** How lines start in programs, and never in what they print. */
const STATEMENTS = [
  /def \w+.*[:)]\s*$|class \w+.*[:{]\s*$|(?:from [\w.]+ )?import [\w.{*"]|for \w+(?:, ?\w+)* in .*:\s*$/,
  /#include ?[<"]|using namespace|package [\w.]+;|(?:public|private|static) [\w<>[\] ]+[({]/,
  /(?:int|long|void|bool|boolean|fn|func) \w+ ?\(|(?:for|while|if) ?\(.*[{;]\s*$|return\b.*[;)\]]\s*$/,
  /(?:export |async )*function\b[ *]+\w+ ?\(|(?:const|let|var) \w+ ?=.*(?:=>|\bfunction\b)/,
  /(?:print|printf|console\.log|System\.out\.\w+)\(|constraint \w+.*[(;]/,
];
const LINES_SEEN = 300;

/** Refuses a text that starts as another kind of file does. */
export function requireText(start: string): void {
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) throw unreadable(undefined, `The input is ${known[1]}.`);
  if (start.includes("\\begin{tikzpicture}")) {
    throw notABoard("tikz", undefined, "The input is a TikZ picture, which is not read.");
  }
  const statement = new RegExp(`^(?:${STATEMENTS.map(({ source }) => source).join("|")})`);
  const lines = start.trimStart().split(/[\r\n]+/, LINES_SEEN);
  const isCode = lines.map((line) => statement.test(line.trim().slice(0, 200)));
  // A crash quotes lines of its program.
  if ((isCode[0] || isCode.filter(Boolean).length > 1) && !start.includes("Traceback (")) {
    throw notABoard("source-code", undefined, "The input is source code, not a board.");
  }
}
