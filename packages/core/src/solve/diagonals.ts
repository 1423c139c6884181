/** The diagonals that hold a queen, a bit each, so that those of a huge board stay in the cache. */
export class Diagonals {
  constructor(
    readonly n: number,
    /** Falling diagonals are bits 1 to 2n − 1, and rising ones follow from 2n. */
    private readonly bits: Int32Array = new Int32Array((n >>> 3) + 1),
  ) {}

  isSafe(row: number, column: number): boolean {
    const { n, bits } = this;
    const falling = row - column + n;
    const rising = row + column + 2 * n;
    return (((bits[falling >>> 5] >>> falling) | (bits[rising >>> 5] >>> rising)) & 1) === 0;
  }

  /** Puts a queen on two free diagonals, or lifts the one that is there. */
  toggle(row: number, column: number): void {
    const { n, bits } = this;
    const falling = row - column + n;
    const rising = row + column + 2 * n;
    bits[falling >>> 5] ^= 1 << falling;
    bits[rising >>> 5] ^= 1 << rising;
  }

  copy(): Diagonals {
    return new Diagonals(this.n, this.bits.slice());
  }
}
