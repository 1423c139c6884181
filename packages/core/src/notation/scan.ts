import { dataFileReader } from "./formats/data-file.js";
import { csvReader } from "./formats/csv.js";
import { fenReader } from "./formats/fen.js";
import { lpReader } from "./formats/lp.js";
import type { Reader, Reading } from "./formats/reader.js";
import { regionsReader } from "./formats/regions.js";
import { satReader } from "./formats/sat.js";
import { smtReader } from "./formats/smt.js";
import { clingoReader, miniZincReader } from "./formats/solver-json.js";
import { svgReader } from "./formats/svg.js";
import { xcsp3Reader } from "./formats/xcsp3.js";
import { COMMENT, type Item, isData } from "./items.js";
import { readLine } from "./lenient/line.js";
import { readValue } from "./lenient/nested.js";
import { readQuickly } from "./lenient/quick.js";
import { type ReadOptions, SELECTED_ALONE, asRefusal, unreadable } from "./reading.js";
import { hintsIn, isComment } from "./text/hints.js";
import { type Lines, linesOf } from "./text/lines.js";

/** The formats that a line can be told to start. The first that recognises it reads on. */
const READERS: readonly Reader[] = [
  dataFileReader,
  lpReader,
  xcsp3Reader,
  svgReader,
  satReader,
  smtReader,
  clingoReader,
  miniZincReader,
  regionsReader,
  csvReader,
  fenReader,
];

/** What the lines hold. A line that cannot be read gives a refusal, and reading goes on. */
export function* scan(lines: Lines, options: ReadOptions): Generator<Item, void, undefined> {
  const { from } = options;
  const reading: Reading = {
    options,
    readValue: (group, label) => readValue(group, label, options),
    readLine: (from) => readLine(from, options),
    readText: (text, line) => scan(linesOf(text, line), { ...options, from: undefined }),
  };
  const mustBe = SELECTED_ALONE.find((name) => name === from);
  for (;;) {
    const before = lines.previous;
    let line;
    try {
      if (!(line = lines.peek())) return;
      const { text, number } = line;
      // The first of a run of lists may start a map of regions.
      const mayStartMap =
        text[0] === "[" && (before?.text[0] !== "[" || options.rules === "regions");
      const row = mustBe || mayStartMap ? undefined : readQuickly(line);
      if (row) {
        lines.skip();
        yield row;
        continue;
      }
      if (isComment(text)) {
        lines.skip();
        yield* [...hintsIn(text, number), COMMENT];
        continue;
      }
      const reader =
        text === "" ? undefined : READERS.find((reader) => reader.recognises(text, lines, options));
      for (const item of reader ? reader.read(lines, reading) : readLine(lines, options)) {
        if (mustBe && reader?.name !== mustBe && isData(item) && !item.fallback) {
          throw unreadable(number, `This is not written in the ${mustBe} format.`);
        }
        yield item;
      }
    } catch (error) {
      if (line && lines.previous === before) lines.skip();
      yield { kind: "refusal", error: asRefusal(error, line?.number) };
    }
  }
}
