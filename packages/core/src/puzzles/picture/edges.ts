import type { Pixels } from "./pixels.js";

/** Less than a faint grid line, and more than JPEG's noise in a flat colour. */
const LEAST_BRIGHTNESS = 7;
/** JPEG keeps colour far worse than brightness. */
const LEAST_COLOUR = 30;
/** A shorter edge is part of a letter or an icon. */
const LEAST_RUN = 8;

/**
 * A picture's straight edges in one direction. `across` is the coordinate that is constant on an
 * edge, and `along` the other.
 */
export class Edges {
  /** How many positions there are across. */
  readonly size: number;
  readonly length: number;
  /** For each position across, the edge pixels before each position along. */
  private readonly counts: Uint16Array;

  constructor({ width, height, data }: Pixels, direction: "vertical" | "horizontal") {
    const [size, length, acrossStep, alongStep] =
      direction === "vertical" ? [width, height, 4, 4 * width] : [height, width, 4 * width, 4];
    this.size = size;
    this.length = length;
    this.counts = new Uint16Array(size * (length + 1));
    for (let across = 1; across < size - 1; across++) {
      const counts = this.counts.subarray(across * (length + 1), (across + 1) * (length + 1));
      let run = 0;
      for (let along = 0; along < length; along++) {
        const at = across * acrossStep + along * alongStep;
        const before = at - acrossStep;
        const after = at + acrossStep;
        const red = data[after] - data[before];
        const green = data[after + 1] - data[before + 1];
        const blue = data[after + 2] - data[before + 2];
        const isEdge =
          Math.abs(0.3 * red + 0.59 * green + 0.11 * blue) >= LEAST_BRIGHTNESS ||
          Math.max(Math.abs(red), Math.abs(green), Math.abs(blue)) >= LEAST_COLOUR;
        run = isEdge ? run + 1 : 0;
        counts[along + 1] = counts[along] + (run > LEAST_RUN ? 1 : 0);
        if (run !== LEAST_RUN) continue;
        for (let back = LEAST_RUN - 1; back >= 0; back--) {
          counts[along + 1 - back] = counts[along - back] + 1;
        }
      }
    }
  }

  /** The edge pixels at one position across, between two positions along. */
  count(across: number, from: number = 0, to: number = this.length): number {
    if (across < 0 || across >= this.size) return 0;
    const start = across * (this.length + 1);
    return this.counts[start + Math.round(to)] - this.counts[start + Math.round(from)];
  }

  /** The most that any position within `reach` of `across` has. */
  mostNear(across: number, reach: number, from?: number, to?: number): number {
    let most = 0;
    for (let at = Math.ceil(across - reach); at <= across + reach; at++) {
      most = Math.max(most, this.count(at, from, to));
    }
    return most;
  }
}
