import type { FullBoard } from "@queenside/core/board";
import { flatColumnsOf } from "@queenside/core/formats";

/** Odd multipliers, one for each 32 bits of a fingerprint. */
const MULTIPLIERS = Int32Array.of(0x9e3779b1, 0x85ebca77, 0xc2b2ae3d);
const LANES = MULTIPLIERS.length;
/** A fingerprint, and then the board's number, which is 0 in a free slot. */
const SLOT = LANES + 1;

/**
 * Remembers boards by 96-bit fingerprints in one flat table: a `Map` of their texts would take ten
 * times the memory, and cannot hold all that a large file can.
 */
export class SeenBoards {
  private slots = new Int32Array(64 * SLOT);
  private count = 0;
  private readonly print = new Int32Array(LANES);

  /** Remembers a board under its number, from 1 up, or gives the number that it already has. */
  add(board: FullBoard, number: number): number | undefined {
    takeFingerprint(board, this.print);
    const at = this.find(this.print, 0);
    if (this.slots[at + LANES] !== 0) return this.slots[at + LANES];
    this.slots.set(this.print, at);
    this.slots[at + LANES] = number;
    if (2 * SLOT * ++this.count > this.slots.length) this.grow();
    return undefined;
  }

  /** The slot that holds the fingerprint at `from`, or the free one where it belongs. */
  private find(prints: Int32Array, from: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let at = (prints[from] * SLOT) & mask;
    const holdsIt = (): boolean =>
      MULTIPLIERS.every((_, lane) => slots[at + lane] === prints[from + lane]);
    while (slots[at + LANES] !== 0 && !holdsIt()) at = (at + SLOT) & mask;
    return at;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + LANES] === 0) continue;
      const at = this.find(old, from);
      for (let word = 0; word < SLOT; word++) this.slots[at + word] = old[from + word];
    }
  }
}

/** The reader gives squares in reading order, so equal boards are mixed in the same order. */
function takeFingerprint(board: FullBoard, print: Int32Array): void {
  const mix = (value: number): void => {
    for (let lane = 0; lane < LANES; lane++) {
      const state = Math.imul(print[lane] + value + 1, MULTIPLIERS[lane]);
      print[lane] = state ^ (state >>> 15);
    }
  };
  const mixSquare = (row: number, column: number): void => {
    mix(row);
    mix(column);
  };
  print.set(MULTIPLIERS);
  mixSquare(board.n, board.blocked.length);
  for (const letter of board.rules ?? "") mix(letter.charCodeAt(0));
  for (const row of board.regions ?? []) row.forEach(mix);
  for (const [row, column] of board.blocked) mixSquare(row, column);
  const columns = flatColumnsOf(board);
  if (columns) columns.forEach((column, row) => column >= 0 && mixSquare(row, column));
  else for (const [row, column] of board.queens) mixSquare(row, column);
}
