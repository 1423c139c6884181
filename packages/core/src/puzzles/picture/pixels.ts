/** A decoded picture, such as a canvas's `ImageData`. */
export interface Pixels {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Red, green, blue and opacity, a byte each, in reading order. */
  readonly data: ArrayLike<number>;
}

/** Red, green and blue. */
export type Colour = readonly number[];

/** The largest difference in any one channel. */
export function contrast(first: Colour, second: Colour): number {
  return Math.max(
    Math.abs(first[0] - second[0]),
    Math.abs(first[1] - second[1]),
    Math.abs(first[2] - second[2]),
  );
}

/** The colour at a point, as it looks on white, blended from the four pixels around it. */
export function colourAt({ width, height, data }: Pixels, x: number, y: number): Colour {
  const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const colour = [255, 255, 255];
  for (let row = top; row <= top + 1; row++) {
    for (let column = left; column <= left + 1; column++) {
      const at = 4 * (within(row, height) * width + within(column, width));
      const share = (1 - Math.abs(row + 0.5 - y)) * (1 - Math.abs(column + 0.5 - x));
      for (let channel = 0; channel < 3; channel++) {
        colour[channel] -= (share * (255 - data[at + channel]) * data[at + 3]) / 255;
      }
    }
  }
  return colour;
}

function within(at: number, size: number): number {
  return Math.max(0, Math.min(size - 1, at));
}

export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

/** An opaque copy in which each pixel is the mean of `factor` by `factor`. */
export function shrunk({ width, height, data }: Pixels, factor: number): Pixels {
  const [across, down] = [Math.floor(width / factor), Math.floor(height / factor)];
  const small = new Uint8ClampedArray(4 * across * down).fill(255);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      for (let channel = 0; channel < 3; channel++) {
        let ink = 0;
        for (let row = y * factor; row < (y + 1) * factor; row++) {
          const start = 4 * (row * width + x * factor);
          for (let at = start; at < start + 4 * factor; at += 4) {
            ink += (255 - data[at + channel]) * data[at + 3];
          }
        }
        small[4 * (y * across + x) + channel] = 255 - ink / (255 * factor * factor);
      }
    }
  }
  return { width: across, height: down, data: small };
}
