export { BookTable } from "./book-table.js";
export { Comparison, describeComparison } from "./comparison.js";
export { PathWalk, type PathWalkState, describePathStep } from "./path-walk.js";
export { Sampling, type SamplingState, type SeriesPoint } from "./sampling.js";
export { Truth, type TruthState, trueWidth } from "./truth.js";
export { defaultMethod } from "./defaults.js";
export { pathScene } from "./scene.js";
