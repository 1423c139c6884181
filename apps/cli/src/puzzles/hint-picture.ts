import type { Board, Square } from "@queenside/core";
import { columnName, flattenBoard, regionName, rowName } from "@queenside/core/board";
import type { Deduction } from "@queenside/core/puzzles";
import { AttackMap, rulesOf } from "@queenside/core/rules";

/** The board as it stands, with the squares of one deduction picked out. */
export function drawHint(board: Board, { evidence, exclude, place }: Deduction): string {
  const { n, regions, queens = [], blocked = [] } = board;
  const attacks = new AttackMap(rulesOf(flattenBoard(board)));
  for (const queen of queens) attacks.place(...queen);
  const cell = (row: number, column: number): string => {
    const isIn = (squares: readonly Square[]): boolean =>
      squares.some((square) => square[0] === row && square[1] === column);
    let sign = regions ? regionName(regions[row][column]) : "o";
    if (isIn(queens) || isIn(place)) sign = "*";
    else if (isIn(exclude)) sign = "x";
    else if (isIn(blocked) || attacks.isAttacked(row, column)) sign = ".";
    return isIn(evidence) ? `[${sign}]` : ` ${sign}`;
  };
  const places = Array.from({ length: n }, (_, index) => index);
  const width = n > 26 ? 4 : 3;
  const line = (label: string, cells: string[]): string =>
    `${label.padStart(2)} ${cells.map((text) => text.padEnd(width)).join("")}`.trimEnd();
  return [
    ...places.map((row) =>
      line(
        rowName(n, row),
        places.map((column) => cell(row, column)),
      ),
    ),
    line(
      "",
      places.map((column) => ` ${columnName(n, column)}`),
    ),
    "",
    "[ ] shows why   x now empty   . already empty   * queen",
  ].join("\n");
}
