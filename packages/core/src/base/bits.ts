/** How many of a 32-bit integer's bits are set. */
export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The position of the lowest set bit. */
export function lowestBitIndex(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** A mask of the lowest `width` bits, from 0 to 32. `(1 << 32) - 1` would wrap to 0. */
export function lowBits(width: number): number {
  return width === 0 ? 0 : (-1 >>> (32 - width)) | 0;
}
