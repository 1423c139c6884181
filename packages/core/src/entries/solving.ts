export { type Hint, hint } from "../solve/hint.js";
export type { Listing } from "../solve/in-order.js";
export { type Page, type SolutionPager, openSolutionPager } from "../solve/pages.js";
export { listSolutions } from "../solve/solutions.js";
export { solveFlat } from "../solve/solve.js";
export type { FlatResult } from "../solve/solver.js";
export { FUNDAMENTAL_SYMMETRIES } from "../solve/fundamental.js";
export { type InstanceKind, randomInstance } from "../solve/instances.js";
export { dratProof } from "../solve/proof.js";
