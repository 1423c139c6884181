/** One of the eight ways to turn or flip a board onto itself. */
export interface Symmetry {
  readonly name: string;
  /** Rows and columns trade places first. The flips then apply to the result. */
  readonly transposes: boolean;
  readonly flipsRows: boolean;
  readonly flipsColumns: boolean;
}

/** The identity, the three clockwise turns, and the four reflections. */
export const SYMMETRIES: readonly Symmetry[] = [
  { name: "as it is", transposes: false, flipsRows: false, flipsColumns: false },
  { name: "quarter turn", transposes: true, flipsRows: false, flipsColumns: true },
  { name: "half turn", transposes: false, flipsRows: true, flipsColumns: true },
  { name: "three-quarter turn", transposes: true, flipsRows: true, flipsColumns: false },
  { name: "left-right mirror", transposes: false, flipsRows: false, flipsColumns: true },
  { name: "top-bottom mirror", transposes: false, flipsRows: true, flipsColumns: false },
  { name: "diagonal mirror", transposes: true, flipsRows: false, flipsColumns: false },
  { name: "anti-diagonal mirror", transposes: true, flipsRows: true, flipsColumns: true },
];

/** The image of a solution under a symmetry. */
export function transformSolution(columns: readonly number[], symmetry: Symmetry): number[] {
  const last = columns.length - 1;
  const image = columns.slice();
  for (let row = 0; row <= last; row++) {
    const toRow = symmetry.transposes ? columns[row] : row;
    const toColumn = symmetry.transposes ? row : columns[row];
    image[symmetry.flipsRows ? last - toRow : toRow] = symmetry.flipsColumns
      ? last - toColumn
      : toColumn;
  }
  return image;
}

/** Lexicographic order of two solutions of one size. */
export function compareSolutions(first: readonly number[], second: readonly number[]): number {
  const row = first.findIndex((column, index) => column !== second[index]);
  return row < 0 ? 0 : first[row] - second[row];
}

/** Whether a solution is the lexicographically first of its rotations and reflections. */
export function isFundamental(columns: readonly number[]): boolean {
  return SYMMETRIES.every(
    (symmetry) => compareSolutions(columns, transformSolution(columns, symmetry)) <= 0,
  );
}
