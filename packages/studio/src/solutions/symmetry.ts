import { SYMMETRIES, compareSolutions, transformSolution } from "@queenside/core/rules";

/** A solution turned or flipped. */
export interface Image {
  /** Such as `quarter turn`. */
  name: string;
  columns: readonly number[];
  /** Whether an earlier image in the set is the same solution. */
  repeats: boolean;
}

export interface SymmetrySet {
  /** All eight, starting with the solution as it is. */
  images: Image[];
  /** How many of them differ: 8, 4, 2 or 1. */
  distinct: number;
}

export function symmetrySetOf(columns: readonly number[]): SymmetrySet {
  const all = SYMMETRIES.map((symmetry) => transformSolution(columns, symmetry));
  const images = all.map((image, index) => ({
    name: SYMMETRIES[index].name,
    columns: image,
    repeats: all.slice(0, index).some((earlier) => compareSolutions(earlier, image) === 0),
  }));
  return { images, distinct: images.filter(({ repeats }) => !repeats).length };
}
