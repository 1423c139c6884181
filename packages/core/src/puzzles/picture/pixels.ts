/** A decoded picture, such as a canvas's `ImageData`. */
export interface Pixels {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Red, green, blue and opacity, a byte each, in reading order. */
  readonly data: ArrayLike<number>;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** The largest difference in any one channel. */
export function contrast(first: Colour, second: Colour): number {
  return Math.max(
    Math.abs(first[0] - second[0]),
    Math.abs(first[1] - second[1]),
    Math.abs(first[2] - second[2]),
  );
}

/** The nearest pixel's colour, as it looks on white. */
export function colourAt({ width, height, data }: Pixels, x: number, y: number): Colour {
  const clamp = (value: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor(value)));
  const at = 4 * (clamp(y, height) * width + clamp(x, width));
  const onWhite = (channel: number): number =>
    255 - ((255 - data[at + channel]) * data[at + 3]) / 255;
  return [onWhite(0), onWhite(1), onWhite(2)];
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
