// Backtrackers with one mistake each. A program is held against them at every size.
import type { Diagnosis } from "./mark.js";

interface Queen {
  row: number;
  column: number;
  /** Its place in the list of all that were never taken back. */
  index: number;
  /** Whether a right program would have taken it back. */
  isStale: boolean;
}

type Attack = (queen: Queen, row: number, column: number) => boolean;

/** How a backtracker differs from the textbook's. */
export interface Mistake extends Diagnosis {
  attacks?: Attack;
  /** Whether it takes no queen back, and leaves `attacks` to say which still count. */
  keepsQueens?: boolean;
  /** Whether it takes the length of its list of queens for the row. */
  rowIsLength?: boolean;
  extraRows?: number;
  extraColumns?: number;
  losesSolutions?: boolean;
  /** What the source must show too, where other mistakes behave alike. */
  sign?: RegExp;
}

export interface Search {
  found: number;
  calls: number;
  /** The calls on a full board, which some programs do not make. */
  leaves: number;
}

/** Enough for a missed diagonal at n = 8. */
const MOST_CALLS = 30_000;

const inColumn: Attack = (queen, _, column) => queen.column === column;
const rising: Attack = (queen, row, column) => queen.row + queen.column === row + column;
const falling: Attack = (queen, row, column) => queen.row - queen.column === row - column;
const either =
  (...attacks: Attack[]): Attack =>
  (queen, row, column) =>
    attacks.some((attack) => attack(queen, row, column));
const onDiagonal = either(rising, falling);
const anyLine = either(inColumn, onDiagonal);
const only =
  (counts: Attack, attack: Attack = anyLine): Attack =>
  (queen, row, column) =>
    counts(queen, row, column) && attack(queen, row, column);
const standing = only(({ isStale }) => !isStale);
const fromAbove = only((queen, row) => queen.row < row);
const byIndex: Attack = (queen, row, column) =>
  anyLine({ ...queen, row: queen.index }, row, column);

function missed(code: Mistake["code"], what: string, attacks: Attack): Mistake {
  const message = `Its answers are those of a search that lets queens share ${what}. Does your test cover that?`;
  return { code, message, attacks };
}

function forgot(what: string, attacks: Attack, rowIsLength: boolean = false): Mistake {
  const message = `It behaves as a search does that never ${what}. After the recursive call, do you undo all that you did before it?`;
  return { code: "missing-undo", message, attacks, keepsQueens: true, rowIsLength };
}

function offByOne(what: string, question: string, habits: Partial<Mistake>): Mistake {
  const message = `It behaves as a search does that ${what}. ${question}`;
  return { code: "off-by-one", message, ...habits };
}

const SHARED_ROW: Diagnosis = {
  code: "shared-board",
  message:
    "It behaves as a search does whose rows are all one list, so that a queen fills her whole column. Is each row made anew? In Python, [[0] * n] * n shares one.",
};
const TAKE_BACK = "takes a queen back";
const EVERY_COLUMN = "Does your loop cover all n, and no more?";
const EVERY_QUEEN = "Does your test go through every queen placed so far?";

export const MISTAKES: readonly Mistake[] = [
  missed("missed-diagonal", "a diagonal in one of the two directions", either(inColumn, rising)),
  missed("missed-diagonal", "a diagonal in one of the two directions", either(inColumn, falling)),
  missed("missed-diagonal", "any diagonal", inColumn),
  missed("missed-column", "a column", onDiagonal),
  {
    code: "no-test",
    message:
      "It accepts every board with a queen in each row. Is your test called, and can it fail?",
    attacks: () => false,
  },
  forgot(TAKE_BACK, anyLine),
  forgot(TAKE_BACK, fromAbove),
  forgot(TAKE_BACK, either(inColumn, fromAbove)),
  forgot(TAKE_BACK, byIndex),
  forgot(TAKE_BACK, byIndex, true),
  forgot("frees a column", either(standing, inColumn)),
  forgot("frees one of a queen's diagonals", either(standing, rising)),
  forgot("frees one of a queen's diagonals", either(standing, falling)),
  forgot("frees a queen's diagonals", either(standing, onDiagonal)),
  offByOne("never tries the first or the last column", EVERY_COLUMN, { extraColumns: -1 }),
  offByOne("tries a column beyond the board", EVERY_COLUMN, { extraColumns: 1 }),
  offByOne("stops one queen short", "Is a board finished only with all n?", { extraRows: -1 }),
  offByOne("overlooks the first queen", EVERY_QUEEN, { attacks: only(({ row }) => row > 0) }),
  offByOne("overlooks the latest queen", EVERY_QUEEN, {
    attacks: only((queen, row) => queen.row < row - 1),
  }),
  { ...SHARED_ROW, attacks: (queen, row, column) => Math.abs(queen.column - column) <= row },
  // Going column by column, the first queen attacks everything, as with many a faulty test.
  { ...SHARED_ROW, attacks: () => true, sign: /] *\* *[\w.]+ *] *\*|\.fill\((new )?Array/ },
  {
    code: "lost-solutions",
    message:
      "It makes the same calls as a right search, but gives no solution. Does it notice a full board, and print or return it?",
    losesSolutions: true,
  },
];

const searched = new Map<Mistake, Map<string, Search | undefined>>();

/** What a backtracker with a mistake finds on the empty board, unless that takes too long. */
export function searchWith(mistake: Mistake, n: number, stopsAtFirst: boolean): Search | undefined {
  const known = searched.get(mistake) ?? new Map<string, Search | undefined>();
  const key = `${n} ${stopsAtFirst}`;
  if (!known.has(key)) searched.set(mistake, known.set(key, search(mistake, n, stopsAtFirst)));
  return known.get(key);
}

function search(mistake: Mistake, n: number, stopsAtFirst: boolean): Search | undefined {
  const { attacks = anyLine, extraRows = 0, extraColumns = 0 } = mistake;
  const queens: Queen[] = [];
  let calls = 0;
  let leaves = 0;
  const isOver = (): boolean => calls > MOST_CALLS || (stopsAtFirst && leaves > 0);
  const place = (depth: number): void => {
    const rowNow = (): number => (mistake.rowIsLength ? queens.length : depth);
    calls++;
    if (rowNow() === n + extraRows) return void leaves++;
    for (let column = 0; column < n + extraColumns && !isOver(); column++) {
      const row = rowNow();
      if (queens.some((queen) => attacks(queen, row, column))) continue;
      const queen = { row, column, index: queens.length, isStale: false };
      queens.push(queen);
      place(depth + 1);
      if (mistake.keepsQueens) queen.isStale = true;
      else queens.pop();
    }
  };
  place(0);
  if (calls > MOST_CALLS) return undefined;
  return { found: mistake.losesSolutions ? 0 : leaves, calls, leaves };
}

/** Programs differ in making a call for the empty board, for a full one, and to place a queen. */
export function isSameTree(pairs: readonly (readonly [calls: number, Search])[]): boolean {
  const ways: ((search: Search) => number)[] = [
    ({ calls }) => calls,
    ({ calls }) => calls - 1,
    ({ calls }) => 2 * calls - 1,
    ({ calls, leaves }) => calls - leaves,
  ];
  return ways.some((way) => pairs.every(([made, search]) => made === way(search)));
}
