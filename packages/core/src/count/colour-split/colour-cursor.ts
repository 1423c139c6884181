import { bitCount } from "../../base/bits.js";
import type { Cursor } from "../../search/cursor.js";
import { ODD, type SplitBoard, allLines } from "./lines.js";
import type { Colour } from "./plain.js";

/** The tree of one colour's placements in a slice, which the kernel walks. */
export class ColourCursor implements Cursor {
  private readonly queens: number[] = [];
  private readonly freeColumns: number[];
  private rising = 0;
  private falling = 0;

  constructor(
    private readonly board: SplitBoard,
    private readonly colour: Colour,
  ) {
    this.freeColumns = [colour.evenColumns, allLines(board.n, ODD)];
  }

  childCount(): number {
    return this.isSolution() ? 0 : bitCount(this.safeColumns());
  }

  enter(child: number): void {
    let safe = this.safeColumns();
    for (let skip = child; skip > 0; skip--) safe &= safe - 1;
    this.toggle(safe & -safe);
    this.queens.push(safe & -safe);
  }

  leave(): void {
    this.toggle(this.queens.pop() as number);
  }

  isSolution(): boolean {
    return this.queens.length === this.colour.rows.length;
  }

  private safeColumns(): number {
    const { row, parity, up, down } = this.colour.rows[this.queens.length];
    const attacked = (this.rising >> up) | (this.falling >> down);
    return this.freeColumns[parity] & this.board.open[2 * row + parity] & ~attacked;
  }

  private toggle(queen: number): void {
    const { parity, up, down } = this.colour.rows[this.queens.length];
    this.freeColumns[parity] ^= queen;
    this.rising ^= queen << up;
    this.falling ^= queen << down;
  }
}
