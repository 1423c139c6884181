export { BookTable, type BookTableState } from "./book-table.js";
export { Comparison, type ComparisonState, describeComparison } from "./comparison.js";
export { PathWalk, type PathWalkState } from "./path-walk.js";
export {
  Sampling,
  type SamplingOptions,
  type SamplingState,
  type SeriesPoint,
} from "./sampling.js";
export { Truth, type TruthState } from "./truth.js";
