export { type Hint, hint } from "../solve/hint.js";
export { type Batch, jsonLines, solutionsIn } from "../solve/batches.js";
export { type Page, type SolutionPager, openSolutionPager } from "../solve/pages.js";
export { listBatches } from "../solve/solutions.js";
export { solveFlat } from "../solve/solve.js";
export type { FlatResult } from "../solve/solver.js";
export { FUNDAMENTAL_SYMMETRIES } from "../solve/fundamental.js";
export {
  type Instance,
  type InstanceKind,
  randomInstance,
  requireAmount,
} from "../solve/instances.js";
export { dratProof } from "../solve/proof.js";
