// A map of regions: a line for each row, in letters, numbers or coloured squares.
import { SMALLEST_MAP, SquareList, isArrangement } from "../numbers.js";
import { ambiguous, unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import { markOf } from "../text/marks.js";
import type { Token } from "../text/tokens.js";
import { gridAt } from "./grid.js";
import { type Draft, type Shape, type Text, draftOf, listDraft, shape, sure } from "./shape.js";

const LONGEST_ROW = 2000;
const LABEL = /^(?:\p{L}{1,2}|\d{1,3}|\p{Extended_Pictographic}|#)$/u;
const PERHAPS =
  "taking a square of numbers for one board to a line (--rules regions reads it as a map)";

export const map: Shape = shape(/^(?:[mnwo]+|[flgs])$/, (line, text) => {
  const { rules, from = "json", preferMaps, isAnswers } = text.options;
  // Among millions of lists, only the first of a run is looked at.
  const goesOn = text.above?.pattern === line.pattern && /^(?:l|n+)$/.test(line.pattern);
  if (from !== "json" || (goesOn && rules !== "regions") || line.text.includes("."))
    return undefined;
  const isChosen = rules === "regions" || /regions\W*$/i.test(text.above?.text.slice(-12) ?? "");
  const { rows, lines } = rowsAhead(text);
  const [n, all, labels] = [rows.length, rows.flat(), new Set(rows.flat())];
  const isSquare = rows.every(({ length }) => length === n);
  const isSmall = isChosen && isSquare && n > 0 && n < 3 && !/[Q#]/.test(all.join());
  const isGrid = all.every((label) => markOf(label) && !/[🟫🟩🟨🟦]/u.test(label));
  if (!isSmall && (isGrid || labels.has("👑") || n < 3 || rows[0].length < 3)) return undefined;
  if (isTitle(rows) && rows.slice(1).every(({ length }) => length < n)) return undefined;
  const claims = text.tokensAhead(text.past(0, (next) => next !== lines[n - 1]) + 1);
  const asMap = sure("regions", claims, () => [withQueensBelow(mapDraft(rows, lines, text), text)]);
  if (isChosen || /\D/.test(all.join("")))
    return isChosen || looksLikeMap(rows) ? asMap : undefined;

  // A square of numbers could also be so many wrong answers.
  const lists = rows.map((row) => Int32Array.from(row, Number));
  const answers = lists.filter(isArrangement).length;
  const isMatrix = labels.size !== n && 2 * all.filter((label) => label === "0").length > n * n;
  if (!isSquare || isAnswers || isMatrix || answers === n) return undefined;
  const isSound = labels.size === n && n >= SMALLEST_MAP && countPatches(rows) === n;
  if (isSound || (preferMaps && answers === 0)) return asMap;
  const doubt = { option: "rules", choices: ["regions"] } as const;
  const drafts = lists.map((list, at) => ({
    ...listDraft(lines[at].number, list, PERHAPS),
    doubt,
  }));
  return labels.size === n ? sure("list", claims, () => drafts) : undefined;
});

/** The coming rows of about the first one's width, and their lines. */
function rowsAhead(text: Text): { rows: string[][]; lines: Line[] } {
  const [rows, lines, seen]: [string[][], Line[], Set<string>] = [[], [], new Set()];
  for (let distance = 0, line; (line = text.peek(distance)); distance++) {
    const labels = labelsOf(line.tokens);
    const n = (rows[0] ?? labels)?.length ?? 0;
    if (line.text === "" && rows.length < n && text.peek(distance - 1) === lines.at(-1)) continue;
    if (!labels || Math.abs(labels.length - n) > 2 || rows.length > n + 2) break;
    // After a whole map, other labels are a remark or a grid of queens.
    const areNew = 2 * labels.filter((label) => !seen.has(label)).length > n;
    if (rows.length >= n && areNew && !isTitle(rows)) break;
    for (const label of labels) seen.add(label);
    rows.push(labels);
    lines.push(line);
  }
  return { rows, lines };
}

/** A title of one word looks like one more row, but its letters do not go on in the row below. */
function isTitle([first, ...rest]: string[][]): boolean {
  if (!rest[0] || /\d/.test(first.join())) return false;
  if (first.length === rest[0].length) return first.every((label, at) => label !== rest[0][at]);
  return 2 * first.filter((label) => rest.flat().includes(label)).length < first.length;
}

/** `AABB`, `A A B B`, `1;1;2;2`, `["A","A","B","B"]` or a row of emoji. */
export function labelsOf(tokens: readonly Token[]): string[] | undefined {
  if (tokens.length === 1 && tokens[0].tokens) return labelsOf(tokens[0].tokens);
  const [first] = tokens;
  const parts =
    tokens.length === 1 ? (first.numbers ?? first.text) : tokens.map(({ text }) => text);
  const labels = parts.length > LONGEST_ROW ? [] : Array.from<unknown, string>(parts, String);
  return labels.length > 0 && labels.every((label) => LABEL.test(label)) ? labels : undefined;
}

/** Whether rows that are not all numbers are a map, sound or not, rather than words or a grid. */
export function looksLikeMap(rows: string[][]): boolean {
  const all = rows.flat().filter((label) => label !== "#");
  const isSquare = rows.every(({ length }) => length === rows.length);
  // A faulty map still has patches of one label, and more kinds of them than a grid has symbols.
  const repeated = all.filter((label, at) => label === all[at - 1]);
  const patches = new Set(repeated.filter((label) => (markOf(label) ?? "■") === "■"));
  const isSound = isSquare && new Set(all).size === rows.length && rows.length >= SMALLEST_MAP;
  return isSound || (patches.size > (isSquare ? 1 : 2) && repeated.length > all.length / 4);
}

function neighboursOf(row: number, column: number): number[][] {
  return [-1, 0, 0, 1].map((down, at) => [row + down, column + [0, -1, 1, 0][at]]);
}

/** How many connected patches of one label there are. */
function countPatches(rows: string[][]): number {
  const left = rows.map((row) => [...row]);
  const erasesPatch = (label: string, queue: number[][]): boolean => {
    for (const [row, column] of queue) {
      if (label === "" || left[row]?.[column] !== label) continue;
      left[row][column] = "";
      queue.push(...neighboursOf(row, column));
    }
    return label !== "";
  };
  return left.flatMap((all, row) => all.filter((one, at) => erasesPatch(one, [[row, at]]))).length;
}

function mapDraft(rows: string[][], lines: Line[], { options }: Text): Draft {
  const [numbers, queens] = [lines.map(({ number }) => number), new SquareList()];
  rows.forEach((all, row) =>
    all.forEach((one, at) => one === "#" && queens.add(row, at, numbers[row])),
  );
  const notes = ["taking it for a map of regions"];
  if (queens.length > 0) notes.push("taking each # for a queen in a region beside it");
  if (queens.length > 0 && (options.hashMeans ?? (options.isAnswers && "queen")) !== "queen") {
    throw ambiguous(queens.lines.at(0), "# hides a square's region here.", "hashMeans", "queen");
  }
  const regions = regionsOf(uncovered(rows, queens), numbers);
  return draftOf(numbers[0], "grid", { n: rows.length, notes, queens, regions });
}

/** Each queen's square gets a neighbour's label or a new one: no two the same, if that can be. */
function uncovered(rows: string[][], queens: SquareList): string[][] {
  const missing = rows.length + 1 - new Set(rows.flat()).size;
  const hidden = Array.from({ length: missing }, (_, at) => `__${at}`);
  const [result, holders] = [rows.map((row) => [...row]), new Map<string, number[]>()];
  const seats = ([row, column]: number[], tried: Set<string>): boolean => {
    const beside = neighboursOf(row, column).map(([top, left]) => rows[top]?.[left] ?? "#");
    const twice = beside.filter((label, at) => beside.indexOf(label) < at);
    const choices = [...twice, ...beside, ...hidden].filter((label) => label !== "#");
    const canHave = (label: string): boolean =>
      !holders.has(label) || seats(holders.get(label)!, tried);
    const free = choices.find((label) => !tried.has(label) && tried.add(label) && canHave(label));
    if (free) holders.set(free, [row, column]);
    if (free ?? result[row][column] === "#") result[row][column] = free ?? choices[0] ?? "#";
    return !!free;
  };
  queens.forEach((row, column) => seats([row, column], new Set()));
  return result;
}

/** Numbers the labels in their own order, so that a file's region A is still called A. */
export function regionsOf(rows: string[][], lines: number[]): number[][] {
  const width = rows[0]?.length ?? 0;
  const odd = rows.findIndex(({ length }) => length !== width);
  const uneven = `Row ${odd + 1} of the map has ${rows[odd]?.length} squares, but row 1 has ${width}.`;
  if (odd >= 0) throw unreadable(lines[odd] ?? lines[0], uneven);
  const oblong = `This map has ${rows.length} rows of ${width} squares, but a board must be square.`;
  if (rows.length !== width) throw unreadable(lines[0], oblong);
  const labels = [...new Set(rows.flat())];
  if (!/\W/.test(labels.join(""))) labels.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const numbers = new Map(labels.map((label, number) => [label, number]));
  return rows.map((row) => row.map((label) => numbers.get(label)!));
}

/** A grid of queens and crosses may follow a map, perhaps under a title. */
function withQueensBelow(draft: Draft, text: Text): Draft {
  const distance = text.past(0, (line) => /^(?:\p{L}\p{Ll}[\p{L} ]*:?)?$/u.test(line.text));
  const offer = draft.queens!.length > 0 ? undefined : gridAt(text, distance, true);
  offer?.claims.forEach((claimed, at) => text.take(claimed, at === 0 ? distance : 0));
  const [grid] = (offer?.read() ?? []) as Draft[];
  if (!grid || (grid.mayBe && grid.n !== draft.n)) return draft;
  if (grid.n === draft.n)
    return { ...draft, drawn: grid.drawn, notes: [...draft.notes, ...grid.notes] };
  throw unreadable(
    grid.line,
    `This grid has size ${grid.n}, but the map above it has size ${draft.n}.`,
  );
}
