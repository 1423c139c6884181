import { KEPT_BYTES, LANES, PACKINGS, VECTOR } from "./layout";

/** Fills PACKINGS and KEPT_BYTES. Their index has a bit set for each lane to drop. */
export function preparePackings(): void {
  for (let dropped = 0; dropped < 256; dropped++) {
    let kept = 0;
    for (let byte = 0; byte < 2 * LANES; byte++) {
      const isDropped = (dropped >> (byte >> 1)) & 1;
      if (!isDropped) store<u8>(dropped * VECTOR + kept++, byte, PACKINGS);
    }
    store<u8>(dropped, kept, KEPT_BYTES);
  }
}

/**
 * Helpers for vectors of eight 16-bit lanes. The relaxed instructions give the same results for the
 * values used here, and are one instruction on x86 where the strict ones are three and five.
 */
export class Lanes {
  /** A bit for each lane that is 0. */
  @inline static zeros(vector: v128): i32 {
    const zero = i16x8.splat(0);
    return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(vector, zero), zero));
  }

  @inline static lowestBits(vector: v128): v128 {
    return v128.and(vector, i16x8.neg(vector));
  }

  /** The bits that are set in any lane. */
  @inline static union(vector: v128): i32 {
    const four = i64x2.extract_lane(vector, 0) | i64x2.extract_lane(vector, 1);
    const two = i32(four | (four >> 32));
    return (two | (two >> 16)) & 0xffff;
  }

  /** The product divided by 2^15, rounded half up. */
  @inline static multiplyHigh(vector: v128, factor: v128): v128 {
    return ASC_FEATURE_RELAXED_SIMD
      ? i16x8.relaxed_q15mulr_s(vector, factor)
      : i16x8.q15mulr_sat_s(vector, factor);
  }

  /** The swizzle that keeps the lanes whose bit in `dropped` is clear. */
  @inline static packing(dropped: i32): v128 {
    return load<v128>(dropped << 4, PACKINGS);
  }

  @inline static pack(vector: v128, packing: v128): v128 {
    return ASC_FEATURE_RELAXED_SIMD
      ? i8x16.relaxed_swizzle(vector, packing)
      : i8x16.swizzle(vector, packing);
  }

  @inline static bytesKept(dropped: i32): usize {
    return load<u8>(dropped, KEPT_BYTES);
  }
}
