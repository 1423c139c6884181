import { regionName } from "../../board/region-look.js";
import { type Draft, type Hint, draftOf } from "../items.js";
import { type ReadOptions, unreadable } from "../reading.js";
import { isScalar } from "../text/groups.js";
import { statedRules } from "../text/hints.js";
import type { Line, Lines } from "../text/lines.js";
import { isArrangement } from "../text/numbers.js";
import { markOf } from "../text/symbols.js";
import { Group, Pairs, type Value } from "../text/values.js";
import type { Reader } from "./reader.js";
import type { Pieces } from "./writer.js";

/** Smaller maps cannot be told from words without being announced. */
const SMALLEST_TOLD = 4;
const LONGEST_ROW = 2000;
const LABEL = /^(?:\p{L}{1,2}|\d{1,3}|\p{Extended_Pictographic})$/u;
const STARTS_LIKE_A_ROW = /^[["' ,;]{0,3}(?:\p{L}|\d|\p{Extended_Pictographic})/u;
const NUMBERS = /^[[,;]?\s*\d+(?:[\s,;]+\d|\d{3}$)/;

export function* mapPieces(n: number, regions: Int32Array): Pieces {
  if (n < SMALLEST_TOLD) yield "rules: regions\n";
  for (let row = 0; row < n; row++) {
    const names = Array.from(regions.subarray(row * n, row * n + n), regionName);
    yield (row > 0 ? "\n" : "") + names.join(n > 26 ? " " : "");
  }
}

/** A map of regions, a line for each row, in letters, numbers or coloured squares. */
export const regionsReader: Reader = {
  name: "regions",
  recognises: (text, lines, options) =>
    STARTS_LIKE_A_ROW.test(text) && mapAhead(lines, options) !== undefined,
  *read(lines, reading) {
    const { rows, at, verdict } = mapAhead(lines, reading.options)!;
    if (verdict === "perhaps") return yield* [perhapsMap(at[0].number), ...reading.readLine(lines)];
    while (lines.previous !== at.at(-1)) lines.take();
    yield mapDraft(rows, (row) => at[row].number);
  },
};

function mapAhead(
  lines: Lines,
  given: ReadOptions,
): { rows: string[][]; at: Line[]; verdict: "map" | "perhaps" } | undefined {
  const above = lines.previous?.text ?? "";
  const { text } = lines.peek()!;
  // Among millions of lists, only the first of a run is looked at.
  if (NUMBERS.test(above) && NUMBERS.test(text) && given.rules !== "regions") return undefined;
  const options =
    statedRules(above) === "regions" ? { ...given, rules: "regions" as const } : given;
  const first = labelsOf(text);
  const n = first?.length ?? 0;
  if (n < (options.rules === "regions" ? 1 : SMALLEST_TOLD - 1)) return undefined;
  const rows: string[][] = [];
  const at: Line[] = [];
  for (let distance = 0, line; rows.length < n + 3 && (line = lines.peek(distance)); distance++) {
    if (line.text === "" && rows.length < n && at.at(-1) === lines.peek(distance - 1)) continue;
    const labels = labelsOf(line.text);
    if (!labels || Math.abs(labels.length - n) > 2 || /\d/.test(labels[0]) !== /\d/.test(first![0]))
      break;
    // After a whole map, other labels are a remark or a grid of queens.
    const isNew = (label: string): boolean => !rows.some((row) => row.includes(label));
    if (rows.length >= n && !isTitle(rows) && labels.filter(isNew).length > labels.length / 2)
      break;
    rows.push(labels);
    at.push(line);
  }
  if (isTitle(rows) && rows.slice(1).every(({ length }) => length < rows.length)) return undefined;
  const verdict = mapVerdict(rows, options);
  // A map with a row too many must not pass for a square one under a title.
  const extra = verdict === "map" && !NUMBERS.test(text) ? labelsOf(above) : undefined;
  if (
    extra?.length === n &&
    extra.some((label, column) => label === first![column]) &&
    extra.filter((label) => rows.flat().includes(label)).length > n / 2
  ) {
    return { rows: [extra, ...rows], at: [lines.previous!, ...at], verdict: "map" };
  }
  return verdict && { rows, at, verdict };
}

/** A title of one word looks like one more row, but its letters do not go on in the row below. */
function isTitle([first, second]: string[][]): boolean {
  const matches = first.filter((label, column) => label === second?.[column]).length;
  return (
    !!second &&
    !/\d/.test(first[0]) &&
    (matches === 0 || (first.length !== second.length && matches < 2))
  );
}

/** `AABB`, `A A B B`, `1;1;2;2`, `["A","A","B","B"],` or a row of emoji. */
function labelsOf(text: string): string[] | undefined {
  if (text.length > LONGEST_ROW || text.startsWith("[") !== /\],?$/.test(text)) return undefined;
  const words = text
    .replace(/^\[|\],?$/g, "")
    .split(/[\s,;"']+/)
    .filter((word) => word !== "");
  const labels = words.length === 1 ? [...words[0]] : words;
  return labels.length > 0 && labels.every((label) => LABEL.test(label)) ? labels : undefined;
}

/** The rows of a nested array, or of an array of strings. */
export function labelsIn(value: Value | undefined): string[][] | undefined {
  if (!(value instanceof Group)) return undefined;
  const rows: string[][] = [];
  for (const row of value.values) {
    if (row instanceof Pairs && row.squares.length === 2)
      row.squares.forEach((left, right) => rows.push([`${left}`, `${right}`]));
    else if (row instanceof Group && row.values.length <= LONGEST_ROW && row.values.every(isScalar))
      rows.push(row.values.map(String));
    else if (typeof row === "string" && labelsOf(row)) rows.push(labelsOf(row)!);
    else return undefined;
    if (rows.length > LONGEST_ROW) return undefined;
  }
  return rows;
}

/** Whether rows are a map, rather than words, a grid of queens or a file of answers. */
export function mapVerdict(
  rows: string[][],
  { rules, from, preferMaps }: ReadOptions,
): "map" | "perhaps" | undefined {
  const [n, all, isChosen] = [rows.length, rows.flat(), rules === "regions"];
  const labels = new Set(all);
  const isSquare = rows.every(({ length }) => length === n);
  if (from || n === 0 || (n < SMALLEST_TOLD - 1 && !(isChosen && isSquare))) return undefined;
  const isGrid = [...labels].every(
    (label) => markOf(label) && !/\p{Emoji_Presentation}/u.test(label),
  );
  if ((isGrid && !(isChosen && n < 3 && !labels.has("Q"))) || labels.has("👑")) return undefined;
  if (isChosen) return "map";
  if (all.every((label) => /^\d+$/.test(label))) {
    const answers = isSquare
      ? rows.filter((row) => isArrangement(Int32Array.from(row, Number))).length
      : n;
    const isMatrix =
      labels.size !== n && all.filter((label) => label === "0").length > all.length / 2;
    if (preferMaps && answers === 0 && !isMatrix) return "map";
    return answers < n && labels.size === n ? "perhaps" : undefined;
  }
  if (
    isSquare &&
    labels.size === n &&
    n >= SMALLEST_TOLD &&
    all.every((label) => LABEL.test(label) && !/\d/.test(label))
  )
    return "map";
  // A faulty map still has patches of one label, and more kinds of them than a grid has symbols.
  const repeated = all.filter((label, at) => label === all[at - 1]);
  const patches = new Set(repeated.filter((label) => (markOf(label) ?? "■") === "■"));
  const isPatchy = patches.size > (isSquare ? 1 : 2) && repeated.length > all.length / 4;
  return isPatchy && all.every((label) => LABEL.test(label)) ? "map" : undefined;
}

export function perhapsMap(line: number): Hint {
  const note =
    "taking a square of numbers for one board to a line (--rules regions reads it as a map)";
  return { kind: "hint", line, note, doubt: { option: "rules", choices: ["regions"] } };
}

export function mapDraft(rows: string[][], lineOf: (row: number) => number): Draft {
  const regions = regionsOf(rows, lineOf);
  const notes = ["taking it for a map of regions"];
  return draftOf(lineOf(0), "grid", { n: rows.length, regions, notes, isMap: true });
}

/** Numbers the labels in their own order, so that a file's region A is still called A. */
export function regionsOf(rows: string[][], lineOf: (row: number) => number): number[][] {
  const width = rows[0]?.length ?? 0;
  const uneven = rows.findIndex(({ length }) => length !== width);
  if (uneven >= 0) {
    const cause = `Row ${uneven + 1} of the map has ${rows[uneven].length} squares, but row 1 has ${width}.`;
    throw unreadable(lineOf(uneven), cause);
  }
  if (rows.length !== width) {
    throw unreadable(
      lineOf(0),
      `The map that starts here has ${rows.length} rows of ${width} squares, but a board must be square.`,
    );
  }
  const labels = [...new Set(rows.flat())];
  if (labels.every((label) => /^\w{1,3}$/.test(label)))
    labels.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const numbers = new Map(labels.map((label, number) => [label, number]));
  return rows.map((row) => row.map((label) => numbers.get(label)!));
}
