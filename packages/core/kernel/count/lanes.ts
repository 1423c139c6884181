import { LANES, PACKINGS, VECTOR } from "./layout";

/** Fills PACKINGS. Its index has a bit set for each lane to drop. */
export function preparePackings(): void {
  for (let dropped = 0; dropped < 256; dropped++) {
    let at = PACKINGS + dropped * VECTOR;
    for (let lane = 0; lane < LANES; lane++) {
      if ((dropped >> lane) & 1) continue;
      store<u8>(at++, 2 * lane);
      store<u8>(at++, 2 * lane + 1);
    }
  }
}

/** Helpers for vectors of eight 16-bit lanes. */
export class Lanes {
  @inline static areZero(vector: v128): v128 {
    return i16x8.eq(vector, i16x8.splat(0));
  }

  @inline static lowestBits(vector: v128): v128 {
    return v128.and(vector, i16x8.neg(vector));
  }

  /** The swizzle that keeps the lanes whose bit in `dropped` is clear. */
  @inline static packing(dropped: i32): v128 {
    return load<v128>(dropped << 4, PACKINGS);
  }

  @inline static pack(vector: v128, packing: v128): v128 {
    // The relaxed form is one instruction on x86 where the strict one is three.
    return ASC_FEATURE_RELAXED_SIMD
      ? i8x16.relaxed_swizzle(vector, packing)
      : i8x16.swizzle(vector, packing);
  }

  @inline static bytesKept(dropped: i32): usize {
    return (LANES - popcnt(dropped)) << 1;
  }
}
