import type { FlatBoard } from "@queenside/core/board";
import { RULES_NAMES } from "@queenside/core/rules";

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
  add(board: FlatBoard, number: number): number | undefined {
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

/** A flat board's squares are in reading order, so equal boards are mixed in the same order. */
function takeFingerprint(board: FlatBoard, print: Int32Array): void {
  const mix = (value: number): void => {
    for (let lane = 0; lane < LANES; lane++) {
      const state = Math.imul(print[lane] + value + 1, MULTIPLIERS[lane]);
      print[lane] = state ^ (state >>> 15);
    }
  };
  print.set(MULTIPLIERS);
  const { n, rules, regions, queens, blocked } = board;
  for (const value of [n, RULES_NAMES.indexOf(rules), blocked.rows.length]) mix(value);
  for (const values of [regions, blocked.rows, blocked.columns, queens.rows, queens.columns]) {
    values?.forEach(mix);
  }
}
