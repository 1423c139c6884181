// A count with nothing but lists of squares. It is slow, and shares no loop with the searches that
// it is there to audit.
import type { Square } from "../board/board.js";
import { rulesOf } from "../rules/rules-of.js";
import type { Rules } from "../rules/rules.js";
import type { Cursor } from "../search/cursor.js";
import { countBelow } from "../solve/general/search.js";
import type { OpenBoard } from "../solve/open-board.js";

/** A free square. Its lines are the index of its row among the open ones, and its column's after those. */
interface FreeSquare {
  row: number;
  column: number;
  rowLine: number;
  columnLine: number;
  groups: number[];
}

/** The search that branches on the tightest row or column, with a fresh list at every node. */
export class ListCursor implements Cursor {
  private readonly rules: Rules;
  private readonly size: number;
  private readonly path: { squares: FreeSquare[]; children: FreeSquare[] }[] = [];

  constructor(open: OpenBoard) {
    const rules = (this.rules = rulesOf(open.board));
    this.size = open.size;
    const squares: FreeSquare[] = [];
    open.rows.forEach((row, rowLine) => {
      open.columns.forEach((column, index) => {
        if (!open.isFree(row, column)) return;
        const groups = rules.partitions.map((partition) => partition.groupOf(row, column));
        squares.push({ row, column, rowLine, columnLine: open.size + index, groups });
      });
    });
    this.path.push({ squares, children: tightestLine(squares, open.size) });
  }

  /** The squares that are still free. */
  get squares(): readonly FreeSquare[] {
    return this.path[this.path.length - 1].squares;
  }

  childCount(): number {
    return this.path[this.path.length - 1].children.length;
  }

  enter(child: number): void {
    this.place(this.path[this.path.length - 1].children[child]);
  }

  /** Moves down by a queen on any free square. */
  place(queen: FreeSquare): void {
    const squares = this.squares.filter((square) => !attacks(this.rules, queen, square));
    this.path.push({ squares, children: tightestLine(squares, this.size - this.path.length) });
  }

  leave(): void {
    this.path.pop();
  }

  isSolution(): boolean {
    return this.path.length > this.size;
  }
}

/** Counts the solutions that have queens on some more squares. */
export function listCounter(open: OpenBoard): (queens: readonly Square[]) => number {
  const cursor = new ListCursor(open);
  const countWith = (queens: readonly Square[]): number => {
    if (queens.length === 0) return countBelow(cursor);
    const [[row, column], ...rest] = queens;
    const queen = cursor.squares.find((square) => square.row === row && square.column === column);
    if (!queen) return 0;
    cursor.place(queen);
    const found = countWith(rest);
    cursor.leave();
    return found;
  };
  return countWith;
}

function attacks({ leaps }: Rules, queen: FreeSquare, square: FreeSquare): boolean {
  for (let index = 0; index < queen.groups.length; index++) {
    if (queen.groups[index] === square.groups[index]) return true;
  }
  for (const { rows, columns } of leaps) {
    if (queen.row + rows === square.row && queen.column + columns === square.column) return true;
  }
  return false;
}

/** The squares of the row or column that has the fewest: none if a line that needs a queen has none. */
function tightestLine(squares: readonly FreeSquare[], queens: number): FreeSquare[] {
  if (squares.length === 0) return [];
  const sizes = new Array<number>(2 * squares[0].columnLine).fill(0);
  for (const { rowLine, columnLine } of squares) {
    sizes[rowLine]++;
    sizes[columnLine]++;
  }
  let linesWithSquares = 0;
  let tightest = squares[0].rowLine;
  sizes.forEach((size, line) => {
    if (size === 0) return;
    linesWithSquares++;
    if (size < sizes[tightest]) tightest = line;
  });
  if (linesWithSquares < 2 * queens) return [];
  return squares.filter(
    ({ rowLine, columnLine }) => rowLine === tightest || columnLine === tightest,
  );
}
