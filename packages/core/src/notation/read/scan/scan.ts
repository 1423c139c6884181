import { describeValue } from "../../../base/errors.js";
import { type ReadOptions, asRefusal, unreadable } from "../../reading.js";
import { BLANK, COMMENT, Gap, HEADING, type Item, RULE, listDraft } from "../items.js";
import { LONG_LINE, type Line } from "../text/lines.js";
import { LIFTED } from "../text/long-run.js";
import { readBracketedLine } from "./bracketed-line.js";
import { isRule, readFiles, splitRow } from "./cells.js";
import { DataFile, startsWithAssignment } from "./data-file.js";
import { Facts, startsWithFact } from "./facts.js";
import { readFens } from "./fen.js";
import { listIn } from "./groups.js";
import { readPlainLine } from "./plain-line.js";
import { readQuickly } from "./quick.js";
import { looksLikeRow } from "./suspicion.js";
import { type Group, parseValues } from "./values.js";
import { OWN_HEADING, statedIn } from "./words.js";

type NextLine = () => Line | undefined;

/** What each line holds. Facts and assignments are gathered over all the lines that they take. */
export function* scan(
  lines: Iterator<Line, undefined>,
  options: ReadOptions,
): Generator<Item, void, undefined> {
  const nextLine: NextLine = () => lines.next().value;
  const dataFile = new DataFile(options);
  let facts: Facts | undefined;
  for (;;) {
    try {
      const line = nextLine();
      if (!line) break;
      const text = line.text.trim();
      if (/^[A-Z]{4,26}$/.test(text) && !/^[QXO]+$/.test(text) && options.rules === "regions") {
        const rows = [text];
        while (rows.length < text.length) rows.push(nextLine()?.text.trim() ?? "");
        const names = [...new Set(rows.join(""))];
        const regions = rows.map((row) => [...row].map((name) => names.indexOf(name)));
        yield {
          kind: "draft",
          line: line.number,
          format: "grid",
          notes: [],
          n: rows.length,
          base: "none",
          regions,
        };
      } else if (startsWithAssignment(text)) {
        yield* dataFile.read(line, nextLine);
      } else if (startsWithFact(text) && !text.includes(":-")) {
        yield* dataFile.finish();
        facts ??= new Facts(line.number);
        if (!facts.read(text, line.number)) continue;
        yield facts.finish();
        facts = undefined;
      } else {
        for (const item of readLine(line, text, nextLine)) {
          const isWords = item.kind === "gap" || item.kind === "size" || item.kind === "base";
          if (!isWords) yield* dataFile.finish();
          if (facts && (!isWords || (facts.hasQueens && item !== BLANK && item !== COMMENT))) {
            yield facts.finish();
            facts = undefined;
          }
          yield item;
        }
      }
    } catch (error) {
      facts = undefined;
      yield { kind: "refusal", error: asRefusal(error, undefined) };
    }
  }
  try {
    yield* dataFile.finish();
    if (facts) yield facts.finish();
  } catch (error) {
    yield { kind: "refusal", error: asRefusal(error, undefined) };
  }
}

function readLine(line: Line, text: string, nextLine: NextLine): Iterable<Item> {
  const { number } = line;
  if (text === "" && !line.text.includes("\t")) return [BLANK];
  if (OWN_HEADING.test(text)) return [{ kind: "gap", strength: Gap.heading, announcesBoard: true }];
  if (/^<(svg|\?xml)/.test(text)) return readSvg(line, nextLine);
  if (text.length > LONG_LINE || line.lifted) return readLongLine(line, text, nextLine);
  const row = readQuickly(text, number);
  if (row) return [row];
  if (isRule(text)) return [RULE];
  if (isComment(text)) return [...statedIn(text, number), COMMENT];
  const files = readFiles(text, number);
  if (files) return [files];
  const fens = text.includes("/") ? [...readFens(text, number)] : [];
  if (fens.length > 0) return fens;
  const plain = withoutDecoration(line.text);
  if (!/[[({]/.test(plain)) return readPlainLine(plain, number);
  return readBracketedLine(parseValues({ number, text: plain }, nextLine), plain.trim());
}

function isComment(text: string): boolean {
  if (/^(%|\$|\/\/|;+ [a-z]{2}|```|~~~)/.test(text) || text.includes(":-")) return true;
  const isSpreadsheetError = /^#[A-Z/]{3,6}0?[!?]?[,;\t]/.test(text);
  if (text[0] !== "#" || isSpreadsheetError || /^#\d+[\s:.]+\S/.test(text)) return false;
  if (/^#+\s*Q?\d+[:.]?$/.test(text)) return true;
  return !splitRow(text) && (/\p{L}{3}/u.test(text) || !looksLikeRow(text));
}

/** Takes off a quotation's marks and R's indices, and turns `[Q][ ]` into `|Q| |`. */
function withoutDecoration(text: string): string {
  const plain = text.replace(/^\s*(?:>[> ]*|\[\d+,\]|\[1\](?=\s+\d+\s+\d))/, "");
  if (/\[,1\] +\[,2\]/.test(plain)) return "";
  if (!/\]\s?\[/.test(plain)) return plain;
  const cell = /\[([^[\],]{1,3})\]\s?/g;
  const boxed = plain.replace(cell, "|$1");
  const isBoxed = !/[[\]]/.test(boxed) && splitRow(`${boxed}|`);
  return isBoxed ? plain.replace(/\]\s?\[|[[\]]/g, "|") : plain;
}

function* readLongLine(
  line: Line,
  text: string,
  nextLine: NextLine,
): Generator<Item, void, undefined> {
  const head = text.slice(0, 1000).replace(LIFTED, "0");
  if (/[[({]/.test(head)) {
    const root = parseValues(line, nextLine);
    return yield* readBracketedLine(
      root,
      text.length > 2000 ? `${head} ${text.slice(-1000)}` : text,
    );
  }
  if (head.includes("/")) {
    const [fen] = readFens(text, line.number);
    if (fen) return yield fen;
  }
  const start = Math.max(head.lastIndexOf(":"), head.lastIndexOf("=")) + 1;
  if (!/^\s*-?\d+/.test(head.slice(start))) {
    throw unreadable(line.number, `${describeValue(text)} is very long, and is not a board.`);
  }
  const [list] = parseValues({ ...line, text: `[${text.slice(start)}]` }, () => undefined).values;
  yield* [HEADING, listDraft(line.number, listIn(list as Group))];
}

/** Queenside's pictures carry their board as JSON. */
function* readSvg(first: Line, nextLine: NextLine): Generator<Item, void, undefined> {
  let found = false;
  for (let line: Line | undefined = first; line; line = nextLine()) {
    const json = /<metadata id="queenside-board">([^<]*)/.exec(line.text)?.[1];
    if (json) {
      const text = json.replaceAll("&quot;", '"');
      for (const item of readBracketedLine(
        parseValues({ number: line.number, text }, nextLine),
        "",
      )) {
        if (item.kind !== "draft") continue;
        found = true;
        yield { ...item, line: first.number, format: "svg", base: "none" };
      }
    }
    if (line.text.includes("</svg>")) break;
  }
  if (!found) throw unreadable(first.number, "Only an SVG that Queenside wrote can be read.");
}
