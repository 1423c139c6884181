// A model's variables: one for each row, as in `q3 = 1`, or one for each square, as in `x_3_1 = 0`.
import { describeValue } from "../../base/errors.js";
import { SquareList, isArrangement, isSorted } from "../numbers.js";
import { unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import { type Token, splitBefore, textOf } from "../text/tokens.js";
import { type Draft, type Finding, type Shape, draftOf, listDraft, shape, sure } from "./shape.js";

/** `place` is a row, or a row and a column. */
type Variable = { name: string; place: number[]; value: number; tokens: Token[] };

/** `q_0_1`, `-q_0_1`, `x[0][1] = 1`, `x(0,1): true`, and PuLP's `x_(0,_1) = 1.0`. */
const OF_A_SQUARE =
  /(?:^|: ?)([-~!]?)([a-z]+)(_?\d{1,5}_\d{1,5}|_?[[(]\d{1,5}(?:\]\[|, ?_?)\d{1,5}[\])](?= *[=:-]))(?: *(?:[=:]|->) *(-?[01]|true|false)(?:\.0*)?)?$/i;
/** `q3 = 1`, `R_3=1`, `q[3] = 1`, `'Q3': 1`, PHP's `[3] => 1`, and `D = 1` for the fourth. */
const OF_A_ROW =
  /(?:^|: ?)(?:([a-z]+|(?=\[))_?[[(]?(\d{1,5})[\])]?['"]? *(?:=>?|:|->)|([a-z])['"]? *=) *(-?\d{1,9})\.?0*$/i;
/** Fewer are more likely settings or timings. */
const FEWEST = 4;
const MOST_NAMES = 8;

export const variables: Shape = shape(/c[nw]|o|^w+$/, (line, text) => {
  const [sets, seen, claims] = [new Map<string, Variable[]>(), new Set<string>(), [] as Token[][]];
  const keyOf = ({ name, place }: Variable): string => `${name} ${place.join()}`;
  for (let next; sets.size <= MOST_NAMES && (next = text.peek(claims.length));) {
    const found = variablesIn(next);
    const claimed = found.flatMap(({ tokens }) => tokens);
    const isOwnLine = found.length >= FEWEST || claimed.length > next.tokens.length / 2;
    // The board ends where a name comes again.
    if (!isOwnLine || found.some((one) => seen.has(keyOf(one)))) break;
    for (const one of found) {
      seen.add(keyOf(one));
      sets
        .set(one.name, sets.get(one.name) ?? [])
        .get(one.name)!
        .push(one);
    }
    claims.push(claimed);
    // Several on a line and all of them true are one answer, and others may follow.
    const isAnswer =
      found.length > 2 && found.every(({ place, value }) => place.length > 1 && value);
    if (isAnswer && !next.text.endsWith(",")) break;
  }
  const all = [...sets.values()].map((set) => set.sort((a, b) => a.place[0] - b.place[0]));
  return all.some(mayBeBoard)
    ? sure("list", claims, () => chooseAmong(all, line.number))
    : undefined;
});

function variablesIn({ tokens: all, text }: Line): Variable[] {
  const startsEntry = (token: Token, before: Token): boolean =>
    token.gap !== "" && token.kind !== "colon" && before.kind !== "colon";
  return splitBefore(/[\d=:]/.test(text) ? all : [], startsEntry).flatMap((tokens) => {
    const written = tokens.length < 9 ? textOf(tokens) : "";
    const [, sign, name, indices, truth = "1"] = OF_A_SQUARE.exec(written) ?? [];
    const value = Number(!sign && !/0|f/i.test(truth));
    if (name) return { name, place: indices.match(/\d+/g)!.map(Number), value, tokens };
    const [, stem = "", index, letter, column] = OF_A_ROW.exec(written) ?? [];
    const place = [letter ? parseInt(letter, 36) - 10 : Number(index)];
    // `n = 8` is a size, unless the letters before it are there too.
    const isSize = /^n$/i.test(letter) && !/\bm ?=|^N/.test(text);
    return column && !isSize ? { name: stem, place, value: Number(column), tokens } : [];
  });
}

function mayBeBoard(set: Variable[]): boolean {
  const [first, column] = set[0].place;
  const misfits = set.filter(({ value }) => value > set[set.length - 1].place[0] + 1).length;
  return (
    column !== undefined || (set.length >= FEWEST - 1 && first <= 1 && 2 * misfits <= set.length)
  );
}

/** Beside the queens' own variables, a model may have their rows or their diagonals. */
function chooseAmong(sets: Variable[][], line: number): Finding[] {
  const rank = ({ list }: Draft): number =>
    !list ? 2 : isSorted(list) ? 0 : isArrangement(list) ? 3 : 1;
  const drafts = sets.filter(mayBeBoard).map((set) => draftFor(set, line));
  const [best, second] = drafts.sort((a, b) => rank(b) - rank(a));
  const cause = "More than one set of variables here could be the queens. Keep only theirs.";
  if (second && rank(second) === rank(best)) throw unreadable(line, cause);
  const others = sets.map(([{ tokens }]) => ({
    line: tokens[0].line,
    resembles: "other variables",
  }));
  return sets.length > 1 ? [...others, best] : [best];
}

/** Where the false ones are given too, the indices show the base and the size. */
function draftFor(set: Variable[], line: number): Draft {
  const [{ name, place }] = set;
  const [lowest, note] = [place[0], name ? `from the variables ${name}` : "from its variables"];
  const n = set[set.length - 1].place[0] - lowest + 1;
  const mayBe = set.length < FEWEST - place.length + 1 ? "mention" : undefined;
  const isInside = (index: number): boolean => index >= lowest && index < lowest + n;
  const isSound = new Set(set.map((one) => one.place.join())).size === set.length;
  const isWhole =
    isSound && set.length === n ** place.length && set.every((one) => one.place.every(isInside));
  const values = Int32Array.from(set, ({ value }) => value);
  if (place.length === 1 && isWhole) return { ...listDraft(line, values, note), mayBe };
  const queens = new SquareList();
  for (const one of set)
    if (one.value) queens.add(one.place[0], one.place[1] ?? -2, one.tokens[0].line);
  const draft = draftOf(line, "pairs", { queens, base: "text", notes: [note], mayBe });
  if (place.length === 2 && queens.length === set.length) return draft;
  if (isWhole && lowest <= 1) return { ...draft, n, base: lowest as 0 | 1 };
  throw unreadable(
    line,
    `One of the variables ${describeValue(name)} is missing, or is given twice.`,
  );
}
