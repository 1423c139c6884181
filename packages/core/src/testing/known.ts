// Each list is indexed by n.

/** OEIS A002562, with 1 for n = 0. */
export const FUNDAMENTAL_COUNTS = [
  1n,
  1n,
  0n,
  0n,
  1n,
  2n,
  1n,
  6n,
  12n,
  46n,
  92n,
  341n,
  1787n,
  9233n,
  45752n,
  285053n,
  1846955n,
  11977939n,
  83263591n,
  621012754n,
  4878666808n,
  39333324973n,
];

/** Solutions that a half turn fixes: OEIS A032522, with 1 for n = 0. */
export const HALF_TURN_COUNTS = [
  1n,
  1n,
  0n,
  0n,
  2n,
  2n,
  4n,
  8n,
  4n,
  16n,
  12n,
  48n,
  80n,
  136n,
  420n,
  1240n,
  3000n,
  8152n,
  18104n,
  44184n,
  144620n,
  375664n,
  1250692n,
  3581240n,
  11675080n,
];

/** Solutions that a quarter turn fixes: OEIS A033148. */
export const QUARTER_TURN_COUNTS = [
  1n,
  1n,
  0n,
  0n,
  2n,
  2n,
  0n,
  0n,
  0n,
  0n,
  0n,
  0n,
  8n,
  8n,
  0n,
  0n,
  64n,
  128n,
  0n,
  0n,
  480n,
  704n,
  0n,
  0n,
  3328n,
  3264n,
  0n,
  0n,
  32896n,
  43776n,
  0n,
  0n,
  406784n,
];

/** Nodes of the backtracking tree at depths 0 to n: OEIS A319284. */
export const NODES_BY_DEPTH = [
  [1],
  [1, 1],
  [1, 2, 0],
  [1, 3, 2, 0],
  [1, 4, 6, 4, 2],
  [1, 5, 12, 14, 12, 10],
  [1, 6, 20, 36, 46, 40, 4],
  [1, 7, 30, 76, 140, 164, 94, 40],
  [1, 8, 42, 140, 344, 568, 550, 312, 92],
  [1, 9, 56, 234, 732, 1614, 2292, 2038, 1066, 352],
  [1, 10, 72, 364, 1400, 3916, 7552, 9632, 7828, 4040, 724],
  [1, 11, 90, 536, 2468, 8492, 21362, 37248, 44148, 34774, 15116, 2680],
  [1, 12, 110, 756, 4080, 16852, 52856, 120104, 195270, 222720, 160964, 68264, 14200],
];

/** For n = 1 to 15: OEIS A051906. */
export const TOROIDAL_COUNTS = [1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524, 0, 0];
/** For n = 1 to 15: OEIS A051223, and A051224 for the fundamental ones. */
export const SUPERQUEENS_COUNTS = [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180, 32516];
export const SUPERQUEENS_FUNDAMENTAL = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6, 22, 239, 653, 4089];
