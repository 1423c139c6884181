// A model's variables: one for each row, as in `q3 = 1`, or one for each square, as in `x_3_1 = 0`.
import { describeValue } from "../../base/errors.js";
import { SquareList, isArrangement, isSorted } from "../numbers.js";
import { unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import { type Token, splitBefore, textOf } from "../text/tokens.js";
import { type Draft, type Finding, type Shape, draftOf, listDraft, sure } from "./shape.js";

interface Variable {
  name: string;
  index: number;
  column: number | undefined;
  value: number;
  line: number;
  tokens: Token[];
}

/** `q_0_1`, `-q_0_1`, `x[0][1] = 1`, `x(0,1): true`, and PuLP's `x_(0,_1) = 1.0`. */
const OF_A_SQUARE =
  /(?:^|: ?)([-~!]?)([a-z]+)(?:_?(\d+)_(\d+)|_?[[(](\d+)(?:\]\[|, ?_?)(\d+)[\])](?= *[=:-]))(?: *(?:[=:]|->) *(-?[01]|true|false)(?:\.0*)?)?$/i;
/** `q3 = 1`, `R_3=1`, `q[3] = 1`, `'Q3': 1`, PHP's `[3] => 1`, and `D = 1` for the fourth. */
const OF_A_ROW =
  /(?:^|: ?)(?:([a-z]+|(?=\[))_?[[(]?(\d{1,5})[\])]?['"]? *(?:=>?|:|->)|([a-z])['"]? *=) *(-?\d{1,9})\.?0*$/i;
/** Fewer are more likely settings or timings. */
const FEWEST = 4;
const MOST_NAMES = 8;

export const variables: Shape = (line, text) => {
  const sets = new Map<string, Map<string, Variable>>();
  const claims: Token[][] = [];
  const keyOf = ({ index, column }: Variable): string => `${index} ${column}`;
  for (
    let next: Line | undefined = line;
    next && sets.size <= MOST_NAMES;
    next = text.peek(claims.length)
  ) {
    const found = variablesIn(next);
    const claimed = found.flatMap(({ tokens }) => tokens);
    const isOwnLine = found.length >= FEWEST || claimed.length > next.tokens.length / 2;
    // The board ends where a name comes again.
    if (!isOwnLine || found.some((one) => sets.get(one.name)?.has(keyOf(one)))) break;
    for (const one of found) {
      const set = sets.get(one.name) ?? new Map<string, Variable>();
      if (set.has(keyOf(one)) && found.length >= FEWEST)
        throw unreadable(
          one.line,
          `${describeValue(textOf(one.tokens))} gives a variable a second value.`,
        );
      sets.set(one.name, set.set(keyOf(one), one));
    }
    claims.push(claimed);
    // Several on a line and all of them true are one answer, and others may follow.
    if (
      found.length > 2 &&
      found.every(({ column, value }) => column !== undefined && value) &&
      !next.text.endsWith(",")
    )
      break;
  }
  const all = [...sets.values()].map((set) => [...set.values()].sort((a, b) => a.index - b.index));
  const mayBeBoard = (set: Variable[]): boolean =>
    set[0].column !== undefined || (set.length >= FEWEST - 1 && set[0].index <= 1);
  return all.some(mayBeBoard)
    ? sure("list", claims, () => chooseAmong(all, mayBeBoard, line.number))
    : undefined;
};

function variablesIn({ tokens: all, pattern }: Line): Variable[] {
  if (!/c[nw]|o|^w+$/.test(pattern)) return [];
  const startsEntry = (token: Token, before: Token): boolean =>
    token.gap !== "" && token.kind !== "colon" && before.kind !== "colon";
  return splitBefore(all, startsEntry).flatMap((tokens) => {
    const [written, { line }] = [tokens.length < 9 ? textOf(tokens) : "", tokens[0]];
    const [, sign, name, ...rest] = OF_A_SQUARE.exec(written) ?? [];
    const [index, column] = rest.slice(0, 4).filter(Boolean).map(Number);
    if (name)
      return {
        name,
        index,
        column,
        value: Number(!sign && !/^(?:-?0|f)/i.test(rest[4] ?? "")),
        line,
        tokens,
      };
    const [, stem = "", number, letter, value] = OF_A_ROW.exec(written) ?? [];
    const place = letter ? parseInt(letter, 36) - 10 : Number(number);
    // `n = 8` is a size, unless the letters before it are there too.
    if (!value || (/^n$/i.test(letter ?? "") && !/\bm ?=|^N/.test(textOf(all)))) return [];
    return { name: stem, index: place, column: undefined, value: Number(value), line, tokens };
  });
}

/** Beside the queens' own variables, a model may have their rows or their diagonals. */
function chooseAmong(
  sets: Variable[][],
  mayBeBoard: (set: Variable[]) => boolean,
  line: number,
): Finding[] {
  const drafts = sets
    .filter(mayBeBoard)
    .flatMap((set) => (set[0].column === undefined ? listOf(set, line) : squaresOf(set, line)));
  const rank = ({ list }: Draft): number =>
    !list ? 2 : isSorted(list) ? 0 : isArrangement(list) ? 3 : 1;
  const [best, second] = drafts.sort((a, b) => rank(b) - rank(a));
  if (second && rank(second) === rank(best))
    throw unreadable(
      line,
      "More than one set of variables here could be the queens. Keep only theirs.",
    );
  const others =
    sets.length > Number(!!best)
      ? sets.map(([one]) => ({ line: one.line, resembles: "other variables" }))
      : [];
  return best ? [...others, best] : others;
}

function listOf(set: Variable[], line: number): Draft[] {
  const [{ name, index: first }, { index: last }] = [set[0], set[set.length - 1]];
  if (2 * set.filter(({ value }) => value > last + 1).length > set.length) return [];
  if (last - first >= set.length)
    throw unreadable(
      line,
      `Some of the variables ${name && `${describeValue(name)} `}are missing.`,
    );
  const draft = listDraft(
    line,
    Int32Array.from(set, ({ value }) => value),
    name ? `from the variables ${name}` : "from its variables",
  );
  return [{ ...draft, mayBe: set.length < FEWEST ? "mention" : undefined }];
}

/** Where the false ones are given too, the indices show the base and the size. */
function squaresOf(set: Variable[], line: number): Draft[] {
  const queens = set.reduce(
    (all, one) => (one.value ? all.add(one.index, one.column ?? -2, one.line) : all),
    new SquareList(),
  );
  const [{ index: lowest, name }] = set;
  const n = set[set.length - 1].index - lowest + 1;
  const draft = draftOf(line, "pairs", {
    queens,
    base: "text",
    notes: [`from the variables ${name}`],
  });
  if (queens.length === set.length)
    return [{ ...draft, mayBe: set.length < 3 ? "mention" : undefined }];
  const isWhole =
    set.length === n * n &&
    lowest <= 1 &&
    set.every(({ column = -1 }) => column >= lowest && column < lowest + n);
  if (isWhole) return [{ ...draft, n, base: lowest as 0 | 1 }];
  throw unreadable(
    line,
    `The variables ${describeValue(name)} are not one for each square of a board.`,
  );
}
