import type { BoardInput, RulesName, Square } from "@queenside/core";
import {
  type FlatBoard,
  flattenBoard,
  hasSquare,
  isEmptyBoard,
  rulesFields,
  unflattenBoard,
} from "@queenside/core/board";
import { AttackMap, type Rules, attackBetween, rulesOf } from "@queenside/core/rules";

/** The largest board that the apps open. */
export const MOST_EDITABLE = 100_000;

const LIMIT = {
  most: MOST_EDITABLE,
  operation: "The app",
  instead: "The queenside command solves and checks larger boards.",
};

type Squares = FlatBoard["queens"];

/** What stands on one square. A file can put a queen on a blocked square. */
export interface Content {
  readonly queen: boolean;
  readonly blocked: boolean;
}

/** A board that never changes, and answers questions about one square without a search. */
export class Position {
  readonly n: number;
  /** The queens and the blocked squares in reading order, as flat arrays for drawing. */
  readonly flat: FlatBoard;
  // These are worked out when first wanted. Private fields stay behind when a worker posts a Position.
  #rules: Rules | undefined;
  #attacks: AttackMap | undefined;
  #plain: Position["board"] | undefined;

  private constructor(flat: FlatBoard) {
    this.n = flat.n;
    this.flat = flat;
  }

  /** Throws a QueensideError for a bad or oversized board. */
  static of(board: BoardInput): Position {
    return new Position(flattenBoard(board, LIMIT));
  }

  /** The board as core's functions take it. */
  get board(): ReturnType<typeof unflattenBoard> {
    return (this.#plain ??= unflattenBoard(this.flat));
  }

  get rules(): Rules {
    return (this.#rules ??= rulesOf(this.flat));
  }

  get queenCount(): number {
    return this.flat.queens.rows.length;
  }

  get blockedCount(): number {
    return this.flat.blocked.rows.length;
  }

  /** Whether it has no queen and no blocked square, under whatever rules. */
  get isEmpty(): boolean {
    return isEmptyBoard(this.flat);
  }

  contains([row, column]: Square): boolean {
    return [row, column].every((place) => Number.isInteger(place) && place >= 0 && place < this.n);
  }

  hasQueen(row: number, column: number): boolean {
    return hasSquare(this.flat.queens, row, column);
  }

  isBlocked(row: number, column: number): boolean {
    return hasSquare(this.flat.blocked, row, column);
  }

  /** Whether a queen on another square attacks this one. */
  isAttacked(row: number, column: number): boolean {
    return (this.#attacks ??= mapAttacks(this.rules, this.flat.queens)).isAttacked(row, column);
  }

  /** Whether the square holds a queen that is attacked, or that stands on a blocked square. */
  isInConflict(row: number, column: number): boolean {
    return (
      this.hasQueen(row, column) && (this.isAttacked(row, column) || this.isBlocked(row, column))
    );
  }

  /** The other queens that attack the square, in reading order. */
  attackersOf(square: Square): Square[] {
    if (!this.isAttacked(...square)) return [];
    return this.board.queens.filter(
      (queen) =>
        (queen[0] !== square[0] || queen[1] !== square[1]) &&
        attackBetween(this.rules, queen, square),
    );
  }

  contentOf([row, column]: Square): Content {
    return { queen: this.hasQueen(row, column), blocked: this.isBlocked(row, column) };
  }

  withContent(square: Square, { queen, blocked }: Content): Position {
    return new Position({
      ...this.flat,
      queens: withSquare(this.flat.queens, square, queen),
      blocked: withSquare(this.flat.blocked, square, blocked),
    });
  }

  /** The empty board under the same rules. */
  cleared(): Position {
    return Position.of({ n: this.n, ...rulesFields(this.flat) });
  }

  /** The empty board of size n under the same rules. A map of regions fits only its own size. */
  resized(n: number): Position {
    if (n === this.n) return this.cleared();
    return Position.of({ n, rules: this.flat.regions ? "classic" : this.flat.rules });
  }

  /** The same squares under other rules. Throws for `regions`, unless the board has its map. */
  withRules(rules: RulesName): Position {
    if (rules === this.flat.rules) return this;
    return Position.of({ ...this.board, rules, regions: undefined });
  }

  equals({ flat }: Position): boolean {
    return (
      this.n === flat.n &&
      this.flat.rules === flat.rules &&
      sameRegions(this.flat.regions, flat.regions) &&
      sameSquares(this.flat.queens, flat.queens) &&
      sameSquares(this.flat.blocked, flat.blocked)
    );
  }
}

function mapAttacks(rules: Rules, { rows, columns }: Squares): AttackMap {
  const attacks = new AttackMap(rules);
  rows.forEach((row, index) => attacks.place(row, columns[index]));
  return attacks;
}

function withSquare(squares: Squares, [row, column]: Square, present: boolean): Squares {
  if (hasSquare(squares, row, column) === present) return squares;
  const { rows, columns } = squares;
  let at = 0;
  while (at < rows.length && (rows[at] < row || (rows[at] === row && columns[at] < column))) at++;
  const splice = (values: Int32Array, value: number): Int32Array => {
    const result = new Int32Array(values.length + (present ? 1 : -1));
    result.set(values.subarray(0, at));
    if (present) result[at] = value;
    result.set(values.subarray(present ? at : at + 1), present ? at + 1 : at);
    return result;
  };
  return { rows: splice(rows, row), columns: splice(columns, column) };
}

function sameRegions(first: FlatBoard["regions"], second: FlatBoard["regions"]): boolean {
  return first === second || (first?.every((region, at) => region === second?.[at]) ?? false);
}

function sameSquares(first: Squares, second: Squares): boolean {
  return (
    first.rows.length === second.rows.length &&
    first.rows.every(
      (row, index) => row === second.rows[index] && first.columns[index] === second.columns[index],
    )
  );
}
