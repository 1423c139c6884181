import { QueensideError, withCommas } from "../../base/errors.js";
import type { FlatBoard } from "../../board/flat-board.js";
import { rulesOf } from "../../rules/rules-of.js";
import type { Partition, Rules } from "../../rules/rules.js";
import { type Pieces, type Writer, eachSquare } from "./writer.js";

const MOST_CLAUSES = 20_000_000;

/**
 * The direct encoding, with no auxiliary variables: square (r, c) is variable r × n + c + 1. Every
 * two open squares that attack each other have a clause, so unit propagation sees each attack,
 * which proofs rely on.
 */
export const cnfWriter: Writer = {
  title: "A formula",
  holds: ["blocked", "rules"],
  write(board) {
    const { n, queens, blocked } = board;
    // Each square is blocked or, but for one in a row, attacked along it.
    requireFewClauses(n * (n - 1));
    const rules = rulesOf(board);
    const isOpen = new Uint8Array(n * n).fill(1);
    blocked.rows.forEach((row, index) => (isOpen[row * n + blocked.columns[index]] = 0));
    const groups = rules.partitions.map((partition) => squaresByGroup(n, partition, isOpen));
    let clauses = queens.rows.length + blocked.rows.length;
    for (const { filled, groups } of rules.partitions) clauses += filled ? groups : 0;
    const pairsIn = (sum: number, { length }: number[]): number =>
      sum + (length * (length - 1)) / 2;
    requireFewClauses(clauses + groups.slice(0, 2).flat().reduce(pairsIn, 0));
    for (const [, others] of attacks(rules, groups, isOpen)) {
      requireFewClauses((clauses += others.length));
    }
    return formula(board, rules, clauses, attacks(rules, groups, isOpen));
  },
};

function* formula(
  { n, queens, blocked }: FlatBoard,
  rules: Rules,
  clauses: number,
  pairs: Iterable<[number, number[]]>,
): Pieces {
  yield `c ${n} queens under the ${rules.name} rules. Row r, column c, from 0, is variable r * ${n} + c + 1.\n`;
  yield `p cnf ${n * n} ${clauses}`;
  yield* eachSquare(queens, (row, column) => `\n${row * n + column + 1} 0`);
  yield* eachSquare(blocked, (row, column) => `\n-${row * n + column + 1} 0`);
  for (const partition of rules.partitions.filter(({ filled }) => filled)) {
    for (const group of squaresByGroup(n, partition)) {
      yield `\n${group.map((place) => place + 1).join(" ")} 0`;
    }
  }
  for (const [place, others] of pairs) {
    yield others.map((other) => `\n-${place + 1} -${other + 1} 0`).join("");
  }
}

function squaresByGroup(n: number, partition: Partition, isOpen?: Uint8Array): number[][] {
  const groups = Array.from({ length: partition.groups }, (): number[] => []);
  for (let place = 0; place < n * n; place++) {
    if (isOpen?.[place] === 0) continue;
    groups[partition.groupOf(Math.floor(place / n), place % n)].push(place);
  }
  return groups;
}

/** Each open square, with the later open squares that it attacks, once each. */
function* attacks(
  { n, partitions, leaps }: Rules,
  groups: number[][][],
  isOpen: Uint8Array,
): Generator<[place: number, others: number[]]> {
  const lastAttacker = new Int32Array(n * n).fill(-1);
  for (let place = 0; place < n * n; place++) {
    if (!isOpen[place]) continue;
    const [row, column] = [Math.floor(place / n), place % n];
    const others: number[] = [];
    const add = (other: number): void => {
      if (other <= place || !isOpen[other] || lastAttacker[other] === place) return;
      lastAttacker[other] = place;
      others.push(other);
    };
    partitions.forEach((partition, at) => groups[at][partition.groupOf(row, column)].forEach(add));
    for (const { rows, columns } of leaps) {
      if (column + columns >= 0 && column + columns < n) add(place + rows * n + columns);
    }
    yield [place, others];
  }
}

function requireFewClauses(clauses: number): void {
  if (clauses <= MOST_CLAUSES) return;
  const message = `This board's formula has more than ${withCommas(MOST_CLAUSES)} clauses, which is the limit. Use the lp or dzn format, or a smaller board.`;
  throw new QueensideError("limit-exceeded", message);
}
