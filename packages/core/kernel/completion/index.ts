// The completion search. Its host is src/solve/kernel-search.ts, and its twin is plain-search.ts.
export { addLine, addSquare, prepare } from "./tables";
export { advance, found, squareInLine, start, steps } from "./search";
export { depth, share, squareTriedAt, untriedAt, untriedSquareAt } from "./branches";
