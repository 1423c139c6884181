export { Counter, type CounterState, type Counting } from "./counter.js";
export { KeptCounts } from "./kept-counts.js";
export {
  type KnownCount,
  compareWithPublished,
  isQuickToCount,
  publishedFor,
  quickCount,
  whyNoSymmetry,
  whyUncountable,
} from "./known.js";
