// Where the frontier's states lie (layout.ts draws them).
//
// A number of rows is a type, so that the compiler makes a copy of each function for each level,
// with its rows unrolled into registers and its addresses constant. `u8` stands for no rows, `u8[]`
// for one and so on, and `valueof<Rows>` is one row fewer.
import { FIELD_STRIDE, FRONTIER, LEVEL_STRIDE, SIZES } from "./layout";

export type NoRows = u8;
export type OneRow = u8[];
export type TwoRows = u8[][];
export type MostRows = u8[][][][][][][][][][][][][][][][];
/** A state's key is the field before its first row. */
export type Key = NoRows;

export class Level {
  @inline static of<Rows>(): usize {
    // Two at a time, because the compiler only folds a constant that nests so deep.
    if (!isArray<Rows>()) return 0;
    else if (!isArray<valueof<Rows>>()) return 1;
    else return 2 + Level.of<valueof<valueof<Rows>>>();
  }

  /** The bytes in use in each of the level's arrays. */
  @inline static size<Rows>(): usize {
    return load<usize>(Level.of<Rows>() << 2, SIZES);
  }

  @inline static resize<Rows>(bytes: usize): void {
    store<usize>(Level.of<Rows>() << 2, bytes, SIZES);
  }

  @inline static read<Rows, Field>(at: usize): v128 {
    return load<v128>(
      at,
      FRONTIER + Level.of<Rows>() * LEVEL_STRIDE + Level.of<Field>() * FIELD_STRIDE,
    );
  }

  @inline static write<Rows, Field>(at: usize, states: v128): void {
    store<v128>(
      at,
      states,
      FRONTIER + Level.of<Rows>() * LEVEL_STRIDE + Level.of<Field>() * FIELD_STRIDE,
    );
  }
}
