// A map of regions: a line for each row, in letters, numbers or coloured squares.
import { SMALLEST_MAP, SquareList, isArrangement } from "../numbers.js";
import { ambiguous, unreadable } from "../reading.js";
import { markOf } from "../text/marks.js";
import type { Token } from "../text/tokens.js";
import { gridAt } from "./grid.js";
import {
  type Draft,
  type Shape,
  type Text,
  draftOf,
  listDraft,
  sure,
  wholeLines,
} from "./shape.js";

const LONGEST_ROW = 2000;
const LABEL = /^(?:\p{L}{1,2}|\d{1,3}|\p{Extended_Pictographic}|#)$/u;

export const map: Shape = (line, text) => {
  const { rules, from, preferMaps, isAnswers } = text.options;
  const isChosen = rules === "regions" || /regions\W*$/i.test(text.above?.text.slice(-12) ?? "");
  // Among millions of lists, only the first of a run is looked at.
  const goesOn =
    !isChosen && text.above?.pattern === line.pattern && /^(?:l|n+)$/.test(line.pattern);
  const { rows, lines, count } =
    (from && from !== "json") || goesOn ? { rows: [], lines: [], count: 0 } : rowsAhead(text);
  const [n, all] = [rows.length, rows.flat()];
  const labels = new Set(all);
  const isSquare = rows.every(({ length }) => length === n);
  const isSmall = isChosen && isSquare && n > 0 && n < 3 && !/[Q#]/.test(all.join());
  const isGrid = [...labels].every(
    (label) => markOf(label) && !/(?!👑|[⬛⬜])\p{Emoji_Presentation}/u.test(label),
  );
  if (!isSmall && (isGrid || labels.has("👑") || n < 3 || rows[0].length < 3)) return undefined;
  if (isTitle(rows) && rows.slice(1).every(({ length }) => length < n)) return undefined;
  const read = (): Draft[] => [withQueensBelow(mapDraft(rows, lines, text), text)];
  const asMap = sure("regions", wholeLines(text, count), read);
  if (isChosen || !all.every((label) => /^\d/.test(label)))
    return isChosen || looksLikeMap(rows) ? asMap : undefined;

  // A square of numbers could also be so many wrong answers.
  const lists = rows.map((row) => Int32Array.from(row, Number));
  const answers = lists.filter(isArrangement).length;
  const isMatrix =
    labels.size !== n && 2 * all.filter((label) => label === "0").length > all.length;
  if (!isSquare || isAnswers || isMatrix || answers === n) return undefined;
  if (
    (preferMaps && answers === 0) ||
    (labels.size === n && n >= SMALLEST_MAP && countPatches(rows) === n)
  )
    return asMap;
  const note =
    "taking a square of numbers for one board to a line (--rules regions reads it as a map)";
  const doubt = { option: "rules", choices: ["regions"] } as const;
  const asLists = (): Draft[] =>
    lists.map((list, at) => ({ ...listDraft(lines[at], list, note), doubt }));
  return labels.size === n ? { ...asMap, read: asLists } : undefined;
};

/** The coming rows of about the first one's width, their lines, and how many lines they take. */
function rowsAhead(text: Text): { rows: string[][]; lines: number[]; count: number } {
  const [rows, lines, seen] = [[] as string[][], [] as number[], new Set<string>()];
  let count = 0;
  for (let distance = 0, line; (line = text.peek(distance)); distance++) {
    const labels = labelsOf(line.tokens);
    const n = (rows[0] ?? labels)?.length ?? 0;
    if (line.text === "" && rows.length < n && distance === count) continue;
    if (!labels || Math.abs(labels.length - n) > 2 || rows.length > n + 2) break;
    // After a whole map, other labels are a remark or a grid of queens.
    if (
      rows.length >= n &&
      !isTitle(rows) &&
      2 * labels.filter((label) => !seen.has(label)).length > n
    )
      break;
    for (const label of labels) seen.add(label);
    [count, lines[rows.length], rows[rows.length]] = [distance + 1, line.number, labels];
  }
  return { rows, lines, count };
}

/** A title of one word looks like one more row, but its letters do not go on in the row below. */
function isTitle([first, second]: string[][]): boolean {
  const matches = first.filter((label, column) => label === second?.[column]).length;
  return (
    !!second && !/\d/.test(first.join("")) && matches < (first.length === second.length ? 1 : 2)
  );
}

/** `AABB`, `A A B B`, `1;1;2;2`, `["A","A","B","B"]` or a row of emoji. */
export function labelsOf(tokens: readonly Token[]): string[] | undefined {
  const [first] = tokens;
  if (
    !first ||
    first.run ||
    Math.max(tokens.length, first.numbers?.length ?? first.text.length) > LONGEST_ROW
  )
    return undefined;
  if (tokens.length === 1 && first.tokens) return labelsOf(first.tokens);
  const labels =
    tokens.length > 1
      ? tokens.map(({ text }) => text)
      : Array.from<unknown, string>(first.numbers ?? first.text, String);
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
  return [-1, 1].flatMap((step) => [
    [row + step, column],
    [row, column + step],
  ]);
}

/** How many connected patches of one label there are. */
function countPatches(rows: string[][]): number {
  const left = rows.map((row) => [...row]);
  const erasePatch = (label: string, queue: number[][]): boolean => {
    for (const [row, column] of queue) {
      if (label === "" || left[row]?.[column] !== label) continue;
      left[row][column] = "";
      queue.push(...neighboursOf(row, column));
    }
    return label !== "";
  };
  return left.flatMap((labels, row) =>
    labels.filter((label, column) => erasePatch(label, [[row, column]])),
  ).length;
}

function mapDraft(rows: string[][], lines: number[], { options }: Text): Draft {
  const queens = new SquareList();
  rows.forEach((labels, row) =>
    labels.forEach((label, at) => label === "#" && queens.add(row, at, lines[row])),
  );
  const notes = ["taking it for a map of regions"];
  if (queens.length > 0 && (options.hashMeans ?? (options.isAnswers && "queen")) !== "queen") {
    throw ambiguous(
      queens.lines.at(0),
      "# hides the region of a square in this map.",
      "hashMeans",
      "queen",
    );
  }
  if (queens.length > 0) notes.push("taking each # for a queen in a region beside it");
  const regions = regionsOf(uncovered(rows, queens), lines);
  return draftOf(lines[0], "grid", { n: rows.length, notes, queens, regions });
}

/** Gives each queen's square a neighbour's label, or a region of its own: to no two the same, if that can be. */
function uncovered(rows: string[][], queens: SquareList): string[][] {
  const hidden = Array.from(
    { length: rows.length + 1 - new Set(rows.flat()).size },
    (_, at) => `__${at}`,
  );
  const result = rows.map((row) => [...row]);
  const holders = new Map<string, number[]>();
  const seat = ([row, column]: number[], tried: Set<string>): boolean => {
    const beside = neighboursOf(row, column).map(([top, left]) => rows[top]?.[left] ?? "#");
    const choices = [
      ...beside.filter((label, at) => beside.indexOf(label) < at),
      ...beside,
      ...hidden,
    ].filter((label) => label !== "#");
    const free = choices.find(
      (label) =>
        !tried.has(label) &&
        tried.add(label) &&
        (!holders.has(label) || seat(holders.get(label)!, tried)),
    );
    if (free) holders.set(free, [row, column]);
    if (free ?? result[row][column] === "#") result[row][column] = free ?? choices[0] ?? "#";
    return !!free;
  };
  queens.forEach((row, column) => seat([row, column], new Set()));
  return result;
}

/** Numbers the labels in their own order, so that a file's region A is still called A. */
export function regionsOf(rows: string[][], lines: number[]): number[][] {
  const width = rows[0]?.length ?? 0;
  const uneven = rows.findIndex(({ length }) => length !== width);
  if (uneven >= 0)
    throw unreadable(
      lines[uneven],
      `Row ${uneven + 1} of the map has ${rows[uneven].length} squares, but row 1 has ${width}.`,
    );
  if (rows.length !== width)
    throw unreadable(
      lines[0],
      `This map has ${rows.length} rows of ${width} squares, but a board must be square.`,
    );
  const labels = [...new Set(rows.flat())];
  if (labels.every((label) => /^\w+$/.test(label)))
    labels.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const numbers = new Map(labels.map((label, number) => [label, number]));
  return rows.map((row) => row.map((label) => numbers.get(label)!));
}

/** A grid of queens and crosses may follow a map, perhaps under a title. */
function withQueensBelow(draft: Draft, text: Text): Draft {
  const distance = text.past(
    0,
    (line) => line.text === "" || (/^w+c?$/.test(line.pattern) && !/^\p{Lu}+$/u.test(line.text)),
  );
  const offer = draft.queens!.length > 0 ? undefined : gridAt(text, distance, true);
  if (!offer) return draft;
  offer.claims.forEach((claimed, at) => text.take(claimed, at === 0 ? distance : 0));
  const [{ n, line, drawn, notes, mayBe }] = offer.read() as Draft[];
  if (n === draft.n) return { ...draft, drawn, notes: [...draft.notes, ...notes] };
  if (mayBe) return draft;
  throw unreadable(line, `This grid has size ${n}, but the map above it has size ${draft.n}.`);
}
