import { describeValue } from "../../base/errors.js";
import { type Draft, Gap, type Item, type Variables, draftOf, listDraft } from "../items.js";
import { unreadable } from "../reading.js";
import { hintsIn } from "../text/hints.js";
import { SquareList } from "../text/int-list.js";
import { isArrangement, isSorted } from "../text/numbers.js";
import type { Items } from "./item-queue.js";

type Entry = Variables["entries"][number];

/** `q_0_1`, `-q_0_1`, `x[0][1] = 1`, `x(0,1): true`, PuLP's `x_(0,_1) = 1.0` and Gurobi's `x[0,1] 1`. */
const OF_A_SQUARE =
  /([-~!¬]?)(?<![\w./])([a-z]+)(?:_?(\d{1,5})_(\d{1,5})|\[(\d{1,5})\]\[(\d{1,5})\]|_?[[(](\d{1,5}),[ _]?(\d{1,5})[\])](?=['"]?\s*[=:]| -?[01]$))(?![\w.])(?:['"]?\s*(?:[=:]|->|\s)\s*(-?[01](?:\.0*)?|true|false)(?![\w.]))?/gi;
/** `q3 = 1`, `R_3=1`, `q[3] = 1`, `'Q3': 1`, `Queen 3: 1`, PHP's `[3] => 1`, and `D = 1` for the fourth. */
const OF_A_ROW =
  /(?<![\w./])(?:(queen |[a-z]+_?[[(]?|\[)(\d{1,5})[\])]?['"]?\s*(?:=>?|:|->)|([a-z])['"]?\s*=)\s*"?(-?\d{1,9})(?:\.0*)?(?![\w.]|[ ,]+\d)/gi;
/** Fewer are more likely settings or timings. */
const FEWEST = 4;

/** The variables on a line that has several, or nothing else. */
export function readVariables(text: string, line: number): Item[] | undefined {
  if (!/[=:_>]|\][[ ]/.test(text) || /^\{\s*"(?:n|size)"/.test(text)) return undefined;
  const isAll = (pattern: RegExp, count: number): boolean =>
    count >= FEWEST ||
    (count > 0 && !/[\p{L}\d]/u.test(text.replace(pattern, "").replace(/^[\w #]*:/, "")));
  const squares = Array.from(text.matchAll(OF_A_SQUARE), ([, sign, name, ...rest]): Entry => {
    const [index, column] = rest
      .slice(0, 6)
      .filter((number) => number !== undefined)
      .map(Number);
    return { name, index, column, value: sign || /^(-?0|f)/i.test(rest[6] ?? "") ? 0 : 1 };
  });
  if (isAll(OF_A_SQUARE, squares.length)) {
    // Several on a line and all of them true are one answer, and others may follow.
    const isAnswer = squares.length > 2 && squares.every(({ value }) => value === 1);
    return [
      ...hintsIn(text, line),
      { kind: "variables", line, entries: squares },
      ...(isAnswer && !text.endsWith(",") ? [{ kind: "gap", strength: Gap.heading } as const] : []),
    ];
  }
  const entries = Array.from(text.matchAll(OF_A_ROW), ([, name, index, letter, value]): Entry => ({
    name: letter ? "" : name.replace(/[\W_]+$/, ""),
    index: letter ? letter.toLowerCase().charCodeAt(0) - 97 : Number(index),
    value: Number(value),
  }));
  const names = new Set(entries.map(({ name }) => name));
  const isCoordinates =
    names.has("") &&
    entries.length > 1 &&
    !entries.some(({ name, index }) => name === "" && index < 2);
  if (
    isCoordinates ||
    !isAll(OF_A_ROW, entries.length) ||
    (entries.length >= FEWEST && names.size > entries.length / 2)
  )
    return undefined;
  return [...hintsIn(text, line), { kind: "variables", line, entries }];
}

/** The board that the coming variables make, if they make one. It ends where a name comes again. */
export function takeVariables(items: Items): Draft[] {
  const { line } = items.peek() as Variables;
  const byName = new Map<string, Map<string, Entry>>();
  const keyOf = ({ index, column }: Entry): string => `${index} ${column}`;
  for (;;) {
    const { item, distance } = items.peekPastGap(0, Gap.rule);
    if (item?.kind !== "variables") break;
    const { entries } = item;
    if (entries.some((entry) => byName.get(entry.name)?.has(keyOf(entry)))) break;
    items.skip(distance + 1);
    for (const entry of entries) {
      byName.set(
        entry.name,
        (byName.get(entry.name) ?? new Map<string, Entry>()).set(keyOf(entry), entry),
      );
    }
  }
  const drafts = [...byName].flatMap(([name, entries]) => {
    const all = [...entries.values()].sort((a, b) => a.index - b.index);
    const draft = all[0].column === undefined ? listOf(all, line) : squaresOf(all, line);
    draft?.notes.push(name ? `from the variables ${name}` : "from its variables");
    return draft ? [draft] : [];
  });
  // Beside the queens' own variables, a model may have their rows, diagonals or inverse.
  const rank = ({ list, fallback }: Draft): number =>
    fallback ? 0 : !list ? 2 : isSorted(list) ? 1 : isArrangement(list) ? 3 : 2;
  const [best, second] = drafts.sort((a, b) => rank(b) - rank(a));
  const isInverse = (a: Int32Array, b: Int32Array): boolean =>
    a.every((value, at) => b[value - Math.min(...a)] - Math.min(...b) === at);
  if (
    second &&
    rank(second) === rank(best) &&
    !best.fallback &&
    !(best.list && second.list && isInverse(best.list, second.list))
  ) {
    throw unreadable(
      line,
      "More than one set of variables here could be the queens. Keep only theirs.",
    );
  }
  return drafts.slice(0, 1);
}

function listOf(entries: Entry[], line: number): Draft | undefined {
  const list = Int32Array.from(entries, ({ value }) => value);
  const [{ name, index: first }] = entries;
  const missing = entries.findIndex(({ index }, at) => index !== first + at);
  const last = entries[entries.length - 1].index;
  if (first > 1 || entries.length < FEWEST - 1 || list.some((value) => value > last + 2))
    return undefined;
  if (missing >= 0 && name !== "") {
    throw unreadable(
      line,
      `The variables ${describeValue(name)} go up to ${last}, but number ${first + missing} is missing.`,
    );
  }
  const isBoard = missing < 0 && entries.length >= FEWEST;
  return {
    ...listDraft(line, list),
    fallback: isBoard ? undefined : "trace",
  };
}

/** Where the false ones are given too, the indices show the base and the size. */
function squaresOf(entries: Entry[], line: number): Draft {
  const queens = new SquareList();
  for (const { index, column, value } of entries) if (value) queens.add(index, column!, line);
  const [lowest, highest] = [entries[0].index, entries[entries.length - 1].index];
  const n = highest - lowest + 1;
  if (entries.length === n * n && n > 1 && lowest <= 1)
    return draftOf(line, "pairs", { n, queens, base: lowest as 0 | 1 });
  return draftOf(line, "pairs", {
    queens,
    base: "file",
    fallback: entries.length < 3 ? "mention" : undefined,
  });
}
